"""Lengths for layouts. Fonts of one size differ in height by a quarter, and a line may mix them."""

from PySide6.QtWidgets import QWidget

_LINE_PER_SIZE = 7 / 6
_EACH_SCRIPT = "Ag雷"


def usual_line(widget: QWidget) -> int:
    """A unit for widths and gaps, which follows the size of the text but not its font."""
    return round(widget.fontInfo().pixelSize() * _LINE_PER_SIZE)


def text_height(widget: QWidget, lines: int = 1) -> int:
    """Room for text in any of our languages. It may load a font, so the launch does without it."""
    return widget.fontMetrics().size(0, "\n".join([_EACH_SCRIPT] * lines)).height()
