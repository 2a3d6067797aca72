"""Plays the path's real games in the game window, and says what a win did for the goals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from qtmines.engine.game import Status
from qtmines.gui.services import Services
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.jobs import LatestJob
from qtmines.storage.goals import read_path
from qtmines.storage.preferences import FOLLOWS_PATH
from qtmines.text.goals import goal_reached, step_sentence, why_it_cannot_count, why_it_missed
from qtmines.text.language import tr
from qtmines.training.goals import GoalProgress, PathProgress, WinGame

Words = Callable[[], str]


class GoalGames(QObject):
    """Knows which goal the game on the board is played for."""

    def __init__(
        self,
        parent: QObject,
        controller: Controller,
        services: Services,
        start_in_training: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._controller, self._store, self._jobs = controller, services.store, services.jobs
        self._start_in_training = start_in_training
        self._goal: GoalProgress | None = None
        self._reading = LatestJob(self.destroyed)

    @property
    def goal(self) -> GoalProgress | None:
        return self._goal if self._controller.state.is_repeated else None

    @property
    def step(self) -> WinGame | None:
        step = self.goal.step if self.goal else None
        return step if isinstance(step, WinGame) else None

    def sentence(self) -> str:
        """Says what the game on the board is played for, or why it no longer counts."""
        if self.goal is None or self.step is None:
            return ""
        practice = self._controller.state.practice
        return why_it_cannot_count(self.step, practice) or step_sentence(self.goal)

    def start_next(self) -> None:
        """Starts the path's next step: a game here, and anything else in Training."""

        def start(path: PathProgress) -> None:
            if path.next is not None and isinstance(path.next.step, WinGame):
                self.play(path.next)
            else:
                self._start_in_training()

        self._jobs.with_history(partial(read_path, self._store), self._reading.guard(start))

    def play(self, goal: GoalProgress) -> None:
        """Deals the goal's game, or goes on with one that is unfinished."""
        assert isinstance(goal.step, WinGame)
        self._goal, state = goal, self._controller.state
        self._store.preferences[FOLLOWS_PATH] = True
        is_begun = state.status is Status.PLAYING and state.kind == goal.step.kind
        is_kept = is_begun and goal.step.allows(state.practice)
        self._controller.repeat(goal.step.setup(), keeps_the_game=is_kept)

    def read_news(self, win: RecordedGame, then: Callable[[Words | None], object]) -> None:
        """Finds what there is to say of a win: the goal that it reached, or why it reached none."""
        store, goal = self._store, self.goal

        def read() -> tuple[PathProgress, PathProgress]:
            return read_path(store, without=win.game_id), read_path(store)

        self._jobs.with_history(read, lambda paths: then(self._news(win, goal, *paths)))

    def _news(
        self, win: RecordedGame, goal: GoalProgress | None, before: PathProgress, now: PathProgress
    ) -> Words | None:
        if now.next is None:
            self._store.preferences[FOLLOWS_PATH] = False
        is_still_to_do = goal is not None and any(
            (each.goal, each.steps_done) == (goal.goal, goal.steps_done) and not each.is_done
            for each in now.goals
        )
        if goal is self.goal and not is_still_to_do:
            self._controller.stop_repeating()
        if reached := now.reached_since(before):
            own = [goal.goal] if goal and goal.goal in reached else []
            return partial(goal_reached, (own or reached)[-1])
        if goal is not None and is_still_to_do:
            step = goal.step
            assert isinstance(step, WinGame)
            return lambda: (
                why_it_missed(step, win) or tr("Goal: {step}").format(step=step_sentence(goal))
            )
        return None
