"""Guesses that strong players make on purpose."""

import pytest

from qtmines.engine.game import Status
from qtmines.play.review import all_findings
from qtmines.play.verdicts import Tactic, Verdict
from qtmines.text.review import finding_title, review_summary
from qtmines.training.study import study_game
from tests.planted_games import OPEN, timed_clicks

# The corner opens four cells. Its numbers prove (0, 2) a mine, and (2, 0) to (2, 2) safe.
FIELD = [
    "..*.*.*.*.*.*.*",
    "...............",
    "...*.*.*.*.*.*.",
    "*.*.*.*.*.*.*.*",
    "...............",
    "*.*.*.*.*.*.*.*",
]


def last_move(*clicks):
    recording = timed_clicks(FIELD, (0, OPEN, 0, 0), *clicks).snapshot()
    return all_findings(recording)[-1], study_game(recording)


@pytest.mark.parametrize(
    ("click", "tactic"),
    [
        ((3000, OPEN, 1, 4), Tactic.START_CLICK),
        ((3001, OPEN, 1, 4), None),
        ((3001, OPEN, 1, 6), None),
        ((3001, OPEN, 1, 7), Tactic.FAR_GUESS),
        ((3001, OPEN, 0, 8), None),  # it lost
    ],
)
def test_a_tactic_keeps_its_verdict_but_makes_no_puzzle_and_picks_no_topic(click, tactic):
    finding, study = last_move(click)
    move = finding.judgement
    assert (move.verdict, move.tactic) == (Verdict.NEEDLESS_GUESS, tactic)
    assert move.is_mistake == bool(study.mistakes) == bool(study.missed) == (tactic is None)


def test_start_clicks_end_once_a_tenth_is_open():
    clicks = [(100, OPEN, 4, 3)]
    assert last_move(*clicks)[0].judgement.tactic is Tactic.START_CLICK
    assert last_move(*clicks, (100, OPEN, 4, 1))[0].judgement.is_mistake


def test_opening_a_known_mine_is_a_mistake_even_at_the_start():
    layout = [".*.*.*.*", "**......", "........"]
    move = all_findings(timed_clicks(layout, (0, OPEN, 0, 0), (99, OPEN, 0, 1)).snapshot())[-1]
    assert (move.judgement.verdict, move.judgement.is_mistake) == (Verdict.KNOWN_MINE, True)


def test_the_review_names_a_tactic_and_does_not_call_it_logic():
    session = timed_clicks(FIELD, (0, OPEN, 0, 0), (100, OPEN, 4, 9), (4000, OPEN, 1, 13))
    findings = all_findings(session.snapshot())
    assert list(map(finding_title, findings[1:])) == ["Start click", "Far guess"]
    summary = review_summary(findings, session.snapshot(), Status.WON)
    assert summary == "Won, with 2 guesses taken for speed."
