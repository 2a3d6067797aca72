"""Connects the process to its terminal: the standard streams, and the signals that end it.

The streams may be closed, absent, or in a code page that has no Chinese.
"""

import codecs
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
_STOP_SIGNALS = [n for n in signal.Signals if n.name in ("SIGINT", "SIGTERM", "SIGHUP")]
"""Windows has no SIGHUP."""


def on_stop_signals(handler: Callable[[int, Any], object] | signal.Handlers) -> None:
    """Sets the handler for Ctrl+C, a kill and a closed terminal, unless `nohup` ignores them."""
    for number in _STOP_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off KeyboardInterrupt until the block ends, so that what it stores is whole."""
    arrived: list[int] = []
    raising = [n for n in _STOP_SIGNALS if signal.getsignal(n) is signal.default_int_handler]
    for number in raising:
        signal.signal(number, lambda number, _: arrived.append(number))
    try:
        yield
    finally:
        for number in raising:
            signal.signal(number, signal.default_int_handler)
    if arrived:
        raise KeyboardInterrupt


def prepare_streams() -> None:
    """Makes sure that any text can be printed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Nothing is read from a closed stream, and what is written to it is dropped.
        if getattr(sys, name) is None and (name, sys.platform) != ("stderr", "win32"):
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_lossless_encoding(stream), errors="replace")
    if sys.stderr is None:  # else qtmines-gui would end with no word
        sys.excepthook = lambda _kind, error, _trace: complain(repr(error))


def complain(message: str) -> None:
    """Prints one line on standard error, or shows a message box where there is no console."""
    if sys.stderr is not None:
        try:
            print(f"qtmines: {message}", file=sys.stderr, flush=True)
        except OSError:
            return  # nobody is reading
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, "qtmines", _ERROR_ICON | _IN_FRONT)


def _lossless_encoding(stream: io.TextIOWrapper) -> str:
    """Picks an encoding that holds any script. Windows gives pipes a code page that does not."""
    was_chosen = os.environ.get("PYTHONIOENCODING") and not sys.flags.ignore_environment
    if was_chosen or stream.isatty():
        return stream.encoding
    # A Chinese Windows expects GBK from a pipe. GB 18030 is GBK with the rest of Unicode added.
    is_chinese = codecs.lookup(stream.encoding).name in ("gb2312", "gbk", "gb18030")
    return "gb18030" if is_chinese else "utf-8"
