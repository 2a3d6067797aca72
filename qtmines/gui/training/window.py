"""The Training window, which switches between its pages and runs one activity at a time."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from qtmines.gui.board.auto_pause import AutoPause
from qtmines.gui.services import Services
from qtmines.gui.support.dialogs import Dialog
from qtmines.gui.support.standard_dialogs import ask
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.gui.training.activity_card import ScrollingPage
from qtmines.gui.training.calendar import CalendarPage
from qtmines.gui.training.click_drill import ClickDrill
from qtmines.gui.training.daily import DailyGame
from qtmines.gui.training.goal_drill import GoalDrill
from qtmines.gui.training.home import HomePage, TrainingProgress
from qtmines.gui.training.lesson import LessonActivity
from qtmines.gui.training.lesson_list import LessonsPage
from qtmines.gui.training.mistakes import MistakePuzzles
from qtmines.gui.training.pattern_drill import PatternDrill
from qtmines.gui.training.puzzles import RatedPuzzles
from qtmines.gui.training.timed_run import TimedPuzzles
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.jobs import LatestJob
from qtmines.storage.goals import read_path
from qtmines.text.backups import with_undo_note
from qtmines.text.language import tr
from qtmines.training.course import Lesson
from qtmines.training.daily_id import DailyId
from qtmines.training.goals import GoalProgress, PathProgress, SolvePuzzles, TakeLesson
from qtmines.training.topics import Topic

_ROOM_FOR_A_BOARD = 680
today = date.today


class TrainingWindow(Dialog):
    """Starts and stops the activities, and keeps its pages true to the stored progress."""

    activity_changed = Signal(bool)
    """Carries whether an activity is running."""
    game_requested = Signal(object)
    """Carries the `GoalProgress` whose step is a real game, for the game window to deal."""
    path_followed = Signal()
    """The player has started a goal, by Next or from the list."""

    def __init__(self, parent: QWidget, services: Services, controller: Controller) -> None:
        super().__init__(parent, tr("Training"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._store, self._jobs = services.store, services.jobs
        self.activity: Activity | None = None
        self._progress: TrainingProgress | None = None
        self._reading, self._reading_path = LatestJob(self.destroyed), LatestJob(self.destroyed)
        self._is_page_new = True
        self.home = HomePage(services.appearance)
        self.calendar = CalendarPage(services.appearance, today)
        self.lessons = LessonsPage(services.appearance)
        self.exercise = ExercisePage(services, controller)
        self._auto_pause = AutoPause(
            self, controller, services.preferences, may_pause_unfocused=False
        )
        self._first_page, self._lessons_page = ScrollingPage(self.home), ScrollingPage(self.lessons)
        self._page_behind: QWidget = self._first_page
        self._pages = QStackedLayout(self)
        for page in (self._first_page, self._lessons_page, self.calendar, self.exercise):
            self._pages.addWidget(page)
        self._connect_parts()
        wanted = self.home.sizeHint()
        self.resize_within_screen(wanted.width() + 24, max(wanted.height() + 4, _ROOM_FOR_A_BOARD))
        self.refresh()

    def refresh(self) -> None:
        read = partial(TrainingProgress.read, self._store)
        self._jobs.with_history(read, self._reading.guard(self._show_progress))

    def drill(self, topic: Topic | None) -> None:
        self._start(RatedPuzzles(self.exercise, topic))

    def drill_speed(self, topics: Sequence[Topic]) -> None:
        """Drills the topics against the clock, the first most. With none, it drills the search."""
        self._start(PatternDrill(self.exercise, topics, partial(self.drill_speed, topics)))

    def drill_clicks(self) -> None:
        self._start(ClickDrill(self.exercise, self.drill_clicks))

    def start_next(self) -> None:
        """Starts the next step of the path, as it is once all that was played is stored."""
        self._read_path(self._start_next_of)

    def start_first_goal(self) -> None:
        self._read_path(lambda path: self._start_goal(path.goals[0]))

    def show_daily(self) -> None:
        self._show_page(self.calendar)

    def practise_mistakes(self) -> None:
        self._start(MistakePuzzles(self.exercise))

    def play_daily(self, daily: DailyId) -> None:
        self._start(DailyGame(self.exercise, daily, today, self.play_daily), self.calendar)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or self._pages.currentWidget() is self._first_page:
            super().keyPressEvent(event)
        elif not self.exercise.explainer.dismiss():
            self._go_back()

    def _connect_parts(self) -> None:
        home, exercise = self.home, self.exercise
        home.next_requested.connect(self.start_next)
        home.goal_chosen.connect(self._start_goal)
        home.lessons_chosen.connect(partial(self._show_page, self._lessons_page))
        self.lessons.lesson_chosen.connect(self._start_lesson)
        home.topic_chosen.connect(self.drill)
        home.run_chosen.connect(self._start_timed_run)
        home.pattern_drill_chosen.connect(self._drill_slow_topics)
        home.click_drill_chosen.connect(self.drill_clicks)
        home.mistakes_chosen.connect(self.practise_mistakes)
        home.daily_chosen.connect(self.show_daily)
        home.reset_requested.connect(self._confirm_reset)
        self.calendar.play_requested.connect(self.play_daily)
        for page in (self.lessons, self.calendar, exercise):
            page.back_requested.connect(self._go_back)
        exercise.next_requested.connect(self.start_next)
        exercise.controller.listen(self._on_game_event)
        self._auto_pause.away_changed.connect(exercise.away_changed)
        self.bind_keys({"Y": lambda: exercise.explainer.turn(), "T": exercise.explainer.retry})
        self.finished.connect(self._shut_down)
        back = partial(exercise.explainer.turn, -1)
        self.bind_keys({"H": exercise.explainer.forward, "Shift+H": back, "P": self._toggle_pause})

    def _on_game_event(self, event: events.GameEvent) -> None:
        if self.activity is not None:
            self.activity.on_game_event(event)

    def _toggle_pause(self) -> None:
        if isinstance(self.activity, DailyGame):
            self.exercise.controller.set_paused(not self.exercise.controller.state.is_paused)

    def _read_path(self, then: Callable[[PathProgress], object]) -> None:
        self._jobs.with_history(partial(read_path, self._store), self._reading_path.guard(then))

    def _start_next_of(self, path: PathProgress) -> None:
        if path.next is None:
            self._show_page(self._first_page)
        else:
            self._start_goal(path.next)

    def _start_goal(self, progress: GoalProgress) -> None:
        """Starts the step that the goal has come to, or its first if it is reached."""
        step, so_far = progress.step or progress.goal.steps[0], int(progress.so_far or 0)
        self.path_followed.emit()
        if isinstance(step, TakeLesson):
            self._start(LessonActivity(self.exercise, step.lesson, so_far, self.drill))
        elif isinstance(step, SolvePuzzles):
            self._start(GoalDrill(self.exercise, step.topic, step.needed, so_far))
        else:
            self._show_page(self._first_page)
            self.game_requested.emit(progress._replace(step=step))

    def _start_lesson(self, lesson: Lesson) -> None:
        reached = self._progress.lessons.get(lesson.id) if self._progress else None
        step = reached.step if reached else 0
        self._start(LessonActivity(self.exercise, lesson, step, self.drill), self._lessons_page)

    def _start_timed_run(self) -> None:
        self._start(TimedPuzzles(self.exercise, self._start_timed_run))

    def _drill_slow_topics(self) -> None:
        self.drill_speed(self._progress.slow_topics if self._progress else ())

    def _start(self, activity: Activity, behind: QWidget | None = None) -> None:
        """Esc leads back to the page `behind`, or else to the first."""
        self._stop()
        self.activity, self._page_behind = activity, behind or self._first_page
        self._read_path(partial(setattr, self.exercise, "path_at_start"))
        self._pages.setCurrentWidget(self.exercise)
        self.activity_changed.emit(True)
        activity.start()

    def _stop(self) -> None:
        activity, self.activity = self.activity, None
        if activity is not None:
            activity.stop()
            activity.deleteLater()
            self.exercise.explainer.stop()
            self.exercise.controller.set_paused(True)
            self.activity_changed.emit(False)

    def _go_back(self) -> None:
        self._show_page(self._first_page if self.activity is None else self._page_behind)

    def _show_page(self, page: QWidget) -> None:
        self._stop()
        self._reading_path.cancel()
        self._pages.setCurrentWidget(page)
        self._is_page_new = True
        self.refresh()

    def _show_progress(self, progress: TrainingProgress) -> None:
        self._progress = progress
        likeliest: dict[QWidget | None, QWidget] = {
            self._first_page: self.home.show_progress(progress, today()),
            self._lessons_page: self.lessons.show_progress(progress.lessons),
        }
        if self._is_page_new:
            self._is_page_new = False
            self.calendar.show_results(progress.days, self._store.unfinished_dailies())
            likeliest[self.calendar] = self.calendar.likeliest_card
            if self.activity is None:
                likeliest[self._pages.currentWidget()].setFocus()

    def _confirm_reset(self) -> None:
        def reset() -> None:
            self._store.in_background(lambda: self._store.training.reset())
            self._show_page(self._first_page)

        question = tr(
            "Forget the finished lessons, the puzzle rating, the best scores, the daily results "
            "and the mistakes to practise? Your games and the hero board stay, and so do the goals "
            "that your wins have earned."
        )
        ask(self, with_undo_note(question), (tr("Reset Progress"), reset))

    def _shut_down(self) -> None:
        self._stop()
        self._auto_pause.stop()
        self._reading.cancel()
        self._reading_path.cancel()
        self.exercise.controller.close()
