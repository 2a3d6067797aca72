"""Ctrl+C: quiet at any moment, and an exception only where that is safe."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130
ENDINGS = tuple(getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name))
"""What a kill and a closed terminal send."""
_REPEAT_AFTER_S = 0.01


def exit_on_interrupt() -> None:
    """An exception inside PySide's loading aborts the process. Stored data survives any exit."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))


@contextmanager
def interruptible(*more_signals: int) -> Iterator[None]:
    """Inside, Ctrl+C or any of these signals raises KeyboardInterrupt, once."""
    found = {number: signal.getsignal(number) for number in (signal.SIGINT, *more_signals)}
    before = {number: handler for number, handler in found.items() if handler is not signal.SIG_IGN}
    arrived = []

    def interrupt(number: int, _: object) -> None:
        arrived.append(number)
        for each in before:
            signal.signal(each, signal.SIG_IGN)  # so that tidying up is not interrupted too
        raise KeyboardInterrupt

    def listen() -> None:
        for number in before:
            signal.signal(number, interrupt)

    def repeat_if_dropped(dropped: "sys.UnraisableHookArgs") -> None:
        """Python drops what is raised in a finaliser, and each import runs one."""
        if arrived and dropped.exc_type is KeyboardInterrupt:
            listen()
            _send_soon(arrived.pop())
        else:
            report(dropped)

    report, sys.unraisablehook = sys.unraisablehook, repeat_if_dropped
    listen()
    try:
        yield
    except Exception as error:
        if arrived:  # what was cut off may fail to tidy up, as `rmtree` does
            raise KeyboardInterrupt from error
        raise
    finally:
        sys.unraisablehook = report
        for number, handler in before.items():
            if signal.getsignal(number) is interrupt:
                signal.signal(number, handler)


def _send_soon(number: int) -> None:
    import threading

    def send() -> None:
        if hasattr(signal, "pthread_kill"):
            signal.pthread_kill(receiver, number)  # wakes it from a read too
        else:
            signal.raise_signal(number)

    receiver = threading.get_ident()
    threading.Timer(_REPEAT_AFTER_S, send).start()


@contextmanager
def interrupts_held_back() -> Iterator[None]:
    """Ctrl+C takes effect at the end: it could leave a lock held or a child half started."""
    with _put_off(), _hidden_from_children():
        yield


@contextmanager
def _put_off() -> Iterator[None]:
    """Blocking a signal is not enough: another thread takes it, and Python raises it here."""
    import threading

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    found = {number: signal.getsignal(number) for number in (signal.SIGINT, *ENDINGS)}
    before = {number: handler for number, handler in found.items() if callable(handler)}
    arrived = []
    for number in before:
        signal.signal(number, lambda number, _: arrived.append(number))
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if arrived:
            before[arrived[0]](arrived[0], None)


@contextmanager
def _hidden_from_children() -> Iterator[None]:
    """A child that starts in here does not see Ctrl+C, which would print its own traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
