"""Shortcuts by physical key, for keyboards that have no Latin letters or need Shift for digits."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

_LAST_LATIN, _LAST_CHARACTER = 0x24F, 0x10FFFF
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_PC = {first + n: key for first, row in _PC_ROWS.items() for n, key in enumerate(row)}
"""Holds what a US keyboard has at each scan code."""
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM."))
_XKB_OFFSET = 8
_SIGNS_IN_PLACE_OF_LETTERS = {("Q", ord(";")), ("Q", ord("/")), ("W", ord("'"))}
"""Greek and Hebrew have too few letters for these places."""


def key_sequences(event: QKeyEvent) -> list[QKeySequence]:
    """Returns the key as it is labelled and then, if it may stand for one, the US key there."""
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.GroupSwitchModifier
    keys = [event.key()]
    place = _us_key_at(event)
    is_a_sign = (place, event.key()) in _SIGNS_IN_PLACE_OF_LETTERS
    is_another_script = is_a_sign or _LAST_LATIN < event.key() <= _LAST_CHARACTER
    if place and (is_another_script or (place.isdigit() and event.key() <= _LAST_CHARACTER)):
        keys.append(ord(place))
    return [QKeySequence(modifiers.value | key) for key in keys]


def trigger_by_physical_key(window: QWidget, event: QKeyEvent) -> bool:
    """Triggers the shortcut of the US key, for a press that no shortcut took. Says if it did."""
    for keys in key_sequences(event)[1:] if not event.isAutoRepeat() else ():
        for action in _actions_within_reach(window):
            if keys in action.shortcuts() and action.isEnabled():
                action.trigger()
                return True
        options = Qt.FindChildOption.FindDirectChildrenOnly
        for shortcut in window.findChildren(QShortcut, options=options):
            if keys == shortcut.key():
                shortcut.activated.emit()
                return True
    return False


class PhysicalKeyShortcuts(QObject):
    """Catches key presses before a list or a combo box can take them for a search."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def watch(self) -> None:
        """Starts to filter. The window must have been shown."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if len(key_sequences(event)) == 1 or QApplication.activePopupWidget() is not None:
            return False
        focus = self._window.focusWidget() or self._window
        return not _is_claimed(event, focus) and trigger_by_physical_key(self._window, event)


def _is_claimed(event: QKeyEvent, focus: QWidget) -> bool:
    """Asks as Qt does before a shortcut, so that a text field keeps its letters."""
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    offer = QKeyEvent(
        QEvent.Type.ShortcutOverride, event.key(), event.modifiers(), *native, event.text()
    )
    offer.ignore()
    QApplication.sendEvent(focus, offer)
    return offer.isAccepted()


def _actions_within_reach(window: QWidget) -> list[QAction]:
    """Returns the window's actions and, unless it is modal, the application-wide ones."""
    others = [] if window.isModal() else QApplication.topLevelWidgets()
    return window.findChildren(QAction) + [
        action
        for other in others
        for action in other.actions()
        if action.shortcutContext() == Qt.ShortcutContext.ApplicationShortcut
    ]


def _us_key_at(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "").strip()
    return _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _XKB_OFFSET), "")
