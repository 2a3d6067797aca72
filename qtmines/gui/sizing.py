"""The main window's size: it fits the board, zooms, and is remembered."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QRect, QSize
from PySide6.QtWidgets import QMainWindow, QWidget

from qtmines.gui.play_area import PlayArea
from qtmines.gui.timers import one_shot
from qtmines.storage.preferences import (
    CELL_SIZE,
    CELL_SIZES,
    GEOMETRY,
    GEOMETRY_BOARD,
    Preferences,
    Setting,
)

_SAVE_AFTER_MS = 300
_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)
_USUAL_FRAME = QSize(8, 40)
_ZOOM_STEP = 4
_TINY_BOARD_PIXELS = 188
"""A board of very few cells gets larger ones, to be as wide as the narrowest header."""


class Sizing(QObject):
    def __init__(self, window: QMainWindow, area: PlayArea, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._area, self._preferences = window, area, preferences
        self._fitted_size = QSize()
        self._fitted_board = ""
        self._refused_height = 0
        self._save_timer = one_shot(self, _SAVE_AFTER_MS, self.save)
        self._refit_timer = one_shot(self, _SAVE_AFTER_MS // 2, self.fit_a_new_board)
        area.bar.overflow_changed.connect(self._grow)
        area.panel.zoom_asked.connect(self.zoom)

    def restore(self) -> None:
        is_restored = self._window.restoreGeometry(self._preferences[GEOMETRY])
        if is_restored and self._preferences[GEOMETRY_BOARD] == self._board():
            self._fitted_board, self._fitted_size = self._board(), self._window.size()
        else:
            self.fit()
        self._window.installEventFilter(self)

    def fit_a_new_board(self) -> None:
        if self._fitted_board != self._board():
            self.fit()

    def fit(self, side: int | None = None) -> None:
        if self._is_filling_the_screen():
            return
        window, area = self._window, self._area
        if side is None:
            longer = max(area.view.board.game.size[:2])
            side = max(self._preferences[CELL_SIZE], _TINY_BOARD_PIXELS // longer)
        screen = window.screen().availableGeometry()
        frame = (window.frameSize() - window.size()).expandedTo(_USUAL_FRAME)
        menus = QSize(
            0, 0 if window.menuBar().isNativeMenuBar() else window.menuBar().sizeHint().height()
        )
        room = screen.size() - frame
        for tried in range(side, 1, -1):
            size = area.size_for(tried) + menus
            if size.boundedTo(room) == size and area.panel.is_sharp(tried):
                break
        self._fitted_board, self._fitted_size = self._board(), size
        self._refused_height = 0
        self._resize(size)
        self._keep_on(screen, QRect(window.pos(), size + frame))

    def zoom(self, steps: int) -> None:
        """No steps goes back to the default size."""
        side = self._area.view.side + steps * _ZOOM_STEP if steps else CELL_SIZE.default
        side = _within_limits(side)
        if self._is_filling_the_screen():
            self._area.panel.limit_side(side if steps else None)
        else:
            self._preferences[CELL_SIZE] = side
            self.fit(side if steps else None)

    def show_line(self, line: QWidget, shown: bool) -> None:
        """Show or hide a line under the board, which keeps its size."""
        if shown == line.isHidden():
            line.setVisible(shown)
            self._grow(line.height() if shown else -line.height())

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES and self._window.isVisible():
            self._save_timer.start()
            if not self._is_filling_the_screen():
                self._area.panel.limit_side(None)
                if event.type() == QEvent.Type.WindowStateChange:
                    self._refit_timer.start()  # the level may have changed meanwhile
        return False

    def save(self) -> None:
        self._save_timer.stop()
        window, area = self._window, self._area
        if window.isMinimized():
            return
        has_extras = area.bar.overflow or not area.legend.isHidden()
        values: dict[Setting[Any], object] = {
            GEOMETRY: window.saveGeometry().data(),
            GEOMETRY_BOARD: "" if has_extras else self._fitted_board,
        }
        if window.size() != self._fitted_size and not self._is_filling_the_screen():
            # The player resized it: other levels get cells of this size too.
            self._fitted_size = window.size()
            values[CELL_SIZE] = _within_limits(area.view.side)
        self._preferences.update(values)

    def _board(self) -> str:
        return "{}x{}".format(*self._area.view.board.game.size)

    def _is_filling_the_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def _grow(self, height: int) -> None:
        """Make room under the board. What the screen cannot give, the board does."""
        if self._is_filling_the_screen():
            return
        window = self._window
        if not window.isVisible():
            if self._fitted_board:
                self.fit()
            return
        screen = window.screen().availableGeometry()
        wanted = self._refused_height + height
        room = max(0, screen.height() - window.frameSize().height())
        granted = min(wanted, room) if height > 0 else min(wanted, 0)
        self._refused_height = wanted - granted
        self._fitted_size += QSize(0, granted)
        frame = QRect(window.pos(), window.frameSize() + QSize(0, granted))
        self._resize(window.size() + QSize(0, granted))
        if granted > 0 and frame.bottom() > screen.bottom():
            self._keep_on(screen, frame)

    def _resize(self, size: QSize) -> None:
        # The old board's least size would otherwise still hold.
        self._window.setMinimumSize(size.boundedTo(self._window.minimumSize()))
        self._window.resize(size)
        self._window.setMinimumSize(0, 0)
        self._area.updateGeometry()

    def _keep_on(self, screen: QRect, frame: QRect) -> None:
        x = max(screen.left(), min(frame.left(), screen.right() + 1 - frame.width()))
        y = max(screen.top(), min(frame.top(), screen.bottom() + 1 - frame.height()))
        if (x, y) != (frame.left(), frame.top()):
            self._window.move(x, y)


def _within_limits(side: int) -> int:
    return max(CELL_SIZES[0], min(CELL_SIZES[-1], side))
