"""What Qt's source says that macOS sends, as synthetic events. macOS itself is not run."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QMenuBar

from qtmines.gui.support.dialogs import Dialog
from qtmines.storage import preferences as known
from tests.commands import DATA, ROOT, python
from tests.gui.driver import click, keys, press, release, run_events, shown, wait_for


@pytest.fixture
def system_menu_bar(monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda _: True)


@pytest.mark.parametrize("flag_mode", [False, True])
def test_control_click_marks(window, flag_mode):
    window.store.preferences[known.FLAG_MODE] = flag_mode
    press(window.view, "right", (1, 1), modifiers=Qt.KeyboardModifier.MetaModifier)
    release(window.view, "right", (1, 1))
    assert shown(window.view)[1] == "UFUUUUU"


def test_the_practice_badge_is_inside_the_window_and_moves_nothing(system_menu_bar, window):
    click(window.view, (4, 0))
    before = window.view.mapTo(window, window.view.rect().topLeft())
    keys(window, "Ctrl+Z")
    run_events(0)
    badge = window.area.findChild(QLabel, "practice-badge")
    assert (badge.text(), badge.visibleRegion().boundingRect()) == ("Practice", badge.rect())
    assert not badge.geometry().intersects(window.area.board.geometry())
    assert window.view.mapTo(window, window.view.rect().topLeft()) == before


def test_the_game_s_keys_are_dead_in_another_window(system_menu_bar, window, dialog):
    for action in window.menus.keys_of:  # as the system's menu bar has them
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
    click(window.view, (4, 0))
    window.menus.how_to_play.trigger()
    for active, is_paused in ((dialog(Dialog), False), (window, True)):
        active.activateWindow()
        wait_for(lambda active=active: QApplication.focusWindow() is active.windowHandle())
        keys(active, "P")
        assert window.controller.state.is_paused == is_paused


@pytest.mark.slow
def test_finder_hands_over_a_file():
    printed = python(f"""
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from tests.gui.driver import wait_for

def open_a_file(app):
    (window,) = [each for each in app.topLevelWidgets() if hasattr(each, "controller")]
    app.sendEvent(app, QFileOpenEvent({str(DATA / "boards" / "good" / "clean.board")!r}))
    wait_for(lambda: not window.controller.state.is_ranked)
    print(*window.controller.board.size)
    window.close()
    return 0

QApplication.exec = open_a_file
from qtmines.__main__ import main
main([])
""")
    assert printed == "5 7 4\n"


@pytest.mark.skipif(sys.platform == "win32", reason="there Qt takes arguments in the code page")
def test_qt_knows_the_script_and_its_arguments_so_that_neither_is_opened_as_a_file(tmp_path):
    """Cocoa hands over each word of the command line. Qt drops those among its `arguments`."""
    (script := tmp_path / "start").write_text("""
import json, sys
from PySide6.QtWidgets import QApplication
from qtmines.__main__ import main
QApplication.exec = lambda app: print(json.dumps([app.style().name(), *app.arguments()])) or 0
sys.exit(main())
""")
    shutil.copy(DATA / "boards" / "good" / "layout-only.board", tmp_path / "局面.board")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, script, "局面.board"]
    style, *known = json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))
    assert {str(script), "局面.board", str(tmp_path / "局面.board")} <= set(known)
    assert style == "fusion"
