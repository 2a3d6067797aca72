"""Helpers for the code that Qt calls back: overridden methods, timers and the application."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer
from PySide6.QtWidgets import QApplication

Index = QModelIndex | QPersistentModelIndex
"""The type of the index that Qt passes to a model's or a delegate's methods."""
ROOT = QModelIndex()
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def guarded(method: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result | None]:
    """Makes the method report an exception in the usual way, and return None.

    An exception that escapes into Qt's painting or model code can be a segfault.
    """

    @wraps(method)
    def call(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result | None:
        try:
            return method(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    return call


def application() -> QApplication:
    """Returns the running application, with the type that Qt's own call loses."""
    return cast(QApplication, QApplication.instance())


def one_shot(parent: QObject, interval_ms: int, then: Callable[[], object]) -> QTimer:
    """Returns a timer that is not started yet. It is deleted with its parent."""
    timer = QTimer(parent, singleShot=True, interval=interval_ms)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(then)
    return timer


def is_wayland() -> bool:
    return application().platformName().startswith("wayland")
