"""Reads RAWVF, the replay format in plain text: options, a board, and one event a line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from qtmines.engine.game import Status
from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import decode_text
from qtmines.formats.replays.raw import (
    EvfMode,
    RawEvent,
    RawReplay,
    ReplayHeader,
    checked_event_count,
    wall_clock_ms,
)
from qtmines.formats.typed_grids.lines import Line
from qtmines.play.recording import Ending

_HEAD_BYTES = 2**16
_LONGEST_VALUE = 300
_FLAGS = re.IGNORECASE | re.MULTILINE | re.ASCII
_SIGNS = re.compile(
    r"\A\W{0,9}RawVF_Version|^RawVF_Version:"
    r"|^Board:\s*(?:[*0]+\s+)+(?:Events:|-?\d+\.\d+ [a-z])",
    _FLAGS,
)
"""The version line is optional, but no other format has events after such a board."""
_NEXT_GAME = re.compile(r"^(?:Description:[ \t]*$|RawVF_Version:)", _FLAGS)
_BOARD = re.compile(r"^Board:", _FLAGS)

_TIME = r"(-?\d{1,7}(?:[.,]\d{1,20})?)"
_MOUSE_EVENT = re.compile(
    _TIME + r"\s+([lrm][cr]|mv|sc|mt)\s+(?:-?\d+\s+-?\d+\s+)?"
    r"\(\s*(-?\d{1,10})\s+(-?\d{1,10})\s*\)(?:\s*\([lrm]*\))?",
    re.ASCII,
)
_ENDINGS = {
    **dict.fromkeys(("won", "win"), Status.WON),
    **dict.fromkeys(("lost", "loss", "blast", "boom"), Status.LOST),
    **dict.fromkeys(("nonstandard", "defeat"), Status.PLAYING),
}
_GAME_EVENT = re.compile(rf"(?:{_TIME}\s+)?(start|{'|'.join(_ENDINGS)})", re.ASCII)
_PASSED_OVER = re.compile(
    r"events:"
    r"|(?:number[0-8]|closed|flag|pressed|pressedqm|questionmark|blast)\s+-?\d+\s+-?\d+"
    rf"|{_TIME}\s+s[xy](?:\s+-?\d+){{1,2}}",
    re.ASCII,
)
"""These are skipped: what the board showed, which follows from the clicks, and scrolling."""
_MINES_CHANGE = re.compile(r"board:|reset\s+\d+\s+\d+", re.ASCII)

_USUAL_CELL_PIXELS, _CELL_PIXELS = 16, range(5, 256)
_MODES = {
    "": EvfMode.STANDARD,
    "classic": EvfMode.STANDARD,
    "density": EvfMode.DENSITY,
    "upk": EvfMode.KNOWN_BOARD,
    "lucky": EvfMode.LUCKY,
    **dict.fromkeys(("ng", "classic ng", "no guess", "no-guess"), EvfMode.NO_GUESS),
}
"""Any other, such as `cheat`, is taken for assisted."""
_NO_GUESS_LEVELS = ("easy", "medium", "hard", "evil")
_FOREIGN_RULES = ("Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_PROGRAMS = {
    "minesweeper arbiter": "Arbiter",
    "vienna minesweeper": "Viennasweeper",
    "viennasweeper": "Viennasweeper",
}
"""Each gets the name that its own format gives it."""
_ISO_DATE = re.compile(
    r"(\d{4})-(\d\d)-(\d\d)[T ](\d\d):(\d\d):(\d\d)(?:[.,]\d+)? ?(Z|UTC|([+-])(\d\d):?(\d\d)?)?",
    re.ASCII,
)
_ARBITER_DATE = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d):(\d\d)(?::\d+)?", re.ASCII)
_UNIX_DATE = re.compile(r"(\d{9,10})(?:\d{3}){0,2}", re.ASCII)


class _Options:
    def __init__(self, lines: Iterator[Line]) -> None:
        """Takes the lines up to the board. Writers add options freely, so any may stand there."""
        self._values: dict[str, Line] = {}
        for number, text in lines:
            key, _, value = text.partition(":")
            if key.lower() == "board" and not value:
                return
            self._values[key.rstrip().lower()] = Line(number, value.lstrip()[:_LONGEST_VALUE])
        raise Refusal(Cause.MISSING_KEY, key="Board")

    def text(self, key: str) -> str:
        return self._values.get(key.lower(), Line(0, "")).text

    def number(self, key: str) -> int | None:
        text = self._matching(key, r"\d{1,9}")
        return int(text) if text else None

    def time_ms(self, key: str) -> int | None:
        text = self._matching(key, _TIME)
        return _milliseconds(text) if text else None

    def switch(self, key: str) -> bool | None:
        text = self._matching(key, "on|off")
        return text == "on" if text else None

    def refusal(self, key: str) -> Refusal:
        line, value = self._values[key.lower()]
        return Refusal(Cause.BAD_OPTION, key=key, value=value[:20], line=line)

    def _matching(self, key: str, pattern: str) -> str:
        text = self.text(key).lower()
        if text and not re.fullmatch(pattern, text, re.ASCII):
            raise self.refusal(key)
        return text


def is_rawvf(data: bytes) -> bool:
    head = data[:_HEAD_BYTES].replace(b"\0", b"")  # in UTF-16 too
    return bool(_SIGNS.search(head.replace(b"\r", b"\n").decode("ascii", "ignore")))


def split_rawvf(data: bytes) -> Iterator[bytes]:
    """Yields each game as a file. A new one begins where options follow a board's events."""
    text = decode_text(data, has_names=True)
    starts = [0, *(match.start() for match in _NEXT_GAME.finditer(text))]
    start = 0
    for since, until in pairwise(starts):
        if _BOARD.search(text, since, until):
            yield text[start:until].encode()
            start = until
    yield text[start:].encode() if start else data


def read_rawvf(data: bytes) -> RawReplay:
    text = decode_text(data, has_names=True)
    checked_event_count(text.count("\n"))
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = (Line(number, line) for number, line in numbered if line)
    options = _Options(lines)
    if options.text("Level").lower() == "marathon":  # many boards in a row, as one game
        raise Refusal(Cause.MINES_CHANGE)
    board, rest = _board([*lines], options)
    events, last_event = _events(rest)
    started_at_ms, has_local_date = _date(options.text("Timestamp"))
    program = options.text("Program")
    return RawReplay(
        board,
        _cell_pixels(options),
        options.text("Player"),
        _PROGRAMS.get(program.lower(), program),
        _mode(options),
        started_at_ms,
        events,
        _header(options, events, last_event)._replace(has_local_date=has_local_date),
    )


def _board(lines: list[Line], options: _Options) -> tuple[list[str], list[Line]]:
    """Returns the board and the lines after it. FreeSweeper puts no `Events:` between them."""
    count = next((at for at, line in enumerate(lines) if re.search("[ :]", line.text)), len(lines))
    if not count:
        raise _unreadable(lines[0].number if lines else None)
    rows, columns = options.number("Height") or count, options.number("Width") or len(lines[0].text)
    Size(rows, columns, 1).checked(VIEW_LIMITS)
    if count == len(lines):
        raise _unreadable()
    for number, row in lines[:count]:
        if others := row.strip("*0"):
            raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=others[0], line=number)
        if len(row) != columns:
            raise Refusal(Cause.ROW_LENGTH, found=len(row), expected=columns, line=number)
    if count != rows:
        raise Refusal(Cause.ROW_COUNT, found=count, expected=rows)
    board = [line.text for line in lines[:count]]
    found, expected = "".join(board).count("*"), options.number("Mines")
    if expected not in (None, found):
        raise Refusal(Cause.MINE_TOTAL_DISAGREES, found=found, expected=expected)
    return board, lines[count:]


def _events(lines: list[Line]) -> tuple[list[RawEvent], Ending]:
    """Returns the mouse's events, and how the game ends by them."""
    events: list[RawEvent] = []
    ending, time_ms = None, 0
    for number, text in lines:
        line = text.lower()
        if mouse := _MOUSE_EVENT.fullmatch(line):
            time_ms = _milliseconds(mouse[1])
            # The pixels decide: writers differ on whether the squares count from 0 or from 1.
            events.append((time_ms, mouse[2], int(mouse[3]), int(mouse[4])))
        elif game := _GAME_EVENT.fullmatch(line):
            if game[2] in _ENDINGS and ending is None:
                ending = Ending(_ENDINGS[game[2]], _milliseconds(game[1]) if game[1] else time_ms)
        elif _MINES_CHANGE.fullmatch(line):
            raise Refusal(Cause.MINES_CHANGE, line=number)
        elif not _PASSED_OVER.fullmatch(line):
            raise Refusal(Cause.BAD_EVENT, line=number)
    return events, ending or Ending(None, time_ms)


def _header(options: _Options, events: list[RawEvent], last_event: Ending) -> ReplayHeader:
    status = _ENDINGS.get(options.text("Status").lower(), last_event.status)
    time_ms, chords = options.time_ms("Time"), options.switch("SuperClick")
    # The events' clock may begin before the game's, so their end is no time, unless it comes late.
    last_click_ms = max((event[0] for event in events if event[1] != "mv"), default=0)
    if time_ms is None and last_event.status and last_event.time_ms > last_click_ms + 1000:
        time_ms = last_event.time_ms
    ending = Ending(status, max(0, last_event.time_ms if time_ms is None else time_ms))
    rules = (key for key in _FOREIGN_RULES if options.text(key).lower() not in ("", "off", "0"))
    return ReplayHeader(
        None if status is None and time_ms is None else ending,
        (bool(options.switch("Marks") or options.switch("QuestionMarks")),),
        # Not every program in which a click on a number chords says so.
        (False, True) if chords is None else (chords,),
        # A time in hundredths is often written with a third digit of 0.
        tick_ms=None if time_ms is None else 1 if time_ms % 10 else 10,
        foreign_rule=next(rules, ""),
    )


def _cell_pixels(options: _Options) -> int:
    pixels = options.number("SquareSize")
    if pixels is not None and pixels not in _CELL_PIXELS:
        raise options.refusal("SquareSize")
    return pixels or _USUAL_CELL_PIXELS


def _mode(options: _Options) -> EvfMode:
    mode = _MODES.get(options.text("Mode").lower(), EvfMode.ASSISTED)
    is_no_guess = mode is EvfMode.STANDARD and options.text("Level").lower() in _NO_GUESS_LEVELS
    return EvfMode.NO_GUESS if is_no_guess else mode


def _date(text: str) -> tuple[int, bool]:
    """Returns the date, and whether it lacks a zone. RAWVF allows any form; others give 0."""
    if unix := _UNIX_DATE.fullmatch(text):
        return int(unix[1]) * 1000, False
    if arbiter := _ARBITER_DATE.fullmatch(text):
        day, month, year, *time = map(int, arbiter.groups())
        return wall_clock_ms(year, month, day, *time), True
    if iso := _ISO_DATE.fullmatch(text):
        *moment, zone, sign, hours, minutes = iso.groups("0")
        ahead_ms = (int(hours) * 60 + int(minutes)) * (-60_000 if sign == "-" else 60_000)
        return wall_clock_ms(*map(int, moment)) - ahead_ms, zone == "0"
    return 0, False


def _milliseconds(seconds: str) -> int:
    return round(float(seconds.replace(",", ".")) * 1000)


def _unreadable(line: int | None = None) -> Refusal:
    return Refusal(Cause.REPLAY_UNREADABLE, format="RAWVF", line=line)
