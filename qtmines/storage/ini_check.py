"""Finds the damage in an INI file that QSettings would read without a word, then destroy."""

import re
from typing import NamedTuple

from qtmines.formats.files import decode_text

# Compiled on first use, which most launches never reach.
_SOUND_LINE = r"""(?x) \s* ( [;\#].*
    | \[ [\w%.\ -]+ \] \s*
    | [\w%\\/.-][\w%\\/.\ \t-]* = ( [^"\\] | \\. | " ( [^"\\] | \\. )* " )*
    )?"""
_NOT_TEXT = r"[\x00-\x08\x0e-\x1f\ufffd]"
_TYPED_VALUE = r'[^=]*=\s*"?@\w+\('
_LONGEST_LINE = 10_000


class Inspection(NamedTuple):
    text: str
    """The sound lines alone."""
    is_damaged: bool
    is_as_written: bool
    """Whether QSettings can be trusted with the file as it is."""


def inspect_ini(data: bytes, last_good: bytes) -> Inspection:
    if data == last_good:  # as at nearly every launch
        return Inspection(decode_text(data), is_damaged=False, is_as_written=True)
    whole = decode_text(data)
    # A file cut between two lines, or inside a plain value, looks sound except beside its backup.
    kept, good = whole.rstrip().rstrip("\ufffd"), decode_text(last_good).rstrip()
    is_cut = kept != good and good.startswith(kept)
    lines = whole.split("\n")
    if is_cut:
        lines[-1] = ""
    sound = [line for line in lines if _is_sound(line)]
    # We store only strings. PySide would unpickle a value such as `@Variant(...)`.
    text = "\n".join(line for line in sound if not re.match(_TYPED_VALUE, line))
    is_damaged = is_cut or len(sound) < len(lines)
    is_as_written = not is_damaged and text.encode() == data.replace(b"\r\n", b"\n")
    return Inspection(text, is_damaged, is_as_written)


def _is_sound(line: str) -> bool:
    if len(line) > _LONGEST_LINE or re.search(_NOT_TEXT, line):
        return False
    return re.fullmatch(_SOUND_LINE, line) is not None
