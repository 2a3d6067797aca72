"""Reads a file within the size limit, and turns bytes into text."""

import errno
import re
import stat
from pathlib import Path
from typing import BinaryIO

from qtmines.errors.refusal import Cause, Refusal, error_for, real_cause

LARGEST_FILE_MIB = 16
LARGEST_FILE = LARGEST_FILE_MIB * 2**20

_CHINESE = "gb18030"
"""It includes GBK, the code page of Chinese Windows."""
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,3}[\x80-\xff][@-~\x80-\xff]*")


def open_to_read(path: Path) -> BinaryIO:
    """Opens a regular file, or refuses with the reason."""
    try:
        if path.is_dir():  # Windows would only say "permission denied"
            raise error_for(errno.EISDIR, path)
        # A pipe or a device could block for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refusal(Cause.UNKNOWN_FORMAT)
        return path.open("rb")
    except OSError as error:
        raise Refusal(Cause.CANNOT_READ, error=real_cause(error)) from error


def read_file(path: Path) -> bytes:
    """Returns the whole file. An empty one is refused, and so is one over the limit."""
    try:
        with open_to_read(path) as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(Cause.CANNOT_READ, error=error) from error
    if len(data) > LARGEST_FILE:
        raise Refusal(Cause.TOO_BIG, most=LARGEST_FILE_MIB)
    if not data:
        raise Refusal(Cause.EMPTY)
    return data


def detect_encoding(data: bytes, *, has_names: bool = False) -> str:
    """Returns the likeliest encoding. Nothing else in qtmines guesses one.

    A board is Unicode or GBK. A text that `has_names`, and is English otherwise, may also be in
    Windows-1252. chardet then sees only the names, or the English would decide for that.
    """
    import chardet

    candidates = [*_UNICODE, _CHINESE]
    if has_names and not data.isascii() and b"\0" not in data:  # UTF-16 has zeros in its words
        data = b" ".join(dict.fromkeys(_FOREIGN_WORD.findall(data)))
        candidates.append("cp1252")
    found = chardet.detect(
        data,
        max_bytes=LARGEST_FILE,
        include_encodings=candidates,
        no_match_encoding=_CHINESE,
        compat_names=False,
    )
    return found["encoding"] or _CHINESE  # it names none for bytes that look binary


def decode_text(data: bytes, *, has_names: bool = False) -> str:
    """Returns the text with `\\n` line ends. A byte that does not fit becomes U+FFFD."""
    text = data.decode(detect_encoding(data, has_names=has_names), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
