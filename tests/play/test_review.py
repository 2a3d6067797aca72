import pickle
from fractions import Fraction

import pytest

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.layout import Layout
from qtmines.play.playback import Playback
from qtmines.play.review import all_findings, judge_loss, review
from qtmines.play.verdicts import Verdict
from qtmines.solver import Position, analyze
from tests.games import WINNING_CLICKS, FakeTime, loaded, open_cells, random_play
from tests.losses import LOSSES, coin_flip_lost_by_a_chord, lost_game, played
from tests.solver.support import scattered

OPEN, MARK, CHORD = Action.OPEN, Action.MARK, Action.CHORD


def findings_of(session):
    progress = review(session.snapshot())
    with pytest.raises(StopIteration) as end:  # noqa: PT012
        while True:
            assert 0 <= next(progress) < 1
    return end.value.value


@pytest.mark.parametrize("loss", LOSSES, ids=[loss["cause"] for loss in LOSSES])
def test_each_loss_gets_its_cause_and_chance(loss):
    session = lost_game(loss)
    judgement = judge_loss(session.snapshot())
    assert judgement.verdict.value == loss["cause"]
    assert judgement.chance == pytest.approx(loss["mine_chance"], abs=1e-6)
    assert judgement.blamed == tuple(loss["opens"][-1])
    findings = findings_of(session)
    assert (findings[-1].judgement, findings[-1].was_fatal) == (judgement, True)
    assert pickle.loads(pickle.dumps(findings)) == findings


def test_each_kind_of_click_gets_its_verdict():
    moves = [(OPEN, 4, 0), (MARK, 2, 2), (MARK, 1, 2), (MARK, 0, 0), (CHORD, 4, 0), (OPEN, 0, 3)]
    findings = findings_of(played(moves))
    assert [finding.judgement.verdict.value for finding in findings] == [
        *("certain", "certain", "wrong-flag", "unproven-flag", "wasted", "certain")
    ]
    assert findings[2].judgement.hint.cells == ((1, 2),)
    assert [len(finding.opens) for finding in findings] == [1, 0, 0, 0, 0, 1]


def test_a_game_that_is_not_lost_has_no_cause():
    assert judge_loss(played([(OPEN, 4, 0)]).snapshot()) is None


def test_a_first_click_that_hits_was_not_certain():
    judgement = judge_loss(played([(OPEN, 0, 0)]).snapshot())
    assert (judgement.verdict, judgement.chance) == (Verdict.FORCED_GUESS, Fraction(4, 35))


@pytest.mark.slow
def test_a_needless_guess_is_avoidable_only_if_the_safe_moves_would_have_settled_it():
    seen = set()
    for seed in range(60):
        table = scattered(seed, 4, 5, 4, 0)
        first = min(table.layout.numbers, key=table.layout.numbers.get)
        table.open(first)
        while safe := analyze(table.position).safe:
            table.open(min(safe))
        settled = analyze(table.position).mines
        for mine in sorted(table.layout.mines)[:3]:
            judgement = judge_loss(open_cells(loaded(table.layout), first, mine).snapshot())
            if judgement and judgement.verdict is Verdict.NEEDLESS_GUESS:
                assert judgement.is_avoidable == (mine in settled)
                seen.add(judgement.is_avoidable)
    assert seen == {True, False}


def test_a_lost_chord_is_traced_to_the_moment_of_its_wrong_flag():
    session = played([(OPEN, 4, 0), (MARK, 1, 2), (OPEN, 0, 3), (CHORD, 2, 1)])
    judgement = judge_loss(session.snapshot())
    assert (judgement.verdict, judgement.cell) == (Verdict.KNOWN_MINE, (2, 2))
    flag = judgement.wrong_flag
    assert (judgement.blamed, judgement.chord, flag.time_ms) == ((1, 2), (2, 1), 1000)
    assert (flag.then.verdict, judgement.hint.cells) == (Verdict.WRONG_FLAG, ((1, 2),))
    playback = Playback(session.snapshot())
    assert [playback.frame(flag.step + after).view[1][2] for after in (0, 1)] == ["U", "F"]


def test_a_flag_is_judged_by_what_was_known_when_it_was_placed():
    session = played([(MARK, 1, 2), (OPEN, 4, 0), (CHORD, 2, 1)])
    then = judge_loss(session.snapshot()).wrong_flag.then
    assert (then.verdict, then.chance) == (Verdict.UNPROVEN_FLAG, Fraction(4, 35))


def test_a_flag_that_an_undo_brings_back_keeps_its_first_moment():
    time = FakeTime()
    session = loaded(rules=Rules(question_marks=False), now=time)
    played([(OPEN, 4, 0), *[(MARK, 1, 2)] * 3], session, time)
    session.undo()
    session.undo()
    session.play(Move(CHORD, (2, 1)))
    assert judge_loss(session.snapshot()).wrong_flag.time_ms == 1000


def test_each_cell_of_a_chord_is_judged_and_the_fatal_one_comes_last():
    finding = findings_of(played([(OPEN, 4, 0), (MARK, 1, 2), (CHORD, 1, 3)]))[-1]
    assert [(each.cell, each.verdict.value) for each in finding.opens] == [
        *(((0, 2), "certain"), ((0, 3), "certain"), ((0, 4), "certain"), ((2, 2), "known-mine"))
    ]


def test_a_coin_flip_taken_by_a_chord_is_no_mistake():
    judgement = judge_loss(coin_flip_lost_by_a_chord().snapshot())
    assert judgement.verdict is Verdict.COIN_FLIP
    assert set(judgement.flip.group) == {judgement.cell, judgement.blamed}


def test_what_an_undone_move_showed_is_no_longer_known():
    session = open_cells(loaded(), (1, 1), (4, 0), (1, 2))
    assert findings_of(session)[-1].judgement.verdict is Verdict.CERTAIN
    session.undo()
    session.undo()
    assert findings_of(open_cells(session, (1, 2)))[-1].judgement.chance == Fraction(2, 8)


@pytest.mark.slow
def test_clumsy_play_is_judged_alike_by_the_review_and_the_loss_line():
    chords = 0
    for seed in range(50):
        recording = random_play(seed, Rules(question_marks=bool(seed % 2))).snapshot()
        findings, loss = all_findings(recording), judge_loss(recording)
        assert [each.judgement for each in findings if each.was_fatal] == [loss] * bool(loss)
        if loss and loss.chord:
            assert loss.blamed not in recording.layout.mines
            chords += 1
    assert chords


@pytest.mark.slow
def test_every_judgement_gives_the_cell_s_real_chance_and_knows_a_flag_from_an_open():
    seen = set()
    for seed in range(40):
        recording = random_play(seed, Rules(question_marks=False)).snapshot()
        playback = Playback(recording)
        for finding in all_findings(recording):
            position = Position.from_rows(
                playback.frame(finding.step).view, recording.kind.size.mines
            )
            for each in finding.opens or [finding.judgement]:
                if each.verdict is not Verdict.WASTED:
                    chance = 0 if each.is_first_open else analyze(position).probability(each.cell)
                    assert (each.chance, each.is_flag) == (chance, not finding.opens), seed
                    seen.add(each.verdict)
    assert seen >= {Verdict.WRONG_FLAG, Verdict.UNPROVEN_FLAG, Verdict.KNOWN_MINE, Verdict.CERTAIN}


def test_progress_rises_through_the_whole_game():
    shares = list(review(played([(OPEN, *cell) for cell in WINNING_CLICKS]).snapshot()))
    assert shares == [0, 0.2, 0.4, 0.6, 0.8]


def test_the_chance_of_winning_is_given_for_one_guess_but_not_for_a_chord_of_several():
    assert judge_loss(coin_flip_lost_by_a_chord().snapshot()).winning is not None
    corner = loaded(Layout.from_rows(["...", ".*.", "..*"]))
    finding = findings_of(played([(OPEN, 0, 0), (MARK, 0, 1), (CHORD, 0, 0)], corner))[-1]
    assert [each.winning for each in finding.opens] == [None, None]


def test_of_two_wrong_flags_the_one_with_the_least_excuse_is_blamed():
    moves = [(MARK, 0, 1), (OPEN, 4, 0), (MARK, 1, 2), (CHORD, 1, 1)]
    flag = judge_loss(played(moves).snapshot()).wrong_flag
    assert (flag.cell, flag.then.verdict) == ((1, 2), Verdict.WRONG_FLAG)


def test_a_click_that_flags_is_judged_as_a_flag():
    session = played([(OPEN, 4, 0), (CHORD, 3, 2)], loaded(rules=Rules(click_flags=True)))
    judgement = findings_of(session)[-1].judgement
    assert (judgement.verdict, judgement.cell, judgement.is_flag) == (Verdict.CERTAIN, (2, 2), True)


def test_after_an_undone_loss_the_last_one_is_judged():
    session = open_cells(loaded(), (4, 0), (2, 2))
    session.undo()
    assert judge_loss(open_cells(session, (0, 0)).snapshot()).cell == (0, 0)


def test_a_lost_coin_flip_is_not_called_avoidable():
    assert not judge_loss(coin_flip_lost_by_a_chord().snapshot()).is_avoidable
