"""A game as a file for other programs: the one that it was imported from, or else an EVF."""

import re
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.evf import write_evf
from qtmines.formats.recordings import StoredGame, decode_past_game
from qtmines.play.recording import Original, Recording

_QUICK_PACKING = 3
_LONGEST_STEM_BYTES = 200
_DEVICE = r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)"


class Export(NamedTuple):
    name: str
    """With its suffix, and safe on every system. Two games may have the same."""
    data: bytes


def export_recording(recording: Recording) -> Export:
    if recording.original is not None:
        return _unpacked(recording.original)
    rows, columns, mines = recording.kind.size
    return Export(f"{rows}x{columns}-{mines}-{recording.elapsed_ms}ms.evf", write_evf(recording))


def export_past_game(game: StoredGame) -> Export:
    if game.original is not None:
        return _unpacked(game.original)
    return export_recording(decode_past_game(*game))


def original_of(name: str, format_name: str, data: bytes) -> Original:
    return Original(_safe_name(name, format_name), zlib.compress(data, _QUICK_PACKING))


def _safe_name(name: str, format_name: str) -> str:
    """One that any system takes for a plain file's, with the suffix of its format."""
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
