"""Reads `.board` and `.mine` files, and writes `.board` files."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from qtmines.engine.board import OPEN, Cell, Symbol, View, without_marks
from qtmines.engine.game import Action, Game, Move, Rules
from qtmines.engine.kinds import VIEW_LIMITS, Guessing, Size
from qtmines.engine.layout import Layout
from qtmines.engine.sketch import Side, Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import LARGEST_FILE, LARGEST_FILE_MIB
from qtmines.formats.typed_grids.lines import MOST_LINES, Line

_TITLE = "# MINESWEEPER-BOARD v0.1"
_LONGEST_LINE = 1000

_SIGNS, _EMOJI = "UF?X@#", "⬜🚩❓💥💣❌"
_FROM_EMOJI = str.maketrans(_EMOJI, _SIGNS, "\ufe0f\ufe0e\u20e3\u200b\ufeff")
_TO_EMOJI = str.maketrans(
    dict(zip(_SIGNS + "*", _EMOJI + "💣", strict=True))
    | {digit: f"{digit}\ufe0f\u20e3" for digit in "012345678"}
)
_DIGITS = {digit: digit for digit in "012345678"}
_REAL_SYMBOLS = {**_DIGITS, "*": "*", "@": "*"}  # the emoji rendering writes a bomb
_VIEW_SYMBOLS = {symbol.value: symbol.value for symbol in Symbol}
_SURE = "."
_UNSURE_SYMBOLS = {**_VIEW_SYMBOLS, _SURE: _SURE}
_MINE_SYMBOLS = {**_DIGITS, "H": "U", "?": "U", "F": "F"}

_SIZE_LINE = re.compile(r"(\d{1,9}) ?[X×*] ?(\d{1,9}) ?[X×*/] ?(\d{1,9})")
_SECTION_LINE = re.compile(r"[\[【] ?(\w+) ?[\]】]")
_VERSION_LINE = re.compile(r"# ?MINESWEEPER-BOARD ?V(\d{1,9})")
_SIZE_KEYS = ("ROWS", "COLUMNS", "MINES")
_UNKNOWN = "-1"
"""Metasweeper writes this for an unknown total, and fails on a word."""
_UNKNOWN_TOTALS = (_UNKNOWN, "UNKNOWN")
_GAME_MODES = {
    Guessing.CLASSIC: ("classic",),
    Guessing.FORGIVING: ("quasi_no_guess", "forgiving"),
    Guessing.STRICT: ("weak_no_guess", "strong_no_guess", "strict"),
}
"""The first of each is Metasweeper's name, which we write. Any other mode is played as classic."""


class Board(NamedTuple):
    """A board from a file, with its mines, or what the player sees of it, or both."""

    size: Size
    layout: Layout | None
    view: View | None
    guessing: Guessing = Guessing.CLASSIC

    @property
    def visible(self) -> View:
        return self.view or (Symbol.COVERED.value * self.size.columns,) * self.size.rows

    @property
    def sketch(self) -> Sketch:
        return Sketch(self.visible, self.size.mines)


def opened_at(layout: Layout, first: Cell) -> Board:
    """Returns the board as it looks after the first click."""
    game = Game(layout.size, Rules(), layout)
    game.apply(Move(Action.OPEN, first))
    view = game.view()
    # A game that this click wins flags its mines, which the text does not show.
    return Board(layout.size, layout, without_marks(view))


def write_board(board: Board) -> str:
    grids = {"real": board.layout and board.layout.to_rows(), "view": board.view}
    given = {name: rows for name, rows in grids.items() if rows}
    return _write(board.size, board.guessing, [], given)


def write_sketch(sketch: Sketch) -> str:
    """Writes what `.board` has no place for as header lines, which other programs skip."""
    additions = []
    if sketch.cut_off:
        sides = (side.value for side in Side if side in sketch.cut_off)
        additions.append("cut_off: " + " ".join(sides))
    for r, row in enumerate(sketch.view if sketch.unsure else ()):
        guesses = (s if (r, c) in sketch.unsure else _SURE for c, s in enumerate(row))
        additions.append("unsure: " + "".join(guesses))
    size = Size(sketch.rows, sketch.columns, sketch.total or int(_UNKNOWN))
    return _write(size, Guessing.CLASSIC, additions, {"view": sketch.sure_view})


def _write(
    size: Size, guessing: Guessing, additions: list[str], grids: Mapping[str, Sequence[str]]
) -> str:
    # Metasweeper would take a row that begins with `#` for a comment.
    in_emoji = any(row.startswith("#") for rows in grids.values() for row in rows)
    lines = [_TITLE, f"# Render: {'emoji' if in_emoji else 'ascii'}", ""]
    lines += [f"{key}: {value}" for key, value in size._asdict().items()]
    lines += [f"game_mode: {_GAME_MODES[guessing][0]}", *additions]
    for name, rows in grids.items():
        lines += ["", f"[{name}]", *(row.translate(_TO_EMOJI) if in_emoji else row for row in rows)]
    return "\n".join(lines) + "\n"


def parse_board_text(text: str) -> Board | Sketch:
    """Reads a `.board` file, which has a header, or a `.mine` file, which has a size line."""
    lines = [*_tidy_lines(text)]
    if not any(line.text for line in lines):
        raise Refusal(Cause.EMPTY)
    if _has_a_header(lines):
        return _parse_metasweeper(_within_the_limit(lines))
    for place, line in enumerate(lines):
        if match := _SIZE_LINE.fullmatch(line.text):
            columns, rows, mines = map(int, match.groups())
            size = _checked(Size(rows, columns, mines), line)
            view, _ = _grid(line, _within_the_limit(lines)[place + 1 :], size, _MINE_SYMBOLS)
            for title in lines[:place]:
                if _begins_with_a_row(title, size, _MINE_SYMBOLS):
                    raise Refusal(Cause.STRAY_ROW, line=title.number)
            return Board(size, None, view)
    raise Refusal(Cause.UNKNOWN_FORMAT)


def has_a_header(text: str) -> bool:
    """Whether it claims to be a `.board` file."""
    return _has_a_header([*_tidy_lines(text)])


def _within_the_limit(lines: list[Line]) -> list[Line]:
    if len(lines) > MOST_LINES:
        raise Refusal(Cause.TOO_MANY_LINES, most=MOST_LINES)
    return lines


def _has_a_header(lines: list[Line]) -> bool:
    return any(
        _VERSION_LINE.match(line.text) or _section(line) in ("REAL", "VIEW") for line in lines
    )


def _tidy_lines(text: str) -> Iterator[Line]:
    """Yields the filled lines in capitals, with plain punctuation. It stops one past the limit."""
    if len(text) > LARGEST_FILE:
        raise Refusal(Cause.TOO_BIG, most=LARGEST_FILE_MIB)
    number, counted = 1, 0
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for match in islice(re.finditer(r"\S[^\n]*", text), MOST_LINES + 1):
        number += text.count("\n", counted, match.start())
        counted = match.start()
        plain = unicodedata.normalize("NFKC", match[0][:_LONGEST_LINE]).translate(_FROM_EMOJI)
        yield Line(number, " ".join(plain.strip("\x1a").upper().split()))


def _section(line: Line) -> str | None:
    match = _SECTION_LINE.fullmatch(line.text)
    return match[1] if match else None


def _checked(size: Size, line: Line) -> Size:
    try:
        return size.checked(VIEW_LIMITS)
    except Refusal as refusal:
        raise Refusal(refusal.cause, **refusal.details, line=line.number) from None


def _parse_metasweeper(lines: list[Line]) -> Board | Sketch:
    header: list[Line] = []
    sections: dict[str, list[Line]] = {}
    current = header
    for line in lines:
        if (version := _VERSION_LINE.match(line.text)) and int(version[1]) > 0:
            raise Refusal(Cause.UNSUPPORTED_VERSION, format="MINESWEEPER-BOARD", line=line.number)
        if name := _section(line):
            if name in sections:
                raise Refusal(Cause.REPEATED, key=f"[{name.lower()}]", line=line.number)
            sections[name] = [line]
            # A bracketed title above the header is no section.
            current = (
                sections[name] if name in ("REAL", "VIEW") or current is not header else header
            )
        else:
            current.append(line)
    unknown = [line for line in header if _value(line, "MINES") in _UNKNOWN_TOTALS]
    is_total_unknown = bool(unknown) and "REAL" not in sections
    size = _header_size(header, is_total_unknown)
    if "REAL" not in sections and "VIEW" not in sections:
        raise Refusal(Cause.NO_GRID)
    layout = _layout(sections["REAL"], size) if "REAL" in sections else None
    view = _view(sections["VIEW"], size, layout) if "VIEW" in sections else None
    if layout is not None or view is None:
        return Board(size, layout, view, _guessing(header))
    sketch = Sketch(view, None if is_total_unknown else size.mines, _cut_off(header))
    guesses = [Line(line.number, row) for line in header if (row := _value(line, "UNSURE"))]
    # Release 1.1.0 wrote them as a section.
    if unsure := sections.get("UNSURE") or guesses[:1] + guesses:
        sketch = _with_unsure(sketch, unsure, size)
    return Board(size, None, view) if sketch == Sketch(view, size.mines) else sketch


def _value(line: Line, key: str) -> str | None:
    match = re.fullmatch(rf"{key} ?[:=] ?(.*)", line.text)
    return match and match[1]


def _guessing(header: list[Line]) -> Guessing:
    given = {(_value(line, "GAME_MODE") or "").lower() for line in header}
    rules = (rule for rule, names in _GAME_MODES.items() if given.intersection(names))
    return next(rules, Guessing.CLASSIC)


def _cut_off(header: list[Line]) -> frozenset[Side]:
    sides = set()
    for line in header:
        for word in re.findall(r"\w+", _value(line, "CUT_OFF") or ""):
            if word not in Side.__members__:
                raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=word.lower(), line=line.number)
            sides.add(Side[word])
    return frozenset(sides)


def _with_unsure(sketch: Sketch, section: list[Line], size: Size) -> Sketch:
    guesses, _ = _grid(section[0], section[1:], size, _UNSURE_SYMBOLS)
    rows = zip(sketch.view, guesses, strict=True)
    view = tuple(
        "".join(map(lambda seen, guess: seen if guess == _SURE else guess, *pair)) for pair in rows
    )
    unsure = ((r, c) for r, row in enumerate(guesses) for c, s in enumerate(row) if s != _SURE)
    return sketch._replace(view=view, unsure=frozenset(unsure))


def _header_size(header: list[Line], is_total_unknown: bool) -> Size:
    """Returns the size, with 0 mines if the total is unknown."""
    values: dict[str, tuple[int, Line]] = {}
    for line in header:
        match = re.fullmatch(r"(\w+) ?[:=] ?(.*)", line.text)
        if not match or match[1] not in _SIZE_KEYS:
            continue
        key, text = match.groups()
        text = "0" if is_total_unknown and key == "MINES" and text in _UNKNOWN_TOTALS else text
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise Refusal(Cause.NOT_A_NUMBER, key=key.lower(), line=line.number)
        if key in values and values[key][0] != int(text):
            raise Refusal(Cause.REPEATED, key=key.lower(), line=line.number)
        values[key] = int(text), line
    for key in _SIZE_KEYS:
        if key not in values:
            raise Refusal(Cause.MISSING_KEY, key=key.lower())
    size = Size(*(values[key][0] for key in _SIZE_KEYS))
    if is_total_unknown and size.fits(VIEW_LIMITS):
        return size
    return _checked(size, values["MINES" if size.fits(VIEW_LIMITS) else "ROWS"][1])


def _grid(
    heading: Line, lines: list[Line], size: Size, symbols: dict[str, str]
) -> tuple[View, list[int]]:
    """Returns the rows, and the number of the line that each is on."""
    rows: list[str] = []
    numbers = []
    for line in lines:
        row = _signs(line)
        unknown = [symbol for symbol in row if symbol not in symbols]
        # A view's row may begin with `#` too, but then it holds nothing except symbols.
        is_comment = row.startswith(("#", "```")) and (unknown or len(row) < size.columns - 1)
        is_footnote = len(rows) == size.rows and len(unknown) > len(row) // 2
        if is_comment or is_footnote or not row:
            if _begins_with_a_row(line, size, symbols):
                raise Refusal(Cause.STRAY_ROW, line=line.number)
            continue
        if unknown:
            raise Refusal(Cause.UNKNOWN_SYMBOL, symbol=unknown[0], line=line.number)
        if len(row) != size.columns:
            raise Refusal(Cause.ROW_LENGTH, found=len(row), expected=size.columns, line=line.number)
        rows.append("".join(symbols[symbol] for symbol in row))
        numbers.append(line.number)
    if len(rows) != size.rows:
        where = numbers[size.rows] if len(rows) > size.rows else heading.number
        raise Refusal(Cause.ROW_COUNT, found=len(rows), expected=size.rows, line=where)
    return tuple(rows), numbers


def _signs(line: Line) -> str:
    return re.sub(r"[ ,;]", "", line.text)


def _begins_with_a_row(line: Line, size: Size, symbols: dict[str, str]) -> bool:
    """Allows one typo in the row, or a remark after it. `# ` begins a true comment."""
    row = _signs(line).strip("`")
    slips = sum(symbol not in symbols for symbol in row[: size.columns])
    is_whole = len(row) == size.columns or (
        len(row) > size.columns and not slips and line.text[:2] != "# "
    )
    return size.columns > 2 and is_whole and slips <= 1


def _layout(section: list[Line], size: Size) -> Layout:
    rows, lines = _grid(section[0], section[1:], size, _REAL_SYMBOLS)
    layout = Layout.from_rows(list(rows))
    if layout.size != size:
        raise Refusal(
            Cause.MINE_TOTAL_DISAGREES,
            found=layout.size.mines,
            expected=size.mines,
            line=section[0].number,
        )
    for (row, column), number in layout.numbers.items():
        if rows[row][column] != str(number):
            raise Refusal(Cause.WRONG_NUMBER, cell=(row, column), expected=number, line=lines[row])
    return layout


def _view(section: list[Line], size: Size, layout: Layout | None) -> View:
    view, lines = _grid(section[0], section[1:], size, _VIEW_SYMBOLS)
    for row, real_row in enumerate(layout.to_rows() if layout else ()):
        for column, (shown, real) in enumerate(zip(view[row], real_row, strict=True)):
            if (
                (shown in OPEN and shown != real)
                or (shown in (Symbol.MINE, Symbol.HIT_MINE) and real != "*")
                or (shown == Symbol.WRONG_FLAG and real == "*")
            ):
                raise Refusal(Cause.VIEW_DISAGREES, cell=(row, column), line=lines[row])
    return view
