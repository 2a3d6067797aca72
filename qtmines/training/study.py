"""Studies a finished game for its loss and its mistakes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View, count_open, without_marks
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording
from qtmines.play.figures import GameOutcome
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice, Recording
from qtmines.play.review import Finding, all_findings
from qtmines.play.verdicts import Judge, Judgement, Verdict
from qtmines.solver.position import Position
from qtmines.training.mistakes import (
    Mistake,
    OldGame,
    Played,
    TracedMistake,
    group_twins,
    with_proven_flags,
)
from qtmines.training.oversights import Aim, find_oversight, likeness
from qtmines.training.topics import Topic, find_topic, reasoning_for, topic_of

_SAME_GUESS_WITHIN_CELLS = 5


class Study(NamedTuple):
    """Holds what is kept of one game, for Why I Lose and for practising its mistakes."""

    cause: Verdict | None
    """The verdict on the fatal move. None if the game was not lost."""
    cleared: float
    """The share of the cells to open that the player opened."""
    mistakes: Sequence[Mistake]
    missed: Mapping[Topic, int]


class _Move(NamedTuple):
    finding: Finding
    view: View
    """The board just before the move."""


def study_game(recording: Recording) -> Study:
    """Studies one game. Raises a Refusal if it was never dealt."""
    playback, findings = Playback(recording), all_findings(recording)
    moves = _moves(playback, findings)
    is_lost = playback.summary.outcome is GameOutcome.LOST
    # A loss shows every mine, so what follows it may be played from memory.
    was_lost_before = any(each.was_fatal for each in (findings[:-1] if is_lost else findings))
    if was_lost_before or {Practice.RETRY, Practice.RACE} & set(recording.practice):
        moves = moves[-1:] if is_lost else []
    errors = _distinct(list(_errors(moves)), recording.kind.size.mines)
    layout = playback.layout
    mistakes = [_mistake(layout, error) for error in errors if layout.size.fits()]
    twins = group_twins(reversed(mistakes), lambda mistake: mistake.likeness)
    return Study(
        _cause(findings[-1].judgement) if is_lost else None,
        _cleared(playback),
        [last for last, *_ in reversed(twins)],
        Counter(_topic_missed(error, layout.size.mines) for error in errors),
    )


def study_stored_game(data: bytes) -> Study:
    return study_game(decode_recording(data))


def trace_old_mistakes(games: Sequence[OldGame]) -> list[TracedMistake]:
    """Finds the move of each mistake in its game's recording."""
    return [traced for game in games for traced in _traced(game)]


def _traced(game: OldGame) -> Iterator[TracedMistake]:
    errors: list[_Move] = []
    with suppress(Refusal):
        recording = decode_recording(game.recording)
        errors = list(_errors(_moves(Playback(recording), all_findings(recording))))
    for mistake_id, layout, view, verdict in game.mistakes:
        moves = [
            _played(finding.judgement)
            for finding, its_view in errors
            if _cause(finding.judgement) is verdict
            and without_marks(its_view) == without_marks(view)
        ]
        played, keys = moves[-1] if moves else None, frozenset[str]()
        with suppress(Refusal):
            keys = likeness(layout, view, verdict, played)
        yield TracedMistake(mistake_id, played, keys)


def _moves(playback: Playback, findings: list[Finding]) -> list[_Move]:
    return [_Move(finding, playback.frame(finding.step).view) for finding in findings]


def _played(judgement: Judgement) -> Played:
    assert judgement.cell is not None
    flag = judgement.wrong_flag
    return Played(judgement.cell, judgement.chord, flag.cell if flag else None)


def _mistake(layout: Layout, error: _Move) -> Mistake:
    view, judgement = with_proven_flags(error.view, layout.size), error.finding.judgement
    verdict, played = _cause(judgement), _played(judgement)
    topic = topic_of(Position.from_rows(view, layout.size.mines))
    keys = likeness(layout, view, verdict, played)
    return Mistake(topic, layout, view, verdict, error.finding.was_fatal, played, keys)


def _cause(judgement: Judgement) -> Verdict:
    is_the_flag = judgement.wrong_flag and judgement.is_mistake
    return Verdict.WRONG_FLAG if is_the_flag else judgement.verdict


def _cleared(playback: Playback) -> float:
    if playback.summary.won:
        return 1.0
    size = playback.layout.size
    first, last = (count_open(playback.frame(step).view) for step in (0, playback.last_step))
    return (last - first) / max(1, size.cells - size.mines - first)


def _errors(moves: list[_Move]) -> Iterator[_Move]:
    """Yields the mistakes. A wrong flag that is off again before the next open was only a slip."""
    flags: dict[Cell, _Move] = {}
    for move in moves:
        finding, judgement = move.finding, move.finding.judgement
        if judgement.verdict is Verdict.WRONG_FLAG and judgement.cell:
            flags[judgement.cell] = move
        elif finding.opens:
            yield from (flag for (r, c), flag in flags.items() if move.view[r][c] == Symbol.FLAG)
            flags = {}
            if judgement.is_mistake and not judgement.was_shown_before_an_undo:
                yield move


def _distinct(errors: list[_Move], mines: int) -> list[_Move]:
    """Keeps the last of those that overlook the same safe cell, or face nearly the same guess."""
    kept: list[tuple[_Move, int, int]] = []
    traced = errors[-1].finding.judgement.wrong_flag if errors else None
    for error in reversed(errors):
        if traced and traced.step == error.finding.step:
            continue  # the chord that lost stands for it
        position = Position.from_rows(error.view, mines)
        safe, opened = find_topic(position).safe, position.opened.bit_count()
        if not any(
            safe & its_safe
            or (not safe | its_safe and its_open - opened <= _SAME_GUESS_WITHIN_CELLS)
            for _, its_safe, its_open in kept
        ):
            kept.append((error, safe, opened))
    return [error for error, _, _ in reversed(kept)]


def _topic_missed(error: _Move, mines: int) -> Topic:
    """Returns the topic of what was overlooked there, and not of the easiest cell on the board."""
    judgement, judge = error.finding.judgement, Judge(error.view, mines)
    aim, hint, _ = find_oversight(judge, error.view, _cause(judgement), _played(judgement))
    if aim is Aim.GUESS_WELL:
        return Topic.GUESS
    return reasoning_for(judge.position, judge.position.grid.bits(hint.cells[:1])).topic
