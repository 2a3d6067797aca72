"""Longer runs: `scripts/test tests/gui/test_storms.py --storm-steps 200000 --soak-games 2000`."""

import gc
import sys
from pathlib import Path
from random import Random

import pytest

from qtmines.gui.replay.window import ReplayWindow
from tests.gui.driver import click, run_events, wait_for
from tests.gui.storm import Storm

SEEDS = (1, 2, 3, 4)


@pytest.mark.parametrize("seed", SEEDS)
def test_storm(launch, pytestconfig, seed):
    """pytest-qt fails it on any exception in a slot, and on any Qt warning."""
    storm = Storm(launch(), seed)
    steps = pytestconfig.getoption("storm_steps") // len(SEEDS)
    # Workers answer at their own pace, so one seed's storms differ in how far they get.
    for step in range(steps * 10):
        storm.step()
        if step >= steps and storm.finished_games:
            break
    assert storm.finished_games > 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_level_over_many_games(quiet_window, pytestconfig, dialog):
    window, rng = quiet_window, Random(1)

    def resident_mb_after(games):
        for number in range(games):
            window.commands.levels[rng.choice(["beginner", "intermediate"])].trigger()
            game = window.live.session.game
            click(window.view, (4, 4))
            for cell in rng.sample(
                list(game.layout.numbers), len(game.layout.numbers) - number % 2 * 30
            ):
                if not game.is_open(cell):
                    click(window.view, cell)
            click(window.view, min(game.layout.mines))
            wait_for(lambda: window.area.bar.message.buttons)
            if number % 25 == 0:
                window.commands.review.trigger()
                dialog(ReplayWindow).reject()
        window.store.wait_for_history()
        run_events(50)
        gc.collect()
        return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6

    before = resident_mb_after(30)
    growth = resident_mb_after(pytestconfig.getoption("soak_games")) - before
    print(f"memory grew by {growth:.1f} MB")
    assert growth < 10
