import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from qtmines.engine.game import Status
from qtmines.gui.training import window as training_window
from qtmines.play import events
from qtmines.storage.store import Store
from qtmines.text.pages import Role
from qtmines.training.daily import daily_board
from qtmines.training.daily_id import DailyId, DailySize
from tests.games import record_daily
from tests.gui.driver import clipped, marked, open_dialogs, push
from tests.gui.trainee import Trainee, win_the_daily

MONDAY = date(2027, 3, 1)
SMALL, MEDIUM, LARGE = DailyId.all_of(MONDAY)
TUESDAY = MONDAY + timedelta(1)


@pytest.fixture
def calendar(monkeypatch):
    days = [MONDAY]
    monkeypatch.setattr(training_window, "today", lambda: days[-1])
    return days


@pytest.fixture
def trainee(launch, virtual_time, calendar):
    return Trainee(launch(), virtual_time)


def stored(trainee):
    """As the next start would read it."""
    trainee.main.store.wait_for_history()
    return Store().training


@pytest.mark.slow
def test_daily_wins_make_a_streak_and_a_line_to_share(trainee, calendar):
    for day in (MONDAY, MONDAY + timedelta(1)):
        calendar.append(day)
        trainee.choose(trainee.home.daily)
        trainee.play_daily("Play")
        assert trainee.exercise.controller.board.is_open(
            daily_board(DailyId(day, DailySize.SMALL)).first
        )
        win_the_daily(trainee)
        assert (
            set(trainee.exercise.controller.board.flags())
            == daily_board(DailyId(day, DailySize.SMALL)).layout.mines
        )
        trainee.push("Copy Result")
        trainee.keys("Esc", "Esc")
    line = QApplication.clipboard().text()
    assert line.startswith("qtmines daily 2027-03-02 · ")
    assert line.endswith(" · Streak: 2 days")
    assert "streak of 2 days" in trainee.home.daily.about


@pytest.mark.slow
def test_a_first_try_that_is_left_goes_on_where_it_stood(trainee):
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    trainee.click(min(trainee.known.mines), "right")
    trainee.wait(12_000)
    view = trainee.view
    trainee.keys("Esc", "Esc")
    trainee.choose(trainee.home.puzzles)
    trainee.click(trainee.safest_cell())
    trainee.wait(60_000)
    trainee.keys("Esc")
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Resume")
    assert (set("".join(trainee.view)), "first try" in trainee.words) == ({"U"}, True)
    trainee.keys("P")
    assert trainee.view == view
    win_the_daily(trainee)
    won, time_ms, _ = stored(trainee).daily_results()[SMALL]
    assert (won, 12_000 < time_ms < 60_000) == (True, True)
    trainee.keys("Esc")
    trainee.play_daily("Practise")
    assert "practice" in trainee.words
    trainee.keys("Esc")
    assert trainee.main.store.unfinished_dailies() == set()


def win_thirty_days_before(store, day):
    for back in range(1, 31):
        record_daily(store, DailyId(day - timedelta(back), DailySize.SMALL), True, 60_000)


@pytest.mark.slow
@pytest.mark.parametrize("days_later", [0, 1])
def test_a_kill_costs_neither_the_first_try_nor_the_streak(
    launch, virtual_time, calendar, home, tmp_path, monkeypatch, days_later
):
    calendar.append(day := date.today() - timedelta(days_later))
    trainee = Trainee(launch(), virtual_time)
    win_thirty_days_before(trainee.main.store, day)
    save = trainee.main.store.saved_daily(DailyId(day, DailySize.SMALL))
    monkeypatch.setattr(trainee.main.store, "saved_daily", lambda _day: save)
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    trainee.click(min(trainee.known.safe))
    trainee.wait(300)
    save.wait_for_writes()
    view, left = trainee.view, shutil.copytree(home, tmp_path / "as a kill leaves it")
    trainee.main.close()
    monkeypatch.setenv("QTMINES_HOME", str(left))
    calendar.append(date.today())
    main = launch()
    assert main.controller.state.status is Status.READY  # and no ranked game on the day's board
    push(main.area.bar, "Resume")
    trainee = Trainee(main, virtual_time)
    assert "streak of 30 days" in trainee.home.daily.about
    trainee.keys("P")
    assert trainee.view == view
    win_the_daily(trainee)
    trainee.keys("Esc", "Esc")
    assert "streak of 31 days" in trainee.home.daily.about
    assert list(main.store.history.all_games()) == []


@pytest.mark.slow
def test_a_look_at_the_board_with_the_date_set_ahead_costs_nothing(trainee, calendar):
    win_thirty_days_before(trainee.main.store, MONDAY)
    for day, button in (
        (MONDAY + timedelta(1), "Play"),
        (MONDAY, "Play"),
        (MONDAY + timedelta(1), "Resume"),
    ):
        calendar.append(day)
        trainee.choose(trainee.home.daily)
        trainee.play_daily(button)
        if button == "Resume":
            trainee.keys("P")
        if day == MONDAY or button == "Resume":
            win_the_daily(trainee)
        trainee.keys("Esc", "Esc")
    assert "streak of 32 days" in trainee.home.daily.about


def test_a_first_try_is_played_in_one_window_only(trainee):
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    trainee.keys("Esc")
    other = Store().saved_daily(SMALL)
    assert other.claim().day == MONDAY
    trainee.play_daily("Resume")
    assert ("another window" in trainee.words, trainee.exercise.board.isVisible()) == (True, False)
    other.close()


def test_the_daily_result_is_on_disk_before_it_is_shown(
    launch, virtual_time, calendar, monkeypatch
):
    def look(event):
        if isinstance(event, events.Won):
            seen.append(Store().training.daily_results()[SMALL].won)

    seen, main = [], launch()
    controller = main.controller.sibling()
    controller.listen(look)  # ahead of the window's listeners
    monkeypatch.setattr(main.controller, "sibling", lambda: controller)
    trainee = Trainee(main, virtual_time)
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    win_the_daily(trainee)
    assert seen == [True]


def lose_the_daily(trainee):
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    before = trainee.view
    trainee.click(min(trainee.known.mines))
    return before


def test_a_lost_daily_board_says_why_and_shows_the_move_that_was_missed(trainee):
    before = lose_the_daily(trainee)
    lost = trainee.view
    assert trainee.words.startswith("That cell was a mine, and the numbers already showed it.")
    trainee.push("Show Me")
    assert trainee.view == before != lost
    assert clipped(trainee.window) == []
    trainee.push("Try It Yourself")
    trainee.click(min(trainee.known.safe))
    assert marked(trainee.exercise.model)[Role.SAFE]
    trainee.keys("Esc")
    assert (trainee.view, trainee.buttons) == (lost, ["Show Me", "Try Again"])
    assert stored(trainee).daily_results()[SMALL].won is False


def test_leaving_the_lesson_of_a_daily_board_leaves_nothing_on_the_next(trainee):
    before = lose_the_daily(trainee)
    trainee.push("Show Me")
    trainee.push("‹ Training")
    trainee.play_daily("Try Again")
    assert (trainee.view, trainee.exercise.model.marks) == (before, {})
    win_the_daily(trainee)
    assert trainee.buttons == ["Copy Result", "Play Medium"]


def test_the_daily_board_cannot_be_copied_helped_or_seen_while_paused(trainee):
    QApplication.clipboard().setText("mine")
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    trainee.keys("Ctrl+C", "Ctrl+Shift+C", "Ctrl+S", "Ctrl+P", "F7", "H", "Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "mine"
    assert open_dialogs() == [trainee.window]
    assert not trainee.exercise.model.marks
    assert not trainee.exercise.model.shades
    trainee.keys("P")
    assert set("".join(trainee.view)) == {"U"}
    trainee.keys("P", "Esc")
    assert trainee.window.calendar.month.maximumDate().toPython() == MONDAY


@pytest.mark.parametrize("route", ["language", "drill", "quit", "logout"])
def test_nothing_ends_today_s_try(trainee, route):
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play")
    trainee.wait(900)
    {
        "language": trainee.main.menus.languages["zh_CN"].trigger,
        "drill": lambda: trainee.window.drill(None),
        "quit": trainee.main.menus.quit.trigger,
        "logout": trainee.main.shut_down,
    }[route]()
    saved = Store().saved_daily(SMALL)
    game = saved.claim()
    saved.close()
    assert (game.day, game.elapsed_ms >= 900) == (MONDAY, True)
