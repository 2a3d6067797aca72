"""Writes many games into a folder, a file each, and never over another file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.exports import Export, export_past_game
from qtmines.formats.recordings import StoredGame


def export_to_folder(folder: Path, games: Sequence[StoredGame | None]) -> list[Refusal | None]:
    """For each game, why it has no file. A folder that takes none is refused as a whole."""
    outcomes: list[Refusal | None] = []
    for game in games:
        try:
            if game is None:
                raise Refusal(Cause.DAMAGED)
            _write_beside_the_others(folder, export_past_game(game))
        except Refusal as refusal:
            outcomes.append(refusal)
        except OSError as error:
            raise Refusal(Cause.CANNOT_WRITE, error=error) from error
        else:
            outcomes.append(None)
    return outcomes


def _write_beside_the_others(folder: Path, export: Export) -> None:
    """A game that was exported here before is not written twice."""
    name = Path(export.name)
    for number in count(1):
        path = folder / (name.name if number == 1 else f"{name.stem} ({number}){name.suffix}")
        try:
            file = path.open("xb")
        except OSError:
            if not os.path.lexists(path):  # Windows says "permission denied" for a folder
                raise
            if _holds(path, export.data):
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


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:  # as when another program has it open
        return False
