"""Other programs' replays (AVF, RMV, MVF, EVF), turned into recordings."""

from collections.abc import Iterator
from pathlib import Path

from qtmines.engine.game import Rules, Status
from qtmines.engine.kinds import VIEW_LIMITS, Kind, Start
from qtmines.engine.layout import Layout
from qtmines.formats.evf import Mode
from qtmines.formats.replay_child import MOST_EVENTS, RawReplay, read_raw_replay
from qtmines.play.inputs import Event, Input, InputLog
from qtmines.play.recording import Practice, Recording
from qtmines.play.run import Run
from qtmines.refusal import Cause, Refusal
from qtmines.worker import call_in_child

FORMATS = ("AVF", "RMV", "MVF", "EVF")
_READING_LIMIT_S = 20
_MOST_BYTES_AN_EVENT = 9
_NEWEST_EVF, _NEWEST_RMV = 4, 2
_LONGEST_GAME_MS = 2**31

_EVENTS = {
    "mv": Event.POINT,
    "lc": Event.LEFT_DOWN,
    "lr": Event.LEFT_UP,
    "rc": Event.RIGHT_DOWN,
    "rr": Event.RIGHT_UP,
    "mc": Event.MIDDLE_DOWN,
    "mr": Event.MIDDLE_UP,
    "pf": Event.MARK,
}


def replay_format(data: bytes) -> str | None:
    """Which replay format the content has, if any."""
    if data.startswith(b"*rmv"):
        return "RMV"
    if data.startswith(b"\x11Minesweeper Clone"):
        return "MVF"
    if b"Minesweeper Arbiter" in data[-400:] and b"\0" in data:
        return "AVF"
    if len(data) > 30 and data[0] <= _NEWEST_EVF and not data[1] & 0b111 and data[7] >= 5:
        rows, columns, mines = data[3], data[4], int.from_bytes(data[5:7], "big")
        is_mbf = len(data) == 4 + 2 * int.from_bytes(data[2:4], "big")
        if 0 < mines < rows * columns and not is_mbf:
            return "EVF"
    return None


def labelled_format(path: Path) -> str | None:
    label = path.suffix[1:].upper()
    return label if label in FORMATS else None


def read_replay(path: Path, data: bytes) -> Recording:
    found, label = replay_format(data), labelled_format(path)
    if found and label and found != label:
        raise Refusal(Cause.MISLABELLED, found=found, label=label)
    name = found or label
    if name is None:
        raise Refusal(Cause.NOT_A_REPLAY)
    _check_version(name, data)
    if found is None:
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    if len(data) > MOST_EVENTS * _MOST_BYTES_AN_EVENT:
        raise Refusal(Cause.REPLAY_TOO_LONG, most=MOST_EVENTS)
    try:
        raw = call_in_child(read_raw_replay, name, str(path.absolute()), timeout_s=_READING_LIMIT_S)
    except Refusal as refusal:
        if refusal.cause is Cause.WORKER_STOPPED:
            raise Refusal(Cause.REPLAY_UNREADABLE, format=name) from None
        raise
    return _recording(raw, name)


def _check_version(name: str, data: bytes) -> None:
    is_from_clone = data.startswith((b"\x11M", b"\0\0"))
    if (
        (name == "EVF" and _NEWEST_EVF < data[0] < 9)
        or (data.startswith(b"*rmv") and int.from_bytes(data[4:6], "big") > _NEWEST_RMV)
        or (
            name == "MVF"
            and is_from_clone
            and len(data) > 100
            and b"version 0.97" not in data[:100]
        )
    ):
        raise Refusal(Cause.UNSUPPORTED_VERSION, format=name)


def _recording(raw: RawReplay, name: str) -> Recording:
    if raw.mode > Mode.LAST_WITH_CLASSIC_RULES:
        raise Refusal(Cause.UNSUPPORTED_MODE)
    if not (raw.board and raw.cell_pixels):
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    layout = Layout.from_rows(raw.board)
    starts: dict[int, Start] = {Mode.OPENING: Start.OPENING, Mode.NO_GUESS: Start.NO_GUESS}
    practice: dict[int, tuple[Practice, ...]] = {
        Mode.KNOWN_BOARD: (Practice.RETRY,),
        Mode.ASSISTED: (Practice.HINT,),
    }
    recording = Recording(
        Kind(layout.size.checked(VIEW_LIMITS), starts.get(raw.mode, Start.SAFE)),
        Rules(question_marks=False, click_chords=False),
        layout,
        practice=practice.get(raw.mode, ()),
        started_at_ms=raw.started_at_ms,
        player=raw.player,
        software=raw.software or name,
        cell_pixels=raw.cell_pixels,
    )
    recording.inputs = InputLog(_on_the_game_clock(recording, _inputs(raw)))
    recording.elapsed_ms = recording.inputs.last.time_ms
    if not recording.inputs:
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    return recording


def _inputs(raw: RawReplay) -> Iterator[Input]:
    left_is_down = False
    off_board = max(len(raw.board), len(raw.board[0])) * raw.cell_pixels
    for time_ms, name, x, y in raw.events:
        # "cc" is the second button of a chord going down, whichever that is.
        other_button = Event.RIGHT_DOWN if left_is_down else Event.LEFT_DOWN
        event = other_button if name == "cc" else _EVENTS.get(name)
        if event in (Event.LEFT_DOWN, Event.LEFT_UP):
            left_is_down = event is Event.LEFT_DOWN
        if event is not None:
            yield Input(time_ms, event, min(x, off_board), min(y, off_board))


def _on_the_game_clock(recording: Recording, inputs: Iterator[Input]) -> Iterator[Input]:
    """Count time from the first open, and drop what follows the end."""
    run = Run(recording)
    start_ms = None
    time_ms = 0
    for item in inputs:
        if item.event is not Event.POINT:
            run.feed(item)
        if start_ms is None and run.game.status is not Status.READY:
            start_ms = item.time_ms
        if start_ms is not None:
            time_ms = min(max(time_ms, item.time_ms - start_ms), _LONGEST_GAME_MS)
        if start_ms is not None or item.event is not Event.POINT:
            yield Input(time_ms, item.event, item.x, item.y)
        if run.game.status.is_over:
            return
