from dataclasses import replace

import pytest

from qtmines.engine.board import VisibleBoard
from qtmines.engine.game import Action, Rules, Status
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.engine.layout import Layout
from qtmines.play.recording import Practice
from qtmines.play.verdicts import Verdict
from qtmines.solver import Position
from qtmines.solver.analysis import analyze
from qtmines.training.mistakes import Played
from qtmines.training.study import study_game
from qtmines.training.topics import Topic, topic_of
from tests.games import FakeTime, human_like_win, loaded, open_cells, random_play
from tests.losses import LOSSES, coin_flip_lost_by_a_chord, lost_game, played

OPEN, MARK, CHORD = Action.OPEN, Action.MARK, Action.CHORD
# The first click shows a corner, with a safe cell beside it. The far side is all numbers.
FIELD = Layout.from_rows(["..*......", "......*.*", ".........", "......*.*", "*..*....."])


def study_of(*moves):
    return study_game(played(moves).snapshot())


@pytest.mark.parametrize("loss", LOSSES)
def test_a_loss_gives_its_cause_and_if_it_was_a_mistake_the_board_before_it(loss):
    session = lost_game(loss)
    study, before = study_game(session.snapshot()), session.game.view_before_the_loss()
    safe_cells = len(session.game.layout.numbers)
    assert study.cause is Verdict(loss["cause"])
    assert study.cleared == sum(map(str.isdigit, "".join(before))) / safe_cells
    assert len(study.mistakes) == sum(study.missed.values()) == study.cause.is_mistake
    for mistake in study.mistakes:
        assert (mistake.view, mistake.layout) == (before, session.game.layout)
        assert (mistake.verdict, mistake.was_fatal) == (study.cause, True)
        assert mistake.played == Played(tuple(loss["opens"][-1]))
        assert mistake.topic is topic_of(Position.from_rows(before, mistake.layout.size.mines))


def test_a_misread_pattern_is_missed_even_where_the_board_has_an_easier_move():
    study = study_game(lost_game(LOSSES[2]).snapshot())
    assert (study.mistakes[0].topic, study.missed) == (Topic.ONE_NUMBER, {Topic.ONE_TWO: 1})


def test_a_puzzle_keeps_only_the_flags_that_were_proven():
    flags = [(MARK, 2, 2), (MARK, 0, 0), (MARK, 0, 6)]  # proven, lucky, wrong
    (mistake,) = study_of((OPEN, 4, 0), *flags, (OPEN, 4, 6)).mistakes
    assert mistake.view == ("UUUUUUU", "12U1111", "01F1000", "0111011", "000001U")


def test_a_chord_and_its_wrong_flag_are_one_mistake():
    study = study_of((OPEN, 4, 0), (MARK, 1, 2), (CHORD, 2, 3))
    assert study.cause is Verdict.WRONG_FLAG
    assert [(each.verdict, each.was_fatal) for each in study.mistakes] == [(study.cause, True)]
    assert study_game(coin_flip_lost_by_a_chord().snapshot()).cause is Verdict.COIN_FLIP


@pytest.mark.parametrize(("marks", "mistakes"), [(1, 1), (2, 0), (3, 0)])
def test_a_wrong_flag_counts_only_if_it_is_left_standing(marks, mistakes):
    study = study_of((OPEN, 4, 0), *[(MARK, 1, 2)] * marks, (OPEN, 0, 3))
    assert (study.cause, len(study.mistakes)) == (None, mistakes)


def needless_guesses():
    time, cells = FakeTime(), ((0, 0), (0, 8), (2, 7), (4, 8))
    return open_cells(loaded(FIELD, now=time), *cells, time=time, step_ms=5000).snapshot()


def test_guesses_that_overlook_the_same_safe_cell_are_one_puzzle():
    (mistake,) = study_game(needless_guesses()).mistakes
    assert mistake.verdict is Verdict.NEEDLESS_GUESS


def test_moves_made_after_seeing_the_mines_are_not_judged():
    session = open_cells(loaded(FIELD), (0, 0), (4, 0))
    session.undo()
    assert study_game(open_cells(session, (0, 8)).snapshot()).mistakes == []


@pytest.mark.parametrize("why", [Practice.RETRY, Practice.RACE])
def test_a_board_that_was_seen_before_may_be_played_from_memory(why):
    assert study_game(replace(needless_guesses(), practice=(why,))).mistakes == []


def test_a_win_has_no_cause_but_its_lucky_guesses_are_mistakes():
    study = study_game(human_like_win(Kind(LEVELS["expert"]), seconds=20).snapshot())
    assert (study.cause, study.cleared) == (None, 1)
    assert study.mistakes
    assert not any(mistake.was_fatal for mistake in study.mistakes)


@pytest.mark.parametrize("flags_win", [False, True])
@pytest.mark.slow
def test_any_clumsy_game_can_be_studied(flags_win):
    sessions = [random_play(seed, Rules(flags_win=flags_win), steps=80) for seed in range(60)]
    dealt = [session for session in sessions if session.game.layout]
    assert len(dealt) > 50
    for session in dealt:
        study, mines = study_game(session.snapshot()), session.game.layout.mines
        assert (study.cause is not None) == (session.game.status is Status.LOST)
        assert 0 < study.cleared <= 1
        for mistake in study.mistakes:
            known = analyze(Position.from_rows(mistake.view, len(mines)))
            assert VisibleBoard(mistake.layout.size, mistake.view).flags() <= known.mines <= mines
            assert bool(known.safe) == (mistake.topic is not Topic.GUESS)
