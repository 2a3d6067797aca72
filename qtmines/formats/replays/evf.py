"""Writes EVF v0.4, the replay format that Metasweeper and ms_toollib read."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from qtmines import __version__
from qtmines.engine.board import Symbol, neighbours
from qtmines.engine.game import Action, MoveResult, Status
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.headers import (
    EVF_CONVERTED,
    EVF_FAIR,
    EVF_NO_FLAGS,
    EVF_QUESTION_MARKS_OFF,
    EVF_WON,
)
from qtmines.formats.replays.modes import OWN_NAME, mode_of, with_options
from qtmines.play.figures import Summary, date_ms, summarize
from qtmines.play.recording import (
    PLACELESS,
    PRESSES,
    UP,
    Input,
    InputEvent,
    Recording,
    cell_at,
    centre_of,
)
from qtmines.play.runner import GameRunner

_MOVE, _LEFT_DOWN, _LEFT_UP, _RIGHT_DOWN, _RIGHT_UP, _EARLY_FLAG, _GAP = 1, 2, 3, 4, 5, 8, 255
_OFF_BOARD = -1, -1

_MouseEvent = tuple[int, int, int, int]
"""An event is milliseconds, EVF's kind, x and y."""


class _Click(NamedTuple):
    item: Input
    kinds: tuple[int, ...] = ()
    """The presses come first, then the releases. With none, the pointer only moved."""
    is_a_wasted_right: bool = False


def write_evf(recording: Recording) -> bytes:
    if recording.view is not None:
        raise Refusal(Cause.EVF_FROM_VIEW)
    runner = GameRunner(recording)
    events = _pack_events(recording, _mouse_events(recording, runner))
    if runner.game.won_by_flags:
        raise Refusal(Cause.EVF_FLAG_WIN)
    if recording.layout is None or not runner.game.status.is_over:
        raise Refusal(Cause.EVF_UNFINISHED)
    return b"".join(
        (
            _header(recording, summarize(recording, runner)),
            _names(recording),
            _mine_bits(recording.layout),
            bytes(2),  # no custom metrics
            events,
            bytes(3),  # the end, and no checksum
        )
    )


def _header(recording: Recording, summary: Summary) -> bytes:
    # We cannot vouch for another program's game, and EVF has no way to show a pause.
    has_a_doubt = summary.paused or summary.click_flags or recording.software
    is_fair = summary.won and summary.ranked and not has_a_doubt
    flags = EVF_WON * summary.won + EVF_FAIR * is_fair + EVF_NO_FLAGS * summary.no_flags
    return struct.pack(
        ">BBBBBHBHHI2sQQ",
        4,
        flags + EVF_CONVERTED * bool(recording.software),
        EVF_QUESTION_MARKS_OFF,
        *recording.kind.size,
        recording.cell_pixels,
        mode_of(recording),
        summary.bbbv,
        summary.time_ms,
        b"XX",
        max(0, recording.started_at_ms) * 1000,
        min(date_ms(recording, summary) * 1000, 2**64 - 1),
    )


def _names(recording: Recording) -> bytes:
    ours = f"{OWN_NAME} {__version__}"
    converter = [ours, "utf-8"] if recording.software else []
    software = with_options(recording.software or ours, recording)
    names = [software, *converter, recording.player, "", ""]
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


def _mouse_events(recording: Recording, runner: GameRunner) -> list[_MouseEvent]:
    """Writes each click as the plain press and release that any reader understands.

    Keys, click-chords, cancelled gestures and question marks have no EVF form. So a click is
    written by what it did, and its press is filled in once that is known.
    """
    events: list[_MouseEvent] = []
    press_place = None
    for item, kinds, is_a_wasted_right in _clicks(recording, runner):
        if not kinds:
            if item.event in PRESSES and runner.cell_at(item.x, item.y) is not None:
                press_place = len(events)
            events.append((item.time_ms, _MOVE, item.x, item.y))
            continue
        downs, ups = kinds[: len(kinds) // 2], kinds[len(kinds) // 2 :]
        if press_place is not None and item.event in UP.values():
            time_ms, _, x, y = events[press_place]
            place = slice(press_place, press_place + 1)
        else:
            time_ms, _, x, y = item
            place = slice(len(events), None)
        if is_a_wasted_right and not _ignores_right_press(runner, x, y):
            x, y = _OFF_BOARD  # where it counts and does nothing, as it did
        events[place] = [(time_ms, kind, x, y) for kind in downs]
        events += [(item.time_ms, kind, item.x, item.y) for kind in ups]
        press_place = None
    return events


def _clicks(recording: Recording, runner: GameRunner) -> Iterator[_Click]:
    """Yields each click, and each other input between the first open and the end."""
    game = runner.game
    for item in recording.inputs:
        was_ready, counted = game.status is Status.READY, runner.gestures.clicks
        was_over = game.status.is_over
        if item.event is InputEvent.UNDO and not was_ready:
            raise Refusal(Cause.EVF_UNDO)
        effect = runner.feed(item)
        if was_over:
            continue
        clicks = runner.gestures.clicks
        if effect is not None and effect.before and not effect.opened and not game.status.is_over:
            yield from _flag_clicks(recording, runner, item, effect)
        elif item.event in PLACELESS:
            continue
        elif clicks.left > counted.left:
            if game.status is Status.READY:  # ms_toollib misses a release on an early flag
                item = Input(item.time_ms, item.event, *_OFF_BOARD)
            yield _Click(item, (_LEFT_DOWN, _LEFT_UP))
        elif clicks.chords > counted.chords:
            yield _Click(item, (_LEFT_DOWN, _RIGHT_DOWN, _LEFT_UP, _RIGHT_UP))
        elif clicks.right > counted.right:
            yield _Click(item, (_RIGHT_DOWN, _RIGHT_UP), is_a_wasted_right=True)
        elif game.status is not Status.READY:
            yield _Click(item)


def _flag_clicks(
    recording: Recording, runner: GameRunner, item: Input, effect: MoveResult
) -> Iterator[_Click]:
    """Yields the clicks that leave this move's flags in a reader without question marks."""
    for cell, before in effect.before.items():
        is_flagged = runner.game.symbols[cell] is Symbol.FLAG
        click = item
        if effect.move != (Action.MARK, cell):  # a click on a number placed it, or an undo
            click = Input(item.time_ms, InputEvent.MARK, *centre_of(cell, recording.cell_pixels))
        if is_flagged and runner.game.status is Status.READY:
            yield _Click(click, (_EARLY_FLAG,))
        elif is_flagged or before is Symbol.FLAG:
            yield _Click(click, (_RIGHT_DOWN, _RIGHT_UP))
        elif runner.game.status is not Status.READY:
            yield _Click(click)


def _ignores_right_press(runner: GameRunner, x: int, y: int) -> bool:
    """Whether a right press there does nothing, in any reader."""
    cell = runner.cell_at(x, y)
    return cell is None or runner.game.is_open(cell)


def _pack_events(recording: Recording, events: list[_MouseEvent]) -> bytes:
    size, pixels = recording.kind.size, recording.cell_pixels
    packed = bytearray()
    last_ms = last_x = last_y = 0
    for time_ms, kind, x, y in events:
        if cell_at(x, y, size, pixels) is None:
            x, y = size.columns * pixels, size.rows * pixels
        wait = time_ms - last_ms
        while wait > 0xFF:
            packed += struct.pack(">BH", _GAP, min(wait, 0xFFFF))
            wait -= min(wait, 0xFFFF)
        packed += struct.pack(">BBhh", kind, wait, x - last_x, y - last_y)
        last_ms, last_x, last_y = time_ms, x, y
    return bytes(packed)
