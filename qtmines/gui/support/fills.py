"""The colours of charts and bars. Each has a hatching of its own, which alone tells it apart."""

from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPalette

_Hatch = Qt.BrushStyle


class Fill(Enum):
    """Middle tones, which stand out on white and on black."""

    RED = "#d9453c", _Hatch.NoBrush
    PURPLE = "#b85cb8", _Hatch.DiagCrossPattern
    ORANGE = "#cf7a0c", _Hatch.BDiagPattern
    OLIVE = "#9c8a0a", _Hatch.VerPattern
    BLUE = "#4a86d8", _Hatch.FDiagPattern
    TEAL = "#2f9a9a", _Hatch.HorPattern
    GREY = "#858c96", _Hatch.CrossPattern

    def __init__(self, colour: str, hatch: Qt.BrushStyle) -> None:
        self.colour, self.hatch = QColor(colour), hatch

    def draw(self, painter: QPainter, box: QRectF, palette: QPalette) -> None:
        painter.fillRect(box.toRect(), self.colour)
        painter.fillRect(box.toRect(), QBrush(palette.base().color(), self.hatch))
