"""The best times of the three classic levels, side by side."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from qtmines.engine.kinds import CLASSIC_LEVELS, LEVELS, Kind
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.card import card_painter
from qtmines.gui.support.labels import usual_line
from qtmines.storage.hero_board import HeroBoard
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name

_LINES_HIGH = 5.6


class BestTime(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.lines = ("", "", "")
        """The board, the time and the name."""
        self.is_chosen = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_lines(self, board: str, time: str, name: str) -> None:
        self.lines = board, time, name
        self.setAccessibleName(", ".join(self.lines))
        self.update()

    def sizeHint(self) -> QSize:
        line = usual_line(self)
        return QSize(10 * line, round(_LINES_HIGH * line))

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, role = self.palette(), QPalette.ColorRole
        is_lit = self.is_chosen or self.hasFocus() or self.underMouse()
        outline = palette.color(role.Highlight if is_lit else role.PlaceholderText)
        width = 3 if self.hasFocus() else 2 if self.is_chosen else 0.6
        with card_painter(self, outline, width) as painter:
            board, time, name = self.lines
            self._write(painter, board, 0.2, role.PlaceholderText)
            self._write(painter, time, 0.5, role.Text, scale=1.8)
            self._write(painter, name, 0.8, role.Text)

    def _write(
        self, painter: QPainter, text: str, down: float, ink: QPalette.ColorRole, scale: float = 1
    ) -> None:
        font = self.font()
        font.setPixelSize(round(self.fontInfo().pixelSize() * scale))
        font.setBold(scale > 1)
        painter.setFont(font)
        painter.setPen(self.palette().color(ink))
        text = painter.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, self.width() - 16
        )
        box = QRectF(self.rect()).translated(0, (down - 0.5) * self.height())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class Podium(QWidget):
    chosen = Signal(object)
    """Carries the level's `Size`."""

    def __init__(self) -> None:
        super().__init__()
        self.cards = {LEVELS[level]: BestTime() for level in CLASSIC_LEVELS}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for size, card in self.cards.items():
            card.clicked.connect(lambda _checked=False, size=size: self.chosen.emit(size))
            row.addWidget(card, stretch=1)

    def show_beside(self, shown: Kind, heroes: HeroBoard) -> None:
        """With the start mode of the table that is shown."""
        for size, card in self.cards.items():
            kind = shown.changed(size)
            card.is_chosen = kind == shown
            if table := heroes.table(kind):
                time, name = figures.seconds(table[0].time_ms), player_name(table[0].name)
                card.show_lines(kind_name(kind), time, name)
            else:
                card.show_lines(kind_name(kind), figures.NONE, tr("No win yet"))
