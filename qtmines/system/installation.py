"""Where this copy of qtmines is: a checkout, a wheel or a PyInstaller bundle."""

import os
import sys

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSIDE = os.path.join(_PACKAGE, "resources")
_RESOURCES = _INSIDE if os.path.isdir(_INSIDE) else os.path.join(_PACKAGE, os.pardir, "resources")

IS_BUNDLE: bool = getattr(sys, "frozen", False)
APP_ID = "org.qtmines.qtmines"
WORKER_FLAG = "--internal-worker"
SOURCE_LANGUAGE = "en"
WINDOW_PROGRAM = "qtmines-gui.exe"
_CONSOLE_TWINS = {WINDOW_PROGRAM: "qtmines.exe", "pythonw.exe": "python.exe"}


def resource(*parts: str) -> str:
    return os.path.join(_RESOURCES, *parts)


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *_names_in("translations", "qtmines_", ".qm")]


def themes() -> list[str]:
    return _names_in("themes", "", ".json")


def _names_in(folder: str, prefix: str, suffix: str) -> list[str]:
    return sorted(
        name.removeprefix(prefix).removesuffix(suffix)
        for name in os.listdir(resource(folder))
        if name.startswith(prefix) and name.endswith(suffix)
    )


def worker_command() -> list[str]:
    """Starts `qtmines.workers.worker` from this very copy, whatever the working folder holds."""
    if IS_BUNDLE:
        return [_console_program(), WORKER_FLAG, str(os.getpid())]
    code = (
        "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)];"
        "from qtmines.workers.worker import serve; serve(int(sys.argv[2]))"
    )
    return [_console_program(), "-c", code, os.path.dirname(_PACKAGE), str(os.getpid())]


def _console_program() -> str:
    """Windows shows the busy cursor for seconds after any windowed program starts."""
    folder, name = os.path.split(sys.executable)
    twin = _CONSOLE_TWINS.get(name.lower())
    return os.path.join(folder, twin) if twin else sys.executable
