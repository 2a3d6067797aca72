"""Asks the system to end a worker with its parent, to cap its memory, and to hide its crash."""

import ctypes
import os
import signal
import sys
import time
from functools import cache

_SET_PARENT_DEATH_SIGNAL, _SET_DUMPABLE = 1, 4  # Linux's prctl
_POLL_INTERVAL_S = 0.5


def exit_with_parent(parent: int) -> None:
    """Has the system end this process with its parent, even inside a library's endless loop."""
    if sys.platform == "win32":
        _give_parent_a_job(parent)
    elif sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)
        _exit_if_orphaned(parent)  # it may have died already
    else:
        poll_parent(parent)


def poll_parent(parent: int) -> None:
    """Starts a thread that ends this process once its parent is gone. macOS has no other way."""
    from threading import Thread

    def watch() -> None:
        while True:
            _exit_if_orphaned(parent)
            time.sleep(_POLL_INTERVAL_S)

    Thread(target=watch, daemon=True).start()


def _exit_if_orphaned(parent: int) -> None:
    if os.getppid() != parent:
        os._exit(0)


@cache  # a worker may read thousands of files, and on Windows each call would nest a job
def prepare_for_untrusted_input(most_bytes: int) -> None:
    """Caps this process's memory, and makes a crash leave no core file and show no dialog."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.SetErrorMode(msvcrt.SEM_NOGPFAULTERRORBOX)
        _join_a_new_job(_JobLimits(flags=_LIMIT_MEMORY, process_memory=most_bytes))
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if sys.platform == "linux":
            # A core handler behind a pipe, such as systemd's, ignores the limit above.
            ctypes.CDLL(None).prctl(_SET_DUMPABLE, 0, 0, 0, 0)
            _, hard = resource.getrlimit(resource.RLIMIT_DATA)
            if hard == resource.RLIM_INFINITY or hard > most_bytes:
                resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, hard))


if sys.platform == "win32":
    import _winapi

    _LIMIT_MEMORY, _KILL_ON_CLOSE = 0x100, 0x2000
    _EXTENDED_LIMITS = 9
    _NO_SUCH_PROCESS = 87

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on 64 bits."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("other_limits_and_counters", ctypes.c_uint64 * 11),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def _join_a_new_job(limits: _JobLimits) -> int:
        kernel = ctypes.windll.kernel32
        job: int = kernel.CreateJobObjectW(None, None)  # a handle fits in 32 bits
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(_winapi.GetCurrentProcess()))
        return job

    def _give_parent_a_job(parent: int) -> None:
        """Leaves the parent the only handle of a job object, which ends when that handle closes."""
        job = _join_a_new_job(_JobLimits(flags=_KILL_ON_CLOSE))
        try:
            holder = _winapi.OpenProcess(_winapi.PROCESS_DUP_HANDLE, False, parent)
        except OSError as error:
            if error.winerror == _NO_SUCH_PROCESS:
                os._exit(0)
            return  # not allowed; the closing of the pipe will have to do
        handing_over = _winapi.DUPLICATE_SAME_ACCESS | _winapi.DUPLICATE_CLOSE_SOURCE
        _winapi.DuplicateHandle(_winapi.GetCurrentProcess(), job, holder, 0, False, handing_over)
        _winapi.CloseHandle(holder)
