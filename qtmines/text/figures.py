"""Formats times, rates, chances and a finished game's figures."""

from datetime import datetime
from typing import TYPE_CHECKING

from qtmines.engine.board import VisibleBoard, count_open
from qtmines.play.figures import GameOutcome, RecordedGame, Summary
from qtmines.text.language import tr

if TYPE_CHECKING:
    from fractions import Fraction

NONE = "–"
SEPARATOR = " · "


def seconds(time_ms: float, decimals: int = 3) -> str:
    return tr("{seconds} s").format(seconds=f"{time_ms / 1000:.{decimals}f}")


def rate(value: float | None) -> str:
    return NONE if value is None else f"{value:.2f}"


def share(value: float | None) -> str:
    return NONE if value is None else f"{value:.0%}"


def whole_percent(chance: "Fraction", decimals: int = 0) -> int:
    """Rounds a percentage to units of its last decimal. Only what is certain gets 0% or 100%."""
    whole: int = 100 * 10**decimals
    rounded = (chance * 2 * whole + 1) // 2
    return min(max(rounded, 1), whole - 1) if 0 < chance < 1 else rounded


def percent(chance: "Fraction", decimals: int = 0) -> str:
    return f"{whole_percent(chance, decimals) / 10**decimals:.{decimals}f}%"


def date_and_time(date: datetime) -> str:
    return f"{date.astimezone():%Y-%m-%d %H:%M}"


def solved(game: Summary) -> str:
    return str(game.bbbv) if game.bbbv_solved == game.bbbv else f"{game.bbbv_solved}/{game.bbbv}"


def remarks(*, no_flags: bool, paused: bool, click_flags: bool) -> str:
    marks = ["NF"] * no_flags + [tr("paused")] * paused + [tr("click flags")] * click_flags
    return SEPARATOR.join(marks)


def outcome_name(game: Summary) -> str:
    if game.is_restart:
        return tr("Restart (lost)") if game.outcome is GameOutcome.LOST else tr("Restart")
    if game.outcome is GameOutcome.ABANDONED:
        return tr("Abandoned")
    if game.ranked:
        return tr("Won") if game.won else tr("Lost")
    return tr("Won (practice)") if game.won else tr("Lost (practice)")


def result_headline(result: RecordedGame) -> str:
    game, rank = result.summary, result.rank
    if result.recording.is_ended_by_solver:
        return tr("The solver finished the board.") if game.won else tr("The solver hit a mine.")
    if not game.won:
        return tr("You hit a mine.")
    if not game.ranked:
        return tr("You won! Practice games are not ranked.")
    if rank is None:
        return tr("You won! Not among the ten best times.")
    if not result.is_kept:
        return tr("You won! This time would rank {rank}, but could not be saved.").format(rank=rank)
    return tr("You won! Rank {rank} on the hero board.").format(rank=rank)


def how_far(board: VisibleBoard) -> str:
    """Stands for the figures of a newcomer's loss."""
    opened, safe = count_open(board.view()), board.size.cells - board.size.mines
    return tr("You opened {opened} of the {safe} safe cells.").format(opened=opened, safe=safe)


def result_figures(game: Summary, *, explains_bbbv: bool = False) -> str:
    parts = [seconds(game.time_ms), f"3BV {solved(game)}"]
    if explains_bbbv:
        parts[1] = tr("{figure} (the fewest left clicks)").format(figure=parts[1])
    elif game.rate is not None:
        parts.append(f"3BV/s {rate(game.rate)}")
    return SEPARATOR.join(parts)
