"""Our own recording format, for the saved game and the history. See docs/storage.md."""

import json
import zlib
from typing import Any

from qtmines.engine.kinds import VIEW_LIMITS, Kind, Size, Start
from qtmines.engine.layout import Layout
from qtmines.engine.symbols import Symbol
from qtmines.formats.files import LARGEST_FILE
from qtmines.play.inputs import InputLog, rules_from_bits, rules_to_bits
from qtmines.play.recording import Practice, Recording
from qtmines.refusal import Cause, Refusal

MAGIC = b"QTMR"
VERSION = 1


def encode_recording(recording: Recording) -> bytes:
    header = {
        "size": recording.kind.size,
        "start": recording.kind.start.value,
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
    }
    body = json.dumps(header).encode() + b"\n" + recording.inputs.to_bytes()
    return MAGIC + bytes([VERSION]) + zlib.compress(body)


def decode_recording(data: bytes) -> Recording:
    if len(data) <= len(MAGIC) or not data.startswith(MAGIC):
        raise Refusal(Cause.DAMAGED)
    if data[len(MAGIC)] > VERSION:
        raise Refusal(Cause.NEWER_VERSION)
    try:
        unpacker = zlib.decompressobj()
        body = unpacker.decompress(data[len(MAGIC) + 1 :], LARGEST_FILE * 4)
        if not unpacker.eof:  # the checksum comes last
            raise ValueError("cut short")
        header, _, inputs = body.partition(b"\n")
        return _recording(json.loads(header), InputLog.from_bytes(inputs))
    except (zlib.error, ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refusal(Cause.DAMAGED) from error


def _recording(header: dict[str, Any], inputs: InputLog) -> Recording:
    size = Size(*map(int, header["size"])).checked(VIEW_LIMITS)
    layout = Layout.from_rows(header["layout"]) if header["layout"] else None
    view = tuple(header["view"]) if header["view"] else None
    for grid in filter(None, (header["layout"], view)):
        if [len(row) for row in grid] != [size.columns] * size.rows:
            raise ValueError("a grid does not fit the size")
    if (layout and layout.size != size) or not set("".join(view or ())) <= set(Symbol):
        raise ValueError("a grid does not fit the game")
    return Recording(
        Kind(size, Start(header["start"])),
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
    )
