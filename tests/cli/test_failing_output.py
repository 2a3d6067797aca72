"""A closed pipe, a full disk, and the errors that only look like them."""

import errno
import os
import subprocess
import sys

import pytest

from tests.commands import QTMINES, ROOT

FAILS_WITH = """
import os, sys
from qtmines.__main__ import main
from qtmines.cli import results
def fail(*_):
    raise OSError(int(sys.argv[1]), "the cause")
results.run_scores = fail
sys.exit(main(["scores"]))
"""
# As Windows answers for a closed pipe, and for a file on a network drive that has gone.
OUTPUT_SAYS_EINVAL = """
import errno, io, os, sys
from qtmines.__main__ import main
class Output(io.FileIO):
    def write(self, data):
        if os.fstat(1).st_ino == at_first:
            raise OSError(errno.EINVAL, "the cause")
        return len(data)
at_first = os.fstat(1).st_ino
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Output(1, "w", closefd=False)))
sys.exit(main(["scores"]))
"""


def run(*command, stdout=subprocess.PIPE):
    options = {"input": "", "stderr": subprocess.PIPE, "text": True, "cwd": ROOT, "timeout": 120}
    done = subprocess.run(command, stdout=stdout, **options)
    return done.returncode, done.stderr.splitlines()


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("code", [errno.EINVAL, errno.EPIPE, errno.ENOSPC])
def test_an_error_from_elsewhere_is_not_taken_for_the_output_s(code):
    status, (line,) = run(sys.executable, "-c", FAILS_WITH, str(code))
    assert status == 1
    assert "Unexpected error" in line
    assert "the cause" in line


@pytest.mark.parametrize(
    "command", ["--help", "scores", "history --csv", "generate --count 99999999", "terminal"]
)
def test_a_closed_pipe_ends_a_command_quietly(closed_pipe, command):
    assert run(*QTMINES, *command.split(), stdout=closed_pipe) == (0, [])


@pytest.mark.parametrize("files", [2, 200])
def test_a_closed_pipe_hides_no_failure(closed_pipe, tmp_path, files):
    missing = [f"{number:060}.avf" for number in range(files)]
    outcome = run(*QTMINES, "import", *missing, stdout=closed_pipe)
    assert outcome == (2, ["qtmines: None of the files could be read."])


@pytest.mark.skipif(sys.platform == "win32", reason="there the closed pipe above is the real thing")
def test_einval_is_a_closed_pipe_only_on_a_pipe(tmp_path):
    assert run(sys.executable, "-c", OUTPUT_SAYS_EINVAL) == (0, [])
    with (tmp_path / "scores.txt").open("w") as file:
        outcome = run(sys.executable, "-c", OUTPUT_SAYS_EINVAL, stdout=file)
    assert outcome == (2, ["qtmines: Cannot write the output: the cause."])


@pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full")
@pytest.mark.parametrize("command", ["--version", "scores", "generate --count 999"])
def test_output_that_the_disk_has_no_room_for_is_a_failure(command):
    with open("/dev/full", "w") as full:
        outcome = run(*QTMINES, *command.split(), stdout=full)
    assert outcome == (2, ["qtmines: Cannot write the output: the disk is full."])
