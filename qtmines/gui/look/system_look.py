"""What the system's settings ask of a program's colours."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

_GET_HIGH_CONTRAST, _HIGH_CONTRAST_IS_ON = 0x42, 1


class SystemLook(QObject):
    may_have_changed = Signal()

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self.may_have_changed)
        if hasattr(hints, "accessibility"):  # from Qt 6.10
            hints.accessibility().contrastPreferenceChanged.connect(self.may_have_changed)
        else:
            window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ThemeChange:
            self.may_have_changed.emit()
        return False


def system_is_dark() -> bool:
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


def system_has_high_contrast() -> bool:
    hints = QApplication.styleHints()
    if hasattr(hints, "accessibility"):
        return hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    if sys.platform != "win32":
        return False
    import ctypes

    setting = (ctypes.c_uint32 * 4)(16)  # HIGHCONTRASTW: its size, its flags and a pointer
    ctypes.windll.user32.SystemParametersInfoW(_GET_HIGH_CONTRAST, setting[0], setting, 0)
    return bool(setting[1] & _HIGH_CONTRAST_IS_ON)
