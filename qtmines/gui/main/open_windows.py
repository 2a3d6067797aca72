"""Opens, raises and closes the windows that stand beside the game window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from qtmines.gui.look.appearance import Appearance

if TYPE_CHECKING:
    from qtmines.gui.support.dialogs import Dialog

D = TypeVar("D", bound="Dialog")


class OpenWindows(QObject):
    """Keeps at most one window of each name, and builds each again when the language changes."""

    def __init__(self, parent: QObject, appearance: Appearance) -> None:
        super().__init__(parent)
        self._open: dict[str, tuple[Dialog, Callable[[], Dialog]]] = {}
        appearance.language_changed.connect(self._rebuild_all)

    def get(self, name: str) -> "Dialog | None":
        return self._open[name][0] if name in self._open else None

    def replace(self, name: str, build: Callable[[], "Dialog"]) -> None:
        """Shows a new window, in place of any that is open."""
        self._build(name, build).show()

    def raise_or_open(self, name: str, build: Callable[[], D]) -> D:
        """A window that is open stays as it is, since it may be in the middle of its work."""
        window = self.get(name) or self._build(name, build)
        bring_to_front(window)
        return cast(D, window)

    def close(self, name: str) -> None:
        if window := self.get(name):
            window.reject()

    def close_all(self) -> None:
        for name in list(self._open):
            self.close(name)

    def refresh_all(self) -> None:
        for window, _ in self._open.values():
            window.refresh()

    def _build(self, name: str, build: Callable[[], "Dialog"]) -> "Dialog":
        self.close(name)
        window = build()
        window.finished.connect(lambda: self._open.pop(name, None))
        self._open[name] = window, build
        return window

    def _rebuild_all(self) -> None:
        for name, (old, build) in list(self._open.items()):
            geometry, new = old.saveGeometry(), self._build(name, build)
            if new.parent() is None:  # Qt places the others over their parent
                new.restoreGeometry(geometry)
            new.show()


def bring_to_front(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
