"""Code pages, libraries that do not load, and a program with no console."""

import os
import subprocess
import sys

import pytest

from qtmines.formats.replays.evf import write_evf
from tests.commands import ROOT, python, qtmines, refused
from tests.games import record_win, won_in

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="about Windows")
FAILS_TO_LOAD = "raise ImportError('DLL load failed: The specified module could not be found.')"


def with_module(folder, name, code):
    """The variable that puts this module ahead of the real one."""
    (folder / f"{name}.py").write_text(code)
    return {"PYTHONPATH": str(folder)}


@pytest.mark.slow
@pytest.mark.parametrize(("code_page", "read_as"), [("cp1252", "utf-8"), ("cp936", "gb18030")])
def test_piped_text_is_whole_in_any_code_page(store, tmp_path, code_page, read_as):
    store.name_the_winner(record_win(store, 1234).game_id, "小明 한")
    as_windows_would = (
        f"import sys\nfor s in sys.stdout, sys.stderr: s.reconfigure(encoding={code_page!r})"
    )
    env = with_module(tmp_path, "sitecustomize", as_windows_would) | {"PYTHONIOENCODING": None}
    assert "小明 한".encode(read_as) in qtmines("scores", typed=b"", env=env).stdout
    assert (
        "没有.board".encode(read_as) in qtmines("analyze", "没有.board", typed=b"", env=env).stderr
    )


def test_an_encoding_that_was_asked_for_is_kept():
    done = qtmines("scores", "--lang", "zh_CN", typed=b"", env={"PYTHONIOENCODING": "gbk"})
    assert "英雄榜".encode("gbk") in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (FAILS_TO_LOAD, "is installed but cannot load (DLL load failed"),
        ("import a_part_that_is_lost", "is installed but cannot load (No module named"),
    ],
)
def test_a_replay_reader_that_cannot_load_is_told_from_an_absent_one(tmp_path, code, cause):
    (tmp_path / "game.evf").write_bytes(write_evf(won_in(1234).snapshot()))
    env = with_module(tmp_path, "ms_toollib", code)
    for command in ("inspect", "import"):
        assert cause in refused(command, tmp_path / "game.evf", env=env)


def test_a_qt_that_cannot_load_is_one_line_with_its_fix(tmp_path):
    line = refused(env=with_module(tmp_path, "PySide6", FAILS_TO_LOAD))
    assert "DLL load failed" in line
    assert line.endswith("pip install --force-reinstall PySide6-Essentials")


@on_windows
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("sys.modules['PySide6.QtCore'] = None", "cannot load Qt"),
        ("sys.modules['PySide6.QtWidgets'] = None", "Cannot load Qt"),
        ("os.environ['QT_QPA_PLATFORM'] = 'lost'", "cannot start its platform"),
        ("import qtmines.cli.dispatch as d; d.Store = None", "TypeError"),
    ],
)
def test_with_no_console_a_failed_start_shows_a_message_box(fault, words):
    code = f"""
import ctypes, os, sys
from qtmines.__main__ import main
ctypes.windll.user32.MessageBoxW = lambda _, text, *rest: os.write(1, text.encode())
sys.stdin = sys.stdout = sys.stderr = None
{fault}
sys.exit(main([]))
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=ROOT, timeout=120)
    assert done.returncode != 0
    assert words.encode() in done.stdout


@on_windows
def test_the_launcher_finds_a_user_install(tmp_path, monkeypatch):
    pytest.importorskip("hatchling")
    if sys.prefix != sys.base_prefix:
        pytest.skip("pip makes no user install from a virtual environment")
    monkeypatch.setenv("PYTHONUSERBASE", str(tmp_path / "user"))
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile"]
    install = [sys.executable, "-m", "pip", "--isolated", "install", "--user", *offline, ROOT]
    subprocess.run(install, check=True, capture_output=True)
    python(f"""
from types import SimpleNamespace
from qtmines.cli import launcher
launcher.QStandardPaths = SimpleNamespace(writableLocation=lambda _: {str(tmp_path)!r})
launcher.run_launcher(SimpleNamespace(add=True), None)
""")
    (program,) = (tmp_path / "user").rglob("qtmines-gui.exe")
    assert os.fsencode(program) in (tmp_path / "qtmines.lnk").read_bytes()
