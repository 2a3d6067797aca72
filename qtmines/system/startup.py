"""The tricks that speed the launch, besides importing late."""

import builtins
import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QAbstractScrollArea, QWidget


def begin_loading() -> None:
    """Loading makes no garbage, but would be searched for it again and again."""
    gc.disable()


def load_qt() -> None:
    import PySide6.QtCore  # noqa: F401

    # PySide hooks `import` to read each later module's source for `__feature__`. We use none.
    vars(builtins)["__import__"] = vars(builtins).get("__orig_import__", builtins.__import__)


def viewport_of_our_own(view: "QAbstractScrollArea") -> "QWidget":
    """To wrap the viewport that Qt made, PySide would first load every widget class."""
    from PySide6.QtWidgets import QWidget

    view.setViewport(viewport := QWidget())
    return viewport


def end_loading() -> None:
    gc.freeze()  # later collections need not walk all that has been loaded
    gc.enable()
