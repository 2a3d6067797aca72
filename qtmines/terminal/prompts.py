"""Questions to the player, from a keyboard or a pipe."""

import sys

from qtmines.engine.kinds import LEVELS, Size
from qtmines.errors.refusal import Refusal
from qtmines.formats.files import decode_text
from qtmines.terminal.commands import Word, parse_answer, parse_command, parse_level
from qtmines.text.language import tr
from qtmines.text.names import level_name, size_text
from qtmines.text.refusals import explain_refusal
from qtmines.text.tables import align

_LONGEST_LINE = 4096


class Quit(Exception):
    """The player typed q, or the input ended."""


def read_line(prompt: str) -> str:
    print(prompt, end=" ", flush=True)
    line = tail = sys.stdin.buffer.readline(_LONGEST_LINE)
    while len(tail) == _LONGEST_LINE and not tail.endswith(b"\n"):
        tail = sys.stdin.buffer.readline(_LONGEST_LINE)
    if not line or not sys.stdin.isatty():
        print()  # nobody's Enter key has ended the prompt's line
    if not line:
        raise Quit
    return decode_text(line).strip()


def ask(prompt: str) -> str:
    line = read_line(prompt)
    if parse_command(line) is Word.QUIT:
        raise Quit
    return line


def ask_yes_or_no(question: str) -> bool:
    while (answer := parse_answer(ask(f"{question} (y/n)"))) is None:
        print(tr("Type y or n."))
    return answer


def ask_size(default: Size) -> Size:
    levels = enumerate(LEVELS.items(), 1)
    rows = [[f" {number}", level_name(level), size_text(size)] for number, (level, size) in levels]
    print("\n".join(align(rows)))
    prompt = tr("Choose a level, or type rows, columns and mines [{default}]:").format(
        default=level_name(default.level) if default.level else size_text(default)
    )
    while line := ask(prompt):
        try:
            if size := parse_level(line):
                return size.checked()
            print(tr("Type a level's number or name, or a size such as 12 20 30."))
        except Refusal as refusal:
            print(explain_refusal(refusal))
    return default
