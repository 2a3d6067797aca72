import json

import pytest

from qtmines.engine.game import Action
from qtmines.formats.replays.evf import write_evf
from tests.commands import DATA, qtmines, qtmines_json, refused
from tests.losses import LOSSES, lost_game, played


def exported(session, folder):
    path = folder / "game.evf"
    path.write_bytes(write_evf(session.snapshot()))
    return path


@pytest.mark.parametrize("loss", LOSSES[::6], ids=lambda loss: loss["cause"])
def test_an_exported_loss_gets_its_cause(loss, tmp_path):
    report = qtmines_json("review", exported(lost_game(loss), tmp_path))
    assert [move["cell"] for move in report["moves"]] == loss["opens"]
    first, *_, last = report["moves"]
    certain = {"verdict": "certain", "mine_chance": 0, "mistake": False}
    assert first == {"time_ms": 0, "cell": loss["opens"][0], **certain}
    assert last["mistake"] == (loss["cause"] in ("known-mine", "needless-guess", "poor-guess"))
    assert report["cause"] == last["verdict"] == loss["cause"]
    assert last["mine_chance"] == pytest.approx(loss["mine_chance"], abs=1e-6)
    assert last["time_ms"] == max(3001, 500 * (len(loss["opens"]) - 1))


@pytest.mark.slow
def test_moves_are_the_opens_alone_with_each_cell_of_a_chord(tmp_path):
    moves = [(Action.OPEN, 4, 0), (Action.MARK, 1, 2), (Action.CHORD, 4, 0), (Action.CHORD, 1, 3)]
    path = exported(played(moves), tmp_path)
    report = qtmines_json("review", path)
    assert [move["time_ms"] for move in report["moves"]] == [0, 3000, 3000, 3000, 3000]
    assert report["moves"][-1]["wrong_flag"] == {"cell": [1, 2], "time_ms": 1000}
    lines = qtmines("review", path).stdout.splitlines()
    assert lines[0].startswith("Lost at 3.00 s. A flag was on the wrong cell")
    assert "3.00 s  (2, 3)  Trusted a wrong flag (lost here)" in lines
    assert "插错的旗" in qtmines("review", path, "--lang", "zh_CN").stdout


def test_a_file_that_is_no_replay_is_refused(tmp_path):
    assert "clean.board" in refused("review", DATA / "boards" / "good" / "clean.board")
    assert "absent.evf" in refused("review", tmp_path / "absent.evf")


@pytest.mark.slow
def test_real_replays_are_reviewed(outside_data):
    folder = outside_data / "replays"
    for game in map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines()):
        report = qtmines_json("review", folder / game["file"])
        assert (report["cause"] is None) == game["won"]
        cells = [tuple(move["cell"]) for move in report["moves"]]
        assert len(set(cells)) == len(cells) >= game["bbbv_solved"]
        assert report["moves"][-1]["time_ms"] == game["time_ms"]
