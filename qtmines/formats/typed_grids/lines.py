"""Finds the lines of a typed grid among the chat, code and quotation marks around it."""

import re
import unicodedata
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal

LONGEST_TEXT = 200_000
"""It counts characters. The largest board takes half of that in the widest of tables."""
MOST_LINES = 1000
"""Blank lines do not count."""
NUMBER_NAMES = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE")

_PLAIN = {
    **dict.fromkeys(map(ord, "\ufe0f\ufe0e\u20e3\u00ad\u200b\u200c\u200d\u200e\u2060\ufeff\x1a`")),
    **dict.fromkeys(map(ord, "│┃║┆┊¦"), "|"),
    **dict(zip(map(ord, "、【】“”‘’−–—×"), ",[]\"\"''---X", strict=True)),
}
_SHORT_CODES = {
    **{name: str(n) for n, name in enumerate(NUMBER_NAMES)},
    **{f"REGIONAL_INDICATOR_{chr(ord('A') + n)}": chr(ord("🇦") + n) for n in range(26)},
    "KEYCAP_TEN": "🔟",
    "BOMB": "💣",
    "BOOM": "💥",
    "TRIANGULAR_FLAG_ON_POST": "🚩",
    "TRIANGULAR_FLAG": "🚩",
    "COLLISION": "💥",
    "QUESTION": "❓",
    "GREY_QUESTION": "❔",
    "WHITE_LARGE_SQUARE": "⬜",
    "BLACK_LARGE_SQUARE": "⬛",
    "BLUE_SQUARE": "🟦",
}
_SHORT_CODE = re.compile(r"(?<!<):(\w{1,40}):")
_REDDIT_SPOILER = re.compile(r">!(.{1,40}?)!<")
_FENCE = re.compile(r"\s*(?:```|~~~)(?![0-9UHFX]{2,}\s*$|\w*(\w)\1\1)\w*\s*")
"""A row may follow it with no break, where a language's name would stand."""
_NO_VALUE = re.compile(r"\b(?:NONE|NULL|NIL|NAN)\b")
_RULE_PARTS = re.compile(r"[-=+|:\s─-╿]*")
_JOINT = re.compile(r"[─-╿]|[-=][+|:]|[+|:][-=]|-- \||\| --")
_LONGEST_ROW = 2000
_MOST_LETTERS = 4
"""A line with more different ones is words."""


class Line(NamedTuple):
    """A line of text with its number, which a refusal can name."""

    number: int
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


def plain_text(text: str) -> str:
    """Returns the text in capitals, with plain punctuation. One that is too long is refused."""
    return _capitals(text).translate(_PLAIN)


def plain_lines(text: str) -> list[Line]:
    """Returns every line as `plain_text` would, with no quoting and with emoji for their names."""
    lines, raw_lines = [], _capitals(text).split("\n")
    if sum(bool(raw.strip(" ")) for raw in raw_lines) > MOST_LINES:
        raise Refusal(Cause.TOO_MANY_LINES, most=MOST_LINES)
    for number, raw in enumerate(raw_lines, 1):
        line = "CODE FENCE" if _FENCE.fullmatch(raw) else raw.translate(_PLAIN)
        line = _REDDIT_SPOILER.sub(r"||\1||", line).replace("\\|", "|")
        line = re.sub(r"^(?: ?> ?)+", "", line)
        line = _SHORT_CODE.sub(lambda code: _SHORT_CODES.get(code[1], code[0]), line)
        lines.append(Line(number, _NO_VALUE.sub("U", line)))
    return lines


def _capitals(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal(Cause.TEXT_TOO_LONG, most=LONGEST_TEXT)
    return re.sub(r"\r\n?|[\u2028\u2029]", "\n", unicodedata.normalize("NFKC", text).upper())


def without_separators(lines: list[Line]) -> list[Line]:
    """Drops a table's lines. `|-|-|` stays as a row where a dash is a cell beside a number."""
    if any(re.search(r"[0-8]\|-(?!-)|(?<!-)-\|[0-8]", line.text) for line in lines):
        return [
            line
            for line in lines
            if not is_a_separator(re.sub(r"(?<![^|])-(?![^|])", "U", line.text))
        ]
    return [line for line in lines if not is_a_separator(line.text)]


def wordless_blocks(lines: list[Line]) -> list[list[Line]]:
    """Returns the runs of lines that are not words. Blank lines stay inside them."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        if _is_words(line.text):
            blocks.append([])
        elif blocks[-1] or not line.is_blank:
            blocks[-1].append(line)
    return [block for block in blocks if block]


def is_a_separator(line: str) -> bool:
    """Whether it is a line of a table's frame, such as `+---+---+`."""
    return bool(_RULE_PARTS.fullmatch(line) and _JOINT.search(line))


def _is_words(text: str) -> bool:
    """Tells prose from a row, even one with a word in it, and from a ruler of letters."""
    if len(text) > _LONGEST_ROW:
        return True
    parts = re.findall(r"[^\s,;|]+", text)
    are_mostly_cells = 4 * sum(len(part) < 2 or part.isdigit() for part in parts) >= 3 * len(parts)
    letters = {each for each in text.lstrip()[1:] if each.isalpha()}
    return len(letters) > _MOST_LETTERS and not are_mostly_cells and "ABCDE" not in text
