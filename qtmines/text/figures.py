"""Times, rates and a finished game's figures."""

from datetime import datetime

from qtmines.play.summary import Outcome, Summary
from qtmines.text.language import tr

NONE = "–"
SEPARATOR = " · "


def seconds(time_ms: float) -> str:
    return tr("{seconds} s").format(seconds=f"{time_ms / 1000:.3f}")


def rate(value: float | None) -> str:
    return NONE if value is None else f"{value:.2f}"


def share(value: float | None) -> str:
    return NONE if value is None else f"{value:.0%}"


def moment(date: datetime) -> str:
    return f"{date.astimezone():%Y-%m-%d %H:%M}"


def solved(game: Summary) -> str:
    return str(game.bbbv) if game.bbbv_solved == game.bbbv else f"{game.bbbv_solved}/{game.bbbv}"


def remarks(*, no_flags: bool, paused: bool) -> str:
    return SEPARATOR.join(["NF"] * no_flags + [tr("paused")] * paused)


def outcome_name(game: Summary) -> str:
    if game.outcome is Outcome.ABANDONED:
        return tr("Abandoned")
    if game.ranked:
        return tr("Won") if game.won else tr("Lost")
    return tr("Won (practice)") if game.won else tr("Lost (practice)")


def result_headline(game: Summary, rank: int | None) -> str:
    if not game.won:
        return tr("You hit a mine.")
    if not game.ranked:
        return tr("You won! Practice games are not ranked.")
    if rank is None:
        return tr("You won! Not among the ten best times.")
    if rank == 1:
        return tr("You won! Rank 1: a new best time.")
    return tr("You won! Rank {rank} on the hero board.").format(rank=rank)


def result_figures(game: Summary) -> str:
    parts = [seconds(game.time_ms), f"3BV {solved(game)}"]
    if game.rate is not None:
        parts.append(f"3BV/s {rate(game.rate)}")
    return SEPARATOR.join(parts)


def playing_figures(clicks: int, time_ms: int) -> str:
    return tr("Clicks {clicks} · Time {seconds} s").format(clicks=clicks, seconds=time_ms // 1000)


def closing_figures(game: Summary) -> str:
    parts = [
        f"3BV {game.bbbv_solved}/{game.bbbv}",
        *([] if game.rate is None else [f"{rate(game.rate)}/s"]),
        tr("Efficiency {share}").format(share=share(game.efficiency)),
    ]
    if not game.won and game.pace_ms is not None:
        parts.append(tr("Pace {seconds} s").format(seconds=f"{game.pace_ms / 1000:.1f}"))
    return SEPARATOR.join(parts)
