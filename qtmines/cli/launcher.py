"""Runs `qtmines launcher`, which gives a pip install its entry in the desktop's menu."""

import re
import shutil
import subprocess
import sys
import sysconfig
from argparse import Namespace
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QFile, QStandardPaths

from qtmines.cli.output import Failure, naming_file
from qtmines.errors.refusal import Cause, Refusal, real_cause
from qtmines.storage.files import write_file
from qtmines.storage.store import Store
from qtmines.system.installation import APP_ID, IS_BUNDLE, WINDOW_PROGRAM, resource
from qtmines.text.language import tr

_Location = QStandardPaths.StandardLocation


def run_launcher(options: Namespace, _store: Store) -> None:
    if sys.platform == "darwin":
        raise Failure(
            tr("On macOS, build qtmines.app with PyInstaller and drag it to Applications.")
        )
    files = _windows_files() if sys.platform == "win32" else _freedesktop_files()
    for path, content in files.items():
        with naming_file(path):
            try:
                if options.add:
                    _create(path, content)
                else:
                    path.unlink(missing_ok=True)
            except OSError as error:
                raise Refusal(Cause.CANNOT_WRITE, error=real_cause(error)) from error
    if sys.platform != "win32":
        _update_desktop_databases()
    done = tr("Added the launcher: {path}") if options.add else tr("Removed the launcher: {path}")
    print(done.format(path=next(iter(files))))


def _create(path: Path, content: bytes | Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, content if isinstance(content, bytes) else _shortcut_to(content))


def _shortcut_to(program: Path) -> bytes:
    with TemporaryDirectory() as folder:
        shortcut = Path(folder, "qtmines.lnk")
        if not (program.exists() and QFile.link(str(program), str(shortcut))):
            raise FileNotFoundError(2, "", str(program))
        return shortcut.read_bytes()


def _windows_files() -> dict[Path, bytes | Path]:
    """Returns the Start menu's shortcut, and what it points to."""
    menu = QStandardPaths.writableLocation(_Location.ApplicationsLocation)
    return {Path(menu, "qtmines.lnk"): _window_program()}


def _window_program() -> Path:
    if IS_BUNDLE:
        return Path(sys.executable).with_name(WINDOW_PROGRAM)
    # pip records where it put the program, which with `--user` is not beside Python's own.
    for installed in metadata.distributions(name="qtmines"):
        for file in installed.files or []:
            if file.name == WINDOW_PROGRAM:
                return Path(file.locate()).resolve()
    return Path(sysconfig.get_path("scripts"), WINDOW_PROGRAM)


def _data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(_Location.GenericDataLocation))


def _update_desktop_databases() -> None:
    """Rebuilds the desktop's tables of which program opens which file."""
    for tool, name in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool) and (_data_folder() / name).is_dir():
            subprocess.run([tool, _data_folder() / name], capture_output=True)


def _freedesktop_files() -> dict[Path, bytes | Path]:
    data = _data_folder()
    # A pip install is often not on the desktop's PATH.
    command = _quoted(sys.executable) + ("" if IS_BUNDLE else " -m qtmines")
    entry = Path(resource("desktop", f"{APP_ID}.desktop")).read_text(encoding="utf-8")
    entry = entry.replace("Exec=qtmines", f"Exec={command}")
    copies = {
        f"metainfo/{APP_ID}.metainfo.xml": resource("desktop", f"{APP_ID}.metainfo.xml"),
        f"mime/packages/{APP_ID}.xml": resource("desktop", f"{APP_ID}.mime.xml"),
        f"icons/hicolor/scalable/apps/{APP_ID}.svg": resource("icons", "qtmines.svg"),
        f"icons/hicolor/256x256/apps/{APP_ID}.png": resource("icons", "qtmines.png"),
    }
    return {
        data / "applications" / f"{APP_ID}.desktop": entry.encode(errors="surrogateescape"),
        **{data / target: Path(source).read_bytes() for target, source in copies.items()},
    }


def _quoted(argument: str) -> str:
    """Quotes for a desktop entry, which escapes twice: once as a string, once in Exec."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'
