from random import Random

import pytest

from qtmines.gui.training.home import TrainingProgress
from qtmines.storage.store import Store
from qtmines.text.training import topic_name
from qtmines.training.pattern_drill import drill_name
from qtmines.training.topics import Topic
from tests.gui import driver
from tests.gui.trainee import Trainee


@pytest.fixture
def trainee(launch, virtual_time):
    seeds = Random(1)
    return Trainee(launch(new_rng=lambda: Random(seeds.random())), virtual_time)


def begin(trainee, *topics):
    trainee.window.drill_speed(topics)
    trainee.time.run(3000)


def answer(trainee, after_ms, cell=None):
    """No time passes after the click, so no worker can have answered."""
    trainee.time.run(after_ms)
    driver.click(trainee.exercise.view, cell or trainee.safest_cell())


def figures(trainee):
    return trainee.exercise.figures.text()


def stored(trainee):
    trainee.main.store.wait_for_history()
    return Store().training


@pytest.mark.slow
@pytest.mark.parametrize("topic", Topic)
def test_a_right_answer_brings_the_next_board_at_once_with_its_time(trainee, topic):
    begin(trainee, topic)
    for time_ms, shown in ((840, "0.84"), (1500, "1.50")):
        before = trainee.view
        answer(trainee, time_ms)
        assert (trainee.view != before, trainee.buttons) == (True, ["Show the Answer"])
        assert trainee.verdict == f"✓ {topic_name(topic)}: {shown} s"
    assert figures(trainee) == "Solved 2 · Misses 0 · 0:58"


@pytest.mark.slow
def test_the_end_has_the_count_the_usual_times_and_a_best_for_those_topics_alone(trainee):
    begin(trainee, Topic.ONE_ONE)
    for time_ms in (500, 9000, 700):
        answer(trainee, time_ms)
    trainee.wait(500)
    trainee.push("Show the Answer")
    trainee.keys("H")
    trainee.wait(60_000)
    assert trainee.verdict == "✓ A new best! 3 solved, 1 missed."
    words = trainee.words.replace("\N{NO-BREAK SPACE}", " ")
    assert words == "Your usual times: The 1-1 Pattern: 0.70 s Your best is 3."
    trainee.click((0, 0))
    trainee.keys("H")
    trainee.wait(64_000)
    assert trainee.verdict == "Time is up. 0 solved, 0 missed."
    assert trainee.words == "The minute is over. Your best is 3."
    begin(trainee, Topic.REDUCTION)
    answer(trainee, 500)
    trainee.keys("Esc")
    training = stored(trainee)
    bests = [training.best_in_drill(drill_name([t])) for t in (Topic.ONE_ONE, Topic.REDUCTION)]
    assert (bests, training.puzzles().rated, training.puzzles().best_run) == ([3, 1], 0, 0)
    trainee.push("Reset Progress…")
    trainee.push("Reset Progress")
    assert stored(trainee).best_in_drill(drill_name([Topic.ONE_ONE])) == 0


def test_a_miss_costs_five_seconds_and_then_waits_for_a_click_that_is_meant(trainee):
    begin(trainee, Topic.REDUCTION)
    answer(trainee, 1000, trainee.riskiest_cell())
    trainee.wait()
    trainee.click((0, 0))
    trainee.window.showMinimized()
    trainee.wait()
    trainee.window.showNormal()
    trainee.wait(90_000)
    assert (trainee.verdict, figures(trainee)) == ("✗ Not right", "Solved 0 · Misses 1 · 0:54")
    assert trainee.exercise.card.right_note.text() == "Reduction: 1.00 s"
    trainee.click((0, 0))
    trainee.wait(1000)
    assert (trainee.verdict, figures(trainee)) == ("Your turn", "Solved 0 · Misses 1 · 0:53")


def test_a_miss_that_uses_up_the_time_is_seen_before_the_score(trainee):
    begin(trainee, Topic.ONE_NUMBER)
    answer(trainee, 57_000, trainee.riskiest_cell())
    trainee.wait(5000)
    assert trainee.verdict == "✗ Not right"
    trainee.push("Show the Score (H)")
    assert trainee.verdict == "Time is up. 0 solved, 1 missed."


def test_a_hand_that_goes_on_with_the_last_board_answers_nothing(trainee):
    begin(trainee, Topic.ONE_NUMBER)
    safe = sorted(trainee.known.safe)
    answer(trainee, 600, safe[0])
    view = trainee.view
    for cell in safe * 2:
        answer(trainee, 200, cell)
    trainee.wait()
    assert (trainee.view, figures(trainee)[:19]) == (view, "Solved 1 · Misses 0")
    answer(trainee, 300)
    assert figures(trainee).startswith("Solved 2")


def test_the_time_of_an_answer_leaves_out_a_minimised_window(trainee):
    begin(trainee, Topic.ONE_NUMBER)
    trainee.time.run(400)
    trainee.window.showMinimized()
    trainee.time.run(30_000)
    assert set("".join(trainee.view)) == {"U"}
    trainee.window.showNormal()
    answer(trainee, 500)
    assert trainee.verdict == "✓ One Number: 0.90 s"


@pytest.mark.slow
def test_the_card_drills_the_search_until_the_player_s_topics_are_known(trainee, monkeypatch):
    trainee.choose(trainee.home.pattern_drill)
    trainee.wait(3000)
    assert (trainee.exercise.title.text(), len(trainee.view)) == (
        "Pattern Drill · Find the Move",
        12,
    )
    trainee.press_on(trainee.safest_cell())
    trainee.keys("Esc")
    assert trainee.home.pattern_drill.about.endswith("Your best is 1.")
    progress = TrainingProgress.read(trainee.main.store)._replace(slow_topics=[Topic.CHAIN])
    monkeypatch.setattr(TrainingProgress, "read", lambda _store: progress)
    trainee.window.refresh()
    trainee.wait()
    assert "Chains" in trainee.home.pattern_drill.about
    trainee.choose(trainee.home.pattern_drill)
    assert trainee.exercise.title.text() == "Pattern Drill · Chains"
