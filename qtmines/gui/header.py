"""The mine counter, the face and the timer."""

from enum import Enum
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from qtmines.engine.game import Status
from qtmines.gui.appearance import Appearance
from qtmines.gui.guard import guarded
from qtmines.gui.qt_names import set_options
from qtmines.text.language import tr

_LIT_SEGMENTS = dict(
    zip(
        "0123456789-",
        (
            "abcdef",
            "bc",
            "abdeg",
            "abcdg",
            "bcfg",
            "acdfg",
            "acdefg",
            "abc",
            "abcdefg",
            "abcdfg",
            "g",
        ),
        strict=True,
    )
)
_DIGIT_ASPECT = 26 / 46
_UNLIT_OPACITY = 0.13
WIDTH_PER_HEIGHT = 4.7
"""The least that holds two four-digit counters and the face."""


class Mood(Enum):
    NORMAL = "face-normal"
    WORRIED = "face-worried"
    WON = "face-won"
    LOST = "face-lost"
    PRESSED = "face-pressed"


class Counter(QLabel):
    """Seven-segment digits. The label's text is the number, for screen readers."""

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.value = 0
        self.setText("000")

    def width_for(self, height: int) -> int:
        return round(height * _DIGIT_ASPECT * len(self.text())) + 2

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, height = self._appearance.theme, self.height()
        with QPainter(self) as painter:
            theme.draw_sprite(painter, f"counter-{theme.tiles}", QRectF(self.rect()))
            for place, digit in enumerate(self.text()):
                box = QRectF(1 + place * height * _DIGIT_ASPECT, 0, height * _DIGIT_ASPECT, height)
                box.adjust(height / 36, height / 28, -height / 36, -height / 28)
                for segment in "abcdefg":
                    painter.setOpacity(1 if segment in _LIT_SEGMENTS[digit] else _UNLIT_OPACITY)
                    theme.draw_sprite(painter, f"segment-{segment}", box)


class Face(QAbstractButton):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.mood = Mood.NORMAL
        self._pixmaps: dict[tuple[object, ...], QPixmap] = {}
        set_options(self, focusPolicy="NoFocus")

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._pixmaps.clear()

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, ratio = self._appearance.theme, self.devicePixelRatio()
        mood = Mood.PRESSED if self.isDown() else self.mood
        key = theme.name, ratio, mood
        if key not in self._pixmaps:
            pixels = ceil(self.width() * ratio)
            pixmap = self._pixmaps[key] = QPixmap(pixels, pixels)
            with QPainter(pixmap) as painter:
                theme.draw_tile(painter, "open" if self.isDown() else "covered", pixels)
                theme.draw_sprite(painter, mood.value, QRectF(0, 0, pixels, pixels))
            pixmap.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmaps[key])


class Header(QWidget):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.counter = Counter(appearance, self)
        self.face = Face(appearance, self)
        self.timer = Counter(appearance, self)
        for name in ("counter", "face", "timer"):
            getattr(self, name).setObjectName(name)
        self._is_timer_on_left = False
        appearance.language_changed.connect(self._name_the_parts)
        self._name_the_parts()

    def set_timer_on_left(self, on_left: bool) -> None:
        self._is_timer_on_left = on_left
        self._arrange()

    def show_state(self, counter: int, time_ms: int, status: Status, *, is_worried: bool) -> None:
        moods = {Status.WON: Mood.WON, Status.LOST: Mood.LOST}
        mood = moods.get(status, Mood.WORRIED if is_worried else Mood.NORMAL)
        if mood is not self.face.mood:
            self.face.mood = mood
            self.face.update()
        for display, value in ((self.counter, counter), (self.timer, time_ms // 1000)):
            if value != display.value:
                display.value = value
                display.setText(f"{value:03d}")
                self._name_the_parts()
                self._arrange()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        # Even lengths stay on whole screen pixels at a scale of 1.5.
        height = round(self.height() * 0.39) * 2
        gap = (self.height() - height) // 2
        left, right = self.counter, self.timer
        if self._is_timer_on_left:
            left, right = right, left
        left.setGeometry(gap, gap, left.width_for(height), height)
        width = right.width_for(height)
        right.setGeometry(self.width() - gap - width, gap, width, height)
        self.face.setGeometry((self.width() - height) // 2, gap, height, height)

    def _name_the_parts(self) -> None:
        self.counter.setAccessibleName(tr("Mines left: {count}").format(count=self.counter.value))
        self.timer.setAccessibleName(tr("Time: {seconds} s").format(seconds=self.timer.value))
        self.face.setAccessibleName(tr("New game"))
