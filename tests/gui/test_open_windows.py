"""One mechanism opens, raises, rebuilds and closes the windows beside the game."""

import pytest

from qtmines.gui.analysis.window import AnalysisWindow
from tests.gui.driver import open_dialogs


@pytest.mark.parametrize("command", ["training", "analysis", "import_replays"])
def test_asking_again_brings_back_the_same_window(virtual_time, window, command):
    getattr(window.menus, command).trigger()
    (first,) = open_dialogs()
    first.showMinimized()
    getattr(window.menus, command).trigger()
    assert (open_dialogs(), first.isMinimized()) == ([first], False)


def test_analysis_keeps_its_size_in_a_new_language(virtual_time, window):
    window.menus.analysis.trigger()
    (old,) = open_dialogs(AnalysisWindow)
    old.resize(old.width(), height := old.height() - 30)
    window.menus.languages["zh_CN"].trigger()
    (new,) = open_dialogs(AnalysisWindow)
    assert (new.windowTitle().isascii(), new.height()) == (False, height)


def test_all_close_with_the_game_window(virtual_time, window):
    for command in (window.menus.analysis, window.menus.how_to_play, window.menus.hero_board):
        command.trigger()
    assert len(open_dialogs()) == 3
    window.close()
    assert open_dialogs() == []
