"""Back Up Everything, Restore and Recently Deleted, as the player meets them."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QTableWidget

from qtmines.engine.kinds import Kind
from qtmines.gui import backups as backup_commands
from qtmines.gui.backups import RecentlyDeleted
from qtmines.gui.heroes import HeroBoardDialog
from qtmines.play.modes import GameSetup
from qtmines.storage import preferences as known
from tests.commands import DATA, python, qtmines_json
from tests.games import SMALL, record_win
from tests.gui.driver import (
    choose_file,
    click,
    clipped,
    open_dialogs,
    push,
    wait_for,
    wait_for_message,
    win,
)
from tests.storage.histories import HISTORY, backups_in, copy_the_sample, files_of, games_in
from tests.storage.support import full_disk

BACKUP = DATA / "released/1.2.0/backup.zip"


def answer(dialog, button="OK"):
    box = dialog(QMessageBox)
    words = box.text()
    push(box, button)
    return words


@pytest.mark.slow
def test_a_backup_made_in_the_window_restores_elsewhere(
    quiet_window, dialog, tmp_path, monkeypatch
):
    win(quiet_window)
    quiet_window.menus.back_up.trigger()
    choose_file(dialog(QFileDialog), tmp_path / "all")
    assert "Backed up 1 game," in answer(dialog)
    monkeypatch.setenv("QTMINES_HOME", str(tmp_path / "new"))
    restored = qtmines_json("restore", tmp_path / "all.zip")
    assert restored == {"added": 1, "already_there": 0, "heroes": 1}


def test_a_restore_pauses_the_game_and_shows_at_once(window, dialog):
    click(window.view, (4, 0))
    window.menus.hero_board.trigger()
    window.menus.restore_backup.trigger()
    assert window.controller.state.is_paused
    choose_file(dialog(QFileDialog), BACKUP)
    assert answer(dialog).startswith("Games added: 12\nGames already here: 0\nBest times added: 4")
    assert (window.menus.themes["dark"].isChecked(), window.store.preferences[known.VOLUME]) == (
        True,
        35,
    )
    assert (
        window.controller.board.rules.question_marks,
        dialog(HeroBoardDialog).findChild(QTableWidget).rowCount(),
    ) == (False, 3)


def test_a_bad_file_is_refused_by_name(window, dialog, tmp_path):
    (path := tmp_path / "cut.zip").write_bytes(BACKUP.read_bytes()[:-100])
    window.menus.restore_backup.trigger()
    choose_file(dialog(QFileDialog), path)
    assert answer(dialog).startswith("cut.zip: The backup is damaged")
    assert open_dialogs() == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "stop",
    [
        lambda progress, _: push(progress, "Cancel"),
        lambda progress, _: QTest.keyClick(progress, Qt.Key.Key_Escape),
        lambda progress, _: progress.close(),
        lambda _, window: window.shut_down(),
    ],
)
def test_a_restore_that_is_stopped_changes_nothing(window, dialog, monkeypatch, stop):
    def halting_midway(path, history, progress):
        def wait(share):
            progress(share)
            if share == 1:
                is_stopped.wait(20)
                progress(share)

        return restore_backup(path, history, wait)

    restore_backup, is_stopped = backup_commands.restore_backup, threading.Event()
    monkeypatch.setattr(backup_commands, "restore_backup", halting_midway)
    window.menus.restore_backup.trigger()
    choose_file(dialog(QFileDialog), BACKUP)
    progress_dialog = dialog(QProgressDialog)
    wait_for(lambda: progress_dialog.value() == progress_dialog.maximum())
    progress_dialog.canceled.connect(is_stopped.set)
    progress_dialog.finished.connect(is_stopped.set)
    stop(progress_dialog, window)
    wait_for(lambda: not open_dialogs())
    assert (qtmines_json("history"), qtmines_json("scores")) == ([], [])


def test_a_removed_best_time_comes_back_after_a_restart(window, launch, dialog):
    for time_ms in (1000, 2000):
        record_win(window.store, time_ms)
    window.menus.hero_board.trigger()
    push(dialog(HeroBoardDialog), "Remove…")
    assert "1.000 s" in answer(dialog, "Remove")
    assert [entry["time_ms"] for entry in qtmines_json("scores")] == [2000]
    window.close()
    window = launch(GameSetup(Kind(SMALL.size)))
    window.menus.hero_board.trigger()
    window.menus.recently_deleted.trigger()
    deleted = dialog(RecentlyDeleted)
    wait_for(deleted.table.rowCount)
    assert (deleted.table.item(0, 0).text(), clipped(deleted)) == ("1 best time", [])
    push(deleted, "Bring Back")
    wait_for(lambda: deleted.news.text() == "Brought back: 1 best time")
    assert (
        deleted.table.rowCount(),
        dialog(HeroBoardDialog).findChild(QTableWidget).rowCount(),
    ) == (0, 2)


@pytest.mark.slow
def test_deleting_for_good_asks_first_and_reaches_the_backups(home, launch, dialog):
    copy_the_sample(home)
    qtmines_json("history")
    qtmines_json("import", "--undo", 2)
    launch().menus.recently_deleted.trigger()
    deleted = dialog(RecentlyDeleted)
    wait_for(deleted.table.rowCount)
    push(deleted, "Delete for Good…")
    assert answer(dialog, "Cancel").startswith("1 game imported from Bo-800.evf")
    push(deleted, "Delete for Good…")
    answer(dialog, "Delete for Good")
    wait_for(lambda: "gone for good" in deleted.news.text())
    assert not any(b"Bo-800" in data for data in files_of(home).values())


def test_the_window_backs_up_when_it_ends_and_not_before(home):
    made_before_the_end = python("""
from PySide6.QtCore import QTimer
from qtmines.cli.dispatch import run
from qtmines.gui.app import start
from qtmines.storage.preferences import ASK_NAME
from tests.gui.driver import win

def play_and_quit(window):
    win(window)
    window.store.wait_for_history()
    print(*window.store.folder.glob("backups/*"), end="")
    window.menus.quit.trigger()

def open_and_play(*arguments):
    window = open_window(*arguments)
    window.store.preferences[ASK_NAME] = False
    QTimer.singleShot(0, lambda: play_and_quit(window))
    return window

open_window, start.open_main_window = start.open_main_window, open_and_play
run([])
""")
    assert (made_before_the_end, games_in(*backups_in(home))) == ("", 1)


@pytest.mark.slow
def test_the_window_tells_what_came_back(home, launch, dialog):
    copy_the_sample(home)
    qtmines_json("history")
    (home / HISTORY).write_bytes(b"")
    launch().menus.statistics.trigger()
    assert "Games that are back: 12" in answer(dialog)


@pytest.mark.slow
def test_a_win_on_a_full_disk_is_stored_as_soon_as_there_is_room(quiet_window, dialog):
    with full_disk():
        win(quiet_window)
        wait_for_message(quiet_window, "could not be saved")
        assert "the disk is full" in answer(dialog)
        quiet_window.store.wait_for_history()
    wait_for(lambda: not quiet_window.store.has_unsaved)
    assert [len(qtmines_json(command)) for command in ("scores", "history")] == [1, 1]
    wait_for(lambda: not quiet_window.store.notices.told)
    with full_disk():
        quiet_window.menus.flag_mode.trigger()
        assert "the disk is full" in answer(dialog)
