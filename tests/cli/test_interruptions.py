"""Ctrl+C, a closed terminal and closed streams."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import DATA, QTMINES, ROOT, as_in_a_terminal, qtmines, qtmines_json
from tests.games import record_win
from tests.x_display import wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and sh")


def start(*command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=ROOT, text=True, preexec_fn=as_in_a_terminal, **pipes)


# Presses Ctrl+C when PySide, as it loads, first calls back into Python.
WHILE_QT_LOADS = """
import os, signal, sys
from qtmines.__main__ import main
def watch(event, arguments):
    if event == "exec" and "shiboken6.Shiboken" in sys.modules:
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(watch)
sys.exit(main(["terminal"]))
"""


def test_ctrl_c_while_qt_loads_is_no_crash():
    with start(sys.executable, "-c", WHILE_QT_LOADS) as process:
        assert (*process.communicate(timeout=60), process.returncode) == ("", "", 130)


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [int(child) for threads in lists for child in threads.read_text().split()]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the children in /proc")
def test_ctrl_c_in_a_long_command_prints_nothing_and_leaves_no_child():
    with start(*QTMINES, "autoplay", "--games", "9999999", "--jobs", "2") as process:
        wait_until(lambda: len(children_of(process)) == 2, 60)
        children = children_of(process)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the children too
        assert (*process.communicate(timeout=60), process.returncode) == ("", "", 130)
    assert [child for child in children if Path(f"/proc/{child}").exists()] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_terminal_game_that_is_cut_off_is_recorded(name):
    with start(*QTMINES, "terminal", "--size", "3x3", "--mines", "7") as process:
        print("2 2", file=process.stdin, flush=True)
        assert any(" * 7 *" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        assert (process.wait(60), process.stderr.read()) == (130, "")
    assert [game["outcome"] for game in qtmines_json("history")] == ["abandoned"]


# Sends a signal as the named function is first called.
AT_A_CALL = """
import os, signal, sys
from qtmines.__main__ import main
def watch(frame, event, _):
    if event == "call" and frame.f_code.co_name == sys.argv[1]:
        sys.setprofile(None)
        os.kill(os.getpid(), getattr(signal, sys.argv[2]))
sys.setprofile(watch)
sys.exit(main(sys.argv[3:]))
"""


@pytest.mark.slow
@pytest.mark.parametrize(("function", "name"), [("record", "SIGINT"), ("merge_pending", "SIGHUP")])
def test_a_signal_during_the_winning_move_costs_no_win(function, name):
    game = "terminal", "--size", "3x3", "--mines", "7", "--seed", "1"
    with start(sys.executable, "-c", AT_A_CALL, function, name, *game) as process:
        assert (process.communicate("2 2\n2 1\n", 60)[1], process.returncode) == ("", 130)
    assert [game["outcome"] for game in qtmines_json("history")] == ["won"]


@pytest.mark.slow
def test_ctrl_c_does_not_part_restored_games_from_their_best_times(store, tmp_path, monkeypatch):
    record_win(store, 1000)
    store.close()
    backup = tmp_path / "backup.zip"
    assert qtmines("backup", backup).returncode == 0
    monkeypatch.setenv("QTMINES_HOME", str(tmp_path / "elsewhere"))
    command = sys.executable, "-c", AT_A_CALL, "merge_settings", "SIGINT", "restore", backup
    with start(*command) as process:
        assert (*process.communicate(timeout=60), process.returncode) == ("", "", 130)
    assert [len(qtmines_json(each)) for each in ("history", "scores")] == [1, 1]


@pytest.mark.slow
def test_closing_the_terminal_records_the_game_once():
    import pty

    screen, terminal = pty.openpty()
    # Opening it makes it the child's own terminal, whose closing ends the input and sends SIGHUP.
    script = f'exec "$@" <>{os.ttyname(terminal)} >&0'
    command = ["sh", "-c", script, "sh", *QTMINES, "terminal", "--size", "3x3", "--mines", "7"]
    with subprocess.Popen(
        command, cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True
    ) as game:
        os.write(screen, b"2 2\n")
        shown = b""
        while not re.search(rb"\* 7 \*[^>]*> ", shown):
            shown += os.read(screen, 4096)
        os.close(terminal)
        os.close(screen)
        assert game.communicate(timeout=60)[1] == b""
    assert [game["outcome"] for game in qtmines_json("history")] == ["abandoned"]


@pytest.mark.slow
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
