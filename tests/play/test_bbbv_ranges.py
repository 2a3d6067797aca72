from collections import Counter
from itertools import combinations, count
from random import Random

import pytest

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS, Guessing, Kind, Logic, Size, Start
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play import events
from qtmines.play.modes import DAILY, BbbvRange, GameSetup
from qtmines.play.recording import Practice
from qtmines.solver import dealing
from qtmines.solver.dealing import deal_within
from qtmines.text.names import STARTS
from qtmines.training.goals import WinGame
from tests.play.rig import Rig

BEGINNER = Kind(LEVELS["beginner"])
HOPELESS = BbbvRange(70, 71)


def rig_with(store, wanted, kind=BEGINNER):
    rig = Rig(store, kind)
    rig.controller.set_bbbv_ranges({kind.size: wanted})
    return rig


def dealt_bbbv(rig):
    rig.open((4, 4))
    rig.answer_jobs()
    return Metrics(rig.controller.board.layout).bbbv


def test_every_layout_in_the_range_is_as_likely_as_any_other():
    cells = [(row, column) for row in range(3) for column in range(4)][1:]
    layouts = [Layout(3, 4, mines) for mines in combinations(cells, 2)]
    wanted = {layout for layout in layouts if 3 <= Metrics(layout).bbbv <= 4}
    rng, kind = Random(1), Kind(Size(3, 4, 2))
    dealt = Counter(deal_within(3, 4, kind, (0, 0), rng) for _ in range(100 * len(wanted)))
    assert set(dealt) == wanted != set(layouts)
    assert 65 < min(dealt.values()) <= max(dealt.values()) < 135


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("rule", [Guessing.CLASSIC, Guessing.STRICT])
def test_a_minimum_holds_for_every_start_and_keeps_the_rank(store, start, rule):
    rig = rig_with(store, BbbvRange(22), BEGINNER.changed(*start, rule))
    assert dealt_bbbv(rig) >= 22
    assert rig.controller.state.is_ranked


def test_the_deal_is_off_the_clock(store):
    rig = rig_with(store, BbbvRange(22))
    rig.open((4, 4))
    rig.now += 900
    rig.answer_jobs()
    assert rig.controller.display_state[1:3] == (0, Status.PLAYING)


def test_a_maximum_is_practice_before_the_first_click_and_only_on_its_size(store):
    rig = rig_with(store, BbbvRange(0, 7))
    assert rig.controller.state.practice == (Practice.BBBV_MAXIMUM,)
    assert dealt_bbbv(rig) <= 7
    rig.controller.new_game(LEVELS["intermediate"])
    assert rig.controller.state.is_ranked
    assert dealt_bbbv(rig) > 7


def test_a_new_range_leaves_a_game_in_progress_alone(store):
    rig = Rig(store, BEGINNER)
    rig.open((4, 4))
    rig.controller.set_bbbv_ranges({BEGINNER.size: HOPELESS})
    assert (rig.controller.state.status, rig.controller.state.is_ranked) == (Status.PLAYING, True)


@pytest.mark.parametrize(
    "setup",
    [GameSetup(BEGINNER, seed=5), GameSetup(BEGINNER, DAILY), WinGame(BEGINNER).setup()],
    ids=["seed", "daily", "goal"],
)
def test_a_board_that_was_chosen_another_way_is_left_alone(store, setup):
    rig = rig_with(store, HOPELESS)
    rig.controller.repeat(setup)
    rig.controller.set_bbbv_ranges({BEGINNER.size: BbbvRange(69, 71)})
    rig.controller.new_game()
    assert dealt_bbbv(rig) < 69
    assert Practice.BBBV_MAXIMUM not in rig.controller.state.practice
    rig.controller.retry()
    assert rig.controller.state.practice == (Practice.RETRY,)


def test_a_hopeless_range_is_refused_after_few_deals_and_says_what_is_usual(monkeypatch):
    looks = count()
    monkeypatch.setattr(dealing, "process_time", lambda: next(looks) / 1000)
    with pytest.raises(Refusal) as refused:
        deal_within(0, 20, Kind(LEVELS["expert"]), (4, 4), Random(1))
    usual = refused.value.details
    assert refused.value.cause is Cause.BBBV_TOO_LOW
    assert 135 < usual["usual_least"] < 150 < 200 < usual["usual_most"] < 215
    assert next(looks) <= 201


def test_a_gap_among_the_usual_values_is_refused_when_the_time_is_up(monkeypatch):
    looks = count()
    monkeypatch.setattr(dealing, "process_time", lambda: next(looks) / 200)
    with pytest.raises(Refusal) as refused:
        deal_within(2, 2, Kind(Size(3, 3, 1)), (0, 0), Random(1))
    assert refused.value.cause is Cause.BBBV_TOO_NARROW


@pytest.mark.parametrize("start", [Start.SAFE, Start.NO_GUESS])
def test_after_a_refusal_any_board_is_played_as_a_ranked_game(store, start):
    rig = rig_with(store, HOPELESS, kind := BEGINNER.changed(start))
    rig.open((4, 4))
    rig.answer_jobs()
    assert [told.refusal.cause for told in rig.told(events.DealFailed)] == [Cause.BBBV_TOO_HIGH]
    rig.controller.play_the_next_best()
    rig.answer_jobs()
    state = rig.controller.state
    assert (state.kind, state.status, state.is_ranked) == (kind, Status.PLAYING, True)
    assert rig.history() == []
    rig.controller.ask_for_a_hint()
    assert [told.why for told in rig.told(events.BecamePractice)] == [Practice.HINT]


def test_probabilities_still_take_the_rank_from_that_board(store):
    rig = rig_with(store, HOPELESS)
    rig.controller.show_chances(True)
    rig.open((4, 4))
    rig.answer_jobs()
    rig.controller.play_the_next_best()
    assert [told.why for told in rig.told(events.BecamePractice)] == [Practice.PROBABILITIES]


def test_the_next_best_to_a_deep_board_keeps_the_range(store):
    rig = rig_with(store, BbbvRange(20), Kind(Size(5, 5, 1), Start.NO_GUESS, Logic.DEEP))
    rig.open((4, 4))
    rig.answer_jobs()
    rig.controller.play_the_next_best()
    rig.answer_jobs()
    first, second = (told.refusal.cause for told in rig.told(events.DealFailed))
    assert (first, second) == (Cause.NO_DEEP_BOARD, Cause.BBBV_TOO_HIGH)
