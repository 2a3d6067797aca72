"""Asks the player, at a keyboard or through a pipe, and parses what they type."""

import re
import sys
import unicodedata
from enum import Enum, auto
from functools import cache

from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import LEVELS, Size
from qtmines.errors.refusal import Refusal
from qtmines.formats.files import decode_text
from qtmines.terminal.display import draw_table
from qtmines.text.language import in_every_language, tr
from qtmines.text.names import board_name, level_name, size_text
from qtmines.text.refusals import explain_refusal

_LONGEST_LINE = 4096


class Keyword(Enum):
    """A typed command that names no cell."""

    QUIT = auto()
    HINT = auto()
    UNDO = auto()


_MOVE = re.compile(r"([^\W\d]*) ?[(\[]? ?(\d{1,6})(?: ?[,;、] ?| )(\d{1,6}) ?[)\]]?")
_CUSTOM_SIZE = re.compile(r"(\d{1,6})\D{1,3}(\d{1,6})\D{1,3}(\d{1,6})")


def _normalized(line: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", line).lower().split())


def parse_command(line: str) -> Move | Keyword | None:
    """Returns the command, or None if the line is none. A move's cell may be off the board."""
    text = _normalized(line)
    match = _MOVE.fullmatch(text)
    if match and isinstance(action := _words().get(match[1]), Action):
        return Move(action, (int(match[2]) - 1, int(match[3]) - 1))
    word = _words().get(text)
    return word if isinstance(word, Keyword) else None


def parse_level(line: str) -> Size | None:
    """Reads a level's number or name, or rows, columns and mines, which may be out of range."""
    text = _normalized(line)
    for number, (level, size) in enumerate(LEVELS.items(), 1):
        if text in (str(number), level, _normalized(level_name(level))):
            return size
    match = _CUSTOM_SIZE.fullmatch(text)
    return Size(*map(int, match.groups())) if match else None


def parse_answer(line: str) -> bool | None:
    answer = _words().get(_normalized(line))
    return answer if isinstance(answer, bool) else None


@cache
def _words() -> dict[str, Keyword | Action | bool]:
    spellings: dict[Keyword | Action | bool, set[str]] = {
        Keyword.QUIT: in_every_language("q quit exit", context="words to type"),
        Keyword.HINT: in_every_language("h hint", context="words to type"),
        Keyword.UNDO: in_every_language("u undo", context="words to type"),
        Action.OPEN: in_every_language("o open", context="words to type"),
        Action.MARK: in_every_language("f flag", context="words to type"),
        Action.CHORD: in_every_language("c chord", context="words to type"),
        True: in_every_language("y yes", context="words to type"),
        False: in_every_language("n no", context="words to type"),
    }
    words = {w: meaning for meaning, lists in spellings.items() for w in " ".join(lists).split()}
    return words | {"": Action.OPEN}


class Quit(Exception):
    """The player typed q, or the input ended."""


def read_line(prompt: str) -> str:
    """Prints the prompt and returns the next line. It drops the rest of an overlong one."""
    print(prompt, end=" ", flush=True)
    line = tail = sys.stdin.buffer.readline(_LONGEST_LINE)
    while len(tail) == _LONGEST_LINE and not tail.endswith(b"\n"):
        tail = sys.stdin.buffer.readline(_LONGEST_LINE)
    if not line or not sys.stdin.isatty():
        print()  # nobody's Enter key has ended the prompt's line
    if not line:
        raise Quit
    return decode_text(line, has_names=True).strip()


def ask(prompt: str) -> str:
    """Reads a line, and raises `Quit` if it says to quit."""
    line = read_line(prompt)
    if parse_command(line) is Keyword.QUIT:
        raise Quit
    return line


def ask_yes_or_no(question: str) -> bool:
    while (answer := parse_answer(ask(f"{question} (y/n)"))) is None:
        print(tr("Type y or n."))
    return answer


def ask_size(default: Size) -> Size:
    levels = enumerate(LEVELS.items(), 1)
    rows = [[f" {number}", level_name(level), size_text(size)] for number, (level, size) in levels]
    print(draw_table(rows))
    prompt = tr("Choose a level, or type rows, columns and mines [{default}]:").format(
        default=board_name(default)
    )
    while line := ask(prompt):
        try:
            if size := parse_level(line):
                return size.checked()
            print(tr("Type a level's number or name, or a size such as 12 20 30."))
        except Refusal as refusal:
            print(explain_refusal(refusal))
    return default
