import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.engine.game import Game, Rules
from qtmines.engine.gestures import Gestures, MouseButton
from qtmines.engine.layout import Layout
from qtmines.play.recording import DOWN, UP, centre_of
from tests.commands import gesture_cases, gesture_events
from tests.engine.reference import Reference
from tests.games import SMALL, session_for_gesture_case


@pytest.mark.parametrize("case", gesture_cases(), ids=lambda case: case["name"])
def test_gesture_case(case):
    session = session_for_gesture_case(case)
    for is_press, button, cell in gesture_events(case):
        point = centre_of(cell) if cell else (-1, -1)
        session.act((DOWN if is_press else UP)[MouseButton[button.upper()]], *point)
    game = session.game
    assert (game.status.value, game.counter) == (case["state"], case["counter"])
    assert list(game.view()) == case["view"]
    assert session.runner.gestures.clicks == tuple(case["clicks"].values())


@pytest.mark.slow
@settings(max_examples=300)
@given(st.randoms(use_true_random=True), st.booleans(), st.booleans())
def test_any_mouse_play_matches_the_reference(rng, question_marks, click_chords):
    rows, columns = rng.randint(2, 6), rng.randint(2, 6)
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    layout = Layout(rows, columns, rng.sample(cells, rng.randint(1, len(cells) // 4)))
    game = Game(layout.size, Rules(question_marks, click_chords), layout)
    gestures = Gestures(game)
    reference = Reference(rows, columns, set(layout.mines), question_marks, click_chords)
    held = set()
    for _ in range(60):
        button, cell = rng.choice([*MouseButton, MouseButton.RIGHT]), rng.choice([*cells, None])
        held ^= {button}
        verb = "press" if button in held else "release"
        getattr(reference, verb)(button.name.lower(), cell)
        before = dict(game.symbols)
        if move := getattr(gestures, verb)(button, cell):
            changed = game.apply(move).before
            assert changed == {c: old for c, old in before.items() if game.symbols[c] != old}
        assert game.view() == reference.view()
        assert held or not gestures.pressed()


def test_pressed_cells_follow_the_pointer_and_skip_flags():
    game = Game(SMALL.size, Rules(), SMALL)
    gestures = Gestures(game)
    game.apply(gestures.press(MouseButton.RIGHT, (0, 0)))
    assert not gestures.pressed()
    gestures.press(MouseButton.LEFT, (0, 0))
    assert gestures.pressed() == {(0, 1), (1, 0), (1, 1)}
    gestures.pointer = (4, 6)
    assert gestures.pressed() == {(3, 5), (3, 6), (4, 5), (4, 6)}
    gestures.cancel()
    assert not gestures.pressed()
    assert gestures.release(MouseButton.LEFT, (4, 6)) is None
