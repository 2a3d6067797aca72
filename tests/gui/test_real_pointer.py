"""Whole games in a process of their own, played through the X server."""

import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from functools import partial

import pytest

from qtmines.engine.game import Action, Game, Move, Rules
from qtmines.storage.preferences import FOLLOWS_PATH
from qtmines.storage.store import Store
from tests.commands import DATA, qtmines_json
from tests.gui.real_player import CHORDS, LEFT, RIGHT, first_click, playing
from tests.x_display import wait_until, x_display


@pytest.fixture
def start(desktop):
    return partial(playing, os.environ | desktop)


@pytest.mark.slow
def test_expert_by_flags_and_every_chord_at_full_speed_survives_a_kill_at_the_prompt(start):
    with start("--level", "expert") as player:
        layout = first_click(player)
        plan = Game(layout.size, Rules(), layout)
        plan.apply(Move(Action.OPEN, (4, 4)))
        steps = [(mine, RIGHT) for mine in layout.mines]
        for mine in layout.mines:
            plan.apply(Move(Action.MARK, mine))
        for cell in layout.numbers:
            if plan.apply(Move(Action.OPEN, cell)).opened:
                steps.append((cell, LEFT))
            if plan.apply(Move(Action.CHORD, cell)).opened:
                steps.append((cell, CHORDS[len(steps) % len(CHORDS)]))
        player.play(steps)
        state = player.until(status="won", dialogs=["New Hero"])
        assert (sum(state["clicks"]), state["pressed"]) == (len(steps) + 1, 0)
        player.process.kill()
    assert [entry["mines"] for entry in qtmines_json("scores")] == [99]


@pytest.mark.slow
def test_a_drag_a_release_outside_and_a_loss(start):
    with start("--level", "intermediate") as player:
        mine = min(first_click(player).mines)
        player.play([(mine, "mousedown 1")])
        player.until(pressed=1)
        player.play([((-1, 3), "mouseup 1")])
        player.until(pressed=0, status="playing", clicks=[2, 0, 0])
        player.play([((4, 4), "mousedown 1"), (mine, "mouseup 1")])
        assert player.until(status="lost")["view"][mine[0]][mine[1]] == "X"


@pytest.mark.slow
def test_minimising_with_a_button_held_pauses_and_opens_nothing(start):
    with start("--level", "expert") as player:
        player.play([(min(first_click(player).mines), "mousedown 1")])
        window = player.until(pressed=1)["window"]
        player.xdotool("windowminimize", window)
        player.until(is_paused=True)
        player.xdotool("mouseup", 1, "windowactivate", window)
        player.until(is_paused=False, pressed=0, status="playing")


@pytest.mark.slow
def test_the_wheel_zooms_with_ctrl_and_never_scrolls(start):
    with start() as player:
        before = player.look()
        player.play([((4, 4), "click 5 click 5 keydown ctrl click 4 keyup ctrl")])
        player.until(side=before["side"] + 4, view=before["view"])


@pytest.mark.slow
@pytest.mark.parametrize("how", ["kill", "terminate"])
def test_a_killed_game_comes_back_paused_and_ranked(start, home, how):
    with start("--level", "expert") as player:
        first_click(player)
        before = player.look()["view"]
        if how == "kill":
            wait_until(lambda: list(home.glob("saved/*.qtmr")))
        getattr(player.process, how)()
    with start() as player:
        player.until(is_paused=True, is_ranked=True)
        player.xdotool("key", "p")
        player.until(view=before)
        player.xdotool("key", "ctrl+q")
        assert player.process.wait(20) == 0


F, N, P, H, Q, TWO = 41, 57, 33, 43, 24, 11
"""X keycodes: places on the keyboard, whatever the layout writes on them."""


@contextmanager
def typing_in(layout):
    if not shutil.which("setxkbmap"):
        pytest.skip("needs x11-xkb-utils")
    with x_display() as display:
        environment = os.environ | display
        # The test keyboard takes a layout only once it has been used.
        subprocess.run(["xdotool", "key", "shift"], env=environment, check=True)
        subprocess.run(["setxkbmap", layout], env=environment, check=True)
        with playing(environment, DATA / "boards" / "good" / "clean.board") as player:
            yield player


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["ru", "gr", "ru,us", "fr"])
def test_the_keys_work_in_other_layouts(layout):
    with typing_in(layout) as player:
        player.xdotool("key", F)
        assert wait_until(lambda: player.look()["view"][0][0] == "F")
        player.xdotool("key", N)
        player.until(cursor=[1, 0])
        player.xdotool("key", H)
        player.until(has_hint=True)
        player.play([((0, 3), LEFT)])
        player.until(status="playing")
        player.xdotool("key", P)
        player.until(is_paused=True)
        player.xdotool("keydown", "ctrl", "key", TWO, "keyup", "ctrl")
        player.until(view=["U" * 16] * 16)


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "side_window"), [("gr", None), ("il", None), ("ru", "F5")])
def test_ctrl_q_quits_from_any_window_with_no_latin_layout(layout, side_window):
    """Statistics opens with the focus on a chooser, which would take the key for a search."""
    with typing_in(layout) as player:
        if side_window:
            player.xdotool("key", side_window)
            player.until(is_active=False, dialogs=["Statistics"])
        player.xdotool("keydown", "ctrl", "key", Q, "keyup", "ctrl")
        assert player.process.wait(20) == 0


@pytest.mark.slow
def test_a_chord_may_begin_on_the_frame_and_slide_on(start):
    with start("--level", "expert", "--start", "opening") as player:
        layout = first_click(player)
        game = Game(layout.size, Rules(), layout)
        game.apply(Move(Action.OPEN, (4, 4)))
        for mine in layout.mines:
            game.apply(Move(Action.MARK, mine))
        player.play([(mine, RIGHT) for mine in layout.mines])
        frames = [(4, -0.7), (-0.7, 4), (4, 29.7), (15.7, 4)]
        for buttons, frame in zip(((1, 3), (3, 1), (2,), (1, 3)), frames, strict=True):
            number = next(c for c in layout.numbers if game.apply(Move(Action.CHORD, c)).opened)
            down, up = (" ".join(f"mouse{way} {n}" for n in buttons) for way in ("down", "up"))
            player.play([(frame, down), (number, up)])
            player.until(view=list(game.view()), pressed=0)
        player.until(clicks=[1, 99, 4])


@pytest.mark.slow
def test_no_click_below_the_board_costs_a_ranked_game(start):
    with closing(Store()) as store:
        store.preferences[FOLLOWS_PATH] = True  # or First Lesson would open Training
    with start("--level", "intermediate") as player:
        layout = first_click(player)
        state = player.look()
        left, bottom = state["area_corner"][0], state["area_corner"][1] + state["area"][1]
        for y in range(state["corner"][1] + 16 * state["side"], bottom, 14):
            spots = range(left + 2, left + state["area"][0], 20)
            player.xdotool(*" ".join(f"mousemove {x} {y} {LEFT} {LEFT}" for x in spots).split())
        player.play([((4, 4), "")])
        player.until(is_ranked=True, has_hint=False, dialogs=[], layout=layout.to_rows())
        player.xdotool("key", "p" if player.look()["is_paused"] else "Shift_L", "key", "h")
        player.until(is_ranked=False, has_hint=True)
