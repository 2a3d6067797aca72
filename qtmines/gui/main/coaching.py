"""Shows the coach in the game window: hints, the chances of a mine, and “Show Me” after a loss."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QObject

from qtmines.engine.game import Status
from qtmines.gui.board.explainer import Explanation, MoveExplainer
from qtmines.gui.main.play_area import PlayArea
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play import events
from qtmines.play.advice import Chances
from qtmines.play.controller import Controller
from qtmines.solver.hints import Hint
from qtmines.text.hints import answer_pages, hint_pages, legend_for, winning_from_here
from qtmines.text.language import tr

_SLOW_AFTER_MS = 300


class GameCoach(QObject):
    """Connects the controller's help to the game window's board."""

    def __init__(self, controller: Controller, area: PlayArea) -> None:
        super().__init__(area)
        self._controller, self._area = controller, area
        self._view, self.explainer = area.view, area.board.explainer
        self._presses_waiting: int | None = None
        """Counts the presses of H while a hint is being found."""
        self._slow_timer = one_shot(self, _SLOW_AFTER_MS, self._show_waiting_message)
        self._move_explainer = MoveExplainer(area.view, self.explainer)
        self._chances: Chances | None = None
        controller.listen(self._on_game_event)

    def next_step(self) -> None:
        """Does what H does: asks for a hint, or takes the next step of whatever is showing."""
        if self.explainer.page is not None:
            self.explainer.forward()
        elif self._presses_waiting is not None:
            self._presses_waiting += 1
        else:
            view = self._view
            self._controller.ask_for_a_hint(view.cursor_cell if view.shows_cursor else None)

    def set_watching(self, is_watching: bool) -> None:
        """The request goes through the coach, since it must exist to show the solver's moves."""
        self._controller.set_watching(is_watching)

    def show_loss(self, loss: events.LossJudged) -> None:
        self._view.cells.show_earlier_view(loss.view_before)
        self._move_explainer.begin(loss.judgement, self._hide_loss)

    def _hide_loss(self) -> None:
        self._move_explainer.end()
        self._view.cells.show_earlier_view(None)

    def _on_game_event(self, event: events.GameEvent) -> None:
        match event:
            case events.HelpSwitched():
                self.update_legend()
            case events.ChancesChanged(chances):
                self._chances = chances
                self._area.board.show_chances(chances)
                self.update_legend()
            case events.Replaced() | events.Undone():
                self._hide_loss()
            case events.HintAsked():
                self._presses_waiting = 0
                self._slow_timer.start()
            case events.HintFound(hint, winning):
                presses, self._presses_waiting = self._presses_waiting or 0, None
                self._slow_timer.stop()
                if self._controller.state.is_watching:
                    self.explainer.start(self._solver_explanation(hint))
                else:
                    self._show_hint(hint, winning, presses)
            case events.HintGone():
                self._presses_waiting = None
                self._slow_timer.stop()
                self.explainer.stop()
                self._area.bar.show_explanation(None)

    def update_legend(self) -> None:
        state = self._controller.state
        is_shaded = state.shows_chances and state.status is not Status.WON
        self._area.bar.set_legend(partial(legend_for, self._chances) if is_shaded else None)

    def _solver_explanation(self, hint: Hint) -> Explanation:
        return Explanation(
            lambda: answer_pages(hint)[-1:],
            close=self._controller.dismiss_the_hint,
            main_button=lambda _: PaneButton(
                tr("Stop the Solver"), self._controller.dismiss_the_hint
            ),
        )

    def _show_hint(self, hint: Hint, winning: Fraction | None, presses: int) -> None:
        controller, last = self._controller, len(hint_pages(hint)) - 1

        def turn() -> None:
            self.explainer.turn()
            point_at_the_answer()

        def point_at_the_answer() -> None:
            if explanation.place == last and self._view.shows_cursor:
                self._view.move_cursor(hint.cells[0])

        def main_button(place: int) -> PaneButton:
            if place < last:
                stages = {0: tr("Which Numbers? (H)"), 1: tr("Show the Answer (H)")}
                return PaneButton(stages.get(place, tr("Next (H)")), turn)
            return PaneButton(tr("Play It (H)"), controller.play_the_hint)

        explanation = Explanation(
            lambda: hint_pages(hint),
            min(presses, last),
            main_button,
            close=controller.dismiss_the_hint,
            detail=lambda: winning_from_here(winning),
        )
        self.explainer.start(explanation)
        point_at_the_answer()
        if presses > last:
            self.explainer.forward()

    def _show_waiting_message(self) -> None:
        cancel = self._controller.dismiss_the_hint
        self._area.bar.show_explanation(
            lambda: Message(tr("Thinking…"), buttons=(PaneButton(tr("Cancel"), cancel),))
        )
