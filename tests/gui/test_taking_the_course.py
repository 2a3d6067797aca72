import pytest
from PySide6.QtWidgets import QPushButton

from qtmines.gui.look.confetti import Confetti
from qtmines.storage.preferences import CLICK_CHORDS, LANGUAGE, LIMIT_FLAGS, QUESTION_MARKS
from qtmines.text.language import tr
from qtmines.text.pages import Role
from qtmines.training.course import Task, course
from tests.gui.driver import alike_buttons, clipped, marked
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
        assert alike_buttons(trainee.window) == []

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


def begin_at(launch, virtual_time, step_id, *settings):
    main, (lesson_id, _, _) = launch(), step_id.partition("/")
    lesson = next(each for each in course() if each.id == lesson_id)
    for setting, value in settings:
        main.store.preferences[setting] = value
    main.store.training.reach_step(lesson_id, [step.id for step in lesson.steps].index(step_id))
    trainee = Trainee(main, virtual_time)
    trainee.choose(trainee.window.lessons.cards[lesson_id])
    return trainee


@pytest.mark.slow
@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_one_spot_of_the_window_leads_through_a_whole_lesson(launch, virtual_time, lesson):
    trainee = begin_at(launch, virtual_time, lesson.steps[0].id)
    window, card = trainee.window, trainee.exercise.card
    main_button = max(
        filter(QPushButton.isVisible, card.findChildren(QPushButton)), key=QPushButton.x
    )
    spot, boxes = main_button.mapTo(window, main_button.rect().center()), set()
    for _ in range(400):
        boxes.add(card.geometry().getRect())
        if trainee.verdict == "✓ Lesson finished":
            break
        assert trainee.verdict != "✗ Not quite"
        trainee.choose(window.childAt(spot))
    assert trainee.verdict == "✓ Lesson finished"
    assert window.childAt(spot).text() == "Next Goal (H)"
    assert len(boxes) == 1
    assert window.findChildren(Confetti)


def test_a_step_that_asks_for_a_chord_never_sends_a_click_to_an_unopened_cell(launch, virtual_time):
    trainee = begin_at(launch, virtual_time, "flags-and-chords/chord")
    trainee.click((3, 3))
    assert trainee.words.endswith("Chord on a number that touches unopened cells.")


@pytest.mark.slow
@pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.id)
def test_every_idle_click_is_told_what_to_do(launch, virtual_time, lesson):
    trainee = begin_at(launch, virtual_time, lesson.steps[0].id)
    strip = trainee.exercise.card.strip

    def click_idly():
        step, before = trainee.window.activity.step, trainee.view
        board = trainee.exercise.controller.board
        if trainee.verdict == "Your turn":
            zeros = [cell for cell in board.around if board.symbols[cell] == "0"]
            clicks = [(cell, "left") for cell in zeros[:1] + sorted(board.flags())[:1]]
            clicks += [(cell, "right") for cell in zeros[:1]]
            clicks = [] if step.par else clicks  # there they would count
        elif trainee.verdict in ("✗ Not quite", "Try again"):
            return
        else:
            cell = next(cell for cell in board.around if board.symbols[cell] not in "0U")
            clicks = [(cell, "left"), (cell, "right")]
            clicks += [] if board.status.is_over else [(cell, "middle")]
        for cell, button in clicks:
            trainee.exercise.explainer.remark("")
            trainee.click(cell, button)
            assert strip.message.detail, (step.id, cell, button)
            assert (trainee.view, clipped(trainee.window)) == (before, [])

    take_the_lesson(trainee, lesson, click_idly)


@pytest.mark.parametrize(("question_marks", "marks"), [(True, "?U"), (False, "U")])
def test_a_flag_comes_off_as_it_will_in_a_game(launch, virtual_time, question_marks, marks):
    step_id = "flags-and-chords/wrong-flag"
    trainee = begin_at(launch, virtual_time, step_id, (QUESTION_MARKS, question_marks))
    for mark in marks:
        assert trainee.verdict == "Your turn"
        assert ("question mark" in trainee.words) == question_marks
        trainee.click((3, 3), "right")
        assert trainee.view[3][3] == mark
    assert trainee.verdict == "✓ Well done"


def test_a_click_does_not_chord_for_a_player_who_has_that_off(launch, virtual_time):
    trainee = begin_at(launch, virtual_time, "flags-and-chords/chord", (CLICK_CHORDS, False))
    trainee.click((2, 3))
    assert trainee.verdict == "Your turn"
    assert "a chord takes both buttons" in trainee.words
    trainee.click((2, 3), "middle")
    assert trainee.verdict == "✓ Well done"


def test_a_hint_after_a_wasted_click_offers_to_start_again(launch, virtual_time):
    trainee = begin_at(launch, virtual_time, "saving-clicks/shared-flags")
    trainee.click((0, 0))
    trainee.push("Hint (H)")
    trainee.push("Try Again (H)")
    assert trainee.exercise.figures.text().startswith("Clicks: 0 of 5")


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


def test_a_safe_cell_opened_without_a_chord_is_not_called_wrong(launch, virtual_time):
    trainee = begin_at(launch, virtual_time, "flags-and-chords/chord")
    trainee.click((1, 3))
    assert (trainee.verdict, trainee.view[1][3]) == ("Try again", "U")
    assert marked(trainee.exercise.view.model()) == {Role.SAFE: {(1, 3)}}
    trainee.click((2, 3))
    assert trainee.verdict == "✓ Well done"
