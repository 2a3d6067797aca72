"""Finds the lines of a typed grid among the chat, code and quotation marks around it."""

import re
import unicodedata
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal

LONGEST_TEXT = 200_000
"""In characters. The largest board takes half of that in the widest of tables."""
MOST_LINES = 1000
"""Of those that hold anything."""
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
    number: int
    text: str
    """In capitals, with plain punctuation, and with all its spaces."""

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


def plain_text(text: str) -> str:
    """In capitals, with plain punctuation and line ends. Refuses one that is too long."""
    return _capitals(text).translate(_PLAIN)


def plain_lines(text: str) -> list[Line]:
    """Every line, with no marks of quoting, and with emoji for their names."""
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


def without_rules(lines: list[Line]) -> list[Line]:
    """`|-|-|` is a row instead, where a dash stands between bars beside a number."""
    if any(re.search(r"[0-8]\|-(?!-)|(?<!-)-\|[0-8]", line.text) for line in lines):
        return [
            line for line in lines if not is_a_rule(re.sub(r"(?<![^|])-(?![^|])", "U", line.text))
        ]
    return [line for line in lines if not is_a_rule(line.text)]


def blocks_of(lines: list[Line]) -> list[list[Line]]:
    """Runs of lines that are not words. Blank lines stay inside them."""
    blocks: list[list[Line]] = [[]]
    for line in lines:
        if _is_words(line.text):
            blocks.append([])
        elif blocks[-1] or not line.is_blank:
            blocks[-1].append(line)
    return [block for block in blocks if block]


def is_a_rule(line: str) -> bool:
    return bool(_RULE_PARTS.fullmatch(line) and _JOINT.search(line))


def _is_words(text: str) -> bool:
    """A row with one word in it is not, and nor is a ruler of letters."""
    if len(text) > _LONGEST_ROW:
        return True
    parts = re.findall(r"[^\s,;|]+", text)
    are_mostly_cells = 4 * sum(len(part) < 2 or part.isdigit() for part in parts) >= 3 * len(parts)
    letters = {each for each in text.lstrip()[1:] if each.isalpha()}
    return len(letters) > _MOST_LETTERS and not are_mostly_cells and "ABCDE" not in text
