"""Asks whether the system is set to reduce motion. Qt knows that since 6.12, but not on KDE."""

import ctypes
import os
import sys
import time
from functools import lru_cache

from PySide6.QtCore import QProcess, QSettings, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication

_QT_KNOWS = hasattr(Qt, "MotionPreference")
_SPI_GETCLIENTAREAANIMATION = 0x1042
_GSETTINGS_WAIT_MS = 300


def is_motion_reduced() -> bool:
    """Asks afresh each time, so that a change counts while the game runs."""
    if _QT_KNOWS:
        hints = QGuiApplication.styleHints()  # PySide drops its parts with it, so it is held
        if hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion:
            return True
    if sys.platform == "win32":
        is_on = ctypes.c_int(True)
        get = ctypes.windll.user32.SystemParametersInfoW
        get(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(is_on), 0)
        return not is_on.value
    elif sys.platform == "darwin":  # noqa: RET505, for mypy
        return bool(QSettings("apple.com", "universalaccess").value("reduceMotion", type=bool))
    elif "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        path = QStandardPaths.locate(
            QStandardPaths.StandardLocation.GenericConfigLocation, "kdeglobals"
        )
        settings = QSettings(path, QSettings.Format.IniFormat)
        return str(settings.value("KDE/AnimationDurationFactor")) == "0"
    else:
        return not _QT_KNOWS and _are_gnome_s_animations_off(int(time.monotonic()))


@lru_cache(maxsize=1)
def _are_gnome_s_animations_off(_second: int) -> bool:
    """An answer starts several animations, which share one run of the program."""
    gsettings = QProcess()
    gsettings.start("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"])
    gsettings.waitForFinished(_GSETTINGS_WAIT_MS)
    return gsettings.readAllStandardOutput().startsWith(b"false")
