import re

import pytest

from qtmines.engine.game import Action, Rules
from qtmines.engine.layout import Layout
from qtmines.play.review import all_findings, judge_loss
from qtmines.play.verdicts import Judge, Verdict
from qtmines.text.language import set_language
from qtmines.text.pages import Reference, Role
from qtmines.text.review import finding_title, review_summary
from qtmines.text.verdicts import coin_flip_pages, explain_judgement, loss_verdict, verdict_lead
from tests.games import WINNING_CLICKS, loaded, open_cells, random_play
from tests.losses import LOSSES, coin_flip_lost_by_a_chord, lost_game, played

COORDINATES = re.compile(r"\(\d+, \d+\)")


def first_loss(cause):
    return judge_loss(lost_game(next(each for each in LOSSES if each["cause"] == cause)).snapshot())


def shown(page):
    return "".join(part if isinstance(part, str) else part.shown for part in page.words)


@pytest.mark.parametrize(
    ("cause", "line"),
    [
        ("known-mine", "That cell was a mine, and the numbers already showed it."),
        (
            "needless-guess",
            "No need to guess: opening the safe cells first would have shown this mine.",
        ),
        ("coin-flip", "Bad luck: it was a 50/50 guess, and no number could ever have helped."),
        ("poor-guess", "A risky guess: 65% chance of a mine, when another cell had only 17%."),
        (
            "forced-guess",
            "Bad luck: no number showed a safe cell. This one's chance of a mine was 12%.",
        ),
    ],
)
def test_the_loss_line(cause, line):
    assert loss_verdict(first_loss(cause)) == line


def test_a_guess_that_safe_moves_would_not_have_settled_is_not_called_avoidable():
    judgement = first_loss("needless-guess")._replace(is_avoidable=False)
    assert not re.search(
        "Avoidable|would have", loss_verdict(judgement) + explain_judgement(judgement)
    )


def test_a_poor_guess_marks_both_cells_with_their_chances():
    judgement = first_loss("poor-guess")
    marks = verdict_lead(judgement).marks
    assert {cell: (mark.role, mark.chance) for cell, mark in marks.items()} == {
        judgement.cell: (Role.PLAYED, judgement.chance),
        judgement.better.cell: (Role.GUESS, judgement.better.chance),
    }


def test_a_better_cell_that_is_no_safer_is_explained_by_winning():
    judgement = Judge(["1UU1U", "UU1UU"], 2).open((1, 0))
    assert verdict_lead(judgement).spelled_out() == (
        "A poor guess: (2, 1) wins 17% of the time, and (1, 2) wins 33%."
    )
    assert "wins 17% of games, and another 33%" in loss_verdict(judgement)


def test_a_coin_flip_has_a_page_for_each_arrangement():
    pages = coin_flip_pages(first_loss("coin-flip"))
    assert [[page.marks[cell].role for cell in ((5, 6), (5, 7))] for page in pages] == [
        [Role.SUPPOSED_MINE, Role.SUPPOSED_SAFE],
        [Role.SUPPOSED_SAFE, Role.SUPPOSED_MINE],
    ]
    assert (
        pages[1].spelled_out() == "Possibility 2 of 2: all the numbers agree with a mine at (6, 8)."
    )


def test_a_lost_chord_names_its_flag_and_not_the_cell_that_was_never_clicked():
    moves = [(Action.OPEN, 4, 0), (Action.MARK, 1, 2), (Action.CHORD, 2, 1)]
    judgement = judge_loss(played(moves).snapshot())
    assert verdict_lead(judgement).spelled_out() == (
        "The number opened a mine because the flag at (2, 3) was wrong. "
        "It was placed at 1.00 s, on a cell already proven safe."
    )
    assert verdict_lead(judgement).marks[1, 2].role is Role.PLAYED
    assert "Bad luck" in loss_verdict(judge_loss(coin_flip_lost_by_a_chord().snapshot()))


def test_a_chord_over_both_cells_of_a_coin_flip_is_not_called_bad_luck():
    session = loaded(Layout.from_rows(["..*.", "...."]))
    moves = [(Action.OPEN, 0, 1), (Action.OPEN, 0, 0), (Action.MARK, 0, 3), (Action.OPEN, 1, 3)]
    judgement = judge_loss(played([*moves, (Action.CHORD, 1, 3)], session).snapshot())
    assert (judgement.verdict, judgement.blamed) == (Verdict.COIN_FLIP, (0, 3))
    assert loss_verdict(judgement).startswith("A flag was on the wrong cell")
    assert not judgement.is_bad_luck


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.slow
def test_every_lead_is_short_and_points_only_at_what_it_marks(language):
    set_language(language)
    games = [*map(lost_game, LOSSES), *(random_play(seed, Rules()) for seed in range(15))]
    findings = [finding for game in games for finding in all_findings(game.snapshot())]
    for finding in findings:
        judgement = finding.judgement
        page = verdict_lead(judgement)
        words = [shown(page), finding_title(finding), loss_verdict(judgement) * finding.was_fatal]
        assert all(len(text) <= 130 and not COORDINATES.search(text) for text in words)
        assert (language == "en") == "".join(words).isascii()
        assert "{" not in "".join(words) + explain_judgement(judgement)
        pointed_at = {part.mark for part in page.words if isinstance(part, Reference)}
        assert pointed_at <= set(page.marks.values())
    assert {finding.judgement.verdict for finding in findings} == {*Verdict} - {Verdict.UNKNOWN}


def test_the_summary_says_what_decided_the_game():
    def summary(session):
        recording = session.snapshot()
        return review_summary(all_findings(recording), recording, session.game.status)

    pair = Layout.from_rows(["..*", "..."])
    assert summary(lost_game(LOSSES[0])).startswith("Lost at 3.50 s. That cell was a mine")
    assert summary(open_cells(loaded(), (4, 0))) == "Not finished. Mistakes so far: 0."
    assert summary(open_cells(loaded(), *WINNING_CLICKS)).startswith("Won with luck")
    assert summary(open_cells(loaded(Layout.from_rows(["..*"])), (0, 0))) == (
        "Won by logic alone, with no guess."
    )
    assert summary(open_cells(loaded(pair), (0, 0), (1, 2))) == (
        "Well played: won with one guess that had to be made."
    )
    second_try = open_cells(loaded(pair), (0, 0), (0, 2))
    second_try.undo()
    assert summary(open_cells(second_try, (1, 2))) == "Won after taking back a fatal move."
