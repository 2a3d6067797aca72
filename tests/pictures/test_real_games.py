"""The reader, on screenshots of other programs."""

import json

import pytest

from qtmines.pictures import read_picture
from qtmines.pictures.results import Box, Corners
from tests.commands import qtmines, qtmines_json, refused
from tests.pictures.labelled import in_folder
from tests.pictures.scoring import Outcome, score

UNRULED = "antimine-android-076.png"
"""Its covered cells are one dark sheet."""


@pytest.fixture(scope="module")
def pictures(outside_data):
    folders = outside_data / "screenshots", outside_data / "more-screenshots"
    return {each.about: each for folder in folders for each in in_folder(folder)}


@pytest.mark.slow
def test_all_are_exact_with_their_totals_but_one_that_asks_for_its_corners(pictures):
    scores = {name: score(each) for name, each in pictures.items()}
    inexact = {name: s.outcome for name, s in scores.items() if s.outcome is not Outcome.EXACT}
    assert inexact == {UNRULED: Outcome.ASKS}
    assert [name for name, each in scores.items() if each.lacks_total or each.cut_off] == []


@pytest.mark.slow
def test_that_one_is_exact_within_its_corners(pictures):
    reading = read_picture(pictures[UNRULED].data, Corners(Box(88, 257, 988, 1754)))
    assert reading.view == pictures[UNRULED].view


def test_counters_that_end_in_1_or_have_a_minus_sign(outside_data):
    folder = outside_data / "boards" / "shared-forms"
    lines = map(json.loads, (folder / "expected.jsonl").read_text("utf-8").splitlines())
    labels = [line for line in lines if line["file"].endswith(".png")]
    readings = [read_picture((folder / each["file"]).read_bytes()) for each in labels]
    assert [(list(r.view), r.mines) for r in readings] == [(e["view"], 10) for e in labels] != []


@pytest.mark.slow
def test_from_the_command_line(pictures, outside_data):
    folder = outside_data / "screenshots"
    found = qtmines_json("read", folder / "classic-111.png")
    assert (tuple(found["view"]), found["mines"]) == (pictures["classic-111.png"].view, 40)
    assert "--mines" in refused("analyze", folder / "kmines-032.png")
    assert (
        "The 1 at (3, 3) already has"
        in qtmines("analyze", folder / "kmines-032.png", "--mines", 10).stdout
    )
