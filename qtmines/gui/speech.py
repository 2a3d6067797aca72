"""Announcements for screen readers."""

from collections.abc import Callable

from PySide6 import QtGui  # its classes load on first use, which here is after the launch
from PySide6.QtWidgets import QTableView, QWidget


def is_anyone_listening() -> bool:
    return QtGui.QAccessible.isActive()


def announce(widget: QWidget, words: Callable[[], str]) -> None:
    """The words are made only if somebody listens."""
    if widget.isVisible() and is_anyone_listening():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, words()))


def rename_cells(table: QTableView, rows: range, columns: range) -> None:
    """AT-SPI keeps a cell's old name until told, and Qt tells it only that the table changed."""
    children_a_row = table.model().columnCount() + 1  # the hidden headers count as children
    for row in rows:
        for column in columns:
            event = QtGui.QAccessibleEvent(table, QtGui.QAccessible.Event.NameChanged)
            event.setChild((row + 1) * children_a_row + column + 1)
            QtGui.QAccessible.updateAccessibility(event)
