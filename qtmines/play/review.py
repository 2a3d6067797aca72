"""Goes through a recorded game, and judges each move from what was visible when it was made."""

from collections.abc import Generator, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.game import Action, Move, Status
from qtmines.engine.kinds import Guessing
from qtmines.play.figures import had_barely_begun
from qtmines.play.recording import InputEvent, Recording
from qtmines.play.runner import GameRunner
from qtmines.play.verdicts import Judge, Judgement, Tactic, TracedFlag, Verdict, judge_flag
from qtmines.solver.autoplay import SimulatedGame
from qtmines.solver.fair_guessing import Attempt, fair_mines
from qtmines.solver.hints import explain_cell

_PROGRESS_REPORTS = 50
_WORST_FIRST = (
    *(Verdict.KNOWN_MINE, Verdict.NEEDLESS_GUESS, Verdict.POOR_GUESS, Verdict.UNKNOWN),
    *(Verdict.FORCED_GUESS, Verdict.COIN_FLIP, Verdict.CERTAIN),
)


class Finding(NamedTuple):
    """The review of one move."""

    step: int
    """The playback step just before the move."""
    time_ms: int
    judgement: Judgement
    """A chord is judged by the cell that hit a mine, or else by its worst cell."""
    was_fatal: bool = False
    opens: tuple[Judgement, ...] = ()
    """One for each cell that the move opened directly. If it lost, the last is `judgement`."""


class _Click(NamedTuple):
    step: int
    time_ms: int
    move: Move | None
    """It is None for a click off the board."""
    by_solver: bool


def review(recording: Recording) -> Generator[float, None, list[Finding]]:
    """Yields the share done, and returns a finding for every move."""
    reviewer = _Reviewer(recording)
    findings = []
    reported = -1
    for click in reviewer.clicks():
        if (report := click.step * _PROGRESS_REPORTS // len(recording.inputs)) > reported:
            reported = report
            yield report / _PROGRESS_REPORTS
        if finding := reviewer.judge(click):
            findings.append(finding)
    return _with_trusted_flags(findings)


def all_findings(recording: Recording) -> list[Finding]:
    """Returns the review at once, for a caller that shows no progress."""
    reviewer = _Reviewer(recording)
    return _with_trusted_flags([*filter(None, map(reviewer.judge, reviewer.clicks()))])


def _with_trusted_flags(findings: list[Finding]) -> list[Finding]:
    """The strict rule may have made a flag wrong only afterwards, so that one is not blamed."""
    moves = (finding.judgement for finding in findings)
    steps = {move.wrong_flag.step for move in moves if move.wrong_flag and not move.is_punished}
    return [
        each._replace(judgement=each.judgement._replace(was_trusted=True))
        if each.step in steps
        else each
        for each in findings
    ]


def judge_loss(recording: Recording) -> Judgement | None:
    """Judges the move that ended a lost game. Returns None for any other game."""
    reviewer = _Reviewer(recording)
    fatal = [click for click in reviewer.clicks() if reviewer.mines_hit(click.move)]
    if reviewer.game.status is not Status.LOST:
        return None
    reviewer.game.undo()
    finding = reviewer.judge(fatal[-1])
    return finding.judgement if finding else None


def key_moment(findings: Sequence[Finding], *, lost: bool) -> Finding | None:
    """Returns the fatal move or the wrong flag behind it, or else the worst mistake, if any."""
    if not (lost and findings):
        mistakes = (each for each in findings if each.was_fatal or each.judgement.is_mistake)
        return max(mistakes, key=_harm, default=None)
    fatal = findings[-1].judgement
    if fatal.wrong_flag is None or fatal.is_bad_luck or fatal.is_punished:
        return findings[-1]
    return next((each for each in findings if each.step == fatal.wrong_flag.step), findings[-1])


def _harm(finding: Finding) -> tuple[bool, Fraction]:
    """A loss that was undone is worst, and then the greatest risk. A wrong flag ran none."""
    return finding.was_fatal, finding.judgement.chance or Fraction(0)


class _Reviewer:
    def __init__(self, recording: Recording) -> None:
        self._inputs, self._guessing = recording.inputs, recording.kind.guessing
        self._runner = GameRunner(recording)
        self.game = self._runner.game
        self._first_view = self.game.view()
        self._placings: dict[Cell, list[tuple[_Click, View]]] = {}
        self._judge: Judge | None = None
        # More open cells never unprove anything, so most moves need no counting.
        self._safe: set[Cell] = set()
        self._mines: set[Cell] = set()
        self._taken_back: frozenset[Cell] = frozenset()

    def clicks(self) -> Iterator[_Click]:
        """Plays the game, and stops before each click."""
        runner, game = self._runner, self.game
        for step, item in enumerate(self._inputs):
            if item.event is InputEvent.UNDO:
                flags = game.flags()
                runner.feed(item)
                for cell in flags - game.flags():
                    self._placings[cell].pop()
                self._judge, self._safe, self._mines = None, set(), set()
                self._taken_back = frozenset(game.taken_back)
            elif item.event is not InputEvent.POINT:
                counted = runner.gestures.clicks
                move = runner.interpret(item)
                click = _Click(step, item.time_ms, move, item.event is InputEvent.SOLVER_OPEN)
                if runner.gestures.clicks != counted:
                    yield click
                if move is None:
                    continue
                is_a_flag = move.action is Action.MARK and game.next_mark(move.cell) is Symbol.FLAG
                for cell in [move.cell] if is_a_flag else game.mines_to_flag(move):
                    self._placings.setdefault(cell, []).append((click, game.view()))
                if runner.execute(move, item.time_ms).opened:
                    self._judge = None

    def mines_hit(self, move: Move | None) -> frozenset[Cell]:
        if move is None or self.game.layout is None:
            return frozenset()
        return self.game.layout.mines.intersection(self.game.targets(move))

    def judge(self, click: _Click) -> Finding | None:
        """Judges a click. Removing a mark, or making it a question mark, has no finding."""
        step, time_ms, move, by_solver = click
        if move and move.action is Action.MARK and (mark := self.game.next_mark(move.cell)):
            return Finding(step, time_ms, self._flag(move.cell)) if mark is Symbol.FLAG else None
        if move and (mines := self.game.mines_to_flag(move)):
            return Finding(step, time_ms, self._flag(mines[0]))
        if move is None or not (targets := self.game.targets(move)):
            return Finding(step, time_ms, Judgement(Verdict.WASTED, move.cell if move else None))
        hit = self.mines_hit(move)
        chord = move.cell if move.action is Action.CHORD else None
        opens = [
            self._open(cell, cell in hit)._replace(
                chord=chord, guessing=self._guessing, by_solver=by_solver
            )
            for cell in targets
        ]
        opens = [each._replace(tactic=self._tactic(each, time_ms, bool(hit))) for each in opens]
        if sum(each.verdict is not Verdict.CERTAIN for each in opens) > 1:
            opens = [each._replace(winning=None) for each in opens]  # it is for one guess alone
        worst = min(
            opens,
            key=lambda j: (j.cell not in hit, not j.is_mistake, _WORST_FIRST.index(j.verdict)),
        )
        if hit:
            opens.remove(worst)
            opens.append(worst := self._with_hindsight(worst, targets))
        return Finding(step, time_ms, worst, bool(hit), tuple(opens))

    def _open(self, cell: Cell, is_mine: bool) -> Judgement:
        if cell in self._safe:
            return Judgement(Verdict.CERTAIN, cell, Fraction(0))
        judge = self._current_judge()
        return judge.open_unsure(cell)._replace(is_protected=False) if is_mine else judge.open(cell)

    def _tactic(self, move: Judgement, time_ms: int, loses: bool) -> Tactic | None:
        if not move.is_mistake or move.verdict is Verdict.KNOWN_MINE or move.cell is None:
            return None
        if had_barely_begun(self.game, time_ms):
            return Tactic.START_CLICK
        is_far = move.verdict is Verdict.NEEDLESS_GUESS and not loses
        is_far = is_far and self._current_judge().is_far_from_safety(move.cell)
        return Tactic.FAR_GUESS if is_far else None

    def _flag(self, cell: Cell) -> Judgement:
        if cell in self._mines:
            judgement = Judgement(Verdict.CERTAIN, cell, Fraction(1), is_flag=True)
        else:
            judgement = self._current_judge().flag(cell)
        return judgement._replace(guessing=self._guessing)

    def _current_judge(self) -> Judge:
        if self._judge is None:
            judge = self._judge = Judge(self.game.view(), self.game.size.mines, self._guessing)
            self._safe.update(judge.position.grid.cells(judge.found.safe))
            self._mines.update(judge.position.grid.cells(judge.found.mines))
        return self._judge

    def _with_hindsight(self, fatal: Judgement, targets: Sequence[Cell]) -> Judgement:
        """Adds what only the real layout can tell."""
        assert self.game.layout is not None
        assert fatal.cell is not None
        mines, position = self.game.layout.mines, self._current_judge().position
        cell = position.grid.bits([fatal.cell])
        if fatal.verdict is Verdict.NEEDLESS_GUESS and self._guessing is Guessing.STRICT:
            # The rule may have put the mine there, so safe moves need not have shown one.
            fatal = fatal._replace(is_punished=True)
        elif fatal.verdict.is_right and self._guessing is Guessing.CLASSIC:
            fatal = fatal._replace(is_bad_luck=self._would_be_forgiven(targets, mines))
        elif (
            fatal.verdict.is_forced
            and self._guessing is not Guessing.CLASSIC
            and not self._would_be_forgiven(targets, mines)
        ):
            # No layout spares it: its chord must hit a mine, or an undone move gave it away.
            fatal = fatal._replace(verdict=Verdict.KNOWN_MINE, flip=None, better=None)
        elif fatal.verdict in (Verdict.KNOWN_MINE, Verdict.NEEDLESS_GUESS):
            simulated = SimulatedGame(self.game.size, position.grid.bits(mines))
            stuck = simulated.play_safe_moves(position.opened, until=cell)
            fatal = fatal._replace(is_avoidable=stuck is None)
        if fatal.chord is None:
            return fatal
        wrong = self.game.flags().intersection(self.game.around[fatal.chord]) - mines
        # Of several, the one that had the least excuse.
        flag = min(map(self._trace, sorted(wrong)), key=lambda flag: flag.then.chance or 0)
        proof = explain_cell(position, flag.cell)
        # A chord on a flag that is proven wrong loses under any rule.
        is_punished = fatal.is_punished and proof is None
        return fatal._replace(wrong_flag=flag, hint=proof or fatal.hint, is_punished=is_punished)

    def _would_be_forgiven(self, targets: Sequence[Cell], mines: frozenset[Cell]) -> bool:
        """Asks the rule itself, since it cannot always spare all the cells of a chord."""
        judge = self._current_judge()
        opened, laid, seen = map(judge.position.grid.bits, (targets, mines, self._taken_back))
        attempt = Attempt(Guessing.FORGIVING, judge.position, opened, laid, seen)
        return not opened & fair_mines(attempt, judge.found, Random(0))

    def _trace(self, flag: Cell) -> TracedFlag:
        mines = self.game.size.mines
        if not self._placings.get(flag):
            return TracedFlag(flag, None, 0, judge_flag(self._first_view, mines, flag))
        click, view = self._placings[flag][-1]
        return TracedFlag(flag, click.step, click.time_ms, judge_flag(view, mines, flag))
