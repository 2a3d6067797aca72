"""Announcements for screen readers."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, words: Callable[[], str]) -> None:
    """The words are made only if somebody listens."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words()))
