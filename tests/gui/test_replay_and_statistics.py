import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QSpinBox, QTableView, QTableWidget

from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.gui.board.model import Highlight
from qtmines.gui.replay.window import ReplayWindow
from qtmines.gui.statistics.charts import Histogram
from qtmines.gui.statistics.window import StatisticsWindow
from tests.commands import qtmines_json
from tests.games import human_like_win, record_win
from tests.gui.driver import choose_file, click, push, shown, wait_for, wait_for_message


def test_review_opens_on_the_fatal_move_and_leaves_the_rank(window, dialog):
    click(window.view, (4, 0))
    before = shown(window.view)
    click(window.view, (0, 0))
    wait_for_message(window, "Avoidable")
    push(window, "Review")
    replay = dialog(ReplayWindow)
    wait_for(lambda: replay.model.highlights)
    assert shown(replay.view) == before
    assert {Highlight.SAFE, Highlight.GUESS} <= set(replay.model.highlights.values())
    assert replay.findChild(QTableWidget).item(0, 1).text() == "Needless guess (fatal)"
    assert replay.controls.seek_bar.findings == replay.review.findings
    assert qtmines_json("history")[0]["ranked"]
    push(replay, "Play from Here")
    assert (shown(window.view), window.live.session.is_ranked) == (before, False)


def test_a_replay_plays_seeks_steps_and_leaves_the_live_game_alone(window, dialog):
    click(window.view, (4, 0))
    live, watched = window.live.session, human_like_win(Kind(DEFAULT_SIZE), seconds=2)
    window.others.show_replay(watched.snapshot())
    replay = dialog(ReplayWindow)
    replay.transport.speed = 8
    wait_for(lambda: not replay.transport.is_running)
    assert tuple(shown(replay.view)) == watched.game.view()
    replay.controls.seek_bar.setValue(1000)
    middle = shown(replay.view)
    push(replay, "Next Move")
    assert "U" in "".join(middle) != "".join(shown(replay.view))
    push(replay, "Previous Move")
    assert shown(replay.view) == middle
    assert (window.live.session, live.is_paused, live.is_ranked) == (live, True, True)


def test_an_exported_replay_opens_and_a_cut_one_leaves_the_window_alive(window, dialog, tmp_path):
    pytest.importorskip("ms_toollib")
    click(window.view, (4, 0))
    click(window.view, (0, 0))
    wait_for_message(window, "3BV")
    window.commands.export_replay.trigger()
    choose_file(dialog(QFileDialog), path := tmp_path / "game.evf")
    window.exchange.open_path(path)
    dialog(ReplayWindow).reject()
    path.write_bytes(path.read_bytes()[:-9])
    window.exchange.open_path(path)
    assert "cut short" in dialog(QMessageBox).text()


def test_statistics_sum_sort_filter_play_and_delete(window, dialog, qtmodeltester):
    for time_ms in (3000, 1000, 8000):
        record_win(window.store, time_ms)
    window.store.wait_for_history()
    window.commands.statistics.trigger()
    statistics = dialog(StatisticsWindow)
    figures, games = statistics.figures, statistics.findChild(QTableView)
    qtmodeltester.check(statistics.games)
    wanted = ("Wins", "Best time", "Median time", "Best 3BV/s")
    assert [figures[name].text() for name in wanted] == ["3", "1.000 s", "3.000 s", "3.00"]
    assert statistics.findChild(Histogram).bars == [1, 0, 0, 0, 1, *[0] * 9, 1]
    games.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    games.selectRow(0)
    QTest.keyClick(games, Qt.Key.Key_Return)
    replay = dialog(ReplayWindow)
    assert replay.controls.seek_bar.maximum() == 1000
    replay.reject()
    push(statistics, "Delete…")
    push(dialog(QMessageBox), "Delete")
    assert figures["Best time"].text() == "3.000 s"
    statistics.findChild(QSpinBox).setValue(4)
    assert (figures["Wins"].text(), statistics.games.rowCount()) == ("0", 0)
