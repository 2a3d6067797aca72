"""The seek bar, with the review's findings marked above it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSlider, QStyle

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.callbacks import guarded
from qtmines.play.review import Finding
from qtmines.play.verdicts import Verdict
from qtmines.text.language import tr

_MARK = 9


class SeekBar(QSlider):
    """A triangle is a mistake, a dot a good guess, and a tick a wasted click."""

    def __init__(self, duration_ms: int, appearance: Appearance) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._appearance = appearance
        self.findings: list[Finding] = []
        self._marks: QPixmap | None = None
        self.setAccessibleName(tr("Time"))
        self.setRange(0, min(duration_ms, 2**31 - 1))
        self.setSingleStep(1000)
        self.setPageStep(10_000)
        self.setFixedHeight(self.sizeHint().height() + 2 * _MARK + 2)
        appearance.theme_changed.connect(self._redraw_marks)

    def mark(self, findings: list[Finding]) -> None:
        self.findings = findings
        self._redraw_marks()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._redraw_marks()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Jump there, as media players do; the handle is then under the pointer, for dragging.
        left, span = self._track()
        x = round(event.position().x()) - left
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))
        super().mousePressEvent(event)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._marks is None:
            self._marks = self._draw_marks()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._marks)

    def _redraw_marks(self) -> None:
        self._marks = None
        self.update()

    def _track(self) -> tuple[int, int]:
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
        return handle // 2, self.width() - handle

    def _draw_marks(self) -> QPixmap:
        theme, ratio = self._appearance.theme, self.devicePixelRatio()
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        left, span = self._track()
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for finding in self.findings:
                x = left + span * finding.time_ms / max(self.maximum(), 1)
                verdict = finding.judgement.verdict
                if verdict.is_mistake:
                    painter.setBrush(theme.colour("danger"))
                    corners = (x - _MARK / 2, 0), (x + _MARK / 2, 0), (x, _MARK)
                    painter.drawPolygon([QPointF(*corner) for corner in corners])
                elif verdict in (Verdict.FORCED_GUESS, Verdict.COIN_FLIP):
                    painter.setBrush(theme.colour("proof"))
                    painter.drawEllipse(QPointF(x, _MARK / 2), _MARK / 2.5, _MARK / 2.5)
                elif verdict is Verdict.WASTED:
                    painter.fillRect(QRectF(x, _MARK / 2, 1, _MARK / 2), theme.colour("muted"))
        return pixmap
