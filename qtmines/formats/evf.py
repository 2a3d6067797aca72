"""Writes EVF v0.4, the replay format that Metasweeper and ms_toollib read."""

import struct
from collections.abc import Iterator
from enum import IntEnum

from qtmines import __version__
from qtmines.engine.game import Action, Effect, Status
from qtmines.engine.grid import neighbours
from qtmines.engine.kinds import Start
from qtmines.engine.layout import Layout
from qtmines.engine.symbols import Symbol
from qtmines.play.inputs import DOWN, PLACELESS, UP, Event, Input
from qtmines.play.recording import Practice, Recording
from qtmines.play.run import Run
from qtmines.play.summary import Summary, summarize
from qtmines.refusal import Cause, Refusal

_WON, _FAIR, _NO_FLAGS, _CONVERTED = 128, 32, 16, 8
_QUESTION_MARKS_OFF = 128
_MOVE, _LEFT_DOWN, _LEFT_UP, _RIGHT_DOWN, _RIGHT_UP, _EARLY_FLAG, _GAP = 1, 2, 3, 4, 5, 8, 255
_KNOWN_BOARD = {Practice.RETRY, Practice.SEED, Practice.CODE, Practice.LOADED, Practice.COPIED}

_MouseEvent = tuple[int, int, int, int]
"""Milliseconds, EVF's kind, x and y."""


class Mode(IntEnum):
    STANDARD = 0
    KNOWN_BOARD = 1
    ASSISTED = 2
    OPENING = 4
    NO_GUESS = 5
    LAST_WITH_CLASSIC_RULES = 10
    """Later modes chord by themselves, so their clicks do not replay under our rules."""


def write_evf(recording: Recording) -> bytes:
    if recording.view is not None:
        raise Refusal(Cause.EVF_FROM_VIEW)
    if any(item.event is Event.UNDO for item in recording.inputs):
        raise Refusal(Cause.EVF_UNDO)
    run = Run(recording)
    events = _pack_events(recording, _mouse_events(run))
    if run.game.won_by_flags:
        raise Refusal(Cause.EVF_FLAG_WIN)
    if recording.layout is None or not run.game.status.is_over:
        raise Refusal(Cause.EVF_UNFINISHED)
    return b"".join(
        (
            _header(recording, summarize(run)),
            _names(recording),
            _mine_bits(recording.layout),
            bytes(2),  # no custom metrics
            events,
            bytes(3),  # the end, and no checksum
        )
    )


def _mode(recording: Recording) -> Mode:
    if recording.practice:
        return Mode.KNOWN_BOARD if _KNOWN_BOARD.issuperset(recording.practice) else Mode.ASSISTED
    modes = {Start.OPENING: Mode.OPENING, Start.NO_GUESS: Mode.NO_GUESS}
    return modes.get(recording.kind.start, Mode.STANDARD)


def _header(recording: Recording, summary: Summary) -> bytes:
    # We cannot vouch for another program's game, and EVF has no way to show a pause.
    is_fair = summary.ranked and not summary.paused and not recording.software
    flags = _WON * summary.won + _FAIR * is_fair + _NO_FLAGS * summary.no_flags
    started_us = max(0, recording.started_at_ms) * 1000
    return struct.pack(
        ">BBBBBHBHHI2sQQ",
        4,
        flags + _CONVERTED * bool(recording.software),
        _QUESTION_MARKS_OFF,
        *recording.kind.size,
        recording.cell_pixels,
        _mode(recording),
        summary.bbbv,
        summary.time_ms,
        b"XX",
        started_us,
        min(started_us + summary.time_ms * 1000, 2**64 - 1),
    )


def _names(recording: Recording) -> bytes:
    ours = f"qtmines {__version__}"
    software = [recording.software, ours, "utf-8"] if recording.software else [ours]
    names = [*software, recording.player, "", ""]
    no_device = bytes(2)
    return (
        b"".join(name.replace("\0", "").encode(errors="replace") + b"\0" for name in names)
        + no_device
    )


def _mine_bits(layout: Layout) -> bytes:
    size = layout.size
    bits = "".join("01"[cell in layout.mines] for cell in neighbours(size.rows, size.columns))
    length = (len(bits) + 7) // 8
    return int(bits.ljust(length * 8, "0"), 2).to_bytes(length, "big")


def _mouse_events(run: Run) -> list[_MouseEvent]:
    """Each click as the plain press and release that any reader understands.

    Keys, click-chords, cancelled gestures and question marks have no EVF form. So a click is
    written by what it did, and its press is filled in once that is known.
    """
    events: list[_MouseEvent] = []
    press_place = None
    for item, kinds in _clicks(run):
        if not kinds:
            if item.event in DOWN.values() and run.recording.cell_at(item.x, item.y) is not None:
                press_place = len(events)
            events.append((item.time_ms, _MOVE, item.x, item.y))
            continue
        downs, ups = kinds[: len(kinds) // 2], kinds[len(kinds) // 2 :]
        if press_place is not None and item.event in UP.values() and downs != (_RIGHT_DOWN,):
            time_ms, _, x, y = events[press_place]
            events[press_place : press_place + 1] = [(time_ms, kind, x, y) for kind in downs]
        else:
            events += [(item.time_ms, kind, item.x, item.y) for kind in downs]
        events += [(item.time_ms, kind, item.x, item.y) for kind in ups]
        press_place = None
    return events


def _clicks(run: Run) -> Iterator[tuple[Input, tuple[int, ...]]]:
    """Each input from the first open to the end, with the buttons of the click it completed."""
    game = run.game
    for item in run.recording.inputs:
        was_ready, counted = game.status is Status.READY, run.gestures.clicks
        early_flags = game.flags() if was_ready else frozenset()
        effect = run.feed(item)
        if item.event in PLACELESS or game.status is Status.READY:
            continue
        for cell in sorted(early_flags):
            yield Input(0, Event.MARK, *run.recording.centre_of(cell)), (_EARLY_FLAG,)
        clicks = run.gestures.clicks
        if clicks.left > counted.left:
            yield item, (_LEFT_DOWN, _LEFT_UP)
        elif clicks.chords > counted.chords:
            yield item, (_LEFT_DOWN, _RIGHT_DOWN, _LEFT_UP, _RIGHT_UP)
        elif clicks.right > counted.right and _reads_the_same(run, item, effect):
            yield item, (_RIGHT_DOWN, _RIGHT_UP)
        else:
            yield item, ()
        if game.status.is_over:
            return


def _reads_the_same(run: Run, item: Input, effect: Effect | None) -> bool:
    """Whether a reader without question marks would do what this right click did."""
    cell = run.recording.cell_at(item.x, item.y)
    if effect is not None and effect.move == (Action.MARK, cell) and cell in effect.before:
        return Symbol.FLAG in (effect.before[cell], run.game.symbols[cell])
    return cell is None or run.game.is_open(cell)


def _pack_events(recording: Recording, events: list[_MouseEvent]) -> bytes:
    size, pixels = recording.kind.size, recording.cell_pixels
    packed = bytearray()
    last_ms = last_x = last_y = 0
    for time_ms, kind, x, y in events:
        if recording.cell_at(x, y) is None:
            x, y = size.columns * pixels, size.rows * pixels
        wait = time_ms - last_ms
        while wait > 0xFF:
            packed += struct.pack(">BH", _GAP, min(wait, 0xFFFF))
            wait -= min(wait, 0xFFFF)
        packed += struct.pack(">BBhh", kind, wait, x - last_x, y - last_y)
        last_ms, last_x, last_y = time_ms, x, y
    return bytes(packed)
