"""What the coach says under the fair guessing rules, and of the solver's own moves."""

from random import Random

import pytest

from qtmines.engine.game import Action, Rules, Status
from qtmines.engine.kinds import Guessing, Kind
from qtmines.engine.layout import Layout
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play import events
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.play.review import all_findings, judge_loss, key_moment
from qtmines.play.session import Session
from qtmines.play.verdicts import Verdict, judge_another_try
from qtmines.storage.store import Store
from qtmines.text.figures import result_headline
from qtmines.text.hints import explain, legend_for
from qtmines.text.review import finding_title, review_summary
from qtmines.text.verdicts import explain_judgement, loss_verdict
from qtmines.training.study import study_game
from tests.games import SMALL, WINNING_CLICKS, loaded, open_cells
from tests.losses import LOSSES, coin_flip_lost_by_a_chord, lost_game, played
from tests.play.rig import Rig

FAIR = [Guessing.FORGIVING, Guessing.STRICT]
PAIR = Layout.from_rows(["..*", "..."])
CAUSES = {loss["cause"]: loss for loss in reversed(LOSSES)}


def under(rule, layout, view=None):
    return practice_on(Kind(layout.size, guessing=rule), layout, Practice.LOADED, view)


def last_move_again(loss, rule):
    """Plays the fatal click of a classic loss in the same position, under another rule."""
    game = lost_game(loss).game
    setup = under(rule, game.layout, game.view_before_the_loss())
    return open_cells(Session.set_up(setup, Rules(), Random(1)), tuple(loss["opens"][-1]))


@pytest.mark.parametrize("cause", CAUSES)
def test_bad_luck_is_a_loss_without_a_mistake_that_forgiving_prevents(cause):
    judgement = judge_loss(lost_game(CAUSES[cause]).snapshot())
    is_spared = last_move_again(CAUSES[cause], Guessing.FORGIVING).game.status is not Status.LOST
    assert judgement.is_bad_luck == (is_spared and cause != "poor-guess")
    assert judgement.is_bad_luck == (cause in ("coin-flip", "forced-guess"))
    assert judgement.is_bad_luck == loss_verdict(judgement).startswith("Bad luck")


def test_a_chord_on_a_flag_that_had_to_be_guessed_is_bad_luck():
    assert judge_loss(coin_flip_lost_by_a_chord().snapshot()).is_bad_luck


@pytest.mark.parametrize("rule", FAIR)
@pytest.mark.parametrize("cause", ["coin-flip", "poor-guess", "forced-guess"])
def test_a_forced_guess_keeps_its_verdict_but_is_no_mistake_and_no_risk(rule, cause):
    (finding,) = all_findings(last_move_again(CAUSES[cause], rule).snapshot())
    judgement = finding.judgement
    assert (judgement.verdict.value, judgement.is_mistake) == (cause, False)
    assert finding_title(finding) == "Forced guess, made safe"
    assert "%" not in explain_judgement(judgement)
    assert key_moment([finding], lost=False) is None


@pytest.mark.parametrize("rule", FAIR)
def test_a_win_through_a_forced_guess_owes_nothing_to_luck(rule):
    session = open_cells(Session.set_up(under(rule, PAIR), Rules(), Random(1)), (0, 0), (0, 2))
    recording = session.snapshot()
    assert review_summary(all_findings(recording), recording, session.game.status) == (
        "Won with no luck: the rule made one forced guess safe."
    )


def test_a_strict_loss_is_put_down_to_the_rule_and_not_to_a_mine_that_was_there():
    session = Session.set_up(under(Guessing.STRICT, SMALL), Rules(), Random(1))
    judgement = judge_loss(open_cells(session, (4, 0), (0, 1)).snapshot())
    assert (0, 1) not in SMALL.mines
    assert (judgement.verdict, judgement.is_mistake) == (Verdict.NEEDLESS_GUESS, True)
    assert not judgement.is_avoidable
    assert loss_verdict(judgement).startswith("Strict rule")
    assert "the strict rule made (1, 2) lose" in explain_judgement(judgement)


def test_a_try_is_judged_by_the_rule_of_its_game():
    loss = CAUSES["poor-guess"]
    game = lost_game(loss).game
    classic = judge_loss(lost_game(loss).snapshot())
    position = game.view_before_the_loss(), game.size.mines, classic.cell
    assert not judge_another_try(*position, classic).is_right
    assert judge_another_try(*position, classic._replace(guessing=Guessing.STRICT)).is_right


@pytest.fixture
def rig():
    yield Rig(store := Store())
    store.close()


@pytest.mark.parametrize("rule", Guessing)
def test_a_hint_and_the_legend_give_odds_only_where_luck_decides(rig, rule):
    rig.controller.start(under(rule, PAIR))
    rig.open((0, 0))
    rig.controller.ask_for_a_hint()
    rig.controller.show_chances(True)
    rig.answer_jobs()
    (found,), shading = rig.told(events.HintFound), rig.told(events.ChancesChanged)[-1]
    hint, legend = explain(found.hint), legend_for(shading.chances)[1]
    if rule is Guessing.CLASSIC:
        assert ("50%" in hint, found.winning, legend) == (True, 0.5, "To win: 50%")
    else:
        assert ("%" in hint, "always safe" in hint, found.winning) == (False, True, None)
        assert legend == "The rule makes any guess safe now."


@pytest.mark.parametrize("by_solver", [True, False])
def test_a_loss_is_the_solver_s_only_if_it_played_the_move(rig, by_solver):
    rig.controller.start(under(Guessing.CLASSIC, PAIR))
    rig.open((0, 0))
    rig.controller.ask_for_a_hint((0, 2))
    rig.answer_jobs()
    assert rig.told(events.HintFound)[0].hint.cells == ((0, 2),)
    rig.controller.play_the_hint() if by_solver else rig.open((0, 2))
    rig.wait(10)
    rig.answer_jobs()
    (recorded,), (judged,) = rig.told(events.Recorded), rig.told(events.LossJudged)
    reviewed = all_findings(decode_recording(encode_recording(recorded.result.recording)))[-1]
    words = (
        result_headline(recorded.result),
        loss_verdict(judged.judgement),
        finding_title(reviewed),
    )
    assert ["solver" in each.lower() for each in words] == [by_solver] * 3


def test_the_key_moment_of_a_lost_chord_is_its_flag_unless_that_was_bad_luck():
    findings = all_findings(
        played([(Action.OPEN, 4, 0), (Action.MARK, 1, 2), (Action.CHORD, 2, 1)]).snapshot()
    )
    flag = key_moment(findings, lost=True).judgement
    assert flag.verdict is Verdict.WRONG_FLAG
    assert "Later, trusting it opened a mine." in explain_judgement(flag)
    findings = all_findings(coin_flip_lost_by_a_chord().snapshot())
    assert key_moment(findings, lost=True).was_fatal


def test_the_key_moment_of_a_win_is_its_greatest_risk_and_not_its_first_mistake():
    session = played([(Action.OPEN, 4, 0), *[(Action.MARK, 1, 2)] * 3], loaded())
    findings = all_findings(open_cells(session, *WINNING_CLICKS[1:]).snapshot())
    assert findings[1].judgement.verdict is Verdict.WRONG_FLAG
    assert key_moment(findings, lost=False).judgement.cell == (0, 1)


def test_a_mine_that_an_undone_move_gave_away_is_not_said_to_follow_from_the_numbers():
    layout = Layout.from_rows(["..*.*", "....."])
    session = Session.set_up(under(Guessing.FORGIVING, layout), Rules(), Random(1))
    open_cells(session, (0, 0), (1, 2)).undo()
    judgement = judge_loss(open_cells(session, (0, 2)).snapshot())
    assert loss_verdict(judgement) == "A move that was undone had already shown this mine."
    assert explain_judgement(judgement) == loss_verdict(judgement)


def test_a_mine_that_an_undone_move_gave_away_makes_no_puzzle():
    layout = Layout.from_rows(["..*.*", "....."])
    session = Session.set_up(under(Guessing.FORGIVING, layout), Rules(), Random(1))
    open_cells(session, (0, 0), (1, 2)).undo()
    assert study_game(open_cells(session, (0, 2)).snapshot()).mistakes == []
