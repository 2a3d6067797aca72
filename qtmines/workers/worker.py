"""Runs functions in a child process, where they can neither stall nor crash the window.

A job is a pickled (function, arguments) on the child's standard input. The child answers on its
standard output with any number of PROGRESS replies, then one RESULT or ERROR. A function that
is a generator yields its progress and returns its result.
"""

import os
import pickle
import signal
import struct
import sys
import traceback
from collections.abc import Callable, Generator
from enum import Enum, auto
from typing import TypeVar, cast

from qtmines.errors.refusal import Cause, Refusal
from qtmines.system.installation import worker_command

_LENGTH = struct.Struct("<Q")
_Result = TypeVar("_Result")


class Reply(Enum):
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()


def pack(message: object) -> bytes:
    body = pickle.dumps(message)
    return _LENGTH.pack(len(body)) + body


def take_reply(received: bytearray) -> tuple[Reply, object] | None:
    """Remove and return the first reply, if all of it has arrived."""
    if len(received) < _LENGTH.size:
        return None
    end = _LENGTH.size + _LENGTH.unpack_from(received)[0]
    if len(received) < end:
        return None
    body = received[_LENGTH.size : end]
    del received[:end]
    return cast(tuple[Reply, object], pickle.loads(body))


def call_in_child(
    function: Callable[..., _Result], *arguments: object, timeout_s: float
) -> _Result:
    """Run one job in a process of its own, and wait for it."""
    import subprocess
    import tempfile

    try:
        # In a folder of its own, since ms_toollib writes a crash.log where it stands.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            child = subprocess.run(
                worker_command(),
                input=pack((function, arguments)),
                capture_output=True,
                cwd=folder,
                timeout=timeout_s,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
    except (subprocess.TimeoutExpired, OSError) as error:
        raise Refusal(Cause.WORKER_STOPPED) from error
    reply = take_reply(bytearray(child.stdout))
    if reply is None:
        raise Refusal(Cause.WORKER_STOPPED)
    if reply[0] is Reply.ERROR:
        raise cast(Exception, reply[1])
    return cast(_Result, reply[1])


def serve(parent: int) -> None:
    """Answer jobs until the parent closes the pipe or dies."""
    from qtmines.workers.child_process import end_with

    end_with(parent)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs, replies = open(0, "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    # What a library prints must not get among the replies.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def send(kind: Reply, value: object) -> None:
        try:
            replies.write(pack((kind, value)))
            replies.flush()
        except OSError:
            os._exit(0)

    while len(length := jobs.read(_LENGTH.size)) == _LENGTH.size:
        try:
            function, arguments = pickle.loads(jobs.read(_LENGTH.unpack(length)[0]))
            send(Reply.RESULT, _finish(function(*arguments), send))
        except Refusal as refusal:
            send(Reply.ERROR, refusal)
        except Exception:
            send(Reply.ERROR, RuntimeError(f"in a worker:\n{traceback.format_exc()}"))
    sys.exit(0)


def _finish(outcome: object, send: Callable[[Reply, object], None]) -> object:
    if not isinstance(outcome, Generator):
        return outcome
    try:
        while True:
            send(Reply.PROGRESS, next(outcome))
    except StopIteration as end:
        return end.value
