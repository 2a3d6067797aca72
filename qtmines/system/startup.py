"""Speeds up the launch, in the ways that are left after importing late."""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QAbstractScrollArea, QWidget


def begin_loading() -> None:
    """Turns the garbage collector off: loading makes no garbage, but would often be searched."""
    gc.disable()


def end_loading() -> None:
    """Turns the garbage collector on again."""
    gc.freeze()  # later collections need not walk all that has been loaded
    gc.enable()


def replace_viewport(view: "QAbstractScrollArea") -> "QWidget":
    """Gives the view a new viewport. To wrap Qt's own, PySide would load every widget class."""
    from PySide6.QtWidgets import QWidget

    view.setViewport(viewport := QWidget())
    return viewport
