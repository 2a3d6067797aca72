"""Exports games for other programs: as the file that each was imported from, or as EVF."""

import os
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.recordings import StoredGame
from qtmines.formats.replays.evf import write_evf
from qtmines.play.recording import Original, Recording

_QUICK_PACKING = 3
_LONGEST_STEM_BYTES = 200
_DEVICE = r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)"


class Export(NamedTuple):
    """The name and content of one game's file."""

    name: str
    """It has its suffix, and is safe on every system. Two games may have the same name."""
    data: bytes


def export_recording(recording: Recording) -> Export:
    if recording.original is not None:
        return _unpacked(recording.original)
    rows, columns, mines = recording.kind.size
    return Export(f"{rows}x{columns}-{mines}-{recording.elapsed_ms}ms.evf", write_evf(recording))


def export_past_game(game: StoredGame) -> Export:
    if game.original is not None:
        return _unpacked(game.original)
    return export_recording(game.decode())


def original_of(name: str, format_name: str, data: bytes) -> Original:
    """Packs an imported file, so that it can be exported again unchanged."""
    return Original(_safe_name(name, format_name), zlib.compress(data, _QUICK_PACKING))


def _safe_name(name: str, format_name: str) -> str:
    """Returns a name that is a plain file's on any system, with the suffix of its format."""
    own = PurePosixPath(name.replace("\\", "/")).name
    suffix = f".{format_name.lower()}"
    if own.lower().endswith(suffix):
        own, suffix = own[: -len(suffix)], own[-len(suffix) :]
    stem = re.sub(r'[\0-\x1f<>:"|?*]', "_", own).encode(errors="ignore")[:_LONGEST_STEM_BYTES]
    safe = stem.decode(errors="ignore").lstrip(". ")
    return "_" * bool(not safe or re.match(_DEVICE, safe)) + safe + suffix


def _unpacked(original: Original) -> Export:
    try:
        return Export(original.name, zlib.decompress(original.packed))
    except zlib.error as error:
        raise Refusal(Cause.DAMAGED) from error


def export_to_folder(folder: Path, games: Sequence[StoredGame | None]) -> list[Refusal | None]:
    """Writes a file for each game, and returns None or the reason for each.

    No file is ever overwritten. If the folder cannot be written, the whole export is refused.
    """
    outcomes: list[Refusal | None] = []
    for game in games:
        try:
            if game is None:
                raise Refusal(Cause.DAMAGED)
            _write_new_file(folder, export_past_game(game))
        except Refusal as refusal:
            outcomes.append(refusal)
        except OSError as error:
            raise Refusal(Cause.CANNOT_WRITE, error=error) from error
        else:
            outcomes.append(None)
    return outcomes


def _write_new_file(folder: Path, export: Export) -> None:
    """Numbers the name if it is taken. A game that is already there is not written twice."""
    name = Path(export.name)
    for number in count(1):
        path = folder / (name.name if number == 1 else f"{name.stem} ({number}){name.suffix}")
        try:
            file = path.open("xb")
        except OSError:
            if not os.path.lexists(path):  # Windows says "permission denied" for a folder
                raise
            if _has_content(path, export.data):
                return
            continue
        try:
            with file:
                file.write(export.data)
        except OSError:
            with suppress(OSError):
                path.unlink()
            raise
        return


def _has_content(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:  # as when another program has it open
        return False
