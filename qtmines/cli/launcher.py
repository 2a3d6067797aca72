"""`qtmines launcher`: the desktop menu entry for a pip install."""

import re
import sys
import sysconfig
from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QFile, QStandardPaths

from qtmines.cli.output import Failure, about_file
from qtmines.formats.files import write_file
from qtmines.installation import APP_ID, IS_BUNDLE, resource
from qtmines.refusal import Cause, Refusal
from qtmines.storage.store import Store
from qtmines.text.language import tr

_Location = QStandardPaths.StandardLocation


def run(options: Namespace, _store: Store) -> None:
    if sys.platform == "darwin":
        raise Failure(
            tr("On macOS, build qtmines.app with PyInstaller and drag it to Applications.")
        )
    files = _windows_files() if sys.platform == "win32" else _freedesktop_files()
    for path, content in files.items():
        with about_file(path):
            try:
                path.unlink(missing_ok=True)
                if options.add:
                    _create(path, content)
            except OSError as error:
                raise Refusal(Cause.CANNOT_WRITE, error=error) from error
    done = tr("Added the launcher: {path}") if options.add else tr("Removed the launcher: {path}")
    print(done.format(path=next(iter(files))))


def _create(path: Path, content: bytes | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        write_file(path, content)
    elif not (content.exists() and QFile.link(str(content), str(path))):
        raise FileNotFoundError(2, "", str(content))


def _windows_files() -> dict[Path, bytes | Path]:
    """The Start menu's shortcut, and what it points to."""
    folder = Path(sys.executable).parent if IS_BUNDLE else Path(sysconfig.get_path("scripts"))
    menu = QStandardPaths.writableLocation(_Location.ApplicationsLocation)
    return {Path(menu, "qtmines.lnk"): folder / "qtmines-gui.exe"}


def _freedesktop_files() -> dict[Path, bytes | Path]:
    data = Path(QStandardPaths.writableLocation(_Location.GenericDataLocation))
    # A pip install is often not on the desktop's PATH.
    command = _quoted(sys.executable) + ("" if IS_BUNDLE else " -m qtmines")
    entry = Path(resource("desktop", f"{APP_ID}.desktop")).read_text(encoding="utf-8")
    entry = entry.replace("Exec=qtmines", f"Exec={command}")
    copies = {
        f"metainfo/{APP_ID}.metainfo.xml": resource("desktop", f"{APP_ID}.metainfo.xml"),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": resource("icons", "qtmines.svg"),
        f"icons/hicolor/256x256/apps/{APP_ID}.png": resource("icons", "qtmines.png"),
    }
    return {
        data / "applications" / f"{APP_ID}.desktop": entry.encode(errors="surrogateescape"),
        **{data / target: Path(source).read_bytes() for target, source in copies.items()},
    }


def _quoted(argument: str) -> str:
    """By the Desktop Entry Specification, which escapes twice: once as a string, once in Exec."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
