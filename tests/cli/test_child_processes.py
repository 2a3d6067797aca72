"""The worker processes: what they may cost, and what they may leave behind."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.reading import read_replay
from qtmines.formats.replays.toollib import read_with_ms_toollib
from qtmines.system import installation
from qtmines.workers.pool import WorkerPool, read_ahead
from tests.archives import folder_of, replay
from tests.commands import QTMINES, ROOT

# The worker shares the parent's standard error, so that pipe closes when both are gone.
PARENT = """
import subprocess, sys, time
from qtmines.system.installation import worker_command
from qtmines.workers.child import pack
worker = subprocess.Popen(worker_command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
worker.stdin.write(pack((exec, (sys.argv[1],))))
worker.stdin.flush()
time.sleep(120)
"""
BUSY = "import os, sys; print(os.getpid(), file=sys.stderr, flush=True);"


def check_the_child_ends_with(*parent):
    command = [sys.executable, "-c", *parent]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as process:
        child = int(process.stderr.readline())
        process.kill()
        try:
            process.communicate(timeout=30)
        except subprocess.TimeoutExpired:
            os.kill(child, signal.SIGTERM)
            pytest.fail("the child outlived its parent")


@pytest.mark.skipif(sys.platform == "darwin", reason="there a thread watches, which needs the GIL")
def test_a_worker_ends_with_its_killed_parent_even_inside_a_call_that_never_yields():
    check_the_child_ends_with(PARENT, BUSY + "sum(range(10**12))")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="on Windows an orphan keeps its parent's id")
def test_the_watch_that_other_systems_use():
    child = "import os, time, qtmines.workers.limits as c; c.poll_parent(os.getppid());"
    parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
    check_the_child_ends_with(parent, child + BUSY + "time.sleep(120)")


# Each way that qtmines starts a child, from a program that has no console.
ASKS_EACH_CHILD = """
from PySide6.QtCore import QCoreApplication
from qtmines.gui.support.worker import Worker
from qtmines.play.jobs import Job
from qtmines.workers.pool import WorkerPool
question = "__import__('sys').executable"
programs = [(pool := WorkerPool(1)).submit(eval, question).result()]
pool.close()
worker = Worker(app := QCoreApplication(), stays_ready=True)
take = lambda answer: (programs.append(answer), app.quit())
worker.run(Job(eval, (question,), take, take))
app.exec()
worker.stop()
print(*programs, sep="\\n")
"""


def is_a_windowed_program(path):
    program = Path(path).read_bytes()
    header = int.from_bytes(program[0x3C:0x40], "little")
    return program[header + 0x5C] == 2  # the PE format's subsystem


@pytest.mark.skipif(sys.platform != "win32", reason="about Windows")
def test_no_child_is_a_windowed_program_for_which_windows_shows_the_busy_cursor():
    windowed = Path(sys.executable).with_name("pythonw.exe")
    assert is_a_windowed_program(windowed)
    command = [windowed, "-c", ASKS_EACH_CHILD]
    done = subprocess.run(command, input="", capture_output=True, text=True, cwd=ROOT, timeout=120)
    assert [*map(is_a_windowed_program, done.stdout.splitlines())] == [False] * 2, done


def test_the_workers_of_the_windowed_bundle_are_its_console_program(monkeypatch, tmp_path):
    monkeypatch.setattr(installation, "IS_BUNDLE", True)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "qtmines-gui.exe"))
    assert installation.worker_command()[0] == str(tmp_path / "qtmines.exe")


@pytest.fixture
def pool(tmp_path):
    with closing(WorkerPool(1, tmp_path, timeout_s=60)) as pool:
        yield pool


def test_a_worker_that_dies_costs_only_its_job(pool):
    jobs = [(os.getpid,), (os.getpid,), (os._exit, 9), (os.getpid,)]
    first, second, fatal, last = [pool.submit(*job) for job in jobs]
    assert fatal.exception().cause is Cause.WORKER_STOPPED
    assert first.result() == second.result() != last.result()


def test_a_worker_that_hangs_is_killed():
    with closing(WorkerPool(1, timeout_s=0.2)) as pool:
        hung, behind_it = pool.submit(time.sleep, 600), pool.submit(time.sleep, 600)
        assert hung.exception(60).cause is behind_it.exception(60).cause is Cause.WORKER_STOPPED


def test_closing_the_pool_waits_for_no_job(pool):
    pool.submit(os.getpid).result()
    running, waiting = pool.submit(time.sleep, 30), pool.submit(time.sleep, 30)
    while not running.running():
        time.sleep(0.01)
    pool.close()
    assert (running.exception().cause, waiting.cancelled()) == (Cause.WORKER_STOPPED, True)


def test_a_bug_in_a_job_comes_back_with_its_traceback(pool):
    assert "ZeroDivisionError" in str(pool.submit(divmod, 1, 0).exception())


def test_what_a_job_prints_is_dropped(capfd):
    with closing(WorkerPool(1)) as pool:
        assert [pool.submit(os.write, stream, b"noise").result() for stream in (1, 2)] == [5, 5]
    assert capfd.readouterr() == ("", "")


def test_only_so_many_jobs_are_submitted_ahead():
    numbers = iter(range(10))
    results = read_ahead(numbers, 3)
    assert (next(results), next(numbers), [*results]) == (0, 3, [1, 2, *range(4, 10)])


def test_a_worker_imports_nothing_from_the_player_s_folder(tmp_path, monkeypatch):
    for module in ("signal", "struct", "qtmines"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with closing(WorkerPool(1)) as pool:
        assert pool.submit(abs, -1).result() == 1


@pytest.fixture
def reader(pool):
    """A worker that has read a replay with ms_toollib."""
    pytest.importorskip("ms_toollib")
    assert pool.submit(read_with_ms_toollib, "EVF", replay(1000)).result().player == "Ann"
    return pool


IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
has_a_memory_cap = pytest.mark.skipif(
    sys.platform == "darwin" or IS_WINE, reason="macOS and Wine enforce no cap"
)


@has_a_memory_cap
def test_a_replay_s_reader_cannot_take_a_gigabyte(reader):
    assert reader.submit(eval, "len(bytes(2**28))").result() == 2**28
    assert "MemoryError" in str(reader.submit(eval, "len(bytes(2**30))").exception())


@pytest.mark.slow
@has_a_memory_cap
def test_a_file_that_would_fill_the_memory_is_stopped_before_it_is_read_through():
    pytest.importorskip("ms_toollib")
    # Two bytes make an event. With no cap this takes 1.2 GB, and is then found to be too long.
    game = replay(1000)
    with pytest.raises(Refusal) as refusal:
        read_replay(Path("game.evf"), game[:-3] + b"\x51\0" * 1_790_000 + game[-3:])
    assert refusal.value.cause is Cause.REPLAY_UNREADABLE


def test_a_replay_s_reader_leaves_no_core_file_and_shows_no_dialog(reader):
    if sys.platform == "win32":
        import msvcrt

        assert reader.submit(msvcrt.GetErrorMode).result() & msvcrt.SEM_NOGPFAULTERRORBOX
    else:
        import resource

        assert reader.submit(resource.getrlimit, resource.RLIMIT_CORE).result() == (0, 0)


@pytest.mark.parametrize("command", ["inspect", "import"])
def test_a_reader_that_aborts_leaves_no_file_and_one_line(tmp_path, command):
    pytest.importorskip("ms_toollib")
    folder = folder_of(tmp_path / "player", {"cut.evf": replay(1000)[:-9]})
    (temporary := tmp_path / "temporary").mkdir()
    done = subprocess.run(
        [*QTMINES, command, "cut.evf"],
        input=b"",
        capture_output=True,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(temporary)},
        timeout=120,
    )
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert [*tmp_path.rglob("crash.log"), *temporary.iterdir()] == []
