"""Keeps the `Qt` namespace out of the way of the first window.

PySide builds its 1,200 enum members on first use, which takes a sixth of a bare window's whole
launch. So the first window's modules set such options by name, as a Designer file does, and
write `QtCore.Qt` inside the functions that run later. `load` then pays while the player looks.
"""

from PySide6 import QtCore, QtGui


def set_options(target: QtCore.QObject, **options: str) -> None:
    for name, value in options.items():
        if not target.setProperty(name, value):
            raise ValueError(f"{type(target).__name__} has no {name} of {value}")


def load() -> object:
    """All that the first click would otherwise wait for."""
    return QtCore.Qt, QtGui.QAccessible, QtGui.QMouseEvent
