import pytest

from qtmines.formats.replays.evf import write_evf
from qtmines.training.timing import Habit
from tests.commands import DATA, qtmines, qtmines_json, refused
from tests.games import SMALL
from tests.planted_games import OPEN, planted_game, timed_clicks

pytestmark = pytest.mark.slow


def exported(session, folder):
    (path := folder / "game.evf").write_bytes(write_evf(session.snapshot()))
    return path


def test_a_planted_game_is_split_as_it_was_planted(tmp_path):
    planted = planted_game(2, (1400, 2500), [Habit.EMPTY_CHORDS] * 4)
    report = qtmines_json("timing", path := exported(planted.session, tmp_path))
    assert report["time_ms"] == sum(report["parts"].values()) == planted.session.summary().time_ms
    expected = {part.value: length_ms for part, length_ms in planted.parts.items()}
    assert report["parts"] == pytest.approx(expected, abs=120)
    assert [(each["time_ms"], each["cost_ms"], each["cell"]) for each in report["moments"]] == [
        (time_ms, pytest.approx(length_ms, abs=60), list(cell))
        for time_ms, length_ms, cell in planted.pauses
    ]
    assert {each["topic"] for each in report["moments"]} <= {"one-number", "one-one", "searching"}
    assert sum(each["clicks"] for each in report["waste"]) == 4
    lines = qtmines("timing", path).stdout.splitlines()
    (row, column), cost_ms = planted.pauses[0][2], report["moments"][0]["cost_ms"]
    assert f"({row + 1}, {column + 1})" in lines[7]
    assert f"{cost_ms / 1000:.1f} s here: " in lines[7]


def test_a_loss_and_a_game_of_one_click_each_get_a_sentence(tmp_path):
    lost = timed_clicks(SMALL.to_rows(), (0, OPEN, 4, 0), (300, OPEN, 2, 2))
    assert qtmines("timing", exported(lost, tmp_path)).stdout.endswith("up to the loss.\n")
    at_once = exported(timed_clicks(["*..", "...", "..."], (0, OPEN, 2, 2)), tmp_path)
    assert qtmines("timing", at_once).stdout.endswith("so it has no time to split.\n")
    assert qtmines_json("timing", at_once)["moments"] == []


def test_a_board_is_no_replay():
    assert "clean.board" in refused("timing", DATA / "boards/good/clean.board")
