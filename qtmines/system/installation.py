"""Finds the files of this copy of qtmines, and names the libraries that it lacks.

The copy may be a checkout, a wheel or a PyInstaller bundle.
"""

import os
import re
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
    """Returns the command that starts a worker from this copy, whatever the folder holds."""
    if IS_BUNDLE:
        return [_console_program(), WORKER_FLAG, str(os.getpid())]
    code = (
        "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)];"
        "from qtmines.workers.child import serve; serve(int(sys.argv[2]))"
    )
    return [_console_program(), "-c", code, os.path.dirname(_PACKAGE), str(os.getpid())]


def _console_program() -> str:
    """Picks the console program: Windows shows a busy cursor after a windowed one starts."""
    folder, name = os.path.split(sys.executable)
    twin = _CONSOLE_TWINS.get(name.lower())
    return os.path.join(folder, twin) if twin else sys.executable


def missing_library(loader_message: str) -> str | None:
    """Returns the system library that a failed import names, if it names one."""
    match = re.search(r"(lib[\w.+-]+\.so[\d.]*): (cannot open|file too short)", loader_message)
    return match[1] if match else None


def package_for(library: str) -> str:
    """Returns the Debian package that holds the library."""
    with open(resource("debian-libraries.txt"), encoding="utf-8") as table:
        packages = dict(line.split() for line in table if line.startswith("lib"))
    # Debian's own rule, for a library that those in the table need in turn.
    name, _, version = library.lower().partition(".so.")
    return packages.get(library, f"{name}{'-' * name[-1].isdigit()}{version}")


def suggested_fix(error: ImportError) -> str:
    """Says how to repair a Qt that cannot load. It is in English, since translating needs Qt."""
    if library := missing_library(str(error)):
        return f"sudo apt install {package_for(library)}"
    if IS_BUNDLE:
        return "installing qtmines again"
    is_absent = isinstance(error, ModuleNotFoundError) and error.name == "PySide6"
    return f"pip install {'' if is_absent else '--force-reinstall '}PySide6-Essentials"
