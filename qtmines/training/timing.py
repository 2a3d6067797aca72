"""Splits a game's time into opening, flagging, chording, wasted clicks and pauses.

The gap between two clicks belongs to the later one. See docs/speed.md.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from heapq import nsmallest
from itertools import groupby, pairwise
from math import dist
from statistics import median_low
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.game import Action, MoveResult
from qtmines.engine.gestures import Clicks
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.figures import GameOutcome, summarize
from qtmines.play.recording import InputEvent, Recording
from qtmines.play.runner import GameRunner
from qtmines.solver.bitboard import Bits, differing, grid_of
from qtmines.solver.position import Position
from qtmines.training.topics import Topic, reasoning_for

LEAST_PAUSE_MS = 150
_DISTANCES = (0, 1.5, 2.9, 4.5, 8, 14)
"""In cells, the far ends of the classes of like distance. The last class has no end."""
_FEWEST_ALIKE = 7
"""With fewer moves, the median could be the very pause that it should find."""
_NEARBY_CELLS = 2.9


class Part(Enum):
    """What time is spent on. The values are stored, and public in `qtmines timing`."""

    OPENING = "opening"
    FLAGGING = "flagging"
    CHORDING = "chording"
    WASTED = "wasted"
    PAUSES = "pauses"


class Habit(Enum):
    """A way to lose time. The values are stored and public; a topic's pause has the topic's."""

    EMPTY_CHORDS = "empty-chords"
    UNUSED_FLAGS = "unused-flags"
    IDLE_CLICKS = "idle-clicks"
    SEARCHING = "searching"
    UNFLAGGED_MINES = "unflagged-mines"
    ONE_NUMBER = Topic.ONE_NUMBER.value
    ONE_ONE = Topic.ONE_ONE.value
    ONE_TWO = Topic.ONE_TWO.value
    REDUCTION = Topic.REDUCTION.value
    CHAIN = Topic.CHAIN.value
    MINE_COUNT = Topic.MINE_COUNT.value
    GUESS = Topic.GUESS.value

    @property
    def is_waste(self) -> bool:
        return self in (Habit.EMPTY_CHORDS, Habit.UNUSED_FLAGS, Habit.IDLE_CLICKS)

    @property
    def topic(self) -> Topic | None:
        if self is Habit.UNFLAGGED_MINES:
            return Topic.ONE_NUMBER
        return None if self.is_waste or self is Habit.SEARCHING else Topic(self.value)


class Moment(NamedTuple):
    """A pause, or wasted clicks of one sort in a row."""

    habit: Habit
    step: int
    """The playback step just before its last click."""
    time_ms: int
    """When that click was made."""
    cost_ms: int
    cells: tuple[Cell, ...]
    """The cell of each click. A pause has one, which ended it."""
    needed: Cell | None = None
    """For a pause, a cell that the next useful move decided."""
    hidden: Topic | None = None
    """For a pause at a reduction, the pattern behind the known mines."""

    @property
    def times(self) -> int:
        return len(self.cells)


class Span(NamedTuple):
    """A stretch of the game's time."""

    part: Part
    length_ms: int


class Timing(NamedTuple):
    """Where one game's time went."""

    spans: Sequence[Span]
    """In order, from the first open to the end."""
    moments: Sequence[Moment]
    """The costliest first. They hold all that was wasted, and all pauses that a click ended."""
    chances: Mapping[Habit, int]
    """How many clicks or moves could have shown each habit, such as all chords for empty ones."""
    outcome: GameOutcome

    @property
    def parts(self) -> dict[Part, int]:
        totals = dict.fromkeys(Part, 0)
        for part, length_ms in self.spans:
            totals[part] += length_ms
        return totals

    @property
    def time_ms(self) -> int:
        return sum(span.length_ms for span in self.spans)


@dataclass
class _Click:
    step: int
    time_ms: int
    action: Action
    cell: Cell
    opened: Bits
    flags: Bits
    """These two are the board just before it."""
    decided: Bits
    """The cells that it flagged, or opened directly."""
    use: Part | Habit = Habit.IDLE_CLICKS
    """Its part, or how it was wasted."""
    gap_ms: int = 0
    distance: float = 0
    pause_ms: int = 0


class _Need(NamedTuple):
    """Holds a useful move, with the habit that a pause before it would be."""

    step: int
    habit: Habit
    cell: Cell
    hidden: Topic | None


_WASTE = {
    Part.OPENING: Habit.IDLE_CLICKS,
    Part.FLAGGING: Habit.UNUSED_FLAGS,
    Part.CHORDING: Habit.EMPTY_CHORDS,
}
"""What each sort of useful click would have been, had it been wasted."""


def time_game(recording: Recording) -> Timing:
    """Splits the time of any game. Raises a Refusal if it was never dealt."""
    if recording.layout is None:
        raise Refusal(Cause.NO_LAYOUT)
    runner = GameRunner(recording)
    clicks = _play(recording, runner)
    game = summarize(recording, runner)
    end_ms = game.time_ms
    for click in clicks:
        click.time_ms = min(click.time_ms, end_ms)
    if clicks:
        clicks[0].gap_ms = clicks[0].time_ms
    for before, click in pairwise(clicks):
        click.gap_ms = click.time_ms - before.time_ms
        click.distance = dist(before.cell, click.cell)
    _find_pauses(timed := [click for click in clicks if click.time_ms])
    spans = [span for click in clicks for span in _spans(click)]
    spans.append(Span(Part.PAUSES, end_ms - (clicks[-1].time_ms if clicks else 0)))
    needs = list(_needs(clicks, recording.layout))
    moments = [*_pauses(clicks, needs), *_waste(timed)]
    sorts = (_WASTE[each.use] if isinstance(each.use, Part) else each.use for each in timed)
    return Timing(
        [span for span in spans if span.length_ms],
        sorted((each for each in moments if each.cost_ms), key=lambda each: -each.cost_ms),
        Counter([*sorts, *(need.habit for need in needs[1:])]),
        game.outcome,
    )


def _play(recording: Recording, runner: GameRunner) -> list[_Click]:
    """Returns each click that counts as one. A click off the board is put on the nearest cell."""
    game, (rows, columns, _) = runner.game, recording.kind.size
    grid, pixels = grid_of(rows, columns), recording.cell_pixels
    opened, flags = grid.bits(filter(game.is_open, game.symbols)), grid.bits(game.flags())
    clicks: list[_Click] = []
    placed_by: dict[Cell, _Click] = {}
    for step, item in enumerate(recording.inputs):
        if item.event is InputEvent.POINT:
            continue
        counted = runner.gestures.clicks
        result = runner.feed(item) or MoveResult(None, {})
        changed, flags_before = grid.bits(result.before), flags
        flagged = [cell for cell in result.before if game.symbols[cell] is Symbol.FLAG]
        flags = flags & ~changed | grid.bits(flagged)
        if action := _action_counted(counted, runner.gestures.clicks):
            cell = _within(item.y // pixels, rows), _within(item.x // pixels, columns)
            reach = grid.around(grid.spot(cell)) if action is Action.CHORD else grid.bits([cell])
            decided = reach & changed & (flags if result.marked else ~flags_before)
            click = _Click(step, item.time_ms, action, cell, opened, flags_before, decided)
            clicks.append(click)
            if result.marked:
                click.use = Habit.UNUSED_FLAGS  # until a chord uses it
                placed_by.update(dict.fromkeys(flagged, click))
            elif action is Action.CHORD:
                click.use = Part.CHORDING if changed else Habit.EMPTY_CHORDS
            elif changed:
                click.use = Part.OPENING
            used = reach & flags_before if click.use is Part.CHORDING else 0
            for flag in placed_by.keys() & grid.cells(flags if game.won_by_flags else used):
                placed_by[flag].use = Part.FLAGGING
        opened = opened & ~changed | grid.bits(filter(game.is_open, result.before))
    return clicks


def _within(line: int, lines: int) -> int:
    return min(max(line, 0), lines - 1)


def _action_counted(before: Clicks, now: Clicks) -> Action | None:
    actions = Action.OPEN, Action.MARK, Action.CHORD
    return next((a for a, old, new in zip(actions, before, now, strict=True) if old != new), None)


def _find_pauses(clicks: list[_Click]) -> None:
    """Compares each gap with those before clicks of the same action and of like distance.

    The action matters, since a chord right after its flag is far quicker than any open, and a
    finger must be held to flag. A class with too few clicks borrows the nearest in distance.
    """
    classes: dict[tuple[Action, int], list[_Click]] = defaultdict(list)
    for click in clicks:
        classes[click.action, bisect_left(_DISTANCES, click.distance)].append(click)
    for (action, _), members in classes.items():
        alike, middle = members, median_low(click.distance for click in members)
        if len(alike) < _FEWEST_ALIKE:
            alike = nsmallest(
                _FEWEST_ALIKE,
                clicks,
                key=lambda each: (each.action is not action, abs(each.distance - middle)),
            )
        usual_ms = median_low(click.gap_ms for click in alike)
        for click in members:
            excess = click.gap_ms - usual_ms
            if excess > usual_ms and excess >= LEAST_PAUSE_MS:
                click.pause_ms = excess


def _spans(click: _Click) -> tuple[Span, Span]:
    part = click.use if isinstance(click.use, Part) else Part.WASTED
    return Span(Part.PAUSES, click.pause_ms), Span(part, click.gap_ms - click.pause_ms)


def _needs(clicks: list[_Click], layout: Layout) -> Iterator[_Need]:
    """Finds what each move that decided a cell needed. The player knew the mines that had flags.

    Most moves need only one number, so those are told apart: one that lies away from the last move
    had to be searched for, and one that no flag shows needed a mine to be kept in mind.
    """
    grid = grid_of(*layout.size[:2])
    mines = grid.bits(layout.mines)
    numbers = grid.count_around(mines)
    moves = [click for click in clicks if click.decided]
    for last, move in zip(moves[:1] + moves, moves, strict=False):
        position, flags = Position.showing(layout.size, numbers, move.opened), move.flags & mines
        topic, hidden = reasoning_for(position, move.decided, flags, at_a_glance=True)
        habit = Habit(topic.value)
        if topic is Topic.ONE_NUMBER:
            satisfied = move.opened & ~differing(numbers, grid.count_around(flags))
            if dist(last.cell, move.cell) > _NEARBY_CELLS:
                habit = Habit.SEARCHING
            elif move.decided & ~mines & ~grid.spread(satisfied):
                habit = Habit.UNFLAGGED_MINES
        yield _Need(move.step, habit, grid.cells(move.decided)[0], hidden)


def _pauses(clicks: list[_Click], needs: list[_Need]) -> Iterator[Moment]:
    """Names each pause by the next useful move, since players click idly while they think."""
    steps = [need.step for need in needs]
    for click in (click for click in clicks if click.pause_ms):
        pause = Moment(Habit.SEARCHING, click.step, click.time_ms, click.pause_ms, (click.cell,))
        if (place := bisect_left(steps, click.step)) < len(needs):
            _, habit, needed, hidden = needs[place]
            pause = pause._replace(habit=habit, needed=needed, hidden=hidden)
        yield pause


def _waste(clicks: list[_Click]) -> Iterator[Moment]:
    for use, row in groupby(clicks, lambda click: click.use):
        if isinstance(use, Habit):
            *_, last = wasted = list(row)
            cost_ms = sum(click.gap_ms - click.pause_ms for click in wasted)
            cells = tuple(click.cell for click in wasted)
            yield Moment(use, last.step, last.time_ms, cost_ms, cells)
