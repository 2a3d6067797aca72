"""Reading files, with the size limit and the encodings that people use."""

import errno
import stat
from pathlib import Path
from typing import BinaryIO

from qtmines.errors.file_errors import error_for, real_cause
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.charsets import evident_encoding, likely_encoding

LARGEST_FILE_MIB = 16
LARGEST_FILE = LARGEST_FILE_MIB * 2**20


def open_to_read(path: Path) -> BinaryIO:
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


def decode_text(data: bytes) -> str:
    """Text with `\\n` line ends. Bytes that fit no encoding become U+FFFD."""
    text = data.decode(evident_encoding(data) or likely_encoding(data), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
