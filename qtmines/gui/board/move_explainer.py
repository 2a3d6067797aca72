"""Explains a judged move on the board as it was then, and lets the player try a better one."""

from collections.abc import Callable
from functools import partial

from qtmines.engine.game import Action, Move
from qtmines.gui.board.explainer import Explainer, Explanation
from qtmines.gui.board.view import BoardView
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.message_pane import PaneButton
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.verdicts import Judgement, judge_flag, judge_open, judge_unprotected_open
from qtmines.text.language import tr
from qtmines.text.review import attempt_pages, find_the_move_page, judgement_pages
from qtmines.text.verdicts import winning_line


class MoveExplainer:
    """Explains one move at a time. Its owner puts the position on the board, and takes it off."""

    def __init__(self, view: BoardView, explainer: Explainer, jobs: Jobs) -> None:
        self._view, self._explainer, self._jobs = view, explainer, jobs
        self._judgement: Judgement | None = None
        self._close: Callable[[], object] | None = None
        self._judging = LatestJob()

    def begin(self, judgement: Judgement, close: Callable[[], object] | None = None) -> None:
        self._judgement, self._close = judgement, close
        self._explain(judgement)

    def end(self) -> None:
        self._judging.cancel()
        if self._judgement is not None:
            self._judgement = None
            self._view.cells.set_shades_hidden(False)
            self._explainer.stop()

    def try_it(self) -> None:
        if (judgement := self._judgement) is not None:
            self._view.cells.set_shades_hidden(True)  # the odds would give the answer away
            self._start_task(judgement, Explanation(lambda: [find_the_move_page()]))
            self._view.setFocus()

    def _explain(self, judgement: Judgement) -> None:
        self._judging.cancel()
        self._view.cells.set_shades_hidden(False)
        explanation = Explanation(
            partial(judgement_pages, judgement),
            extra=lambda: PaneButton(tr("Try It Yourself"), self.try_it),
            close=self._close,
            detail=lambda: "" if explanation.place else winning_line(judgement),
        )
        self._explainer.start(explanation)

    def _start_task(self, original: Judgement, explanation: Explanation) -> None:
        explanation.extra = lambda: PaneButton(
            tr("Show the Answer"), partial(self._explain, original)
        )
        explanation.close, explanation.picker = self._close, partial(self._attempt, original)
        self._explainer.start(explanation)

    def _attempt(self, original: Judgement, move: Move) -> bool:
        def answer(attempt: Judgement) -> None:
            self._start_task(original, Explanation(partial(attempt_pages, attempt, original)))

        board = self._view.cells.board
        if not board.is_open(move.cell):
            opening = judge_open if original.is_first_open else judge_unprotected_open
            judge = judge_flag if move.action is Action.MARK else opening
            job = Job(judge, (board.view(), board.size.mines, move.cell), answer)
            self._judging.run(self._jobs.run, job)
        return True
