"""Asks whether the system is set to reduce motion."""

import ctypes
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

_SPI_GETCLIENTAREAANIMATION = 0x1042


def is_motion_reduced() -> bool:
    """Asks afresh each time, so that a change counts at once."""
    if hasattr(Qt, "MotionPreference"):  # since Qt 6.12
        hints = QGuiApplication.styleHints()  # PySide drops its parts with it, so it is held
        return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion
    if sys.platform == "win32":
        is_on = ctypes.c_int(True)
        get = ctypes.windll.user32.SystemParametersInfoW
        get(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(is_on), 0)
        return not is_on.value
    return False
