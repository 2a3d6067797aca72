"""Training's first page, with a card for each lesson and each way to practise."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QGridLayout,
    QWidget,
)

from qtmines.engine.board import Symbol, View
from qtmines.gui.board.delegate import draw_symbol
from qtmines.gui.board.marks import draw_chip
from qtmines.gui.cards import CardButton
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import bold_font, heading, plain_label, text_height, usual_line
from qtmines.gui.support.layouts import STRETCH, Gap, Stretch, hbox, vbox
from qtmines.storage.training import (
    LessonProgress,
    MistakeCounts,
    PuzzleProgress,
    Training,
)
from qtmines.text.course import lesson_summary, lesson_title
from qtmines.text.daily import about_today
from qtmines.text.figures import SEPARATOR
from qtmines.text.language import tr
from qtmines.text.pages import Mark, Role
from qtmines.text.training import (
    about_mistakes,
    about_puzzles,
    about_runs,
    topic_name,
    topic_summary,
)
from qtmines.training.course import course
from qtmines.training.streak import DailyResults
from qtmines.training.topics import Topic

_PADDING = 9
_PICTURE_IN_LINES = 3.4
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop
_COLUMNS, _COLUMNS_WHEN_NARROW = 3, 2


class ActivityCard(CardButton):
    """A button that shows a little board, a title, and a line or two about an activity."""

    def __init__(
        self, appearance: Appearance, title: str, picture: View, do: Callable[[], object]
    ) -> None:
        super().__init__(do)
        self._appearance, self._picture = appearance, picture
        self.about = ""
        self.is_done = False
        self.setText(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def describe(self, about: str, *, state: str = "") -> None:
        self.about = about
        self.setAccessibleDescription(f"{state} {about}".strip())
        self.update()

    def sizeHint(self) -> QSize:
        line = usual_line(self)
        height = max(round(_PICTURE_IN_LINES * line), text_height(self, 3))
        return QSize(19 * line, height + 2 * _PADDING + 4)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 9 // 10, self.sizeHint().height())

    def outline(self) -> QPen:
        return QPen(self._appearance.theme.colour("outline"), 1)

    def paint_content(self, painter: QPainter) -> None:
        palette, line = self.palette(), usual_line(self)
        side = round(_PICTURE_IN_LINES * line) // 3
        self._draw_picture(painter, side)
        words = QRectF(self.rect()).adjusted(3 * side + 2 * _PADDING + 2, _PADDING, -_PADDING, 0)
        painter.setPen(palette.placeholderText().color())
        painter.drawText(words.adjusted(0, text_height(self) + 3, 0, 0), _WRAPPED, self.about)
        painter.setFont(bold_font(self))
        painter.setPen(palette.text().color())
        painter.drawText(words, _WRAPPED, self.text())
        if self.is_done:
            painter.translate(self.width() - line * 1.3 - _PADDING + 2, _PADDING - 2)
            draw_chip(painter, self._appearance.theme, Mark(Role.SAFE), round(line * 1.3))

    def _draw_picture(self, painter: QPainter, side: int) -> None:
        theme, top = self._appearance.theme, (self.height() - 3 * side) // 2
        for row, symbols in enumerate(self._picture):
            for column, symbol in enumerate(symbols):
                box = QRectF(_PADDING + 2 + column * side, top + row * side, side, side)
                draw_symbol(painter, theme, Symbol(symbol), box)


class TrainingProgress(NamedTuple):
    """All that the first page and the calendar show, read from the history at once."""

    lessons: dict[str, LessonProgress]
    puzzles: PuzzleProgress
    mistakes: MistakeCounts
    days: DailyResults

    @classmethod
    def read(cls, training: Training) -> "TrainingProgress":
        counts = training.mistake_counts(datetime.now().astimezone())
        return cls(training.lessons(), training.puzzles(), counts, training.daily_results())


class HomePage(QWidget):
    """Lists the activities with the progress in each, and signals which one is chosen."""

    lesson_chosen = Signal(object)
    topic_chosen = Signal(object)
    """Carries the `Topic`, or None for puzzles of every topic."""
    run_chosen = Signal()
    mistakes_chosen = Signal()
    daily_chosen = Signal()
    reset_requested = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        card = partial(ActivityCard, appearance)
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
        self._finished = plain_label(muted=True)
        self._lesson_grid, self._drill_grid = QGridLayout(), QGridLayout()
        self._drills = [self._drill_button(topic) for topic in Topic]
        self._lay_out()
        self._least_for_all_columns = self.minimumSizeHint().width()

    def fit_within(self, width: int) -> None:
        """Uses fewer columns if need be, so that the page never scrolls sideways."""
        self._arrange(is_narrow=width < self._least_for_all_columns)

    def show_progress(self, progress: TrainingProgress, today: date) -> ActivityCard:
        """Updates every card, and returns the one that the player most likely wants."""
        unfinished: list[ActivityCard] = []
        for lesson in course():
            card = self.lessons[lesson.id]
            step, is_done = progress.lessons.get(lesson.id, (0, False))
            card.is_done, card.is_highlighted = is_done, not (is_done or unfinished)
            if not is_done:
                unfinished.append(card)
            about = lesson_summary(lesson)
            if step:
                about = tr("Go on from step {step} of {total}.")
                about = about.format(step=step + 1, total=len(lesson.steps))
            card.describe(about, state=tr("Finished.") if is_done else "")
        total = len(self.lessons)
        finished = tr("{done} of {total} lessons finished")
        self._finished.setText(finished.format(done=total - len(unfinished), total=total))
        self.puzzles.describe(about_puzzles(progress.puzzles))
        self.run.describe(about_runs(progress.puzzles.best_run))
        self.mistakes.describe(about_mistakes(progress.mistakes))
        self.daily.describe(about_today(progress.days, today))
        self.mistakes.is_highlighted = progress.mistakes.due > 0
        return unfinished[0] if unfinished else self.puzzles

    def _drill_button(self, topic: Topic) -> QWidget:
        drill = button(topic_name(topic), partial(self.topic_chosen.emit, topic))
        drill.setToolTip(topic_summary(topic))
        return drill

    def _lay_out(self) -> None:
        reset = button(tr("Reset Progress…"), self.reset_requested.emit)
        title = hbox(heading(tr("Learn"), 1.35), Stretch(self._finished), reset)
        cards = QGridLayout()
        _fill_grid(cards, (self.puzzles, self.run, self.mistakes, self.daily), 2)
        topics = hbox(plain_label(tr("One topic:"), muted=True), Stretch(self._drill_grid))
        self._arrange(is_narrow=False)  # before they have a parent, for the order of Tab
        practice = heading(tr("Practise"), 1.35), cards, topics
        vbox(title, self._lesson_grid, Gap(6), *practice, STRETCH, on=self)

    def _arrange(self, *, is_narrow: bool) -> None:
        columns = _COLUMNS_WHEN_NARROW if is_narrow else _COLUMNS
        _fill_grid(self._lesson_grid, list(self.lessons.values()), columns)
        _fill_grid(
            self._drill_grid, self._drills, ceil(len(self._drills) / (2 if is_narrow else 1))
        )


def _fill_grid(grid: QGridLayout, widgets: Sequence[QWidget], columns: int) -> None:
    """Fills the grid row by row. The first widget spans the places that would be left over."""
    for widget in widgets:
        grid.removeWidget(widget)
    spare = -len(widgets) % columns
    grid.addWidget(widgets[0], 0, 0, 1, 1 + spare)
    for place, widget in enumerate(widgets[1:], 1 + spare):
        grid.addWidget(widget, *divmod(place, columns))
