"""The rules: what each move does to a board."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from qtmines.engine.board import NUMBERS, OPEN, OPENABLE, Cell, Symbol, View, VisibleBoard
from qtmines.engine.kinds import Size
from qtmines.engine.layout import Layout


class Rules(NamedTuple):
    """The options that change what a click does. Recordings store them in this order."""

    question_marks: bool = True
    click_chords: bool = True
    limit_flags: bool = False
    flags_win: bool = False
    middle_chords_alone: bool = True
    """Off only in games recorded by 1.0.0, where the middle button joined in the others' chord."""
    click_flags: bool = False
    """A chord on a number whose covered neighbours must all be mines flags them."""


class Status(Enum):
    """How far a game has come."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @property
    def is_over(self) -> bool:
        return self in (Status.WON, Status.LOST)


class Action(Enum):
    """What a move does to its cell."""

    OPEN = auto()
    MARK = auto()
    CHORD = auto()


class Move(NamedTuple):
    """One action on one cell."""

    action: Action
    cell: Cell


class MoveResult(NamedTuple):
    """What a move changed. For an undo, `move` is None."""

    move: Move | None
    before: dict[Cell, Symbol]
    """Each changed cell, with what it showed until then."""
    opened: int = 0
    out_of_flags: bool = False
    marked: int = 0


class Game(VisibleBoard):
    """A board under play. Without a layout it takes marks only, until `layout` is set."""

    def __init__(
        self, size: Size, rules: Rules, layout: Layout | None = None, view: View | None = None
    ) -> None:
        super().__init__(size, view)
        self.rules = rules
        self.layout = layout
        self.status = Status.READY
        self.flag_was_placed = False
        self.flagged_by_click = False
        self.won_by_flags = False
        self.taken_back: set[Cell] = set()
        """The cells that showed a number or a hit mine until an undo."""
        self._history: list[dict[Cell, Symbol]] = []
        self._recount()

    @property
    def counter(self) -> int:
        return self.size.mines - self._flag_count

    @property
    def share_opened(self) -> float:
        """The share of the safe cells that is open."""
        safe = self.size.cells - self.size.mines
        return (safe - self._safe_left) / safe

    @property
    def can_undo(self) -> bool:
        return bool(self._history) and self.status is not Status.WON

    def view_before_the_loss(self) -> View:
        """Returns the view before the fatal move, or the current view if the game is not lost."""
        if self.status is not Status.LOST:
            return self.view()
        board = VisibleBoard(self.size)
        board.symbols.update(self.symbols | self._history[-1])
        return board.view()

    def action_of_a_click(self, cell: Cell) -> Action:
        chords = self.rules.click_chords or self.mines_to_flag(Move(Action.CHORD, cell))
        return Action.CHORD if chords and self.is_open(cell) else Action.OPEN

    def next_mark(self, cell: Cell) -> Symbol | None:
        """Returns what marking would turn the cell into, or None if it would stay as it is."""
        symbol = self.symbols[cell]
        if symbol is Symbol.COVERED:
            return None if self.rules.limit_flags and self.counter <= 0 else Symbol.FLAG
        if symbol is Symbol.FLAG:
            return Symbol.QUESTION if self.rules.question_marks else Symbol.COVERED
        return Symbol.COVERED if symbol is Symbol.QUESTION else None

    def targets(self, move: Move) -> list[Cell]:
        if move.action is Action.MARK:
            return []
        return self.opened_by(move.cell, is_a_chord=move.action is Action.CHORD)

    def mines_to_flag(self, move: Move) -> list[Cell]:
        """Returns the cells that the move would flag under the rule `click_flags`."""
        if not (self.rules.click_flags and move.action is Action.CHORD):
            return []
        covered = [cell for cell in self.around[move.cell] if not self.is_open(cell)]
        if self.symbols[move.cell] is not NUMBERS[len(covered)]:
            return []
        return [cell for cell in covered if self.symbols[cell] in OPENABLE]

    def apply(self, move: Move) -> MoveResult:
        if self.status.is_over:
            return MoveResult(move, {})
        if move.action is Action.MARK:
            result = self._mark(move)
        elif mines := self.mines_to_flag(move):
            result = self._flag_all(move, mines)
        else:
            result = self._open(move)
        if result.before:
            self._win_if_done(result.before)
            self._history.append(result.before)
        return result

    def undo(self) -> MoveResult:
        if not self.can_undo:
            return MoveResult(None, {})
        restored = self._history.pop()
        before = {cell: self.symbols[cell] for cell in restored}
        self.taken_back.update(
            cell for cell, symbol in before.items() if symbol in OPEN or symbol is Symbol.HIT_MINE
        )
        self.symbols.update(restored)
        self._recount()
        if self.status is Status.LOST:
            self.status = Status.PLAYING
        return MoveResult(None, before)

    def _recount(self) -> None:
        shown = list(self.symbols.values())
        self._flag_count = shown.count(Symbol.FLAG)
        self._safe_left = self.size.cells - self.size.mines - sum(map(OPEN.__contains__, shown))

    def _mark(self, move: Move) -> MoveResult:
        old, new = self.symbols[move.cell], self.next_mark(move.cell)
        if new is None:
            return MoveResult(move, {}, out_of_flags=old is Symbol.COVERED)
        self.symbols[move.cell] = new
        self._flag_count += (new is Symbol.FLAG) - (old is Symbol.FLAG)
        self.flag_was_placed |= new is Symbol.FLAG
        return MoveResult(move, {move.cell: old}, marked=1)

    def _flag_all(self, move: Move, mines: list[Cell]) -> MoveResult:
        if self.rules.limit_flags and self.counter < len(mines):
            return MoveResult(move, {}, out_of_flags=True)
        before: dict[Cell, Symbol] = {}
        self._reveal(mines, Symbol.FLAG, before)
        self._flag_count += len(mines)
        self.flag_was_placed = self.flagged_by_click = True
        return MoveResult(move, before, marked=len(mines))

    def _open(self, move: Move) -> MoveResult:
        targets = self.targets(move)
        if not targets or self.layout is None:
            return MoveResult(move, {})
        self.status = Status.PLAYING
        mines = self.layout.mines
        before = self._flood(self.layout, [cell for cell in targets if cell not in mines])
        opened = len(before)
        self._safe_left -= opened
        if hit := mines.intersection(targets):
            self.status = Status.LOST
            flags = self.flags()
            self._reveal(hit, Symbol.HIT_MINE, before)
            self._reveal(mines - flags - hit, Symbol.MINE, before)
            self._reveal(flags - mines, Symbol.WRONG_FLAG, before)
        return MoveResult(move, before, opened)

    def _flood(self, layout: Layout, first: list[Cell]) -> dict[Cell, Symbol]:
        """Opens a ring of cells at a time, since set operations are faster than a Python loop."""
        symbols, numbers, around = self.symbols, layout.numbers, self.around
        before: dict[Cell, Symbol] = {}
        ring = set(first)
        while ring:
            zeros = []
            for cell in ring:
                if (symbol := symbols[cell]) in OPENABLE:
                    before[cell] = symbol
                    symbols[cell] = NUMBERS[number := numbers[cell]]
                    if not number:
                        zeros.append(around[cell])
            ring = set(chain.from_iterable(zeros)).difference(before)
        return before

    def _win_if_done(self, before: dict[Cell, Symbol]) -> None:
        if self.status is not Status.PLAYING or self.layout is None:
            return
        if self._safe_left:
            flags_are_all_out = self.rules.flags_win and self.counter == 0
            if not flags_are_all_out or self.flags() != self.layout.mines:
                return
            self.won_by_flags = True
        self.status = Status.WON
        self._reveal(self.layout.mines, Symbol.FLAG, before)
        self._flag_count = self.size.mines

    def _reveal(self, cells: Iterable[Cell], symbol: Symbol, before: dict[Cell, Symbol]) -> None:
        for cell in cells:
            if self.symbols[cell] is not symbol:
                before.setdefault(cell, self.symbols[cell])
                self.symbols[cell] = symbol
