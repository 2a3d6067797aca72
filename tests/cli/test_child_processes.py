import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from qtmines.system import installation
from tests.commands import ROOT

# The worker shares the parent's standard error, so that pipe closes when both are gone.
PARENT = """
import subprocess, sys, time
from qtmines.system.installation import worker_command
from qtmines.workers.worker import pack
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


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows an orphan keeps its parent's id")
def test_the_watch_that_other_systems_use():
    child = (
        "import os, time, qtmines.workers.child_process as c; c.watch_in_a_thread(os.getppid());"
    )
    parent = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]])"
    check_the_child_ends_with(parent, child + BUSY + "time.sleep(120)")


# Each way that qtmines starts a child, from a program that has no console.
ASKS_EACH_CHILD = """
from PySide6.QtCore import QCoreApplication
from qtmines.gui.support.worker import Worker
from qtmines.play.jobs import Job
from qtmines.workers.worker import call_in_child
from qtmines.workers.pool import WorkerPool
question = "__import__('sys').executable"
programs = [call_in_child(eval, question, timeout_s=60)]
programs.append((pool := WorkerPool(1)).submit(eval, question).result())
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
    assert [*map(is_a_windowed_program, done.stdout.splitlines())] == [False] * 3, done


def test_the_workers_of_the_windowed_bundle_are_its_console_program(monkeypatch, tmp_path):
    monkeypatch.setattr(installation, "IS_BUNDLE", True)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "qtmines-gui.exe"))
    assert installation.worker_command()[0] == str(tmp_path / "qtmines.exe")
