"""The QSettings file, guarded: checked before each use, backed up after each write."""

import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSettings

from qtmines.formats.files import LARGEST_FILE, replace_file
from qtmines.storage.ini_check import Inspection, inspect_ini
from qtmines.storage.locks import FileLock
from qtmines.storage.notices import Notices, Trouble
from qtmines.storage.places import place_aside

VERSION = 1
_VERSION_KEY = "format/version"
_LOCK_PATIENCE_S = 3

Changes = Mapping[str, str | None]
"""None removes a key."""


class SettingsFile:
    """Holds strings only: QSettings gives back other types changed."""

    def __init__(self, path: Path, notices: Notices) -> None:
        self.path = path
        self.values: dict[str, str] = {}
        self._backup = path.with_name(f"{path.name}.backup")
        self._notices = notices
        self._unsaved: dict[str, str | None] = {}
        self.reload()

    def reload(self) -> None:
        """Take up what other windows have written."""
        try:
            found = self._inspect()
            self._take_values(found)
        except OSError:
            self._notices.report(Trouble.CANNOT_SAVE, self.path.parent)
        else:
            if self._is_newer():
                self._notices.report(Trouble.FROM_NEWER_VERSION, self.path)
            elif found.is_damaged:
                self.write({})

    def write(self, changes: Changes) -> None:
        """What cannot be saved stays in `values`, and is tried again with the next change."""
        self._unsaved.update(changes)
        try:
            with FileLock(self.path.with_name("settings.guard"), _LOCK_PATIENCE_S):
                found = self._inspect()
                self._take_values(found)
                if self._is_newer():
                    self._notices.report(Trouble.FROM_NEWER_VERSION, self.path)
                else:
                    self._save(found)
        except OSError:
            self._notices.report(Trouble.CANNOT_SAVE, self.path.parent)
        self._apply_unsaved()

    def save_what_is_left(self) -> None:
        if self._unsaved:
            self.write({})

    def _inspect(self) -> Inspection:
        try:
            last_good = _read(self._backup)
        except OSError:
            last_good = b""
        return inspect_ini(_read(self.path), last_good)

    def _take_values(self, found: Inspection) -> None:
        values = _values(self.path) if found.is_as_written else _values_of_text(found.text)
        if found.is_damaged:
            with suppress(OSError):
                values = _values_of_text(inspect_ini(_read(self._backup), b"").text) | values
        self.values = values
        self._apply_unsaved()

    def _apply_unsaved(self) -> None:
        merged = self.values | self._unsaved
        self.values = {key: value for key, value in merged.items() if value is not None}

    def _is_newer(self) -> bool:
        version = self.values.get(_VERSION_KEY, "")
        return version.isascii() and version.isdigit() and int(version[:9]) > VERSION

    def _save(self, found: Inspection) -> None:
        if found.is_damaged and self.path.exists():
            aside = place_aside(self.path)
            try:
                shutil.copyfile(self.path, aside)
            except OSError:
                aside.unlink(missing_ok=True)
                raise
            self._notices.report(Trouble.SETTINGS_DAMAGED, aside)
        elif found.is_damaged:
            self._notices.report(Trouble.SETTINGS_MISSING, self._backup)
        if not found.is_as_written:
            replace_file(self.path.resolve(), _text_of_values(self.values))
        # Every writer holds our lock first, so this one of QSettings' was left by a dead process.
        self.path.with_name(f"{self.path.name}.lock").unlink(missing_ok=True)
        _store(self.path, {**self._unsaved, _VERSION_KEY: str(VERSION)})
        self._unsaved.clear()
        replace_file(self._backup, _read(self.path))


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE)
    except FileNotFoundError:
        return b""


def _open(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)


def _values(path: Path) -> dict[str, str]:
    settings = _open(path)
    values = {}
    for key in settings.allKeys():
        value = settings.value(key)
        if isinstance(value, list):  # typed by hand with a comma and no quotes
            value = ", ".join(map(str, value))
        if isinstance(value, str):
            values[key] = value
    return values


def _store(path: Path, changes: Changes) -> None:
    settings = _open(path)
    for key, value in changes.items():
        if value is None:
            settings.remove(key)
        else:
            settings.setValue(key, value)
    settings.sync()
    if settings.status() != QSettings.Status.NoError:
        raise OSError(f"QSettings cannot write {path}")


def _values_of_text(text: str) -> dict[str, str]:
    """QSettings reads only files."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "clean.ini")
        path.write_text(text, encoding="utf-8")
        return _values(path)


def _text_of_values(values: Changes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "clean.ini")
        _store(path, values)
        return _read(path)
