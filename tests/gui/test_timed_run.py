from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from qtmines.gui.look.confetti import Confetti
from qtmines.storage.store import Store
from qtmines.training.rating import RUN_MS
from tests.gui import driver
from tests.gui.trainee import Trainee


@pytest.fixture
def waiting(launch, virtual_time):
    """Has just chosen the run."""
    seeds = Random(1)
    trainee = Trainee(launch(new_rng=lambda: Random(seeds.random())), virtual_time)
    trainee.choose(trainee.home.run)
    return trainee


@pytest.fixture
def runner(waiting):
    waiting.wait(3000)
    return waiting


def solve(trainee, count=1):
    for _ in range(count):
        trainee.click(trainee.safest_cell())
        trainee.wait(800)


def miss_three(trainee):
    for _ in range(2):
        trainee.push("Show the Answer")
        trainee.go_on()
    trainee.click(trainee.riskiest_cell())


def figures(trainee):
    return trainee.exercise.figures.text()


def stored(trainee):
    trainee.main.store.wait_for_history()
    return Store().training.puzzles()


def run_down_to(trainee, left_ms):
    while not figures(trainee).endswith("2:59"):
        trainee.time.run(1)
    trainee.time.run(RUN_MS - 1000 - left_ms)


def test_the_countdown_shows_no_puzzle_and_costs_no_time(waiting):
    countdown = waiting.window.activity.countdown
    for number in (3, 2, 1):
        assert (countdown.isVisible(), countdown.number) == (True, number)
        assert not waiting.exercise.view.isVisible()
        driver.keys(waiting.window, "Space", "Return", "H")
        waiting.time.run(1000)
    assert (countdown.isVisible(), waiting.exercise.view.hasFocus()) == (False, True)
    assert (waiting.verdict, figures(waiting)) == ("Your turn", "Solved 0 · Misses 0 of 3 · 3:00")


def test_a_run_that_is_left_in_its_countdown_never_begins(waiting):
    waiting.keys("Esc")
    waiting.window.drill(None)
    waiting.wait()
    view = waiting.view
    waiting.wait(5000)
    assert (waiting.view, figures(waiting)) == (view, "")


@pytest.mark.slow
def test_the_third_miss_ends_the_run_at_once_and_the_best_score_is_kept(runner):
    solve(runner, 2)
    miss_three(runner)
    assert runner.verdict == "✓ A new best! 2 puzzles solved."
    assert runner.buttons == ["‹", "Why? (Y)", "Run Again (H)"]
    assert runner.exercise.findChild(Confetti).isVisible()
    runner.wait(1000)
    runner.push("Run Again (H)")
    assert runner.verdict == "Get ready"
    runner.wait(3000)
    solve(runner)
    miss_three(runner)
    assert runner.verdict == "Three misses. 1 puzzle solved."
    assert runner.words.endswith("Your best is 2.")
    assert runner.exercise.findChild(Confetti) is None
    assert (stored(runner).best_run, stored(runner).rated) == (2, 0)


def test_a_run_takes_no_answer_after_three_minutes(runner):
    run_down_to(runner, 1000)
    assert figures(runner).endswith("0:01")
    runner.wait(1000)
    runner.click(runner.safest_cell())
    assert (runner.verdict, runner.buttons) == ("Time is up. 0 puzzles solved.", ["Run Again (H)"])
    assert stored(runner).best_run == 0


def test_an_answer_in_the_last_moment_counts(runner):
    run_down_to(runner, 5)
    runner.click(runner.safest_cell())
    runner.wait(1000)
    assert (runner.verdict, stored(runner).best_run) == ("✓ A new best! 1 puzzle solved.", 1)


def test_time_that_runs_out_on_a_proof_leaves_it_and_a_late_key_keeps_the_score(runner):
    runner.click(runner.riskiest_cell())
    runner.keys("Y")
    words = runner.words
    run_down_to(runner, 0)
    runner.keys("H", "Space")
    assert (runner.verdict, runner.words) == ("Time is up. 0 puzzles solved.", words)
    assert runner.buttons[-1] == "Run Again (H)"
    runner.wait(1000)
    runner.keys("H")
    assert runner.verdict == "Get ready"


def test_a_press_just_as_the_puzzle_changes_is_no_answer(runner):
    runner.click(runner.safest_cell())
    while runner.verdict != "Your turn":
        runner.time.run(10)
    runner.click(runner.riskiest_cell())
    runner.push("Show the Answer")
    assert (runner.verdict, "Misses 0" in figures(runner)) == ("Your turn", True)
    runner.wait(200)
    solve(runner)
    assert figures(runner).startswith("Solved 2")


def test_a_minimised_run_stands_still_and_shows_nothing(runner):
    view, before = runner.view, figures(runner)
    runner.window.showMinimized()
    runner.wait(RUN_MS)
    assert set("".join(runner.view)) == {"U"}
    runner.window.showNormal()
    runner.wait()
    assert (runner.view, figures(runner)) == (view, before)
    runner.wait(RUN_MS)
    assert runner.verdict.startswith("Time is up")


def test_a_minimised_countdown_starts_again(waiting):
    waiting.window.showMinimized()
    waiting.wait(10_000)
    waiting.window.showNormal()
    QApplication.processEvents()
    assert (waiting.verdict, waiting.window.activity.countdown.number) == ("Get ready", 3)
    waiting.wait(3000)
    assert waiting.verdict == "Your turn"


@pytest.mark.parametrize("route", ["escape", "close"])
def test_a_run_that_is_left_keeps_its_score(runner, route):
    runner.click(runner.safest_cell())
    runner.keys("Esc") if route == "escape" else runner.window.close()
    assert stored(runner).best_run == 1
