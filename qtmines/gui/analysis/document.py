"""The position that is being worked on, with undo. It outlives the window."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtmines.engine.kinds import DEFAULT_SIZE
from qtmines.engine.sketch import Sketch
from qtmines.formats.screenshots import Screenshot, sketch_of
from qtmines.pictures import PictureReading

_MOST_STEPS = 1000
_MOST_PICTURES = 4


class _Step(NamedTuple):
    sketch: Sketch
    screenshot: Screenshot | None = None


class SketchDocument(QObject):
    """Opening another position is a step like any other, so it never loses work."""

    changed = Signal()
    replaced = Signal()
    """Follows `changed` when it is another position altogether."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps = [_Step(Sketch.covered(*DEFAULT_SIZE))]
        self._place = 0

    @property
    def sketch(self) -> Sketch:
        return self._steps[self._place].sketch

    @property
    def screenshot(self) -> Screenshot | None:
        return self._steps[self._place].screenshot

    @property
    def reading(self) -> PictureReading | None:
        return self.screenshot.reading if self.screenshot else None

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place + 1 < len(self._steps)

    def open(self, source: Sketch | Screenshot) -> None:
        if isinstance(source, Sketch):
            self._add(_Step(source))
        else:
            self._add(
                _Step(sketch_of(source.reading), source)
                if source.reading
                else _Step(Sketch.covered(*DEFAULT_SIZE[:2]), source)
            )
        self.replaced.emit()

    def edit(self, sketch: Sketch, *, goes_on: bool = False) -> None:
        """One that `goes_on` from the last, as a drag does, is undone with it."""
        if sketch != self.sketch:
            step = _Step(sketch, self.screenshot)
            self._place -= goes_on and self.can_undo
            self._add(step)

    def undo(self) -> None:
        self._go_to(max(self._place - 1, 0))

    def redo(self) -> None:
        self._go_to(min(self._place + 1, len(self._steps) - 1))

    def _add(self, step: _Step) -> None:
        steps = [*self._steps[: self._place + 1], step][-_MOST_STEPS:]
        while len({id(each.screenshot.data) for each in steps if each.screenshot}) > _MOST_PICTURES:
            del steps[0]
        self._steps, self._place = steps, len(steps) - 1
        self.changed.emit()

    def _go_to(self, place: int) -> None:
        before, self._place = self.screenshot, place
        self.changed.emit()
        if self.screenshot is not before:
            self.replaced.emit()
