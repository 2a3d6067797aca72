"""Studies a finished game for its loss, mistakes and pauses, and chooses what to work on."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from qtmines.engine.board import OPEN, Cell, Symbol, View, count_open, neighbours, without_marks
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import decode_recording
from qtmines.play.figures import GameOutcome
from qtmines.play.playback import Playback
from qtmines.play.recording import Practice, Recording
from qtmines.play.review import Finding, all_findings
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.solver.position import Position
from qtmines.solver.proofs import Reason
from qtmines.training.mistakes import (
    Mistake,
    OldGame,
    Played,
    TracedMistake,
    group_twins,
    with_proven_flags,
)
from qtmines.training.oversights import likeness
from qtmines.training.topics import Topic, find_topic, topic_of

_BLIND_CLICK_MS = 1500
_LONGEST_THOUGHT_MS = 60_000
"""After longer, the player was probably away."""
_SAME_GUESS_WITHIN_CELLS = 5
_HELP = {
    *(Practice.HINT, Practice.SOLVER, Practice.PROBABILITIES, Practice.ANALYSED),
    *(Practice.UNDO, Practice.RETRY, Practice.COPIED),
}
_PAIRS = (Reason.ONE_ONE, Reason.ONE_TWO, Reason.ONE_TWO_ONE, Reason.TWO_NUMBERS)
_FEWEST_POSITIONS = 3
"""One long pause is no habit."""


class Hesitation(NamedTuple):
    """Says how many positions of a topic the player met, and the median wait before a click."""

    positions: int
    median_ms: int


class Study(NamedTuple):
    """Holds what is kept of one game, for Why I Lose and for practising its mistakes."""

    cause: Verdict | None
    """The verdict on the fatal move. None if the game was not lost."""
    cleared: float
    """The share of the cells to open that the player opened."""
    mistakes: Sequence[Mistake]
    missed: Mapping[Topic, int]
    hesitation: Mapping[Topic, Hesitation]


class _Move(NamedTuple):
    finding: Finding
    view: View
    """The board just before the move."""
    wait_ms: int


def study_game(recording: Recording) -> Study:
    """Studies one game. Raises a Refusal if it was never dealt."""
    playback, findings = Playback(recording), all_findings(recording)
    moves = _moves(playback, findings)
    is_lost = playback.summary.outcome is GameOutcome.LOST
    # A loss shows every mine, so what follows it may be played from memory.
    was_lost_before = any(each.was_fatal for each in (findings[:-1] if is_lost else findings))
    if was_lost_before or Practice.RETRY in recording.practice:
        moves = moves[-1:] if is_lost else []
    else:
        moves = _after_the_blind_opening(moves)
    errors = _distinct(list(_errors(moves)), recording.kind.size.mines)
    layout = playback.layout
    mistakes = [_mistake(layout, error) for error in errors if layout.size.fits()]
    twins = group_twins(reversed(mistakes), lambda mistake: mistake.likeness)
    return Study(
        _cause(findings[-1].judgement) if is_lost else None,
        _cleared(playback),
        [last for last, *_ in reversed(twins)],
        Counter(_topic_missed(error, layout.size.mines) for error in errors),
        {} if _HELP.intersection(recording.practice) else _hesitation(moves, layout.size.mines),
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
            for finding, its_view, _ in errors
            if _cause(finding.judgement) is verdict
            and without_marks(its_view) == without_marks(view)
        ]
        played, keys = moves[-1] if moves else None, frozenset[str]()
        with suppress(Refusal):
            keys = likeness(layout, view, verdict, played)
        yield TracedMistake(mistake_id, played, keys)


def _moves(playback: Playback, findings: list[Finding]) -> list[_Move]:
    times = pairwise([0, *(finding.time_ms for finding in findings)])
    return [
        _Move(finding, playback.frame(finding.step).view, now - before)
        for finding, (before, now) in zip(findings, times, strict=True)
    ]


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


def _after_the_blind_opening(moves: list[_Move]) -> list[_Move]:
    """Drops the first quick clicks far from any number, which only look for an opening."""

    def is_blind(move: _Move) -> bool:
        judgement, view = move.finding.judgement, move.view
        if judgement.cell is None or not move.finding.opens:
            return judgement.verdict is Verdict.WASTED
        around = neighbours(len(view), len(view[0]))[judgement.cell]
        is_far = not any(view[row][column] in OPEN for row, column in around)
        is_quick = judgement.is_first_open or move.wait_ms < _BLIND_CLICK_MS
        return is_far and is_quick and not move.finding.was_fatal

    return moves[next((n for n, move in enumerate(moves) if not is_blind(move)), len(moves)) :]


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
    """Returns a mistake's topic. For a misread cell, that is the topic of its own proof."""
    judgement = error.finding.judgement
    if judgement.verdict is Verdict.POOR_GUESS:
        return Topic.GUESS
    if judgement.verdict is Verdict.NEEDLESS_GUESS or (proof := judgement.hint) is None:
        return topic_of(Position.from_rows(error.view, mines))
    if proof.reason in _PAIRS:
        plain = Topic.ONE_ONE if proof.reason is Reason.ONE_ONE else Topic.ONE_TWO
        return Topic.REDUCTION if proof.known_mines else plain
    if proof.reason is Reason.ONE_NUMBER:
        return Topic.ONE_NUMBER
    return Topic.MINE_COUNT if proof.reason.uses_total else Topic.CHAIN


def _hesitation(moves: list[_Move], mines: int) -> dict[Topic, Hesitation]:
    """Takes each position's longest wait before a click, since flags may come before the open.

    The recording's clock stands still in a pause.
    """
    waits: dict[Topic, list[int]] = defaultdict(list)
    longest = 0
    for finding, view, wait_ms in moves:
        longest = max(longest, wait_ms)
        if finding.opens:
            if 0 < longest <= _LONGEST_THOUGHT_MS:
                waits[topic_of(Position.from_rows(view, mines))].append(longest)
            longest = 0
    return {topic: Hesitation(len(each), median_low(each)) for topic, each in waits.items()}


class FocusReason(Enum):
    """Says why a topic was chosen to work on."""

    MISTAKES = auto()
    HESITATION = auto()
    NO_FAULT = auto()


class Focus(NamedTuple):
    """Names the one topic for the player to work on."""

    topic: Topic
    reason: FocusReason


def choose_focus(missed: Mapping[Topic, int], hesitation: Mapping[Topic, Hesitation]) -> Focus:
    """Puts mistakes before speed, and the simpler of equal topics first. A guess may take time."""
    if missed:
        return Focus(max(Topic, key=lambda topic: missed.get(topic, 0)), FocusReason.MISTAKES)
    waits = {
        topic: wait.median_ms
        for topic, wait in hesitation.items()
        if wait.positions >= _FEWEST_POSITIONS and topic is not Topic.GUESS
    }
    if len(waits) > 1:
        return Focus(max(waits, key=waits.__getitem__), FocusReason.HESITATION)
    return Focus(Topic.GUESS, FocusReason.NO_FAULT)
