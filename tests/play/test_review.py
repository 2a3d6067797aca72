from fractions import Fraction

import pytest

from qtmines.engine.game import Action, Move
from qtmines.engine.layout import Layout
from qtmines.play.review import Verdict, judge_loss, review
from qtmines.text.verdicts import explain_judgement, loss_verdict
from tests.games import open_cells, session_on


def findings_of(session):
    progress = review(session.snapshot())
    with pytest.raises(StopIteration) as end:  # noqa: PT012
        while True:
            assert 0 <= next(progress) < 1
    return end.value.value


def test_each_kind_of_move_gets_its_verdict():
    session = open_cells(session_on(), (4, 0))
    for action, cell in [
        (Action.MARK, (2, 2)),
        (Action.MARK, (1, 2)),
        (Action.MARK, (0, 0)),
        (Action.CHORD, (4, 0)),
        (Action.OPEN, (0, 3)),
    ]:
        session.play(Move(action, cell))
    findings = findings_of(session)
    assert [finding.judgement.verdict for finding in findings] == [
        Verdict.FIRST_CLICK,
        Verdict.CERTAIN,
        Verdict.WRONG_FLAG,
        Verdict.UNPROVEN_FLAG,
        Verdict.WASTED,
        Verdict.CERTAIN,
    ]
    assert "(2, 3) is safe" in explain_judgement(findings[2].judgement)


def test_a_guess_while_a_safe_cell_existed_is_avoidable():
    session = open_cells(session_on(), (4, 0), (0, 0))
    judgement = judge_loss(session.snapshot())
    assert (judgement.verdict, judgement.safety) == (Verdict.NEEDLESS_GUESS, Fraction(1, 2))
    assert set(judgement.hint.cells) <= set(session.game.layout.numbers)
    assert loss_verdict(judgement) == "Avoidable: the highlighted cell, (1, 3), was safe."
    assert findings_of(session)[-1].was_fatal


def test_a_forced_guess_is_bad_luck():
    session = open_cells(session_on(Layout.from_rows(["..", ".*"])), (0, 0), (1, 1))
    verdict = loss_verdict(judge_loss(session.snapshot()))
    assert verdict == "Bad luck: you had to guess, and this cell was 67% safe."


def test_a_forced_guess_names_the_better_odds():
    layout = Layout.from_rows(["....", ".*..", "....", "...*"])
    verdict = loss_verdict(judge_loss(open_cells(session_on(layout), (0, 0), (1, 1)).snapshot()))
    assert verdict == "You had to guess. This cell was 67% safe; the best was 92%."


def test_opening_a_proven_mine_gets_that_mine_s_proof():
    judgement = judge_loss(open_cells(session_on(), (4, 0), (2, 2)).snapshot())
    assert (judgement.verdict, judgement.hint.cells) == (Verdict.OPENED_KNOWN_MINE, ((2, 2),))
