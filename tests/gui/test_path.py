from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from qtmines.engine.game import Action
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.gui.training.goal_drill import GoalDrill
from qtmines.gui.training.lesson import LessonActivity
from qtmines.gui.training.window import TrainingWindow
from qtmines.storage.goals import read_path
from qtmines.storage.preferences import ASK_NAME, LANGUAGE
from qtmines.text.language import tr
from qtmines.training.course import course
from qtmines.training.goals import WinGame
from qtmines.training.rating import Rating
from qtmines.training.topics import Topic
from tests.careers import add_game, import_wins
from tests.gui import driver
from tests.gui.pupil import take_the_lesson
from tests.gui.trainee import Trainee
from tests.path_players import sound_moves


@pytest.fixture
def main(launch, virtual_time):
    seeds = Random(1)
    return launch(new_rng=lambda: Random(seeds.random()))


def win_on(store, level, games=1, seconds=300):
    for _ in range(games):
        add_game(store, 1000 * seconds, kind=Kind(LEVELS[level]))


def test_the_first_page_leads_with_next_which_has_the_focus(main, virtual_time):
    trainee = Trainee(main, virtual_time)
    card = trainee.home.next_goal
    assert QApplication.focusWidget() is card.button
    assert card.standing.text() == "Your path · 0 of 24 goals reached"
    assert "Take the lesson “The rules”." in card.button.accessibleDescription()
    trainee.keys("Return")
    take_the_lesson(trainee, course()[0], lambda: None)
    assert "Goal reached: First lesson (1 of 24). Next: Win a game of" in trainee.words
    trainee.keys("Esc")
    assert (card.title.text(), QApplication.focusWidget()) == ("First win", card.button)


def test_tab_goes_down_the_first_page(main, virtual_time):
    home = (trainee := Trainee(main, virtual_time)).home
    cards = home.daily, home.lessons, home.puzzles, home.run, home.mistakes
    for button in (*home.goals.buttons.values(), *cards, home.pattern_drill, home.click_drill):
        driver.keys(trainee.window, "Tab")
        assert QApplication.focusWidget() is button


def test_the_first_drill_starts_easy_and_speaks_of_no_guess(main, virtual_time):
    win_on(main.store, "beginner")
    for lesson in ("flags-and-chords", "one-number"):
        main.store.training.finish_lesson(lesson)
    main.store.training.rate(Topic.CHAIN, True, Rating(1500))
    trainee = Trainee(main, virtual_time)
    trainee.choose(trainee.home.goals.buttons["one-number"])
    assert "guess" not in trainee.words
    drill = trainee.window.activity
    targets = [drill.target_rating().value]
    for _ in range(2):
        trainee.click(trainee.safest_cell())
        trainee.go_on()
        targets.append(drill.target_rating().value)
    assert targets == [300, 400, 500]


def test_a_drill_goes_on_from_the_puzzles_solved_and_a_miss_takes_none_away(main, virtual_time):
    win_on(main.store, "intermediate")
    main.store.training.finish_lesson("one-one")
    main.store.training.rate(Topic.ONE_ONE, True, Rating())
    trainee = Trainee(main, virtual_time)
    assert trainee.home.next_goal.sentence.text() == "Solve 2 more puzzles on “The 1-1 Pattern”."
    trainee.keys("Return")
    for choose, solved in ((trainee.safest_cell, 2), (trainee.riskiest_cell, 2)):
        trainee.click(choose())
        assert trainee.exercise.figures.text() == f"Solved {solved} of 3"
        trainee.push("Next Puzzle (H)")
    trainee.click(trainee.safest_cell())
    assert trainee.verdict == "✓ Right"
    assert "Next: Win a board that needs the 1-1 pattern." in trainee.words
    assert "Next Goal (H)" in trainee.buttons
    assert "Next Puzzle (H)" not in trainee.buttons


def test_any_goal_can_be_started_and_one_done_again_is_not_named_again(main, virtual_time):
    main.store.training.finish_lesson("rules")
    trainee = Trainee(main, virtual_time)
    trainee.choose(trainee.home.goals.buttons["chain"])
    assert trainee.exercise.title.text() == "Chains"
    trainee.keys("Esc")
    trainee.choose(trainee.home.goals.buttons["first-lesson"])
    take_the_lesson(trainee, course()[0], lambda: None)
    assert "Next: Win" in trainee.words
    assert "Goal reached" not in trainee.words


def test_a_lesson_from_the_list_leads_back_to_the_list(main, virtual_time):
    trainee = Trainee(main, virtual_time)
    trainee.choose(trainee.home.lessons)
    trainee.keys("Return", "Esc")
    assert QApplication.focusWidget() is trainee.window.lessons.cards["rules"]
    trainee.keys("Esc")
    assert trainee.home.isVisible()


def test_at_the_end_of_the_path_there_is_no_next(main, virtual_time):
    for _ in range(5):
        add_game(main.store, 40_000, kind=Kind(LEVELS["expert"]), bbbv=150, clicks=150)
    trainee = Trainee(main, virtual_time)
    assert not trainee.home.next_goal.button.isVisible()
    assert "every goal" in trainee.home.next_goal.sentence.text()


def test_the_first_page_says_why_imported_games_do_not_count(main, virtual_time, tmp_path):
    import_wins(main.store, tmp_path, "Bob", [5000])
    trainee = Trainee(main, virtual_time)
    assert "tick your name" in trainee.home.unclaimed.text()
    main.store.imports.claim("Bob", is_mine=False)
    trainee.window.refresh()
    trainee.wait()
    assert trainee.home.unclaimed.text() == ""


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_pressing_only_next_leads_from_an_empty_home_to_an_expert_win(main, virtual_time, language):
    main.store.preferences[LANGUAGE], main.store.preferences[ASK_NAME] = language, False
    trainee, known, taken = Trainee(main, virtual_time), {Topic.ONE_NUMBER}, []
    trainee.keys("Return")
    while (ahead := read_path(main.store).next).goal.id != "saving-clicks":
        step = ahead.step
        assert step not in taken
        taken.append(step)
        if isinstance(step, WinGame):
            assert driver.open_dialogs() == []
            _win(trainee, step, known)
            driver.push(main, tr("Next Goal"))
            trainee.wait()
            continue
        (trainee.window,) = driver.open_dialogs(TrainingWindow)
        trainee.exercise = trainee.window.exercise
        if isinstance(trainee.window.activity, LessonActivity):
            take_the_lesson(trainee, step.lesson, lambda: None)
            known.add(step.lesson.topic)
        while isinstance(trainee.window.activity, GoalDrill):
            trainee.click(trainee.safest_cell())
            if tr("Next Goal (H)") in trainee.buttons:
                break
            trainee.push(tr("Next Puzzle (H)"))
        assert driver.clipped(trainee.window) == []
        trainee.push(tr("Next Goal (H)"))
    assert {game.summary.won for game in main.store.history.all_games()} == {True}


def _win(trainee, step, known):
    main = trainee.main
    assert main.controller.state.kind == step.kind
    for move in sound_moves(lambda: main.controller.board, known, chords=step.needs_chords):
        driver.click(main.area.view, move.cell, "right" if move.action is Action.MARK else "left")
        trainee.time.run(100)
    trainee.wait(1000)
    assert driver.clipped(main) == []
