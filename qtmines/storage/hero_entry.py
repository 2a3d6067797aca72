"""One line of the hero board, and its JSON form, which settings and export files share."""

import json
import os
import re
import unicodedata
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from qtmines.engine.kinds import Kind, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import decode_text, read_file
from qtmines.play.figures import bbbv_rate

EXPORT_FORMAT = "qtmines-hero-board"
EXPORT_VERSION = 3
"""Versions 1 and 2 read the same way. They have no guessing rules, and the first no grades."""
LONGEST_NAME = 40
_LONGEST_TIME_MS = 2**32
_YEARS = range(1970, 3000)


def clean_name(name: str) -> str:
    """Returns the name without the characters that would break a line or cannot be encoded."""
    kept = (c for c in name[:1000] if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
    return "".join(kept).replace("\ufffd", "?").strip()[:LONGEST_NAME]


def new_game_id() -> str:
    return os.urandom(8).hex()


class HeroEntry(NamedTuple):
    """One best time on the hero board."""

    game_id: str
    """The history knows the game by the same id."""
    kind: Kind
    name: str
    time_ms: int
    bbbv: int
    date: datetime
    no_flags: bool = False
    paused: bool = False
    tiebreak: int = 0
    """Keeps an entry below equal earlier ones when the system clock was set back."""
    click_flags: bool = False

    @property
    def rate(self) -> float | None:
        return bbbv_rate(self.bbbv, self.time_ms)

    def ranking_order(self) -> tuple[int, int, datetime, str]:
        return self.time_ms, self.tiebreak, self.date, self.game_id

    def to_json(self) -> dict[str, object]:
        return {
            **self.kind.size._asdict(),
            **self.kind.options(),
            "name": self.name,
            "time_ms": self.time_ms,
            "bbbv": self.bbbv,
            "date": self.date.isoformat(timespec="milliseconds"),
            "no_flags": self.no_flags,
            "paused": self.paused,
            "click_flags": self.click_flags,
            "tiebreak": self.tiebreak,
            "game_id": self.game_id,
        }


def entry_from_json(fields: Any) -> HeroEntry | None:
    """Reads an entry. Returns None for junk, which must never rank."""
    try:
        size = Size(*(_whole(fields[key], 1, 1000) for key in Size._fields)).checked()
        date = datetime.fromisoformat(fields["date"].replace("Z", "+00:00"))
        if date.year not in _YEARS or not isinstance(fields["name"], str) or "start" not in fields:
            return None
        game_id = str(fields.get("game_id"))
        return HeroEntry(
            game_id if re.fullmatch("[0-9a-f]{16}", game_id) else new_game_id(),
            Kind.from_options(size, fields),
            clean_name(fields["name"]),
            _whole(fields["time_ms"], 0, _LONGEST_TIME_MS),
            _whole(fields["bbbv"], 1, size.cells),
            date if date.tzinfo else date.astimezone(),
            no_flags=fields.get("no_flags") is True,
            paused=fields.get("paused") is True,
            tiebreak=_whole(fields.get("tiebreak", 0), 0, 1000),
            click_flags=fields.get("click_flags") is True,
        )
    except (ValueError, LookupError, TypeError, AttributeError, OSError):
        return None


def _whole(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(value)
    return value


def write_export(entries: list[HeroEntry]) -> bytes:
    document = {
        "format": EXPORT_FORMAT,
        "version": EXPORT_VERSION,
        "entries": [entry.to_json() for entry in entries],
    }
    return (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()


def read_export_file(path: Path) -> tuple[list[HeroEntry], int]:
    return read_export(read_file(path))


def read_export(data: bytes) -> tuple[list[HeroEntry], int]:
    """Returns the sound entries, and how many were not. It reads `scores --json` output too."""
    try:
        document = json.loads(decode_text(data, has_names=True))
    except (ValueError, RecursionError) as error:
        raise Refusal(Cause.NOT_A_HERO_FILE, line=getattr(error, "lineno", None)) from error
    if isinstance(document, dict) and document.get("format") == EXPORT_FORMAT:
        version = document.get("version")
        if isinstance(version, int) and version > EXPORT_VERSION:
            raise Refusal(Cause.NEWER_VERSION)
        document = document.get("entries")
    if not isinstance(document, list):
        raise Refusal(Cause.NOT_A_HERO_FILE)
    entries = [entry for fields in document if (entry := entry_from_json(fields))]
    if document and not entries:
        raise Refusal(Cause.NOT_A_HERO_FILE)
    return entries, len(document) - len(entries)
