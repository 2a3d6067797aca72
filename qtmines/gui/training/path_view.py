"""Shows the path on Training's first page: the next goal with its button, and all the goals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtmines.gui.board.marks import draw_chip
from qtmines.gui.cards import CardButton, draw_card
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.labels import (
    LEFT,
    bold_font,
    heading,
    plain_label,
    text_height,
    usual_line,
)
from qtmines.gui.support.layouts import STRETCH, Gap, Stretch, hbox, vbox
from qtmines.gui.training.activity_card import FoldingGrid
from qtmines.text.figures import SEPARATOR
from qtmines.text.goals import (
    goal_title,
    path_finished,
    path_standing,
    stage_names,
    step_detail,
    step_sentence,
)
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Mark, Role
from qtmines.training.goals import GOALS, Goal, GoalProgress, PathProgress

_FULL_TURN = 360 * 16
"""Qt's angles are in sixteenths of a degree."""


class NextButton(CardButton):
    """The one filled button of the page."""

    def __init__(self, do: Callable[[], object]) -> None:
        super().__init__(do)
        self.setText(tr("Next Goal"))
        self.setFont(heading("", 1.35).font())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = usual_line(self)
        return QSize(9 * line, text_height(self) + 2 * line)

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, box = self.palette(), QRectF(self.rect())
        fill = palette.highlight().color()
        with QPainter(self) as painter:
            if self.hasFocus():
                draw_card(painter, self, QPen(fill, 2), palette.base(), radius=11)
            shade = 125 if self.isDown() else 90 if self.underMouse() else 100
            draw_card(painter, self, QPen(fill), fill.darker(shade), inset=5.5)
            painter.setPen(palette.highlightedText().color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class NextGoalCard(QWidget):
    """Says where the player stands and what to do now, beside the button that starts it."""

    def __init__(self, appearance: Appearance, start_next: Callable[[], object]) -> None:
        super().__init__()
        self._appearance = appearance
        self.standing, self.title = plain_label(muted=True), heading("", 1.6)
        self.sentence, self.detail = heading("", 1.15), plain_label(muted=True, wraps=True)
        font = self.sentence.font()
        font.setBold(False)
        self.sentence.setFont(font)
        self.sentence.setWordWrap(True)
        self.button = NextButton(start_next)
        labels = self.standing, self.title, self.sentence, self.detail
        for label in labels:
            label.setMinimumHeight(text_height(label))
        line = usual_line(self)
        words = Stretch(vbox(*labels, spacing=3))
        hbox(words, Gap(line), self.button, on=self, margins=line + 2)

    def show_path(self, path: PathProgress) -> None:
        ahead = path.next
        self.standing.setText(tr("Your path") + SEPARATOR + path_standing(path))
        self.title.setText(goal_title(ahead.goal) if ahead else tr("Well done"))
        self.sentence.setText(step_sentence(ahead) if ahead else path_finished())
        self.detail.setText(step_detail(ahead) if ahead else "")
        self.button.setVisible(ahead is not None)
        self.button.setAccessibleDescription(f"{self.standing.text()}\n{self.sentence.text()}")

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            outline = QPen(self._appearance.theme.colour("outline"), 1)
            draw_card(painter, self, outline, self.palette().base())


class GoalButton(CardButton):
    """Starts one goal. It shows a tick, or its number in a ring that fills step by step."""

    def __init__(self, appearance: Appearance, goal: Goal, do: Callable[[], object]) -> None:
        super().__init__(do)
        self._appearance = appearance
        self.progress = GoalProgress(goal, 0, goal.steps[0])
        self._number, self._title = GOALS.index(goal) + 1, goal_title(goal)
        self.setText(f"{self._number}{SEPARATOR}{self._title}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_progress(self, progress: GoalProgress, *, is_next: bool) -> None:
        self.progress, self.is_highlighted = progress, is_next
        about = step_sentence(progress)
        if progress.is_done:
            about = join_sentences(about, tr("You can do it again."))
        else:
            about += "\n" + step_detail(progress)
        self.setToolTip(about)
        self.setAccessibleDescription(about)
        self.update()

    def sizeHint(self) -> QSize:
        height = max(text_height(self), 2 * usual_line(self))
        return QSize(
            QFontMetrics(bold_font(self)).horizontalAdvance(self._title) + height + 14, height
        )

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.is_highlighted or self.hasFocus() or self.underMouse():
            super().paintEvent(_event)
        else:
            with QPainter(self) as painter:
                self.paint_content(painter)

    def outline(self) -> QPen:
        return QPen(self.palette().highlight(), 1)

    def paint_content(self, painter: QPainter) -> None:
        palette, side = self.palette(), self.height() - 6
        goal, steps_done, is_done = (
            self.progress.goal,
            self.progress.steps_done,
            self.progress.is_done,
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen((palette.placeholderText() if is_done else palette.text()).color())
        painter.setFont(bold_font(self) if self.is_highlighted else self.font())
        painter.drawText(self.rect().adjusted(side + 12, 0, 0, 0), LEFT, self._title)
        painter.translate(6, 3)
        if is_done:
            draw_chip(painter, self._appearance.theme, Mark(Role.SAFE), side)
            return
        font, ring = self.font(), QRectF(2, 2, side - 4, side - 4)
        font.setPixelSize(round(self.fontInfo().pixelSize() * 0.85))
        painter.setFont(font)
        painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, str(self._number))
        painter.setPen(QPen(self._appearance.theme.colour("outline"), 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(ring)
        painter.setPen(QPen(palette.highlight(), 3))
        painter.drawArc(ring, _FULL_TURN // 4, -_FULL_TURN * steps_done // len(goal.steps))


class GoalList(QWidget):
    """Lists every goal, in a column for each stage of the path."""

    def __init__(self, appearance: Appearance, start: Callable[[GoalProgress], object]) -> None:
        super().__init__()
        self._start = start
        self.buttons = {
            goal.id: GoalButton(appearance, goal, partial(self._choose, goal.id)) for goal in GOALS
        }
        stages: list[list[QWidget]] = []
        for goal_id, button in self.buttons.items():
            if name := stage_names().get(goal_id):
                stages.append([title := plain_label(name, bold=True)])
                title.setContentsMargins(8, 0, 0, 3)
            stages[-1].append(button)
        columns = [QWidget() for _ in stages]
        for column, stage in zip(columns, stages, strict=True):
            vbox(*stage, STRETCH, on=column, margins=0, spacing=0)
        vbox(FoldingGrid(columns, 4, 2), on=self, margins=0)

    def show_path(self, path: PathProgress) -> None:
        for each in path.goals:
            self.buttons[each.goal.id].show_progress(each, is_next=each is path.next)

    def _choose(self, goal_id: str) -> None:
        self._start(self.buttons[goal_id].progress)
