"""Frames the place of a mistake as a puzzle, and judges the answers to it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell, View
from qtmines.play.verdicts import POOR_GUESS_MARGIN, Guess, Judge, Judgement, Verdict
from qtmines.solver.bitboard import Bits, Grid, spots, union
from qtmines.solver.constraints import cells_of, numbers_of, split_fronts, trivial_cells
from qtmines.solver.hints import Hint, explain_cell
from qtmines.solver.position import Position
from qtmines.training.mistakes import DueMistake
from qtmines.training.oversights import Aim, Oversight, find_oversight, flags_in, nearest, within
from qtmines.training.puzzles import Answer

_LEAST_SIDE = 5
_MOST_MARGIN = 8
_FARTHEST_MOVE_FRAMED = 4
_FEWEST_WRONG_CELLS = 3
_WRONG_CELLS_FOR_A_RIGHT_ONE = 2
# What is wrong with a frame is weighed in cells of its area.
_FOR_TOO_FEW_WRONG_CELLS, _FOR_TOO_MANY_RIGHT_ONES, _FOR_AN_IDLE_CELL = 40, 8, 5
_FOR_AN_ANSWER_IN_THE_MIDDLE, _LOT = 6, 12
_AS_SAFE_AS_THE_SAFEST = Fraction(3, 100)


class FramedMistake(NamedTuple):
    """Holds a mistake as it is asked."""

    mistake: DueMistake
    aim: Aim
    view: View
    """The mistake's view, with flags on the mines that are not part of the question."""
    frame: tuple[Cell, ...]
    """A rectangle, in reading order."""
    needed: frozenset[Cell]
    """The frame, and all else that must be read to solve it."""
    answers: frozenset[Cell]
    hint: Hint
    chance_played: Fraction | None
    """The chance of a mine in the cell that was played in the game."""


class BesideThePoint(NamedTuple):
    """Holds a sound move that does not solve the mistake. It is neither right nor a miss."""

    judgement: Judgement


def frame_mistake(mistake: DueMistake) -> FramedMistake:
    """Makes the puzzle. Raises a Refusal if its position has nothing to find."""
    judge, played = Judge(mistake.view, mistake.layout.size.mines), mistake.played
    position, grid, found = judge.position, judge.position.grid, judge.found
    aim, hint, place = oversight = find_oversight(judge, mistake.view, mistake.verdict, played)
    right, sound = _right_and_sound(judge, oversight)
    flags = flags_in(grid, mistake.view)
    given = _mines_given(judge, oversight)

    core = place | grid.spread(place & position.opened)
    if played:
        core |= grid.bits([played.cell]) & within(grid, place, _FARTHEST_MOVE_FRAMED)
    tempting = position.covered & ~flags & ~given
    if aim is not Aim.GUESS_WELL and not hint.reason.uses_total:
        tempting &= grid.spread(position.opened)  # nobody would try a cell far from every number
    wrong, rng = tempting & ~sound, Random("".join(mistake.view))
    if wrong:  # a frame with no way to miss would be its own answer
        core |= 1 << nearest(grid, wrong, hint.cells[0])
    frame = _best_frame(grid, core, right, tempting & sound & ~right, wrong, rng)

    needed = frame | _needed(judge, oversight, frame)
    if aim is Aim.FLAG_THE_MINE or aim is Aim.GUESS_WELL or hint.reason.uses_total:
        flags |= given if hint.reason.uses_total else given & needed
    else:
        # A mine that one number shows is left for the player to find, as it was in the game.
        plain = _plain_mines(position, needed)
        flags |= given & ~plain
        if (frame & wrong).bit_count() < _FEWEST_WRONG_CELLS:
            flags &= ~(plain & frame)
    odds, spot = found.odds, grid.spot(played.cell) if played else 0
    is_a_guess = played and not (found.safe | found.mines) >> spot & 1
    return FramedMistake(
        mistake,
        aim,
        tuple(position.to_rows(flags)),
        tuple(sorted(grid.cells(frame))),
        frozenset(grid.cells(needed)),
        frozenset(grid.cells(right & frame & ~flags)),
        hint,
        odds.chance(spot) if odds and is_a_guess else None,
    )


def _right_and_sound(judge: Judge, oversight: Oversight) -> tuple[Bits, Bits]:
    """Returns the cells that would solve it if they were framed, and all that are no miss."""
    found, proven = judge.found, judge.position.grid.bits(oversight.hint.cells)
    if oversight.aim is Aim.GUESS_WELL:
        assert found.odds is not None
        groups, layouts = found.odds.groups, found.odds.layouts
        least = min(mined for _, mined in groups)
        best, fair = (
            union(cells for cells, mined in groups if mined - least < margin * layouts)
            for margin in (_AS_SAFE_AS_THE_SAFEST, POOR_GUESS_MARGIN)
        )
        return best, fair
    if oversight.aim is Aim.FLAG_THE_MINE:
        return proven, found.mines
    return proven if oversight.aim is Aim.OPEN_THE_FLAGGED else found.safe, found.safe


def _mines_given(judge: Judge, oversight: Oversight) -> Bits:
    """Returns the proven mines that the puzzle may show as flags, without answering itself."""
    position, hint = judge.position, oversight.hint
    if oversight.aim is Aim.GUESS_WELL:
        return judge.found.mines
    given = position.grid.bits(hint.known_mines)
    if oversight.aim is Aim.FLAG_THE_MINE and not hint.reason.uses_total:
        given |= trivial_cells(position)[1] & ~position.grid.bits(hint.cells)
    return given


def _needed(judge: Judge, oversight: Oversight, frame: Bits) -> Bits:
    position, grid = judge.position, judge.position.grid
    if oversight.aim is Aim.GUESS_WELL:
        fronts = split_fronts(judge.found.constraints.clues)
        return grid.spread(union(numbers_of(each) for each in fronts if cells_of(each) & frame))
    numbers = grid.spread(grid.bits(oversight.hint.numbers))
    if oversight.hint.reason.uses_total:
        return numbers | grid.spread(position.covered & ~grid.bits(oversight.hint.known_mines))
    return numbers


def _plain_mines(position: Position, area: Bits) -> Bits:
    """Returns the mines that a number shows by itself, with all its neighbours in the area."""
    around = {spot: position.grid.around(spot) for spot in spots(area & position.opened)}
    return union(
        cells & position.covered
        for spot, cells in around.items()
        if not cells & ~area and (cells & position.covered).bit_count() == position.number(spot)
    )


def _best_frame(grid: Grid, core: Bits, right: Bits, idle: Bits, wrong: Bits, rng: Random) -> Bits:
    """Chooses a small frame with enough `wrong` cells, and few `idle` ones, which are neither.

    It is partly drawn by lot, so that the answer has no usual place in its frame.
    """

    def bits(rows: range, columns: range) -> Bits:
        line = (1 << len(columns)) - 1 << columns.start
        return union(line << row * grid.stride for row in rows)

    def cost(sides: tuple[range, range]) -> float:
        frame, middle = bits(*sides), bits(*map(_middle, sides))
        rights, wrongs = (frame & right).bit_count(), (frame & wrong).bit_count()
        return (
            frame.bit_count()
            + _FOR_TOO_FEW_WRONG_CELLS * max(0, _FEWEST_WRONG_CELLS - wrongs)
            + _FOR_TOO_MANY_RIGHT_ONES * max(0, _WRONG_CELLS_FOR_A_RIGHT_ONE * rights - wrongs)
            + _FOR_AN_IDLE_CELL * (frame & idle).bit_count()
            + _FOR_AN_ANSWER_IN_THE_MIDDLE * bool(middle & right)
            + _LOT * rng.random()
        )

    rows, columns = zip(*grid.cells(core), strict=True)
    return bits(*min(product(_spans(rows, grid.rows), _spans(columns, grid.columns)), key=cost))


def _middle(span: range) -> range:
    return span[(len(span) - 1) // 2 : len(span) // 2 + 1]


def _spans(lines: tuple[int, ...], length: int) -> Iterator[range]:
    """Yields each run of rows, or of columns, that holds these and may be a side of the frame."""
    first, last = min(lines), max(lines)
    for before, after in product(range(first + 1), range(length - last)):
        span = range(first - before, last + after + 1)
        if before + after <= _MOST_MARGIN and len(span) >= min(_LEAST_SIDE, length):
            yield span


def judge_in_frame(
    puzzle: FramedMistake, cells: tuple[Cell, ...], is_flag: bool
) -> Answer | BesideThePoint:
    """Judges an answer by what is showing. A chord is as good as the worst of its cells."""
    judge = Judge(puzzle.view, puzzle.mistake.layout.size.mines)
    judgements = [judge.flag(cell) if is_flag else _open(judge, puzzle, cell) for cell in cells]
    for judgement in judgements:
        if not judgement.verdict.is_right:
            return Answer(False, judgement)
    for judgement in judgements:
        assert judgement.cell is not None
        if judgement.cell in puzzle.answers:
            if puzzle.aim is Aim.GUESS_WELL:
                return Answer(True, judgement)
            is_in_the_hint = judgement.cell in puzzle.hint.cells
            hint = puzzle.hint if is_in_the_hint else explain_cell(judge.position, judgement.cell)
            return Answer(True, judgement._replace(hint=hint))
    return BesideThePoint(judgements[0])


def _open(judge: Judge, puzzle: FramedMistake, cell: Cell) -> Judgement:
    """Judges as the coach does, but points to the move in the frame as the better one."""
    judgement = judge.open_unsure(cell)
    if judgement.verdict in (Verdict.CERTAIN, Verdict.KNOWN_MINE):
        return judgement
    if puzzle.aim is not Aim.GUESS_WELL:
        hint = None if puzzle.aim is Aim.FLAG_THE_MINE else puzzle.hint
        return Judgement(Verdict.NEEDLESS_GUESS, cell, judgement.chance, hint)
    played = puzzle.mistake.played
    if judgement.verdict is Verdict.POOR_GUESS or (played and cell == played.cell):
        assert puzzle.hint.safety is not None
        better = Guess(puzzle.hint.cells[0], 1 - puzzle.hint.safety)
        return Judgement(Verdict.POOR_GUESS, cell, judgement.chance, better=better)
    return judgement
