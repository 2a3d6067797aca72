"""Reads a file within the size limit, and turns bytes into text."""

import errno
import stat
from pathlib import Path
from typing import BinaryIO

from qtmines.errors.file_errors import error_for, real_cause
from qtmines.errors.refusal import Cause, Refusal

LARGEST_FILE_MIB = 16
LARGEST_FILE = LARGEST_FILE_MIB * 2**20

_CHINESE = "gb18030"
"""It includes GBK, the code page of Chinese Windows."""
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Offered Windows-1252 too, chardet takes GBK for it where English or one name fills the text.
_FOR_A_TEXT = (*_UNICODE, _CHINESE)
_FOR_A_NAME = ("ascii", "utf-8", _CHINESE, "cp1252")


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


def detect_encoding(data: bytes, candidates: tuple[str, ...] = _FOR_A_TEXT) -> str:
    """Returns the likeliest of the candidates. Nothing else in qtmines guesses an encoding."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=LARGEST_FILE,
        include_encodings=candidates,
        no_match_encoding=_CHINESE,
        compat_names=False,
    )
    return found["encoding"] or _CHINESE  # it names none for bytes that look binary


def decode_text(data: bytes) -> str:
    """Returns the text with `\\n` line ends. A byte that does not fit becomes U+FFFD."""
    text = data.decode(detect_encoding(data), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_name(data: bytes) -> str:
    """Decodes a player's name that stands alone, and may be in a Western code page."""
    return data.decode(detect_encoding(data, _FOR_A_NAME), "replace")
