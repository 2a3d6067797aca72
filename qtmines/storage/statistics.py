"""The sums over a player's past games."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from qtmines.play.summary import Outcome, bbbv_rate, efficiency


@dataclass
class Statistics:
    """Of ranked games; practice and abandoned ones are only counted. Lists are in play order."""

    games: int = 0
    practice: int = 0
    abandoned: int = 0
    streak: int = 0
    longest_streak: int = 0
    win_times_ms: list[int] = field(default_factory=list)
    win_dates_ms: list[int] = field(default_factory=list)
    win_rates: list[float] = field(default_factory=list)
    win_efficiencies: list[float] = field(default_factory=list)

    @property
    def wins(self) -> int:
        return len(self.win_times_ms)


def tally(games: Iterable[tuple[str, int, int, int, int, int]]) -> Statistics:
    totals = Statistics()
    won, abandoned = Outcome.WON.value, Outcome.ABANDONED.value
    for outcome, ranked, time_ms, bbbv_solved, clicks, ended_at_ms in games:
        if outcome == abandoned:
            totals.abandoned += 1
        elif not ranked:
            totals.practice += 1
        elif outcome != won:
            totals.games += 1
            totals.streak = 0
        else:
            totals.games += 1
            totals.streak += 1
            totals.longest_streak = max(totals.longest_streak, totals.streak)
            totals.win_times_ms.append(time_ms)
            totals.win_dates_ms.append(int(ended_at_ms))
            if (rate := bbbv_rate(bbbv_solved, time_ms)) is not None:
                totals.win_rates.append(rate)
            if (share := efficiency(bbbv_solved, clicks)) is not None:
                totals.win_efficiencies.append(share)
    return totals
