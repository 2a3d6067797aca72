"""Ctrl+C at the exact points where an exception would leave work half done."""

import os
import signal
import subprocess
import sys

import pytest

from tests.archives import folder_of, many, replay
from tests.commands import ROOT, as_in_a_terminal, qtmines_json

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

# Presses Ctrl+C as a C function returns, the first time that all the named ones are under way.
INTERRUPTED_AT = """
import os, signal, sys, threading, time, traceback
from qtmines.__main__ import main
def watch(frame, event, function):
    if event == "c_return":
        callers = {each.f_code.co_name for each, _ in traceback.walk_stack(frame)}
        if set(sys.argv[1].split()) <= {function.__name__, *callers}:
            sys.setprofile(None)
            os.killpg(0, getattr(signal, sys.argv[2]))
            time.sleep(0.05)
# Any thread may take a signal that the main one blocks.
threading.Thread(target=time.sleep, args=(600,), daemon=True).start()
sys.setprofile(watch)
sys.exit(main(sys.argv[3:]))
"""


def interrupted_at(point, *arguments, typed="", by="SIGINT"):
    command = [sys.executable, "-c", INTERRUPTED_AT, point, by, *arguments]
    options = {"cwd": ROOT, "stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=as_in_a_terminal, **options) as process:
        try:
            complaints = process.communicate(typed, timeout=30)[1]
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            pytest.fail("it hangs")
    return process.returncode, complaints


@pytest.mark.parametrize(
    "point",
    [
        pytest.param("_release_save start submit _play", id="starting a thread"),
        pytest.param("__enter__ wait _play", id="holding a game's lock"),
        pytest.param("kill close _play", id="ending the pool"),
    ],
)
def test_autoplay_stops_quietly(point):
    arguments = "autoplay", "--level", "easy", "--games", "20", "--jobs", "2"
    assert interrupted_at(point, *arguments) == (130, "")


@pytest.mark.parametrize(
    "point",
    [
        pytest.param("_release_save __new__ _import", id="making the progress bar"),
        pytest.param("_release_save start submit _begin", id="starting a thread"),
        pytest.param("__enter__ _finish read_replays", id="holding a file's lock"),
    ],
)
def test_an_import_stops_quietly(point, tmp_path):
    pytest.importorskip("ms_toollib")
    assert interrupted_at(point, "import", folder_of(tmp_path / "in", many(4))) == (130, "")


@pytest.mark.parametrize(
    "point",
    [
        pytest.param("cb call_in_child", id="in the finaliser of an import"),
        pytest.param("close rmtree", id="where it becomes an OSError"),
    ],
)
def test_reading_a_replay_stops_quietly(point, tmp_path):
    pytest.importorskip("ms_toollib")
    folder = folder_of(tmp_path / "in", {"game.evf": replay(1000)})
    assert interrupted_at(point, "inspect", folder / "game.evf") == (130, "")


@pytest.mark.parametrize("by", ["SIGINT", "SIGHUP"])
@pytest.mark.parametrize(
    ("point", "last_line", "outcome"),
    [
        pytest.param("_record summary", "2 1", "won", id="summing up a win"),
        pytest.param("_release_save submit merge_pending", "2 1", "won", id="starting the writer"),
        pytest.param("snapshot close", "q", "abandoned", id="quitting"),
        pytest.param("getsignal end", "q", "abandoned", id="about to quit"),
    ],
)
def test_a_terminal_game_is_recorded_once(point, last_line, outcome, by):
    arguments = "terminal", "--size", "3x3", "--mines", "7", "--seed", "1"
    assert interrupted_at(point, *arguments, typed=f"2 2\n{last_line}\n", by=by) == (130, "")
    assert [game["outcome"] for game in qtmines_json("history")] == [outcome]
