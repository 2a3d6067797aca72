import sqlite3
import threading

from tests.careers import add_game
from tests.games import WINNING_CLICKS
from tests.gui.driver import click, wait_for, wait_for_message, win


def settle(window):
    answers = []
    window.jobs.with_history(lambda: None, answers.append)
    wait_for(lambda: answers)


def test_the_result_names_the_records_and_a_tie_has_none(quiet_window, virtual_time):
    window = quiet_window
    window.menus.guidance.trigger()

    def headline_of_a_win():
        window.menus.new_game.trigger()
        for cell in WINNING_CLICKS:
            virtual_time.run(500)
            click(window.view, cell)
        virtual_time.run(100)
        settle(window)
        return window.area.bar.message.text

    add_game(window.store, 1000, clicks=999, bbbv=9)
    assert headline_of_a_win().endswith("time. NF record: efficiency. Best time for 3BV 3.")
    assert headline_of_a_win() == "You won! Rank 2 on the hero board."


def test_the_result_does_not_wait_for_the_history_nor_come_back(quiet_window, monkeypatch):
    window, threads, connect = quiet_window, set(), sqlite3.connect

    def noting_the_thread(*arguments, **options):
        threads.add(threading.current_thread())
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", noting_the_thread)
    window.store.in_background((slow_disk := threading.Event()).wait)
    try:
        win(window)
        assert window.area.bar.message.text == "You won! Rank 1 on the hero board."
        window.menus.new_game.trigger()
    finally:
        slow_disk.set()
    settle(window)
    assert "won" not in window.area.bar.message.text
    assert len(threads - {threading.main_thread()}) == len(threads) == 1


def test_a_first_win_is_spared_the_names_of_its_records(quiet_window):
    win(quiet_window)
    wait_for_message(quiet_window, "a new best time.")
    assert "record" not in quiet_window.area.bar.message.text
