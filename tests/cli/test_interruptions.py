"""Ctrl+C, a closed terminal and closed streams."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.commands import DATA, QTMINES, ROOT, as_in_a_terminal, qtmines_json

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and sh")

AS_SOON_AS_IT_STARTS = """
import sys
from qtmines import __main__
from qtmines.system import startup
begin = startup.begin_loading
startup.begin_loading = lambda: (print("started", flush=True), begin())
sys.exit(__main__.main())
"""


def start(*command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=ROOT, text=True, preexec_fn=as_in_a_terminal, **pipes)


@pytest.mark.parametrize("command", ["terminal", "autoplay --games 99999 --jobs 2", "--level easy"])
def test_ctrl_c_is_quiet_at_any_moment_of_the_start(command):
    for delay_s in (0, 0.03, 0.08, 0.15, 0.25, 0.35, 0.5):
        with start(sys.executable, "-c", AS_SOON_AS_IT_STARTS, *command.split()) as process:
            assert process.stdout.readline() == "started\n"
            time.sleep(delay_s)
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the children too
            assert process.wait(60) in (0, 130), delay_s
            complaints = [line for line in process.stderr if "does not support" not in line]
            assert complaints == [], delay_s


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_terminal_game_that_is_cut_off_is_recorded(name):
    with start(*QTMINES, "terminal", "--size", "3x3", "--mines", "7") as process:
        print("2 2", file=process.stdin, flush=True)
        assert any(" * 7 *" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        assert (process.wait(60), process.stderr.read()) == (130, "")
    assert [game["outcome"] for game in qtmines_json("history")] == ["abandoned"]


@pytest.mark.parametrize("closing", [">&-", "<&-", "2>&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("terminal --level easy", 0),
        ("history --csv", 0),
        ("autoplay --games 3 --jobs 2", 0),
        (f"analyze {DATA / 'boards' / 'good' / 'clean.mine'}", 0),
        ("analyze nowhere", 2),
    ],
)
def test_closed_streams_raise_nothing(command, status, closing):
    shell = ["sh", "-c", f'"$@" {closing}', "sh", *QTMINES, *command.split()]
    done = subprocess.run(shell, input="", capture_output=True, text=True, cwd=ROOT, timeout=60)
    assert (done.returncode, len(done.stderr.splitlines()) <= bool(status)) == (status, True), done
