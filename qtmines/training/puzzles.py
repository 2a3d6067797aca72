"""Makes puzzles from simulated games, rates their difficulty, and judges the answers.

Each is proven to need its topic. The ratings are estimates, on a scale like that of chess.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from math import log2
from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Size
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import POOR_GUESS_MARGIN, Judge, Judgement, Verdict
from qtmines.solver.analysis import deduce
from qtmines.solver.bitboard import (
    Bits,
    first_spot,
    grid_of,
    spots,
    union,
)
from qtmines.solver.coin_flips import MOST_CELLS
from qtmines.solver.constraints import trivial_cells
from qtmines.solver.guessing import ENDGAME_LAYOUTS
from qtmines.solver.hints import Hint, explain_cell, explain_safe_move, find_hint
from qtmines.solver.position import Position
from qtmines.solver.proofs import Reason
from qtmines.training.topics import Topic, TopicFinding, find_topic

_SIZES = (Size(6, 7, 8), Size(7, 8, 11), Size(8, 10, 16), Size(9, 12, 22))
"""The higher the rating that is asked for, the larger the board."""
_RATING_FOR_A_SIZE = 100
_CLOSE_ENOUGH = 60
_POSITIONS_TO_CHOOSE_FROM = 80
_MOST_CANDIDATES = 4
_MOST_GUESSES = 2
"""A guess has fewer candidates, since each must be judged."""
_EARLY_TURNS = 8

_PATTERNS = {Reason.ONE_ONE, Reason.ONE_TWO, Reason.ONE_TWO_ONE}
_REASONS = {
    Topic.ONE_NUMBER: {Reason.ONE_NUMBER},
    Topic.ONE_ONE: {Reason.ONE_ONE},
    Topic.ONE_TWO: {Reason.ONE_TWO, Reason.ONE_TWO_ONE},
    Topic.REDUCTION: _PATTERNS,
    Topic.CHAIN: {
        Reason.THREE_NUMBERS,
        Reason.GROUP_CHAIN,
        Reason.CHAIN_OVERFILLS,
        Reason.CHAIN_STARVES,
    },
    Topic.MINE_COUNT: {Reason.MINE_COUNT, Reason.CHAIN_MISCOUNTS},
}
_UNFLAGGED_SHARE = {Topic.ONE_NUMBER: 0.5, Topic.REDUCTION: 0.25}
"""This share of puzzles has no flags, in topics where finding the mines is part of the lesson."""
_MOST_LAYOUTS_OF_A_LATE_GUESS = 40
_MOST_NUMBERS_OF_AN_EARLY_GUESS = 12
_SHARE_OF_EARLY_GUESSES = 0.5
"""Most games need an early guess, so taking them all would leave few endgames and coin flips."""
USUAL_RATINGS = {
    Topic.ONE_NUMBER: 500,
    Topic.ONE_ONE: 900,
    Topic.ONE_TWO: 1050,
    Topic.REDUCTION: 1250,
    Topic.CHAIN: 1600,
    Topic.MINE_COUNT: 1400,
    Topic.GUESS: 1450,
}
"""Each is about the middle of its topic's puzzles."""

_BASE_RATINGS = {
    Topic.ONE_NUMBER: 300,
    Topic.ONE_ONE: 650,
    Topic.ONE_TWO: 850,
    Topic.REDUCTION: 950,
    Topic.CHAIN: 1200,
    Topic.MINE_COUNT: 1100,
    Topic.GUESS: 1100,
}
_FOR_A_STEP = 80
_FOR_A_SUPPOSITION = 100
_FOR_A_FLAG = 30
_FOR_AN_UNFLAGGED_MINE = 100
_MOST_MINES_CHARGED = 4
_FOR_TWICE_THE_SEARCH = 70
_SUPPOSING = (Reason.CHAIN_OVERFILLS, Reason.CHAIN_STARVES, Reason.CHAIN_MISCOUNTS)
_FOR_TWICE_THE_POOR_GUESSES = 120
_FOR_A_NARROW_MARGIN = 400


class Puzzle(NamedTuple):
    """Holds a position in which the player must find a safe cell, or a good guess."""

    topic: Topic
    layout: Layout
    view: View
    """Its flags are all on proven mines."""
    safe: frozenset[Cell]
    """Every cell that is certainly safe. Empty for a guess, which `play.verdicts` judges."""
    rating: int
    """Its difficulty, on a scale like that of chess."""
    proof: Hint | None
    """The proof of a safe cell, by the topic's reasoning. None for a guess."""
    good_guesses: frozenset[Cell] = frozenset()
    """The guesses that are so near the safest that the coach cannot fault them."""


class PlayedPosition(NamedTuple):
    """Holds one turn of a simulated game: the mines, what is showing, and its topic."""

    mines: Bits
    position: Position
    finding: TopicFinding


def generate(topic: Topic, rng: Random, near_rating: float | None = None) -> Puzzle:
    """Makes a puzzle. With `near_rating`, it is the nearest that a fixed amount of play finds."""
    found: list[Puzzle] = []
    most = _MOST_GUESSES if topic is Topic.GUESS else _MOST_CANDIDATES
    for seen, played in enumerate(_played_positions(topic, rng, near_rating)):
        if played.finding.topic is topic and (puzzle := puzzle_at(played, rng)):
            if near_rating is None or abs(puzzle.rating - near_rating) <= _CLOSE_ENOUGH:
                return puzzle
            found.append(puzzle)
        if len(found) == most or (found and seen >= _POSITIONS_TO_CHOOSE_FROM):
            break
    return min(found, key=lambda puzzle: abs(puzzle.rating - (near_rating or 0)))


def _played_positions(
    topic: Topic, rng: Random, near_rating: float | None
) -> Iterator[PlayedPosition]:
    while True:
        if near_rating is None:
            size = rng.choice(_SIZES)
        else:
            above = (near_rating - USUAL_RATINGS[topic]) // _RATING_FOR_A_SIZE
            size = _SIZES[min(max(len(_SIZES) // 2 + int(above), 0), len(_SIZES) - 1)]
        game = play_through(size, rng)
        if topic is Topic.ONE_NUMBER:
            # Nearly every game starts with one, so the first to come would always be an opening.
            turn = rng.randrange(_EARLY_TURNS)
            yield from islice(game, turn, turn + 1)
        elif topic is Topic.ONE_TWO:
            yield from islice(game, _EARLY_TURNS)  # later, nearly every number touches a known mine
        else:
            yield from game


def puzzle_at(played: PlayedPosition, rng: Random) -> Puzzle | None:
    """Returns None unless the position is a clear case of its topic."""
    mines, position, (topic, _, known) = played
    grid = position.grid
    layout = Layout(grid.rows, grid.columns, grid.cells(mines))
    if topic is Topic.GUESS:
        return _guess_puzzle(layout, tuple(position.to_rows(known)), rng)
    proof = explain_safe_move(position)
    if not proof or not _teaches(proof, played):
        return None
    safe = deduce(position).safe
    flags = 0 if rng.random() < _UNFLAGGED_SHARE.get(topic, 0) else known
    if safe == position.covered & ~flags:
        return None  # no click could be wrong
    rating = _rate_proof(topic, position, flags, safe, proof)
    return Puzzle(
        topic, layout, tuple(position.to_rows(flags)), frozenset(grid.cells(safe)), rating, proof
    )


def _teaches(proof: Hint, played: PlayedPosition) -> bool:
    """Returns whether the coach's proof is the topic's own, from the known mines alone."""
    topic, _, known = played.finding
    if proof.reason not in _REASONS[topic] or played.position.grid.bits(proof.known_mines) & ~known:
        return False
    if topic is Topic.REDUCTION:
        # The mines to subtract are plain to see: each follows from one number.
        return bool(proof.known_mines) and known == trivial_cells(played.position)[1]
    return proof.reason not in _PATTERNS or not proof.known_mines


def _guess_puzzle(layout: Layout, view: View, rng: Random) -> Puzzle | None:
    """Returns None unless the coach would fault some guess."""
    judge = Judge(view, layout.size.mines)
    left, odds = judge.found.undecided()
    if odds is None:
        return None
    # Between these two, a verdict can need a long search for an endgame or a coin flip.
    is_late = odds.layouts <= _MOST_LAYOUTS_OF_A_LATE_GUESS
    is_early = (
        odds.layouts > ENDGAME_LAYOUTS
        and odds.interior.bit_count() > MOST_CELLS
        and len(left.clues) <= _MOST_NUMBERS_OF_AN_EARLY_GUESS
    )
    if not (is_late or (is_early and rng.random() < _SHARE_OF_EARLY_GUESSES)):
        return None
    least = min(mined for _, mined in odds.groups)
    risky = {
        cells: margin
        for cells, mined in odds.groups
        if (margin := Fraction(mined - least, odds.layouts)) >= POOR_GUESS_MARGIN
    }
    grid = judge.position.grid
    riskiest = max(risky, key=risky.__getitem__, default=0)
    if not risky or judge.open(grid.cell(first_spot(riskiest))).verdict is not Verdict.POOR_GUESS:
        return None
    good = union(cells for cells, _ in odds.groups if cells not in risky)
    poor = [margin for cells, margin in risky.items() for _ in range(cells.bit_count())]
    rating = _rate_guess(good.bit_count(), poor)
    return Puzzle(Topic.GUESS, layout, view, frozenset(), rating, None, frozenset(grid.cells(good)))


def play_through(size: Size, rng: Random) -> Iterator[PlayedPosition]:
    """Plays one game from an opening. It takes the simplest way on, and guesses luckily."""
    grid = grid_of(size.rows, size.columns)
    opened = 1 << rng.choice(spots(grid.everything))
    allowed = spots(grid.everything & ~grid.spread(opened))
    mines = sum(1 << spot for spot in rng.sample(allowed, size.mines))
    numbers = grid.count_around(mines)
    zeros = grid.everything & ~grid.spread(mines)
    while True:
        while flood := grid.spread(opened & zeros) & ~opened:
            opened |= flood
        if opened | mines == grid.everything:
            return
        position = Position.showing(size, numbers, opened)
        finding = find_topic(position)
        yield PlayedPosition(mines, position, finding)
        opened |= finding.safe or _lucky_guess(position, mines, rng)


def _lucky_guess(position: Position, mines: Bits, rng: Random) -> Bits:
    """Picks one of the least risky cells among those that hold no mine."""
    cells = position.covered & ~mines
    if odds := deduce(position).odds:
        cells = odds.safest(cells)
    return 1 << rng.choice(spots(cells))


def _rate_proof(topic: Topic, position: Position, flags: Bits, safe: Bits, proof: Hint) -> int:
    """Rates by the steps, the mines that they must subtract, and how much there is to search."""
    grid = position.grid
    border = grid.spread(position.opened) & position.covered & ~flags
    used = grid.bits(proof.known_mines) & grid.spread(grid.bits(proof.numbers))
    rating = (
        _BASE_RATINGS[topic]
        + _FOR_A_STEP * (len(proof.steps) - 1)
        + _FOR_A_SUPPOSITION * (proof.reason in _SUPPOSING)
        + _FOR_A_FLAG * min((used & flags).bit_count(), _MOST_MINES_CHARGED)
        + _FOR_AN_UNFLAGGED_MINE * min((used & ~flags).bit_count(), _MOST_MINES_CHARGED)
        + _FOR_TWICE_THE_SEARCH * log2((border | safe).bit_count() / safe.bit_count())
    )
    return int(round(rating, -1))


def _rate_guess(good: int, poor: list[Fraction]) -> int:
    """Rates by how few cells are `good`, and how little the `poor` ones are riskier."""
    rating = (
        _BASE_RATINGS[Topic.GUESS]
        + _FOR_TWICE_THE_POOR_GUESSES * log2(1 + len(poor) / good)
        + _FOR_A_NARROW_MARGIN * max(0, 1 - 2 * float(min(poor)))
    )
    return int(round(rating, -1))


class Answer(NamedTuple):
    """Says whether a puzzle was answered right, and why."""

    is_right: bool
    judgement: Judgement
    """For a certain cell, it holds that cell's proof."""


def cells_answered(board: VisibleBoard, move: Move) -> tuple[Cell, ...] | None:
    """Returns the cells that a move gives as its answer. A mark is only a note, and gives None."""
    if move.action is Action.MARK:
        return None
    return tuple(board.opened_by(move.cell, is_a_chord=move.action is Action.CHORD)) or None


def judge_answer(view: View, mines: int, cells: tuple[Cell, ...]) -> Answer:
    """Judges an answer by what is showing, so a lucky cell is a wrong one.

    A chord answers with several cells, and is as good as the worst of them.
    """
    judge = Judge(view, mines)
    known_mines = judge.position.grid.cells(judge.found.mines)
    for cell in sorted(cells, key=known_mines.__contains__, reverse=True):
        judgement = judge.open(cell)
        if judgement.verdict is Verdict.COIN_FLIP and judge.found.safe:
            # Good play in a game, but the puzzle asked for the safe cell.
            proof = explain_safe_move(judge.position, cell)
            judgement = Judgement(Verdict.NEEDLESS_GUESS, cell, judgement.chance, proof)
        if judgement.verdict.is_mistake:
            return Answer(False, judgement)
    if judgement.verdict is Verdict.CERTAIN:
        judgement = judgement._replace(hint=explain_cell(judge.position, cell))
    return Answer(True, judgement)


def puzzle_solution(view: View, mines: int, near: Cell | None = None) -> Hint:
    """Returns a safe cell with its proof, or else the best guess."""
    judge = Judge(view, mines)
    known_mines = frozenset(judge.position.grid.cells(judge.found.mines))
    return explain_safe_move(judge.position, near) or find_hint(judge.position, known_mines)
