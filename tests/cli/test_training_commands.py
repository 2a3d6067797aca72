import json
from random import Random

import pytest

from qtmines.engine.kinds import DEFAULT_SIZE, Kind, Logic, Start
from qtmines.solver import Position, analyze
from qtmines.solver.dealing import deal
from qtmines.training.topics import Topic, topic_of
from tests.commands import qtmines


@pytest.mark.slow
def test_puzzles_are_whole_positions_and_a_seed_repeats_them():
    command = "puzzles", "--topic", "reduction", "--count", 3, "--seed", 5
    lines = qtmines(*command).stdout.splitlines()
    assert (len(set(lines)), qtmines(*command).stdout.splitlines()) == (3, lines)
    for puzzle in map(json.loads, lines):
        position = Position.from_rows(puzzle["view"], puzzle["mines"])
        assert (puzzle["topic"], topic_of(position)) == ("reduction", Topic.REDUCTION)
        assert set(map(tuple, puzzle["safe"])) == analyze(position).safe


@pytest.mark.parametrize("logic", [Logic.SIMPLE, Logic.DEEP])
def test_generate_deals_the_grade(logic):
    done = qtmines("generate", "--start", "no-guess", "--logic", logic.value, "--seed", 3)
    layout = deal(Kind(DEFAULT_SIZE, Start.NO_GUESS, logic), (4, 4), Random(3))
    assert set(map(tuple, json.loads(done.stdout)["mines"])) == layout.mines


def test_autoplay_wins_every_deep_board():
    done = qtmines("autoplay", "--start", "no-guess", "--logic", "deep", "--games", 20, "--jobs", 1)
    assert done.stdout.startswith("Beginner · Deep No-Guess: won 20 of 20")
