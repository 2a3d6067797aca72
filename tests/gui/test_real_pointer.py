"""Whole games in a process of their own, played through the X server."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from qtmines.engine.game import Action, Game, Move, Rules
from qtmines.engine.layout import Layout
from tests.commands import ROOT, qtmines_json
from tests.x_display import running, wait_until


class Player:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self.until(is_active=True)

    def look(self):
        print(file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def until(self, **wanted):
        with suppress(TimeoutError):
            wait_until(lambda: wanted.items() <= self.look().items())
        state = self.look()
        assert {name: state[name] for name in wanted} == wanted, state
        return state

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def play(self, steps):
        """Each step is a cell, and what the buttons do there. There is no delay between any."""
        state, words = self.look(), []
        for (row, column), buttons in steps:
            x, y = (
                at + round((n + 0.5) * state["side"])
                for at, n in zip(state["corner"], (column, row), strict=True)
            )
            words += ["mousemove", x, y, *buttons.split()]
        self.xdotool(*words)


LEFT, RIGHT = "mousedown 1 mouseup 1", "mousedown 3 mouseup 3"
CHORDS = (
    LEFT,
    "mousedown 2 mouseup 2",
    "mousedown 1 mousedown 3 mouseup 1 mouseup 3",
    "mousedown 3 mousedown 1 mouseup 3 mouseup 1",
)


@pytest.fixture
def start(desktop):
    @contextmanager
    def player(*arguments):
        environment = os.environ | desktop
        command = [sys.executable, "-m", "tests.gui.observed_app", *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with running(command, env=environment, cwd=ROOT, **pipes) as process:
            yield Player(process, environment)

    return player


def first_click(player):
    player.play([((4, 4), LEFT)])
    return Layout.from_rows(player.until(status="playing")["layout"])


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


def test_a_drag_a_release_outside_and_a_loss(start):
    with start("--level", "intermediate") as player:
        mine = min(first_click(player).mines)
        player.play([(mine, "mousedown 1")])
        player.until(pressed=1)
        player.play([((-1, 3), "mouseup 1")])
        player.until(pressed=0, status="playing", clicks=[2, 0, 0])
        player.play([((4, 4), "mousedown 1"), (mine, "mouseup 1")])
        assert player.until(status="lost")["view"][mine[0]][mine[1]] == "X"


def test_minimising_with_a_button_held_pauses_and_opens_nothing(start):
    with start("--level", "expert") as player:
        player.play([(min(first_click(player).mines), "mousedown 1")])
        window = player.until(pressed=1)["window"]
        player.xdotool("windowminimize", window)
        player.until(is_paused=True)
        player.xdotool("mouseup", 1, "windowactivate", window)
        player.until(is_paused=False, pressed=0, status="playing")


def test_the_wheel_zooms_with_ctrl_and_never_scrolls(start):
    with start() as player:
        before = player.look()
        player.play([((4, 4), "click 5 click 5 keydown ctrl click 4 keyup ctrl")])
        player.until(side=before["side"] + 4, view=before["view"])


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
