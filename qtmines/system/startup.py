"""Sets the process up for loading Qt and the first window, quickly and safely."""

import gc
import linecache
import os
import signal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QAbstractScrollArea, QWidget

INTERRUPTED = 130
"""The exit status after Ctrl+C."""


def begin_loading() -> None:
    """Turns off the garbage collector and KeyboardInterrupt, until `end_loading`."""
    gc.disable()  # loading makes no garbage, but would be searched for it again and again
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _exit_at_once)  # an exception crashes PySide as it loads


def end_loading() -> None:
    linecache.clearcache()  # PySide has read the source of each module into it
    gc.freeze()  # later collections need not walk all that has been loaded
    gc.enable()
    if signal.getsignal(signal.SIGINT) is _exit_at_once:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _exit_at_once(*_: object) -> None:
    os._exit(INTERRUPTED)


def replace_viewport(view: "QAbstractScrollArea") -> "QWidget":
    """Gives the view a new viewport. To wrap Qt's own, PySide would load every widget class."""
    from PySide6.QtWidgets import QWidget

    view.setViewport(viewport := QWidget())
    return viewport
