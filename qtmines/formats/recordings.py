"""Writes and reads the recordings in the saved game and the history. See docs/storage.md."""

import json
import zlib
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from qtmines.engine.board import Symbol
from qtmines.engine.game import Status
from qtmines.engine.kinds import VIEW_LIMITS, Kind, Size
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.modes import CLASSIC, MODES, PRACTICE
from qtmines.play.recording import (
    STEP_BYTES,
    Disagreement,
    Ending,
    InputLog,
    Original,
    Practice,
    Recording,
    rules_from_bits,
    rules_to_bits,
)

MAGIC = b"QTMR"
VERSION = 3
"""Versions 1 and 2 read the same way. They lack `mode`, `day` and `guessing`; 1 also `logic`."""
_MOST_INPUTS = 7_000_000
_LONGEST_HEADER = 2**16


class StoredGame(NamedTuple):
    """A game as the history holds it: its encoded recording, and what is kept beside that."""

    data: bytes
    player: str
    original: Original | None = None
    ended_at_ms: int = 0

    def decode(self) -> Recording:
        """Returns the recording with the history's player, who may have been renamed since."""
        data, player, original, ended_at_ms = self
        recording = decode_recording(data)
        return replace(recording, player=player, original=original, ended_at_ms=ended_at_ms)


def encode_recording(recording: Recording) -> bytes:
    header: dict[str, object] = {
        "size": recording.kind.size,
        **recording.kind.options(),
        "rules": rules_to_bits(recording.rules),
        "layout": recording.layout and recording.layout.to_rows(),
        "view": recording.view,
        "practice": [why.value for why in recording.practice],
        "paused": recording.was_paused,
        "elapsed_ms": recording.elapsed_ms,
        "started_at_ms": recording.started_at_ms,
        "player": recording.player,
        "software": recording.software,
        "cell_pixels": recording.cell_pixels,
        "mode": recording.mode,
        "day": recording.day and recording.day.isoformat(),
    }
    if recording.disagreement is not None:
        header["disagreement"] = [
            (status and status.value, time_ms) for status, time_ms in recording.disagreement
        ]
    body = json.dumps(header).encode() + b"\n" + recording.inputs.to_bytes()
    return MAGIC + bytes([VERSION]) + zlib.compress(body)


def decode_recording(data: bytes, most_inputs: int = _MOST_INPUTS) -> Recording:
    if len(data) <= len(MAGIC) or not data.startswith(MAGIC):
        raise Refusal(Cause.DAMAGED)
    if data[len(MAGIC)] > VERSION:
        raise Refusal(Cause.NEWER_VERSION)
    most_bytes = most_inputs * STEP_BYTES
    try:
        unpacker = zlib.decompressobj()
        body = unpacker.decompress(data[len(MAGIC) + 1 :], _LONGEST_HEADER + most_bytes)
        header, _, inputs = body.partition(b"\n")
        if len(inputs) <= most_bytes:
            if not unpacker.eof:  # the checksum comes last
                raise ValueError("cut short")
            return _recording(json.loads(header), InputLog.from_bytes(inputs))
    except (zlib.error, ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise Refusal(Cause.DAMAGED) from error
    raise Refusal(Cause.REPLAY_TOO_LONG, most=most_inputs)


def has_a_disagreement(data: bytes) -> bool:
    """Whether the header notes one, found without decoding the inputs. Raises zlib.error."""
    start = zlib.decompressobj().decompress(data[len(MAGIC) + 1 :], _LONGEST_HEADER)
    return b'"disagreement": ' in start.partition(b"\n")[0]


def _recording(header: dict[str, Any], inputs: InputLog) -> Recording:
    size = Size(*map(int, header["size"])).checked(VIEW_LIMITS)
    layout = Layout.from_rows(header["layout"]) if header["layout"] else None
    view = tuple(header["view"]) if header["view"] else None
    for grid in filter(None, (header["layout"], view)):
        if [len(row) for row in grid] != [size.columns] * size.rows:
            raise ValueError("a grid does not fit the size")
    if (layout and layout.size != size) or not set("".join(view or ())) <= set(Symbol):
        raise ValueError("a grid does not fit the game")
    mode = header.get("mode", (PRACTICE if header["practice"] else CLASSIC).name)
    return Recording(
        Kind.from_options(size, header),
        rules_from_bits(header["rules"]),
        layout,
        view,
        inputs,
        tuple(map(Practice, header["practice"])),
        was_paused=bool(header["paused"]),
        elapsed_ms=int(header["elapsed_ms"]),
        started_at_ms=int(header["started_at_ms"]),
        player=str(header["player"]),
        software=str(header["software"]),
        cell_pixels=max(1, int(header["cell_pixels"])),
        disagreement=_disagreement(header.get("disagreement")),
        mode=MODES[mode].name if mode else "",
        day=date.fromisoformat(header["day"]) if header.get("day") else None,
    )


def _disagreement(endings: list[tuple[str | None, int]] | None) -> Disagreement | None:
    if endings is None:
        return None
    return Disagreement(*(Ending(Status(s) if s else None, int(ms)) for s, ms in endings))
