"""A game whose position is analysed does not count, whichever window or process does that."""

import os
import subprocess
from datetime import date
from random import Random

import pytest
from PIL import ImageGrab
from PySide6.QtWidgets import QApplication, QMessageBox

from qtmines.engine.game import Action, Game, Move, Rules
from qtmines.engine.kinds import LEVELS, Kind, Start
from qtmines.engine.layout import random_layout
from qtmines.engine.sketch import Sketch
from qtmines.gui.analysis.window import AnalysisWindow
from qtmines.play.modes import GameSetup
from qtmines.storage import saved_game
from qtmines.storage.preferences import ASK_NAME
from qtmines.storage.saved_game import games_showing, is_part_of
from qtmines.storage.store import Store
from qtmines.training.daily_id import DailyId, DailySize
from tests.commands import DATA, QTMINES, ROOT, qtmines, qtmines_json
from tests.games import open_cells, record_daily, session_on
from tests.gui import driver
from tests.gui.driver import click, open_dialogs, push, shown, wait_for, wait_for_message, win
from tests.gui.real_player import first_click, playing
from tests.gui.trainee import Trainee, win_the_daily
from tests.x_display import running, wait_until

OTHER_POSITION = DATA / "boards/good/view-only.board"


def half_played(seed, size=LEVELS["expert"]):
    rng = Random(seed)
    game = Game(size, Rules(), random_layout(size, (4, 4), rng, opening=True))
    for cell in [(4, 4), *rng.sample(sorted(game.layout.numbers), size.cells // 8)]:
        game.apply(Move(Action.OPEN, cell))
    return game


def saves_in(home):
    return list(home.glob("saved/**/*.qtmr"))


@pytest.fixture
def ranked(launch, home):
    window = launch(GameSetup(Kind(LEVELS["intermediate"], Start.OPENING)))
    window.store.preferences[ASK_NAME] = False
    click(window.view, (8, 8))
    wait_for(lambda: saves_in(home))
    return window


@pytest.fixture
def daily(launch, virtual_time):
    trainee = Trainee(launch(), virtual_time)
    yesterday = date.fromordinal(date.today().toordinal() - 1)
    record_daily(trainee.main.store, DailyId(yesterday, DailySize.MEDIUM), True)
    trainee.choose(trainee.home.daily)
    trainee.play_daily("Play", DailySize.MEDIUM)
    return trainee


def won_today(trainee):
    trainee.main.store.wait_for_history()
    return Store().training.daily_results()[DailyId(date.today(), DailySize.MEDIUM)].won


def test_a_part_or_an_earlier_moment_is_recognised_and_another_game_is_not():
    games = [half_played(seed) for seed in range(12)]
    parts = [tuple(row[5:20] for row in game.view()[3:13]) for game in games]
    for game in games:
        game.apply(Move(Action.OPEN, next(c for c in game.layout.numbers if not game.is_open(c))))
    for part, own in zip(parts, games, strict=True):
        misread = (part[0].replace("1", "7", 1), *part[1:])
        assert [game for game in games if is_part_of(misread, game.view())] == [own]


def test_a_few_numbers_are_recognised_only_as_a_whole_moment_of_the_game(store):
    session, moments = session_on(), []
    for cell in (1, 1), (0, 1), (1, 2):
        moments.append(open_cells(session, cell).game.view())
    store.saved_game.save(session.snapshot())
    store.saved_game.close()
    assert all(games_showing(view, store.saves) for view in moments)
    assert not games_showing(open_cells(session_on(), (0, 1)).game.view(), store.saves)


@pytest.mark.slow
@pytest.mark.parametrize("is_this_game", [True, False])
def test_the_command_costs_only_the_game_that_it_was_shown(ranked, tmp_path, is_this_game):
    ranked.grab().save(str(picture := tmp_path / "game.png"))
    printed = qtmines("analyze", picture if is_this_game else OTHER_POSITION, "--mines", "unknown")
    assert ("now practice" in printed.stdout, printed.returncode) == (is_this_game, 0)
    win(ranked)
    ranked.store.wait_for_history()
    assert [game["ranked"] for game in qtmines_json("history")] == [not is_this_game]
    assert len(qtmines_json("scores")) == (not is_this_game)


@pytest.mark.slow
def test_a_second_start_costs_the_rank_and_the_first_window_says_so(desktop, home, tmp_path):
    environment = os.environ | desktop
    with playing(environment, "--level", "intermediate", "--start", "opening") as player:
        first_click(player)
        wait_until(lambda: saves_in(home))
        ImageGrab.grab(xdisplay=desktop["DISPLAY"]).save(picture := tmp_path / "screen.png")
        with running([*QTMINES, picture], env=environment, cwd=ROOT):
            player.until(is_ranked=False)
    assert not list(home.glob("saved/*.analysed"))


@pytest.mark.slow
def test_a_game_that_was_closed_meanwhile_comes_back_as_practice(ranked, launch, dialog):
    position = Sketch(tuple(shown(ranked.view)))
    ranked.close()
    other = launch(GameSetup(Kind(LEVELS["beginner"])))
    other.analysis.show(position)
    push(dialog(QMessageBox), "Open Analysis")
    assert (len(open_dialogs(AnalysisWindow)), open_dialogs(QMessageBox)) == (1, [])
    driver.keys(back := launch(), "P")
    wait_for_message(back, "Practice: Analysis was used")


@pytest.mark.slow
def test_so_does_a_game_in_the_terminal(home, tmp_path):
    command = [*QTMINES, "terminal", "--level", "expert", "--start", "opening"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with running(command, cwd=ROOT, **pipes) as terminal:
        print("8 15", file=terminal.stdin, flush=True)
        rows = (line for line in terminal.stdout if line[:2].strip().isdigit())
        after_the_click = [next(rows).split()[1:] for _ in range(32)][16:]
        (typed := tmp_path / "typed.txt").write_text("\n".join(map("".join, after_the_click)))
        wait_until(lambda: saves_in(home))
        qtmines_json("analyze", typed, "--mines", 99)
        terminal.communicate("f 1 1\nq\n")
    assert [game["ranked"] for game in qtmines_json("history")] == [False]
    assert not saves_in(home)


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["Open Analysis", "Cancel"])
def test_a_pasted_picture_of_the_daily_board_asks_and_then_the_win_does_not_count(daily, answer):
    QApplication.clipboard().setImage(daily.window.grab().toImage())
    daily.main.menus.paste.trigger()
    daily.wait(500)
    QApplication.clipboard().clear()
    assert not open_dialogs(AnalysisWindow)
    daily.push(answer)
    is_analysed = answer != "Cancel"
    assert (len(open_dialogs(AnalysisWindow)), "practice" in daily.words) == (is_analysed,) * 2
    win_the_daily(daily)
    assert won_today(daily) is not is_analysed
    assert ("Copy Result" in daily.buttons) is not is_analysed


@pytest.mark.slow
def test_the_daily_board_closes_analysis_and_one_that_was_left_is_safe_from_it(daily):
    daily.keys("Esc")
    daily.main.menus.analysis.trigger()
    assert len(open_dialogs(AnalysisWindow)) == 1
    daily.play_daily("Resume", DailySize.MEDIUM)
    assert not open_dialogs(AnalysisWindow)
    daily.exercise.controller.set_paused(False)
    win_the_daily(daily)
    assert won_today(daily)


@pytest.mark.slow
def test_another_process_costs_the_daily_board_its_first_try(daily, home, tmp_path):
    (typed := tmp_path / "typed.txt").write_text("\n".join(daily.view))
    wait_until(lambda: saves_in(home))
    qtmines_json("analyze", typed, "--mines", "unknown")
    win_the_daily(daily)
    assert (won_today(daily), daily.verdict) == (False, "✓ You won! This try was practice.")
    assert not daily.main.store.unfinished_dailies()


@pytest.mark.slow
def test_a_closed_game_is_charged_when_its_position_comes_into_an_open_window(
    ranked, launch, dialog, home
):
    position = Sketch(tuple(shown(ranked.view)))
    ranked.close()
    launch(GameSetup(Kind(LEVELS["beginner"]))).menus.analysis.trigger()
    assert not list(home.glob("saved/*.analysed"))
    dialog(AnalysisWindow).document.edit(position)
    assert "practice" in dialog(QMessageBox).text()
    assert len(list(home.glob("saved/*.analysed"))) == 1


@pytest.mark.slow
@pytest.mark.parametrize("is_the_saved_game", [True, False])
def test_one_paste_plays_each_save_again_only_once(
    ranked, launch, dialog, monkeypatch, is_the_saved_game
):
    position = Sketch(tuple(shown(ranked.view)) if is_the_saved_game else ("UUU", "121"))
    ranked.close()
    other = launch(GameSetup(Kind(LEVELS["beginner"])))
    other.analysis.show()
    reads, read = [], saved_game.read_saved_game
    monkeypatch.setattr(saved_game, read.__name__, lambda path: reads.append(path) or read(path))
    other.analysis.show(position)
    if is_the_saved_game:
        push(dialog(QMessageBox), "Open Analysis")
    assert (shown(dialog(AnalysisWindow).view), len(reads)) == (list(position.view), 1)
