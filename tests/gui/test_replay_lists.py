import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from qtmines.cli.dispatch import run
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.formats.codes import SharedGame, encode_code
from qtmines.gui.replay.window import ReplayWindow
from qtmines.storage.history import BY_TIME, GameFilter
from tests.commands import refused
from tests.games import SMALL, human_like_win, record_win
from tests.gui.driver import choose_file, keys, push, wait_for
from tests.replay_files import LOSS, WIN, avf, evfs, old_evf, rmv

pytest.importorskip("ms_toollib")


@pytest.fixture
def files(tmp_path):
    contents = {"a.avf": avf(WIN), "cut.rmv": rmv(WIN)[:70], "c.rmv": rmv(WIN[:2], time_ms=900)}
    for name, data in contents.items():
        (tmp_path / name).write_bytes(data)
    return [tmp_path / name for name in contents]


def turned(replay, key, count):
    keys(replay, key)
    wait_for(lambda: replay.caption.count.text() == count)
    return replay.caption.spoken


@pytest.mark.slow
def test_opened_files_are_a_list_that_passes_over_a_bad_one(window, dialog, files):
    window.files.open_paths(files)
    replay = dialog(ReplayWindow)
    wait_for(lambda: QApplication.activeWindow() is replay)
    assert "Won · 0.800 s Ann · 2025-09-03 17:00 · Arbiter · a.avf" in replay.caption.spoken
    replay.controls.speeds.setCurrentIndex(5)
    words = turned(replay, "N", "Game 3 of 3")
    assert "Won (practice) · 0.900 s" in words
    assert "Skipped. cut.rmv: The file is cut short" in words
    assert "records a win in 0.900 s, but by our rules its clicks do not end the game" in words
    assert replay.clock.speed == 8
    assert "records" not in turned(replay, "Shift+N", "Game 1 of 3")
    wait_for(lambda: replay.figures.shown["3BV"] == "3/3")


@pytest.mark.slow
def test_a_bad_last_file_leaves_the_game_that_shows(window, dialog, files):
    window.menus.open.trigger()
    chooser = dialog(QFileDialog)
    chooser.setDirectory(str(files[0].parent))
    choose_file(chooser, '"a.avf" "cut.rmv"')
    replay = dialog(ReplayWindow)
    push(replay, "Next Game")
    wait_for(lambda: "Skipped. cut.rmv" in replay.caption.spoken)
    assert replay.caption.count.text() == "Game 1 of 2"
    wait_for(lambda: replay.review.findings)


def test_with_no_good_file_the_first_cause_is_told(window, dialog, files):
    window.files.open_paths([files[1], files[1].with_name("gone.avf")])
    assert "cut.rmv: The file is cut short" in dialog(QMessageBox).text()


def test_past_games_are_a_list_too(window, dialog):
    for time_ms in (3000, 1000, 8000):
        record_win(window.store, time_ms)
    window.store.wait_for_history()
    places = window.store.history.places(GameFilter(Kind(SMALL.size)), BY_TIME, descending=False)
    window.side_windows.show_replays(places, 1)
    replay = dialog(ReplayWindow)
    assert "3.000 s" in replay.caption.spoken
    push(replay, "Next Game")
    wait_for(lambda: "Game 3 of 3" in replay.caption.spoken and "8.000 s" in replay.caption.spoken)


def test_the_trail_switch_leaves_the_pointer_and_is_remembered(window, dialog):
    recording = human_like_win(Kind(DEFAULT_SIZE), seconds=2).snapshot()
    lengths = []
    for _ in range(2):
        window.side_windows.show_replay(recording)
        replay = dialog(ReplayWindow)
        replay.clock.go_to(60)
        lengths.append(len(replay.trail.points))
        push(replay, "Mouse Trail")
        lengths.append(len(replay.trail.points))
        replay.reject()
    assert lengths[0] == lengths[3] > lengths[1] == lengths[2] == 1


@pytest.mark.slow
def test_the_command_line_tells_a_list_from_a_code_and_a_path_with_spaces(files, monkeypatch):
    opened = []
    monkeypatch.setattr("qtmines.cli.dispatch.open_window", lambda _, first: opened.append(first))
    spaced = files[0].with_name("my game.avf")
    spaced.write_bytes(avf(LOSS))
    code = encode_code(SharedGame(SMALL, (4, 0)))
    for words in (files[1:], code.split("-"), str(spaced).split(" ")):
        run([*map(str, words)])
    assert (opened[0], opened[1].layout, opened[2].software) == (files[1:], SMALL, "Arbiter")
    assert "gone.avf: Cannot read the file: no such" in refused(files[0], "gone.avf")
    assert "cut.rmv: The file is cut short" in refused(files[1], files[1])
    assert "Only the window" in refused("terminal", *files)


@pytest.mark.slow
def test_a_set_among_the_files_brings_each_of_its_games(window, dialog, files):
    path = files[0].with_name("day.evfs")
    path.write_bytes(evfs(old_evf(WIN), old_evf(LOSS, summary=0), old_evf(WIN))[:-50])
    window.files.open_paths([path, files[0]])
    replay = dialog(ReplayWindow)
    wait_for(lambda: QApplication.activeWindow() is replay)
    assert "day.evfs/game_1.evf" in replay.caption.spoken
    assert "Lost" in turned(replay, "N", "Game 2 of 4")
    push(replay, "Export Original…")
    choose_file(dialog(QFileDialog), str(path.with_name("out.evf")))
    wait_for(path.with_name("out.evf").exists)
    assert path.with_name("out.evf").read_bytes() == old_evf(LOSS, summary=0)
    push(replay, "Next Game")
    wait_for(lambda: "Game 4 of 4" in replay.caption.spoken)
    assert "Skipped. day.evfs: " in replay.caption.spoken


def test_a_dropped_set_opens_as_a_list(window, dialog, tmp_path):
    (tmp_path / "day").write_bytes(evfs(old_evf(WIN), old_evf(LOSS, summary=0)))
    window.files.open_paths([tmp_path / "day"], imports_several=True)
    assert "Game 1 of 2" in dialog(ReplayWindow).caption.spoken


def test_the_command_line_opens_sets_in_the_window(tmp_path, monkeypatch):
    opened, path = [], tmp_path / "day.evfs"
    monkeypatch.setattr("qtmines.cli.dispatch.open_window", lambda _, first: opened.append(first))
    path.write_bytes(evfs(old_evf(WIN), old_evf(LOSS, summary=0)))
    run([str(path)])
    run([str(path), str(path)])
    assert opened == [[path], [path, path]]
    assert "Replays play in the window" in refused("terminal", path)
