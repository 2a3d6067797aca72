"""The two copies of the settings, as text. A hero entry counts if its check holds in either."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QSettings

from qtmines.formats.files import detect_encoding
from qtmines.storage.files import name_for_qt
from qtmines.storage.hero_entry import entry_from_json
from qtmines.storage.notices import StorageProblem

VERSION = 3
"""Version 2 reads the same way, and has no guessing rules."""
HEROES = "heroes/"
MERGED_KEY = "written/merged"
_VERSION_KEY, _OUTDATED_KEY, _SEAL_KEY = "format/version", "written/outdated", "written/seal"
_CHECK_FIELD = ', "check": "'
_VERSION_LINE = rb"version=\d+"
# QSettings reads any other line without a word, and an open quote swallows the rest of the file.
_TEXT = r'[^"\\\x00-\x08\x0e-\x1f\ufffd]*'
_VALUE = rf'{_TEXT}(?:(?:\\.|"{_TEXT}(?:\\.{_TEXT})*"){_TEXT})*'
_SOUND_LINE = rf"\s*(?:\[[\w%. -]+\]\s*|[\w%\\/.-][\w%\\/. \t-]*={_VALUE})?"
_REMARK_OR_PICKLE = r'\s*[;#]|[^=]*=\s*"?@\w+\('
_LONGEST_LINE, _MOST_LINES = 100_000, 200_000
_CODE_PAGES = (
    *("gbk", "cp1252", "cp950", "cp932", "cp949", "cp1250", "cp1251", "cp1253", "cp1254"),
    *("cp1255", "cp1256", "cp1257", "cp1258", "cp874", "mac-roman", "gb18030"),
)
"""What an editor may mean by ANSI, from one country to another."""

_read_before: set[Path] = set()


class Settings(NamedTuple):
    """What the two copies hold between them. Hero entries are without their checks."""

    values: dict[str, str]
    old_checks: frozenset[str] = frozenset()
    """The checks of every entry that the backup may hold."""
    damage: StorageProblem | None = None
    is_backup_due: bool = False
    is_newer: bool = False


class _Copy(NamedTuple):
    options: dict[str, str]
    heroes: dict[str, str]
    has_checks: bool
    is_sound: bool
    version: int


def combine(main_data: bytes, backup_data: bytes, source: Path) -> Settings:
    """Reads the settings from both copies. `source` is the main copy's file. Raises OSError."""
    main = _read_copy(main_data, backup_data, source)
    are_identical = main_data == backup_data
    backup = main if are_identical else _read_copy(backup_data, backup_data, None)
    # A newer release would have changed both copies, or more than the version's digits.
    is_version_a_typo = (main.is_sound and main.has_checks) or (
        re.sub(_VERSION_LINE, b"", main_data) == re.sub(_VERSION_LINE, b"", backup_data)
    )
    if main.version > VERSION and (backup.version > VERSION or not is_version_a_typo):
        return Settings(main.options | main.heroes, is_newer=True)
    outdated = main.options.get(_OUTDATED_KEY, "").split()
    spare = {key: text for key, text in backup.heroes.items() if _check(text) not in outdated}
    # Editors and other programs go for the main file, so of two readings the backup's stands.
    heroes = main.heroes | spare if backup.has_checks >= main.has_checks else spare | main.heroes
    damage = None
    is_known_version = main.version in (_versions_with_checks() if main.has_checks else [1])
    if not main.is_sound or not is_known_version or heroes != main.heroes:
        is_disputed = not backup.has_checks and (spare | main.heroes) != (main.heroes | spare)
        is_whole = main.options.get(_SEAL_KEY) in (_seal(heroes), _seal(main.heroes)) or (
            backup.is_sound and backup.has_checks >= main.has_checks and not is_disputed
        )
        damage = StorageProblem.SETTINGS_DAMAGED if is_whole else StorageProblem.HEROES_IN_DOUBT
    checks = frozenset(map(_check, [*main.heroes.values(), *backup.heroes.values()]))
    return Settings(
        (backup.options if damage else {}) | main.options | heroes,
        checks if are_identical else checks.union(outdated),
        damage,
        is_backup_due=main.has_checks and not are_identical,
    )


def as_text(values: dict[str, str], found: Settings, merged: Iterable[str], folder: Path) -> bytes:
    """Returns the INI text, which QSettings writes to a draft.

    On the real file it would wait 30 s for a killed window's lock.
    """
    heroes = {key: text for key, text in values.items() if key.startswith(HEROES)}
    outdated = found.old_checks.difference(map(_check, heroes.values()))
    stored = values | {key: _with_check(text) for key, text in heroes.items()}
    stored |= {_VERSION_KEY: str(VERSION), _SEAL_KEY: _seal(heroes)}
    stored |= {_OUTDATED_KEY: " ".join(sorted(outdated)), MERGED_KEY: " ".join(merged)}
    draft = folder / f".qtmines.ini.{os.urandom(6).hex()}.tmp"
    try:
        with name_for_qt(draft) as name:
            settings = QSettings(name, QSettings.Format.IniFormat)
            for key in sorted(stored):  # so the seal comes last, and a cut anywhere takes it
                settings.setValue(key, stored[key])
            del settings  # which writes it
        data = draft.read_bytes()
    finally:
        with suppress(OSError):
            draft.unlink()
    if f"seal={stored[_SEAL_KEY]}".encode() not in data:  # Qt can miss a short write
        raise OSError("QSettings wrote only a part")
    return data


def _versions_with_checks() -> range:
    return range(2, VERSION + 1)


def _read_copy(data: bytes, backup: bytes, source: Path | None) -> _Copy:
    lines = _lines(data, backup)
    is_cut = data.rstrip() != backup.rstrip() and backup.startswith(data)
    needs_a_seal = any(b"version=%d" % each in data for each in _versions_with_checks())
    if is_cut or (needs_a_seal and not any("seal" in line for line in lines)):
        lines[-1] = ""  # it may end within a value
    wanted = [line for line in lines if not re.match(_REMARK_OR_PICKLE, line)]
    sound = [n for n in wanted if len(n) < _LONGEST_LINE and re.fullmatch(_SOUND_LINE, n)]
    text = "\n".join(sound).encode()
    values = _parse(text, source if text == data.replace(b"\r\n", b"\n") else None)
    # Told by their content, since a garbled heading leaves them in another group.
    entries = {k: v for k, v in values.items() if k.startswith(HEROES) or '"bbbv": ' in v[40:]}
    options = {key: text for key, text in values.items() if key not in entries}
    has_checks = _SEAL_KEY in values or any(_CHECK_FIELD in text for text in entries.values())
    heroes = dict(filter(None, (_hero(*entry, has_checks) for entry in entries.items())))
    is_sound = bool(values) and sound == wanted and not is_cut and heroes.keys() == entries.keys()
    digits = re.fullmatch("[0-9]{1,9}", options.get(_VERSION_KEY, ""))
    version = int(digits[0]) if digits else 0
    is_sound &= options.get(_SEAL_KEY) == _seal(heroes) if has_checks else version == 1
    return _Copy(options, heroes, has_checks, is_sound, version)


def _lines(data: bytes, backup: bytes) -> list[str]:
    """Decodes the lines. Names that an editor's code page garbled are taken from the backup."""
    # We write UTF-8, and a launch that finds it so does not load the detector.
    is_utf8 = data == backup or not re.search("[\0\ufeff\ufffd]", data.decode(errors="replace"))
    encoding = "utf-8" if is_utf8 else detect_encoding(data, has_names=True)
    spelled = {
        spelling: line
        for line in backup[:_LONGEST_LINE].decode(errors="replace").splitlines()
        if not (line.isascii() or "\ufffd" in line)
        for page in (*_CODE_PAGES, "utf-8")
        for spelling in (
            line.encode(page, "replace").decode(encoding, "replace"),
            line.encode().decode(page, "ignore"),
        )
    }
    lines = re.split(r"\r\n?|\n", data.decode(encoding, "replace"), maxsplit=_MOST_LINES)
    return [spelled.get(line, line) for line in lines]


def _parse(text: bytes, source: Path | None) -> dict[str, str]:
    """Reads INI text with QSettings. `source` is a file that holds just this text, if any."""
    if not text.strip():
        return {}
    # QSettings answers from memory for a file that has the size and time that it had before.
    if source is None or source in _read_before:
        from tempfile import TemporaryDirectory

        try:
            with TemporaryDirectory(prefix="qtmines-", ignore_cleanup_errors=True) as folder:
                (copy := Path(folder, "copy.ini")).write_bytes(text)
                return _values_in(copy)
        except OSError:
            if source is None:
                raise
    _read_before.add(source)
    return _values_in(source) or _parse(text, None)


def _values_in(path: Path) -> dict[str, str]:
    with name_for_qt(path) as name:
        settings = QSettings(name, QSettings.Format.IniFormat)
        # On Windows, two keys that differ in case are one.
        values = {key.lower(): settings.value(key) for key in settings.allKeys()}
    # A value typed by hand, with a comma and no quotes, comes as a list.
    parts = {
        key: value if isinstance(value, list) else [value or ""] for key, value in values.items()
    }
    return {key: ", ".join(map(str, each)) for key, each in parts.items()}


def _hero(key: str, stored: str, has_check: bool) -> tuple[str, str] | None:
    """Returns an entry's key and text, or None if it is damaged. Version 1 has no checks."""
    if has_check:
        entry = stored.rpartition(_CHECK_FIELD)[0] + "}"
        game_id = entry.rpartition('"game_id": "')[2].partition('"')[0]
        return (HEROES + game_id, entry) if _with_check(entry) == stored else None
    with suppress(ValueError, RecursionError):
        if (hero := entry_from_json(fields := json.loads(stored))) and key.endswith(hero.game_id):
            return HEROES + hero.game_id, json.dumps(fields)  # in ASCII, as entries now are
    return None


def _check(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _with_check(entry: str) -> str:
    return f'{entry[:-1]}{_CHECK_FIELD}{_check(entry)}"}}'


def _seal(heroes: dict[str, str]) -> str:
    return _check("\n".join(f"{key}={heroes[key]}" for key in sorted(heroes)))
