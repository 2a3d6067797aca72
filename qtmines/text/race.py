"""Puts the pace of a game, and the outcome of a race, into words."""

from qtmines.play.figures import Summary
from qtmines.play.race import Pace, Race
from qtmines.text import figures
from qtmines.text.language import join_sentences, tr
from qtmines.text.refusals import one_line

_EVEN_WITHIN_MS = 50
"""A smaller lead would show as 0.0 s."""


def rival_text(pace: Pace) -> str:
    words = tr("vs {time}") if pace.was_won else tr("vs {time}, no win")
    return words.format(time=figures.seconds(pace.time_ms, 2))


def lead_text(lead_ms: int | None, *, hides_time: bool = False) -> str:
    """None is a lead over a game that ended before it got so far."""
    if lead_ms is None:
        return tr("Past its end")
    if abs(lead_ms) < _EVEN_WITHIN_MS:
        return tr("Even")
    if hides_time:
        return tr("Ahead") if lead_ms > 0 else tr("Behind")
    words = tr("{time} ahead") if lead_ms > 0 else tr("{time} behind")
    return words.format(time=figures.seconds(abs(lead_ms), 1))


def race_sentence(race: Race, *, is_ready: bool) -> str:
    """Names the game that is raced and, before the start, explains the marked cell."""
    if race.pace.was_won:
        words = tr("Race {ghost}, which won in {time}.")
    else:
        words = tr("Race {ghost}, which stopped short after {time}.")
    name = one_line(race.playback.recording.player)
    ghost = tr("{name}'s ghost").format(name=name) if name else tr("the ghost")
    start = tr("It began at the tick.") if is_ready and race.safe_start else ""
    return join_sentences(words.format(ghost=ghost, time=figures.seconds(race.pace.time_ms)), start)


def race_margin(pace: Pace, game: Summary) -> str:
    """Says who won in the few words that the pace bar has room for."""
    margin = pace.time_ms - game.time_ms
    if not (game.won and pace.was_won):
        return tr("You won") if game.won else tr("Ghost won") if pace.was_won else tr("No winner")
    if not margin:
        return tr("Dead heat")
    words = tr("Won by {time}") if margin > 0 else tr("Lost by {time}")
    return words.format(time=figures.seconds(abs(margin), 2 if abs(margin) >= 10 else 3))


def race_result(pace: Pace, game: Summary) -> str:
    margin = pace.time_ms - game.time_ms
    if not game.won:
        return tr("The ghost wins the race.") if pace.was_won else tr("Nobody finished the race.")
    if not pace.was_won:
        return tr("You won the race: the ghost never finished this board.")
    if not margin:
        return tr("The race is a dead heat.")
    if margin > 0:
        return tr("You won the race by {time}!").format(time=figures.seconds(margin))
    return tr("Cleared, but the ghost won the race by {time}.").format(
        time=figures.seconds(-margin)
    )
