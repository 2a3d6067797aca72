"""Reads what the player types."""

import re
import unicodedata
from enum import Enum, auto

from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import LEVELS, Size
from qtmines.text.names import level_name


class Word(Enum):
    QUIT = auto()
    HINT = auto()
    UNDO = auto()


_WORDS = {
    **dict.fromkeys(("q", "quit", "exit", "退出"), Word.QUIT),
    **dict.fromkeys(("h", "hint", "提示"), Word.HINT),
    **dict.fromkeys(("u", "undo", "撤销"), Word.UNDO),
}
_ACTIONS = {
    **dict.fromkeys(("", "o", "open", "翻开"), Action.OPEN),
    **dict.fromkeys(("f", "flag", "标记"), Action.MARK),
    **dict.fromkeys(("c", "chord", "双击"), Action.CHORD),
}
_MOVE = re.compile(r"([^\W\d]*) ?[(\[]? ?(\d{1,6})(?: ?[,;、] ?| )(\d{1,6}) ?[)\]]?")
_CUSTOM_SIZE = re.compile(r"(\d{1,6})\D{1,3}(\d{1,6})\D{1,3}(\d{1,6})")


def tidy(line: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", line).lower().split())


def parse_command(line: str) -> Move | Word | None:
    """A move's cell may be off the board."""
    text = tidy(line)
    match = _MOVE.fullmatch(text)
    if match and match[1] in _ACTIONS:
        return Move(_ACTIONS[match[1]], (int(match[2]) - 1, int(match[3]) - 1))
    return _WORDS.get(text)


def parse_level(line: str) -> Size | None:
    """A level's number or name, or rows, columns and mines, which may be out of range."""
    text = tidy(line)
    for number, (level, size) in enumerate(LEVELS.items(), 1):
        if text in (str(number), level, tidy(level_name(level))):
            return size
    match = _CUSTOM_SIZE.fullmatch(text)
    return Size(*map(int, match.groups())) if match else None


def parse_answer(line: str) -> bool | None:
    text = tidy(line)
    if text in ("y", "yes", "是", "好"):
        return True
    return False if text in ("n", "no", "否", "不") else None
