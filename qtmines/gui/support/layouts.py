"""Builds a row or a column of widgets in one call."""

from typing import NamedTuple, TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget


class Stretch(NamedTuple):
    """Gives a widget, a layout or, with None, empty space its share of the spare room."""

    item: QWidget | QLayout | None
    factor: int = 1


class Gap(NamedTuple):
    """Adds a fixed space between two items."""

    pixels: int


STRETCH = Stretch(None, 0)
"""This empty space takes the spare room, if no other item stretches."""

_Item = QWidget | QLayout | Stretch | Gap
_Margins = int | tuple[int, int, int, int] | None
_Box = TypeVar("_Box", bound=QBoxLayout)


def hbox(
    *items: _Item, on: QWidget | None = None, margins: _Margins = None, spacing: int = -1
) -> QHBoxLayout:
    """Returns a row. With `on`, it becomes that widget's layout. The defaults are the style's."""
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), items, margins, spacing)


def vbox(
    *items: _Item, on: QWidget | None = None, margins: _Margins = None, spacing: int = -1
) -> QVBoxLayout:
    """Returns a column, as `hbox` does a row."""
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), items, margins, spacing)


def _filled(box: _Box, items: tuple[_Item, ...], margins: _Margins, spacing: int) -> _Box:
    box.setSpacing(spacing)
    if margins is not None:
        box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for each in items:
        item, factor = each if isinstance(each, Stretch) else (each, 0)
        if item is None:
            box.addStretch(factor)
        elif isinstance(item, Gap):
            box.addSpacing(item.pixels)
        elif isinstance(item, QLayout):
            box.addLayout(item, factor)
        else:
            box.addWidget(item, factor)
    return box
