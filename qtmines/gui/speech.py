"""Announcements for screen readers."""

from collections.abc import Callable

from PySide6 import QtGui  # its classes load on first use, which here is after the launch
from PySide6.QtWidgets import QWidget


def is_anyone_listening() -> bool:
    return QtGui.QAccessible.isActive()


def announce(widget: QWidget, words: Callable[[], str]) -> None:
    """The words are made only if somebody listens."""
    if widget.isVisible() and is_anyone_listening():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, words()))
