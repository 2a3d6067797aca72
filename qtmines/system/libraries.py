"""Which system library is missing, and which Debian package holds it."""

import re

from qtmines.system.installation import IS_BUNDLE, resource


def missing_library(loader_message: str) -> str | None:
    match = re.search(r"(lib[\w.+-]+\.so[\d.]*): (cannot open|file too short)", loader_message)
    return match[1] if match else None


def package_for(library: str) -> str:
    with open(resource("debian-libraries.txt"), encoding="utf-8") as table:
        packages = dict(line.split() for line in table if line.startswith("lib"))
    # Debian's own rule, for a library that those in the table need in turn.
    name, _, version = library.lower().partition(".so.")
    return packages.get(library, f"{name}{'-' * name[-1].isdigit()}{version}")


def cure_for(error: ImportError) -> str:
    """For when Qt cannot load, and so nothing can be translated."""
    if library := missing_library(str(error)):
        return f"sudo apt install {package_for(library)}"
    if IS_BUNDLE:
        return "installing qtmines again"
    is_absent = isinstance(error, ModuleNotFoundError) and error.name == "PySide6"
    return f"pip install {'' if is_absent else '--force-reinstall '}PySide6-Essentials"
