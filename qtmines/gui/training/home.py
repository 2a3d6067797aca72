"""The training's first page: the course, and every way to practise."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtmines.engine.board import View
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import heading, plain_label
from qtmines.gui.training.cards import Card
from qtmines.storage.training import (
    DailyResult,
    LessonProgress,
    MistakeCounts,
    PuzzleProgress,
    Training,
)
from qtmines.text.course import lesson_summary, lesson_title
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr
from qtmines.text.training import (
    about_mistakes,
    about_puzzles,
    about_runs,
    about_today,
    topic_name,
    topic_summary,
)
from qtmines.training.course import course
from qtmines.training.topics import Topic

_COLUMNS, _COLUMNS_WHEN_NARROW = 3, 2


class TrainingProgress(NamedTuple):
    lessons: dict[str, LessonProgress]
    puzzles: PuzzleProgress
    mistakes: MistakeCounts
    days: dict[date, DailyResult]

    @classmethod
    def read(cls, training: Training) -> "TrainingProgress":
        counts = training.mistake_counts(datetime.now().astimezone())
        return cls(training.lessons(), training.puzzles(), counts, training.daily_results())


class HomePage(QWidget):
    lesson_chosen = Signal(object)
    topic_chosen = Signal(object)
    """Carries the `Topic`, or None for puzzles of every topic."""
    run_chosen = Signal()
    mistakes_chosen = Signal()
    daily_chosen = Signal()
    reset_asked = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()

        def card(title: str, picture: View, do: Callable[[], object]) -> Card:
            return Card(appearance, title, picture, do)

        self.lessons = {
            each.id: card(
                f"{number}{SEPARATOR}{lesson_title(each)}",
                each.picture,
                partial(self.lesson_chosen.emit, each),
            )
            for number, each in enumerate(course(), 1)
        }
        self.puzzles = card(
            tr("Puzzles"), ("UUU", "121", "000"), partial(self.topic_chosen.emit, None)
        )
        self.run = card(tr("Timed Run"), ("1F2", "12F", "012"), self.run_chosen.emit)
        self.mistakes = card(tr("My Mistakes"), ("1UU", "2X#", "U2U"), self.mistakes_chosen.emit)
        self.daily = card(tr("Daily Board"), ("001", "012", "1UF"), self.daily_chosen.emit)
        self._finished = _quiet_label()
        self._lesson_grid, self._drill_grid = QGridLayout(), QGridLayout()
        self._drills = [self._drill(topic) for topic in Topic]
        self._lay_out()
        self._least_for_all_columns = self.minimumSizeHint().width()

    def fit_within(self, width: int) -> None:
        """So that the page scrolls down, and not sideways."""
        self._arrange(is_narrow=width < self._least_for_all_columns)

    def show_progress(self, progress: TrainingProgress, today: date) -> Card:
        """Gives the card that the player most likely wants."""
        unfinished: list[Card] = []
        for lesson in course():
            card, (step, is_done) = (
                self.lessons[lesson.id],
                progress.lessons.get(lesson.id, (0, False)),
            )
            card.is_done, card.is_next = is_done, not (is_done or unfinished)
            unfinished += [card] * (not is_done)
            going_on = tr("Go on from step {step} of {total}.").format(
                step=step + 1, total=len(lesson.steps)
            )
            card.describe(
                going_on if step else lesson_summary(lesson), state=tr("Finished.") * is_done
            )
        total = len(self.lessons)
        finished = tr("{done} of {total} lessons finished")
        self._finished.setText(finished.format(done=total - len(unfinished), total=total))
        self.puzzles.describe(about_puzzles(progress.puzzles))
        self.run.describe(about_runs(progress.puzzles.best_run))
        self.mistakes.describe(about_mistakes(progress.mistakes))
        self.daily.describe(about_today(progress.days, today))
        self.mistakes.is_next, self.daily.is_next = progress.mistakes.due > 0, False
        return unfinished[0] if unfinished else self.puzzles

    def _drill(self, topic: Topic) -> QWidget:
        drill = button(topic_name(topic), partial(self.topic_chosen.emit, topic))
        drill.setToolTip(topic_summary(topic))
        return drill

    def _lay_out(self) -> None:
        title, practice, topics = QHBoxLayout(), QGridLayout(), QHBoxLayout()
        title.addWidget(heading(tr("Learn"), 1.35))
        title.addWidget(self._finished, stretch=1)
        title.addWidget(button(tr("Reset Progress…"), self.reset_asked.emit))
        for place, card in enumerate((self.puzzles, self.run, self.mistakes, self.daily)):
            practice.addWidget(card, *divmod(place, 2))
        topics.addWidget(_quiet_label(tr("One topic:")))
        topics.addLayout(self._drill_grid, stretch=1)
        self._arrange(is_narrow=False)  # before they have a parent, for the order of Tab
        column = QVBoxLayout(self)
        column.addLayout(title)
        column.addLayout(self._lesson_grid)
        column.addSpacing(6)
        column.addWidget(heading(tr("Practise"), 1.35))
        column.addLayout(practice)
        column.addLayout(topics)
        column.addStretch()

    def _arrange(self, *, is_narrow: bool) -> None:
        columns = _COLUMNS_WHEN_NARROW if is_narrow else _COLUMNS
        _fill(self._lesson_grid, list(self.lessons.values()), columns)
        _fill(self._drill_grid, self._drills, ceil(len(self._drills) / (2 if is_narrow else 1)))


def _fill(grid: QGridLayout, widgets: Sequence[QWidget], columns: int) -> None:
    """The first takes the places that would be left over."""
    for widget in widgets:
        grid.removeWidget(widget)
    spare = -len(widgets) % columns
    grid.addWidget(widgets[0], 0, 0, 1, 1 + spare)
    for place, widget in enumerate(widgets[1:], 1 + spare):
        grid.addWidget(widget, *divmod(place, columns))


def _quiet_label(text: str = "") -> QLabel:
    label = plain_label(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label
