"""Where a player stands in training, in words."""

from collections.abc import Mapping
from datetime import date

from qtmines.storage.training import DailyResult, MistakeCounts, PuzzleProgress
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.training.daily import daily_kind, streak
from qtmines.training.mistakes import DueMistake

Days = Mapping[date, DailyResult]


def about_puzzles(progress: PuzzleProgress) -> str:
    if not progress.rated:
        return tr("Find the safe cell in positions from real play. They follow your rating.")
    text = tr(
        "Rating {rating} after {count} puzzles.",
        one="Rating {rating} after 1 puzzle.",
        count=progress.rated,
    )
    return text.format(rating=round(progress.rating.value))


def about_runs(best: int) -> str:
    rules = tr("Three minutes, or three misses.")
    return _both(rules, tr("Your best is {score}.").format(score=best)) if best else rules


def about_mistakes(counts: MistakeCounts) -> str:
    if not counts.due:
        return nothing_due(counts)
    return tr(
        "{count} positions from your own games are due.",
        one="1 position from your own games is due.",
        count=counts.due,
    )


def nothing_due(counts: MistakeCounts) -> str:
    if counts.next_due is None:
        return tr("Each mistake in your games comes back here as a puzzle, until you have it.")
    return tr("All done for now. The next comes back at {time}.").format(
        time=figures.moment(counts.next_due)
    )


def about_a_mistake(mistake: DueMistake) -> str:
    day = date.fromtimestamp(max(mistake.played_at_ms, 0) / 1000).isoformat()
    if mistake.was_fatal:
        return tr("You lost a game here, on {day}.").format(day=day)
    return tr("You went wrong here, on {day}.").format(day=day)


def about_today(days: Days, today: date) -> str:
    outcome = daily_outcome(days.get(today), is_today=True)
    return _both(outcome, streak_text(days, today)) if _streak(days, today) else outcome


def daily_outcome(result: DailyResult | None, *, is_today: bool) -> str:
    if result is None:
        if is_today:
            return tr("The same no-guess board for everyone. The first try counts.")
        return tr("Not played.")
    if result.won:
        return tr("Won in {time}.").format(time=figures.seconds(result.time_ms or 0))
    if result.won is None:
        return tr("Not finished. Your first try still counts.") if is_today else tr("Not finished.")
    return tr("Lost.")


def streak_text(days: Days, today: date) -> str:
    return tr("Streak: {count} days", one="Streak: 1 day", count=_streak(days, today))


def daily_line(day: date, days: Days) -> str:
    """To be shared. It tells nothing of the mines."""
    parts = [
        tr("qtmines daily {day}").format(day=day.isoformat()),
        kind_name(daily_kind(day)),
        daily_outcome(days[day], is_today=False).rstrip(".。"),
    ]
    return figures.SEPARATOR.join(parts + [streak_text(days, day)] * bool(days[day].won))


def _streak(days: Days, today: date) -> int:
    return streak({day: result.won for day, result in days.items()}, today)


def _both(first: str, second: str) -> str:
    return tr("{reason} {verdict}").format(reason=first, verdict=second)
