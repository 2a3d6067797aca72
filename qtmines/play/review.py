"""Judges each move of a game from what was visible when it was made."""

from collections.abc import Generator
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from qtmines.engine.game import Action, Move
from qtmines.engine.grid import Cell
from qtmines.engine.symbols import OPEN, Symbol
from qtmines.play.inputs import Event
from qtmines.play.recording import Recording
from qtmines.play.run import Run
from qtmines.solver import Analysis, Position, TooTangled, analyze
from qtmines.solver.hints import Hint, explain_cell, explain_safe_move

_PROGRESS_REPORTS = 50


class Verdict(Enum):
    FIRST_CLICK = auto()
    CERTAIN = auto()
    FORCED_GUESS = auto()
    NEEDLESS_GUESS = auto()
    OPENED_KNOWN_MINE = auto()
    UNPROVEN_FLAG = auto()
    WRONG_FLAG = auto()
    WASTED = auto()
    TOO_TANGLED = auto()


class Judgement(NamedTuple):
    verdict: Verdict
    cell: Cell | None
    safety: Fraction | None = None
    best_safety: Fraction | None = None
    hint: Hint | None = None
    """The proof that the player missed."""


class Finding(NamedTuple):
    step: int
    """The playback step just before the move."""
    time_ms: int
    judgement: Judgement
    was_fatal: bool


def review(recording: Recording) -> Generator[float, None, list[Finding]]:
    """Yields the share done, and returns a finding for every move."""
    run = Run(recording)
    judge = _Judge(run)
    findings = []
    total = len(recording.inputs)
    for step, item in enumerate(recording.inputs):
        if step % (total // _PROGRESS_REPORTS + 1) == 0:
            yield step / total
        if item.event is Event.UNDO:
            run.feed(item)
            judge = _Judge(run)
        elif item.event is not Event.POINT:
            counted = run.gestures.clicks
            move = run.interpret(item)
            was_a_click = run.gestures.clicks != counted
            judgement = judge.judge(move) if was_a_click else None
            was_fatal = move is not None and _is_fatal(run, move)
            if judgement is not None:
                findings.append(Finding(step, item.time_ms, judgement, was_fatal))
            if move is not None and run.execute(move, item.time_ms).opened:
                judge.forget_odds()
    return findings


def judge_loss(recording: Recording) -> Judgement | None:
    """The judgement of the move that ended a lost game."""
    run = Run.through(recording)
    fatal_move = run.last_move
    run.game.undo()
    return _Judge(run).judge(fatal_move)


def _is_fatal(run: Run, move: Move) -> bool:
    layout = run.game.layout
    return layout is not None and not layout.mines.isdisjoint(run.game.targets(move))


class _Judge:
    """Remembers what is proven, since more open cells never unprove it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._game = run.game
        self._safe: set[Cell] = set()
        self._mines: set[Cell] = set()
        self._is_current = False
        self._analysis: Analysis | None = None

    def forget_odds(self) -> None:
        self._is_current = False

    def judge(self, move: Move | None) -> Judgement | None:
        if move is None:
            return Judgement(Verdict.WASTED, None)
        if move.action is Action.MARK:
            return self._judge_mark(move.cell)
        targets = self._game.targets(move)
        if not targets:
            return Judgement(Verdict.WASTED, move.cell)
        if OPEN.isdisjoint(self._game.symbols.values()) and not _is_fatal(self._run, move):
            return Judgement(Verdict.FIRST_CLICK, move.cell)
        if not self._safe.issuperset(targets):
            self._analyze()
        risky = [cell for cell in targets if cell not in self._safe]
        return self._judge_guess(risky) if risky else Judgement(Verdict.CERTAIN, move.cell)

    def _judge_mark(self, cell: Cell) -> Judgement | None:
        mark = self._game.next_mark(cell)
        if mark is None:
            return Judgement(Verdict.WASTED, cell)
        if mark is not Symbol.FLAG:
            return None
        if cell not in self._mines and cell not in self._safe:
            self._analyze()
        if cell in self._safe:
            return Judgement(Verdict.WRONG_FLAG, cell, hint=explain_cell(self._position(), cell))
        return Judgement(Verdict.CERTAIN if cell in self._mines else Verdict.UNPROVEN_FLAG, cell)

    def _judge_guess(self, risky: list[Cell]) -> Judgement:
        layout, analysis = self._game.layout, self._analysis
        # Of a chord's cells, speak of one that hit, else of the riskiest.
        risky = [cell for cell in risky if layout and cell in layout.mines] or risky
        cell = max(risky, key=analysis.probability) if analysis else risky[0]
        safety = 1 - analysis.probability(cell) if analysis else None
        position = self._position()
        if cell in self._mines:
            hint = explain_cell(position, cell)
            return Judgement(Verdict.OPENED_KNOWN_MINE, cell, Fraction(0), hint=hint)
        if not all(map(self._game.is_open, self._safe)):
            hint = explain_safe_move(position, cell)
            return Judgement(Verdict.NEEDLESS_GUESS, cell, safety, Fraction(1), hint)
        if analysis is None:
            return Judgement(Verdict.TOO_TANGLED, cell)
        best = 1 - min(analysis.probabilities().values())
        return Judgement(Verdict.FORCED_GUESS, cell, safety, best)

    def _position(self) -> Position:
        return Position.from_rows(self._game.view(), self._game.size.mines)

    def _analyze(self) -> None:
        if self._is_current:
            return
        self._is_current = True
        found: Analysis | TooTangled
        try:
            found = self._analysis = analyze(self._position())
        except TooTangled as tangle:
            found, self._analysis = tangle, None
        self._safe |= found.safe
        self._mines |= found.mines
