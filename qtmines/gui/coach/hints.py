"""Shows the controller's hints, a stage at a time."""

from fractions import Fraction

from PySide6.QtCore import QObject

from qtmines.gui.board.cursor_view import CursorBoardView
from qtmines.gui.coach.explainer import Explainer, Post, Story
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.solver.hints import Hint
from qtmines.text.hints import answer_pages, hint_pages, winning_from_here
from qtmines.text.language import tr

_SAY_SO_AFTER_MS = 300


class HintDisplay(QObject):
    def __init__(
        self, controller: Controller, view: CursorBoardView, explainer: Explainer, post: Post
    ) -> None:
        super().__init__(view)
        self._controller, self._view = controller, view
        self._explainer, self._post = explainer, post
        self._presses_waiting: int | None = None
        """Of H, while the hint is being found."""
        self._slow_timer = one_shot(self, _SAY_SO_AFTER_MS, self._say_it_is_slow)
        controller.listen(self._follow)

    def ask(self) -> None:
        if self._presses_waiting is not None:
            self._presses_waiting += 1
        else:
            view = self._view
            self._controller.ask_for_a_hint(view.cursor_cell if view.shows_cursor else None)

    def _follow(self, event: events.GameEvent) -> None:
        match event:
            case events.HintAsked():
                self._presses_waiting = 0
                self._slow_timer.start()
            case events.HintFound(hint, winning):
                presses, self._presses_waiting = self._presses_waiting or 0, None
                self._slow_timer.stop()
                if self._controller.state.is_watching:
                    self._explainer.tell(self._solver_s_story(hint))
                else:
                    self._show(hint, winning, presses)
            case events.HintGone():
                self._presses_waiting = None
                self._slow_timer.stop()
                self._explainer.stop()
                self._post(None)

    def _solver_s_story(self, hint: Hint) -> Story:
        return Story(
            lambda: answer_pages(hint)[-1:],
            close=self._controller.dismiss_the_hint,
            go_on=lambda _: PaneButton(tr("Stop the Solver"), self._controller.dismiss_the_hint),
        )

    def _show(self, hint: Hint, winning: Fraction | None, presses: int) -> None:
        controller, last = self._controller, len(hint_pages(hint)) - 1

        def turn() -> None:
            self._explainer.turn()
            point_at_the_answer()

        def point_at_the_answer() -> None:
            if story.place == last and self._view.shows_cursor:
                self._view.move_cursor(hint.cells[0])

        def go_on(place: int) -> PaneButton:
            if place < last:
                stages = {0: tr("Which Numbers? (H)"), 1: tr("Show the Answer (H)")}
                return PaneButton(stages.get(place, tr("Next (H)")), turn)
            return PaneButton(tr("Play It (H)"), controller.play_the_hint)

        story = Story(
            lambda: hint_pages(hint),
            min(presses, last),
            go_on,
            close=controller.dismiss_the_hint,
            detail=lambda: winning_from_here(winning),
        )
        self._explainer.tell(story)
        point_at_the_answer()
        if presses > last:
            self._explainer.forward()

    def _say_it_is_slow(self) -> None:
        cancel = self._controller.dismiss_the_hint
        self._post(lambda: Message(tr("Thinking…"), buttons=(PaneButton(tr("Cancel"), cancel),)))
