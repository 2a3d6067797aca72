"""Counts down from three, in the place of a board that is not showing yet."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from qtmines.gui.look.motion import Animation
from qtmines.gui.look.theme import draw_fitted
from qtmines.gui.support.callbacks import guarded, one_shot
from qtmines.gui.support.labels import usual_line
from qtmines.gui.support.speech import announce
from qtmines.gui.training.activity import ExercisePage
from qtmines.text.language import tr

FROM, BEAT_MS = 3, 1000
_SETTLES_MS = 250
_SIDE_IN_LINES = 11


class Countdown(QWidget):
    """Holds the focus while it shows, so that a stray key presses no button."""

    def __init__(self, exercise: ExercisePage, then: Callable[[], object]) -> None:
        super().__init__(exercise)
        self._exercise, self._then = exercise, then
        self.number = FROM
        self.setAccessibleName(tr("Countdown"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFixedSize(side := _SIDE_IN_LINES * usual_line(self), side)
        self._timer = one_shot(self, BEAT_MS, lambda: self._beat(self.number - 1))
        self._settling = Animation(self, _SETTLES_MS, self.update)

    def start(self) -> None:
        self.show()
        self.setFocus()
        self._beat(FROM)

    def stop(self) -> None:
        self._timer.stop()
        self.hide()

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, side = self.palette(), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(palette.highlight(), side / 24))
            painter.setBrush(palette.base())
            painter.translate(side / 2, side / 2)
            painter.scale(scale := 1 - 0.15 * self._settling.progress, scale)
            painter.drawEllipse(QPointF(), 0.47 * side, 0.47 * side)
            box = QRectF(-0.3 * side, -0.3 * side, 0.6 * side, 0.6 * side)
            draw_fitted(painter, box, str(self.number), palette.text().color())

    def _beat(self, number: int) -> None:
        self.number = number
        if not number:
            self._then()
            return
        room = self._exercise.rect()
        self.move(
            (room.width() - self.width()) // 2, round(0.4 * room.height() - self.height() / 2)
        )
        self._timer.start()
        self._settling.play()
        self._exercise.sounds.play("open")
        announce(self, lambda: str(number))
