"""Says why the window cannot open. Qt aborts, and blames libxcb-cursor0 whatever the cause."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

from qtmines.system.installation import missing_library, package_for
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def explain_load_error(loader_message: str) -> str:
    library = missing_library(loader_message)
    if library is None:
        message = tr("Cannot load Qt ({error}). Reinstall qtmines, or run “qtmines terminal”.")
        return message.format(error=one_line(loader_message))
    message = tr(
        "The system library {library} is missing. On Debian or Ubuntu, run "
        "“sudo apt install {package}”; or play with “qtmines terminal”."
    )
    return message.format(library=library, package=package_for(library))


def explain_failed_start() -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    is_wayland = "wayland" in platform or (not platform and "WAYLAND_DISPLAY" in os.environ)
    display = (
        os.environ.get("WAYLAND_DISPLAY", "wayland-0") if is_wayland else os.environ.get("DISPLAY")
    )
    if sys.platform != "linux" or not (platform in ("", "xcb") or "wayland" in platform):
        message = tr("Qt cannot start its platform “{platform}”. Try “qtmines terminal”.")
        return message.format(platform=one_line(platform or sys.platform))
    if not display:
        return tr(
            "There is no display: DISPLAY is not set. Start from a desktop, "
            "or play with “qtmines terminal”."
        )
    import ctypes

    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        pattern = "libqwayland*.so" if is_wayland else "libqxcb.so"
        for plugin in Path(plugins, "platforms").glob(pattern):
            if "egl" not in plugin.name:
                ctypes.CDLL(str(plugin))
    except OSError as error:
        return explain_load_error(str(error))
    message = tr("Cannot connect to the display “{display}”. Check it, or run “qtmines terminal”.")
    return message.format(display=one_line(display))
