"""Reading and writing whole files, with the size limit and the encodings that people use."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path

from qtmines.refusal import Cause, Refusal

LARGEST_FILE_MIB = 16
LARGEST_FILE = LARGEST_FILE_MIB * 2**20

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_file(path: Path) -> bytes:
    try:
        # A pipe or a device could block for ever.
        mode = path.stat().st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            raise Refusal(Cause.UNKNOWN_FORMAT)
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(Cause.CANNOT_READ, error=error) from error
    if len(data) > LARGEST_FILE:
        raise Refusal(Cause.TOO_BIG, most=LARGEST_FILE_MIB)
    if not data:
        raise Refusal(Cause.EMPTY)
    return data


def replace_file(path: Path, data: bytes) -> None:
    """A crash leaves the old content or the new, never a mixture. Raises OSError."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        write_durably(draft, data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_durably(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_file(path: Path, data: bytes) -> None:
    """Write a file that the player asked for."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe is written to, never replaced
        else:
            replace_file(path.resolve(), data)
    except OSError as error:
        raise Refusal(Cause.CANNOT_WRITE, error=error) from error


def decode_text(data: bytes) -> str:
    """Text with `\\n` line ends. Bytes that fit no encoding become U+FFFD."""
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Unmarked UTF-16: Latin letters have a zero in every other byte.
    head = data[:200]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if len(head) >= 8 and abs(even - odd) > len(head) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    as_utf8 = data.decode("utf-8", "replace")
    damaged = as_utf8.count("\ufffd")
    # UTF-8 with one bad byte is still UTF-8, even where GBK would accept all of it.
    sound = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - damaged
    if damaged and damaged * 2 > sound:
        with suppress(UnicodeDecodeError):
            return data.decode("gb18030")
    return as_utf8
