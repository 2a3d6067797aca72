"""Holds the position under analysis, with its undo history."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtmines.engine.kinds import DEFAULT_SIZE
from qtmines.engine.sketch import Side, Sketch
from qtmines.pictures import Screenshot
from qtmines.pictures.results import PictureReading

_MOST_VERSIONS = 1000
_MOST_PICTURES = 4


class _Version(NamedTuple):
    sketch: Sketch
    screenshot: Screenshot | None = None


class SketchDocument(QObject):
    """Keeps the position and its undo history after the window closes.

    Opening another position can be undone too, so no work is lost.
    """

    changed = Signal()
    replaced = Signal()
    """It is emitted after `changed` when another position was opened."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._versions = [_Version(Sketch.covered(*DEFAULT_SIZE))]
        self._index = 0

    @property
    def sketch(self) -> Sketch:
        return self._versions[self._index].sketch

    @property
    def screenshot(self) -> Screenshot | None:
        return self._versions[self._index].screenshot

    @property
    def reading(self) -> PictureReading | None:
        return self.screenshot.reading if self.screenshot else None

    def can_undo(self) -> bool:
        return self._index > 0

    def can_redo(self) -> bool:
        return self._index + 1 < len(self._versions)

    def open(self, source: Sketch | Screenshot) -> None:
        if isinstance(source, Sketch):
            self._add(_Version(source))
        elif source.reading:
            self._add(_Version(source.reading.sketch, source))
        else:
            self._add(_Version(Sketch.covered(*DEFAULT_SIZE[:2]), source))
        self.replaced.emit()

    def edit(self, sketch: Sketch, *, merge: bool = False) -> None:
        """With `merge`, it is undone together with the edit before it, as in a drag."""
        if sketch != self.sketch:
            version = _Version(sketch, self.screenshot)
            self._index -= merge and self.can_undo()
            self._add(version)

    def toggle_cut(self, side: Side) -> None:
        self.edit(self.sketch._replace(cut_off=self.sketch.cut_off ^ {side}))

    def cover_all(self) -> None:
        self.open(Sketch.covered(self.sketch.rows, self.sketch.columns, self.sketch.mines))

    def undo(self) -> None:
        self._go_to(max(self._index - 1, 0))

    def redo(self) -> None:
        self._go_to(min(self._index + 1, len(self._versions) - 1))

    def _add(self, version: _Version) -> None:
        versions = [*self._versions[: self._index + 1], version][-_MOST_VERSIONS:]
        while (
            len({id(each.screenshot.data) for each in versions if each.screenshot}) > _MOST_PICTURES
        ):
            del versions[0]
        self._versions, self._index = versions, len(versions) - 1
        self.changed.emit()

    def _go_to(self, index: int) -> None:
        before, self._index = self.screenshot, index
        self.changed.emit()
        if self.screenshot is not before:
            self.replaced.emit()
