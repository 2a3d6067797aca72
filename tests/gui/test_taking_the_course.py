import pytest

from qtmines.storage.preferences import CLICK_CHORDS, LANGUAGE, LIMIT_FLAGS
from qtmines.text.language import tr
from qtmines.training.course import Task, course
from tests.gui.driver import clipped
from tests.gui.pupil import take_the_lesson
from tests.gui.trainee import Trainee


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_whole_course_can_be_played_and_every_page_fits(launch, virtual_time, language):
    main = launch()
    for setting, value in ((LANGUAGE, language), (CLICK_CHORDS, False), (LIMIT_FLAGS, True)):
        main.store.preferences[setting] = value
    trainee = Trainee(main, virtual_time)

    def look():
        assert trainee.words
        assert clipped(trainee.window) == []

    for lesson in course():
        trainee.choose(trainee.window.lessons.cards[lesson.id])
        take_the_lesson(trainee, lesson, look)
        assert trainee.verdict == "✓ " + tr("Lesson finished")
        assert tr("Next Goal (H)") in trainee.buttons
        look()
        trainee.keys("Esc")
    assert all(card.is_done and card.isVisible() for card in trainee.window.lessons.cards.values())
    assert clipped(trainee.window) == []
    assert main.store.history.kinds() == []


def test_a_lesson_goes_on_from_its_step_after_a_restart(launch, virtual_time):
    trainee, lesson = Trainee(launch(), virtual_time), course()[0]
    trainee.keys("Return")
    take_the_lesson(trainee, lesson._replace(steps=lesson.steps[:2]), lambda: None)
    trainee.main.close()
    trainee = Trainee(launch(), virtual_time)
    assert trainee.window.lessons.cards[lesson.id].about.startswith("Go on from step 3 of")
    trainee.keys("Return")
    assert trainee.window.activity.step == lesson.steps[2]


def test_a_wasted_click_counts_against_par_and_one_taken_back_does_not(launch, virtual_time):
    lesson, place, step = next(
        (lesson, place, step)
        for lesson in course()
        for place, step in enumerate(lesson.steps)
        if step.task is Task.PAR
    )
    main = launch()
    main.store.training.reach_step(lesson.id, place)
    trainee = Trainee(main, virtual_time)
    trainee.choose(trainee.window.lessons.cards[lesson.id])
    trainee.click(min(trainee.known.mines))
    zero = next(
        cell for cell, shown in trainee.exercise.controller.board.symbols.items() if shown == "0"
    )
    for clicks in range(1, step.par + 1):
        trainee.click(zero)
        assert trainee.exercise.figures.text().startswith(f"Clicks: {clicks} of {step.par} ·")
    assert trainee.verdict == "✗ Not quite"
    trainee.keys("H")
    assert trainee.verdict == "Your turn"
