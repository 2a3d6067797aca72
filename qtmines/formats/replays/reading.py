"""Turns another program's replay into a recording, by playing its clicks under our rules."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timezone
from itertools import accumulate, product, repeat
from operator import itemgetter
from pathlib import Path

from qtmines.engine.game import Rules, Status
from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.engine.layout import Layout
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.containers import SetMember, members_of, readable_format
from qtmines.formats.replays.exports import original_of
from qtmines.formats.replays.modes import is_ours, kind_in, practice_in, split_options
from qtmines.formats.replays.mvf import read_mvf
from qtmines.formats.replays.raw import MOST_EVENTS, EvfMode, RawReplay
from qtmines.formats.replays.rawvf import read_rawvf
from qtmines.formats.replays.rule_check import with_its_rule_checked
from qtmines.formats.replays.toollib import read_in_a_worker, read_with_ms_toollib
from qtmines.play.recording import (
    Disagreement,
    Ending,
    Input,
    InputEvent,
    InputLog,
    Practice,
    Recording,
    rules_to_bits,
)
from qtmines.play.runner import GameRunner

METASWEEPER = "元"
"""Metasweeper writes this as its name, before its version."""
_OWN_READERS = {"MVF": read_mvf, "RAWVF": read_rawvf}
_MOST_BYTES_AN_EVENT = 9
_LONGEST_GAME_MS = 2**31
_LIKELY_DATES_MS = range(631_152_000_000, 7_258_118_400_000)
"""They run from 1990 to 2200."""
_TOGGLES = {"l", "r", "m"}
"""A button went down or up, and the file does not say which."""

_EVENTS = {
    "mv": InputEvent.POINT,
    "lc": InputEvent.LEFT_DOWN,
    "lr": InputEvent.LEFT_UP,
    "rc": InputEvent.RIGHT_DOWN,
    "rr": InputEvent.RIGHT_UP,
    "mc": InputEvent.MIDDLE_DOWN,
    "mr": InputEvent.MIDDLE_UP,
    "sc": InputEvent.SHIFT_LEFT_DOWN,
    "pf": InputEvent.MARK,
    "mt": InputEvent.RULES,  # question marks were turned on or off
}


def read_replay(path: Path, data: bytes) -> Recording:
    """Reads a file that holds one game. A set of several is refused."""
    members = members_of(path, data)
    if len(members) > 1:
        if isinstance(damage := members[-1].content, Refusal):
            raise damage
        raise Refusal(Cause.SEVERAL_GAMES, number=len(members))
    return read_member(members[0]) if members else _read(checked_format(path, data), data)


def read_member(member: SetMember) -> Recording:
    """Reads one game of a set. It keeps its own file, so that the player can export that."""
    if isinstance(member.content, Refusal):
        raise member.content
    name = checked_format(Path(member.name), member.content)
    original = original_of(member.name, name, member.content)
    return replace(_read(name, member.content), original=original)


def _read(name: str, data: bytes) -> Recording:
    raw = _OWN_READERS[name](data) if name in _OWN_READERS else read_in_a_worker(name, data)
    return recording_from(raw, name)


def checked_format(path: Path, data: bytes) -> str:
    """Returns the format's name. A file that cannot be read, or is too long, is refused."""
    name = readable_format(path, data)
    if name not in _OWN_READERS and len(data) > MOST_EVENTS * _MOST_BYTES_AN_EVENT:
        raise Refusal(Cause.REPLAY_TOO_LONG, most=MOST_EVENTS)
    return name


def read_raw_replay(name: str, data: bytes) -> RawReplay:
    """Reads in this process, which ms_toollib may abort if the file is damaged."""
    return _OWN_READERS[name](data) if name in _OWN_READERS else read_with_ms_toollib(name, data)


def recording_from(raw: RawReplay, name: str) -> Recording:
    """Plays the replay. It is refused if it needs a rule that we lack."""
    if raw.mode > EvfMode.LAST_THAT_REPLAYS:
        raise Refusal(Cause.UNSUPPORTED_MODE)
    if unknown := {event[1] for event in raw.events} - _EVENTS.keys() - {"cc"}:
        if unknown <= _TOGGLES:
            raise Refusal(Cause.UNSUPPORTED_TOGGLES)
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    if not (raw.board and raw.cell_pixels):
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    layout = Layout.from_rows(raw.board)
    kind = kind_in(raw.mode, layout.size.checked(VIEW_LIMITS))
    software, kind = split_options(raw.software, kind)
    unplayed = Recording(
        kind,
        layout=layout,
        practice=_practice(raw),
        started_at_ms=_date_ms(raw),
        player=raw.player,
        software=software or name,
        cell_pixels=raw.cell_pixels,
        # Only our own games pause, and so end later than their clock says.
        ended_at_ms=raw.ended_at_ms if _is_ours_and_dated(raw) else 0,
    )
    recording = _with_likeliest_rules(unplayed, raw)
    if not recording.inputs:
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    if raw.header.foreign_rule and (recording.disagreement or raw.header.ending is None):
        raise Refusal(Cause.UNSUPPORTED_OPTION, option=raw.header.foreign_rule)
    return with_its_rule_checked(recording)


def _with_likeliest_rules(unplayed: Recording, raw: RawReplay) -> Recording:
    """Tries each setting that the game may have had, until it ends as its file says."""
    attempts = []
    for settings in product(raw.header.question_marks, raw.header.click_chords):
        recording, status = _play_and_compare(replace(unplayed, rules=Rules(*settings)), raw)
        if raw.header.ending is None or (status.is_over and recording.disagreement is None):
            return recording
        attempts.append(recording)
    return attempts[0]


def _practice(raw: RawReplay) -> tuple[Practice, ...]:
    # Only Metasweeper is known to withhold "fair" for help, and for nothing else.
    is_unfair = raw.header.is_called_unfair and raw.software.startswith(METASWEEPER)
    had_help = is_unfair or raw.header.foreign_rule
    return practice_in(raw.mode) or ((Practice.HINT,) if had_help else ())


def _is_ours_and_dated(raw: RawReplay) -> bool:
    return is_ours(raw.software) and raw.ended_at_ms in _LIKELY_DATES_MS


def _date_ms(raw: RawReplay) -> int:
    """Returns 0 if the file has no date that makes sense."""
    if raw.started_at_ms not in _LIKELY_DATES_MS:
        return 0
    if not raw.header.has_local_date:
        return raw.started_at_ms
    # ms_toollib takes the wall clock for UTC. In this zone it shows as the player saw it.
    wall_clock = datetime.fromtimestamp(raw.started_at_ms / 1000, timezone.utc)
    return round(wall_clock.replace(tzinfo=None).timestamp() * 1000)


def _play_and_compare(recording: Recording, raw: RawReplay) -> tuple[Recording, Status]:
    runner = GameRunner(recording)
    inputs = _play_events(runner, raw)
    status, time_ms, recorded = runner.game.status, inputs.last.time_ms, raw.header.ending
    disagreement = None
    if recorded is not None:
        if raw.header.may_be_left and recorded.status is Status.LOST and not status.is_over:
            time_ms = max(time_ms, recorded.time_ms)
        elif not _agrees(recorded, Ending(status, time_ms), raw.header.tick_ms):
            disagreement = Disagreement(recorded, Ending(status, time_ms))
    return replace(recording, inputs=inputs, elapsed_ms=time_ms, disagreement=disagreement), status


def _agrees(recorded: Ending, played: Ending, tick_ms: int | None) -> bool:
    if played.status not in (Status.WON, Status.LOST):
        return recorded.status is Status.PLAYING  # then there is no final time to compare
    is_in_time = tick_ms is None or abs(recorded.time_ms - played.time_ms) <= tick_ms
    return is_in_time and recorded.status in (None, played.status)


def _play_events(runner: GameRunner, raw: RawReplay) -> InputLog:
    """Feeds the events to the game. Time counts from the first open, up to the game's end.

    Nearly all events are the pointer's moves, so those are handled a column at a time.
    """
    off_board = max(len(raw.board), len(raw.board[0])) * raw.cell_pixels
    times, names, xs, ys = (list(map(itemgetter(field), raw.events)) for field in range(4))
    xs, ys = (
        [at if 0 <= at < off_board else -1 if at < 0 else off_board for at in column]
        for column in (xs, ys)
    )
    events = list(map(_EVENTS.get, names, repeat(InputEvent.POINT)))
    log, start, end = InputLog(), None, len(events)
    for place, event in _clicks(names):
        events[place] = event
        if event is InputEvent.RULES:
            rules = runner.game.rules._replace(question_marks=not runner.game.rules.question_marks)
            xs[place], ys[place] = rules_to_bits(rules), 0
        runner.feed(Input(times[place], event, xs[place], ys[place]))
        if runner.game.status is Status.READY:
            log.append(Input(0, event, xs[place], ys[place]))
        elif start is None:
            start = place
        if runner.game.status.is_over:
            end = place + 1
            break
    if start is not None:
        kept = slice(start, end)
        log.extend(_times_from_zero(times[kept]), events[kept], xs[kept], ys[kept])
    return log


def _clicks(names: list[str]) -> Iterator[tuple[int, InputEvent]]:
    """Yields every event but the pointer's moves, with its index."""
    left_is_down = False
    for place in [place for place, name in enumerate(names) if name != "mv"]:
        # "cc" is the second button of a chord going down, whichever that is.
        other_button = InputEvent.RIGHT_DOWN if left_is_down else InputEvent.LEFT_DOWN
        event = other_button if names[place] == "cc" else _EVENTS[names[place]]
        if event in (InputEvent.LEFT_DOWN, InputEvent.LEFT_UP):
            left_is_down = event is InputEvent.LEFT_DOWN
        yield place, event


def _times_from_zero(times: list[int]) -> list[int]:
    """Shifts the times so that they start at 0, and never run back."""
    first = times[0]
    if times[-1] - first > _LONGEST_GAME_MS or times != sorted(times):
        times = [min(time_ms, first + _LONGEST_GAME_MS) for time_ms in accumulate(times, max)]
    return [time_ms - first for time_ms in times]
