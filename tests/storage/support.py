import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from qtmines.storage import files, notices
from tests.commands import QTMINES, ROOT

ONE_CLICK_GAME = ("terminal", "--size", "2x2", "--mines", "3")
needs_permissions = pytest.mark.skipif(not shutil.which("setpriv"), reason="needs Linux's setpriv")


def watched(store, note=lambda notice: (notice.problem, notice.io_failure)):
    """A list that gains each of the store's notices."""
    told = []
    store.notices.listen(lambda notice: told.append(note(notice)))
    return told


def times(store):
    return [entry.time_ms for entry in store.heroes.entries()]


def sql(path, script):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(script).fetchall()


def lock_of(ini):
    """As another window holds it while it writes."""
    return files.locked(ini.with_name("settings.guard"), 0)


@contextmanager
def full_disk():
    """For this process and its children: no file takes more than ten bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def edit(path, old, new):
    data = path.read_bytes()
    assert old in data
    path.write_bytes(data.replace(old, new))


def run_bound(*arguments, typed="", program=QTMINES):
    """Bound by permissions, as even root is once it gives up its right to go anywhere."""
    rights = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    command = [*(rights if os.geteuid() == 0 else []), *program, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=ROOT)


@contextmanager
def held_open(path):
    """As a virus scanner holds it. Only on Windows does that stop anything: elsewhere we act it."""
    with path.open("rb"), pytest.MonkeyPatch.context() as patch:
        if sys.platform != "win32":

            def refusing(real):
                def act(*paths, **options):
                    if Path(paths[-1]) == path:
                        raise PermissionError(errno.EACCES, "Access is denied", str(path))
                    return real(*paths, **options)

                return act

            class HeldSaveFile(files.QSaveFile):
                def commit(self):
                    if Path(self.fileName()) == path:
                        self.cancelWriting()
                    return super().commit()

            patch.setattr(Path, "replace", refusing(Path.replace))
            patch.setattr(Path, "unlink", refusing(Path.unlink))
            patch.setattr(files, "QSaveFile", HeldSaveFile)
            patch.setitem(notices.IO_FAILURES, errno.EACCES, notices.IoFailure.HELD)
        yield


@contextmanager
def held_from_everyone(path):
    """Opened with no sharing at all, as some backup programs do."""
    winapi = pytest.importorskip("_winapi", reason="only Windows can hold a file so")
    handle = winapi.CreateFile(str(path), winapi.GENERIC_READ, 0, 0, winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        winapi.CloseHandle(handle)
