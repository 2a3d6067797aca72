import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QTableWidget

from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.gui.replay.window import ReplayWindow
from qtmines.text.pages import Role
from tests.commands import qtmines_json
from tests.games import human_like_win
from tests.gui.driver import (
    choose_file,
    click,
    game_behind,
    marked,
    push,
    shown,
    wait_for,
    wait_for_message,
)


@pytest.mark.slow
def test_review_opens_on_the_fatal_move_and_leaves_the_rank(window, dialog):
    click(window.view, (4, 0))
    before = shown(window.view)
    click(window.view, (0, 0))
    wait_for_message(window, "No need to guess")
    push(window, "Review")
    replay = dialog(ReplayWindow)
    wait_for(lambda: replay.model.marks)
    assert shown(replay.view) == before
    assert {Role.SAFE, Role.PLAYED} <= set(marked(replay.model))
    moves = replay.review.tabs.currentWidget().findChild(QTableWidget)
    assert moves.item(0, 1).text() == "Needless guess (lost here)"
    assert replay.controls.seek_bar.findings == replay.review.findings
    assert qtmines_json("history")[0]["ranked"]
    push(replay, "Play from Here")
    assert (shown(window.view), window.controller.state.is_ranked) == (before, False)


@pytest.mark.slow
def test_a_replay_plays_seeks_steps_and_leaves_the_live_game_alone(window, dialog):
    click(window.view, (4, 0))
    live, watched = game_behind(window), human_like_win(Kind(DEFAULT_SIZE), seconds=2)
    window.side_windows.show_replay(watched.snapshot())
    replay = dialog(ReplayWindow)
    replay.clock.speed = 8
    wait_for(lambda: not replay.clock.is_running)
    assert tuple(shown(replay.view)) == watched.game.view()
    replay.controls.seek_bar.setValue(1000)
    middle = shown(replay.view)
    push(replay, "Next Move")
    assert "U" in "".join(middle) != "".join(shown(replay.view))
    push(replay, "Previous Move")
    assert shown(replay.view) == middle
    state = window.controller.state
    assert (game_behind(window), state.is_paused, state.is_ranked) == (live, True, True)


@pytest.mark.slow
def test_an_exported_replay_opens_and_a_cut_one_leaves_the_window_alive(window, dialog, tmp_path):
    pytest.importorskip("ms_toollib")
    click(window.view, (4, 0))
    click(window.view, (0, 0))
    wait_for_message(window, "safe cells")
    window.menus.export_replay.trigger()
    choose_file(dialog(QFileDialog), path := tmp_path / "game.evf")
    window.files.open_path(path)
    dialog(ReplayWindow).reject()
    path.write_bytes(path.read_bytes()[:-9])
    window.files.open_path(path)
    assert "cut short" in dialog(QMessageBox).text()
