"""What a child process asks of the system: to end with its parent, and to crash harmlessly."""

import ctypes
import os
import signal
import sys
import time
from functools import cache

_SET_PARENT_DEATH_SIGNAL, _SET_DUMPABLE = 1, 4  # Linux's prctl
_LOOK_EVERY_S = 0.5


def end_with(parent: int) -> None:
    """Where it can, the system itself ends the child, even inside a library's endless loop."""
    if sys.platform == "win32":
        _tie_to_the_parent(parent)
    elif sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)
        _end_if_orphaned(parent)  # it may have died already
    else:
        watch_in_a_thread(parent)


def watch_in_a_thread(parent: int) -> None:
    from threading import Thread

    def watch() -> None:
        while True:
            _end_if_orphaned(parent)
            time.sleep(_LOOK_EVERY_S)

    Thread(target=watch, daemon=True).start()


def _end_if_orphaned(parent: int) -> None:
    if os.getppid() != parent:
        os._exit(0)


@cache  # a worker may read thousands of files, and on Windows each call would nest a job
def limit_the_harm(most_bytes: int) -> None:
    """A crash leaves no core file and shows no dialog, and memory runs out early."""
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

    def _tie_to_the_parent(parent: int) -> None:
        """A job ends with its last handle, and the parent is left holding the only one."""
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
