"""The coach in the main window: hints, the shading, and “Show Me” after a loss."""

from functools import partial

from qtmines.gui.coach.chances import ChanceDisplay
from qtmines.gui.coach.explainer import Explainer
from qtmines.gui.coach.hints import HintDisplay
from qtmines.gui.coach.second_look import SecondLook
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.main.message_bar import Subject
from qtmines.gui.main.play_area import PlayArea
from qtmines.gui.main.sizing import Sizing
from qtmines.gui.support.jobs import Jobs
from qtmines.play import events
from qtmines.play.controller import Controller


class Coaching:
    def __init__(
        self,
        controller: Controller,
        area: PlayArea,
        sizing: Sizing,
        appearance: Appearance,
        jobs: Jobs,
    ) -> None:
        self._controller, self._area, self._sizing = controller, area, sizing
        post, view = partial(area.bar.post, Subject.COACH), area.view
        self.explainer = Explainer(view, appearance, jobs, post)
        self._hints = HintDisplay(controller, view, self.explainer, post)
        self._second_look = SecondLook(view, self.explainer, jobs)
        self._chances = ChanceDisplay(view.cells, area.legend, appearance)
        controller.listen(self._follow)

    def go_on(self) -> None:
        """What H does: it asks for a hint, or takes the next step of whatever is showing."""
        if self.explainer.page is None:
            self._hints.ask()
        else:
            self.explainer.forward()

    def set_watching(self, is_watching: bool) -> None:
        self._controller.set_watching(is_watching)

    def show_the_loss(self, loss: events.LossJudged) -> None:
        self._area.view.cells.show_the_past(loss.view_before)
        self._second_look.begin(loss.judgement, self._end_the_lesson)

    def _end_the_lesson(self) -> None:
        self._second_look.end()
        self._area.view.cells.show_the_past(None)

    def _follow(self, event: events.GameEvent) -> None:
        match event:
            case events.HelpSwitched():
                self.show_the_legend()
            case events.ChancesChanged(chances):
                self._chances.show(chances)
            case events.Replaced() | events.Undone():
                self._end_the_lesson()

    def show_the_legend(self) -> None:
        self._area.make_room_for_the_legend()
        self._sizing.show_line(self._area.legend, self._controller.state.shows_chances)
