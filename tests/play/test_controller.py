from contextlib import closing
from datetime import date
from itertools import count

import pytest

from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.engine.gestures import MouseButton
from qtmines.engine.kinds import LEVELS, Kind, Logic, Size, Start
from qtmines.engine.layout import Layout
from qtmines.formats.recordings import decode_recording
from qtmines.play import events
from qtmines.play.modes import CLASSIC, DAILY, GameSetup, practice_on
from qtmines.play.mouse import Intent, Press
from qtmines.play.recorder import RESTORABLE_FROM_MS
from qtmines.play.recording import Practice, centre_of
from qtmines.play.runner import GameRunner
from qtmines.storage.store import Store
from qtmines.training.daily import daily_board
from qtmines.training.daily_id import DailyId
from tests.games import SMALL, WINNING_CLICKS
from tests.play.rig import Rig

KIND = Kind(SMALL.size)
OTHER = Layout.from_rows(["*.*", "...", "..."])
SHARED = practice_on(Kind(OTHER.size), OTHER, Practice.CODE, first=(2, 2))
OPENED = ("UUUUUUU", "12U1111", "01U1000", "0111011", "000001U")


@pytest.fixture
def rig(store):
    return Rig(store)


@pytest.fixture
def long_game(rig):
    rig.open((4, 0))
    rig.wait(RESTORABLE_FROM_MS)
    return rig


def after_a_kill(store):
    """The saved game that the next start finds, if this process did nothing more."""
    store.saved_game.close()
    survivor = Store()
    try:
        return survivor.saved_game.claim()
    finally:
        survivor.close()


def test_a_win_is_told_in_order_and_is_safe_before_it_is_painted(rig):
    rig.open(*WINNING_CLICKS)
    assert (rig.told(events.Won) != [], rig.told(events.Recorded)) == (True, [])
    assert not (rig.store.folder / "qtmines.ini").exists()  # nothing has waited for the disk
    survivor = Store()
    assert len(survivor.heroes.entries()) == len(list(survivor.history.all_games())) == 1
    rig.wait(1)
    told = [type(event) for event in rig.events if not isinstance(event, events.PressChanged)]
    assert told[:2] == [events.Opened, events.Began]
    assert told[-3:] == [events.Opened, events.Won, events.Recorded]
    assert rig.told(events.Recorded)[0].result.rank == len(rig.store.heroes.entries()) == 1


@pytest.mark.parametrize("request_name", ["new_game", "retry", "close"])
def test_a_win_is_stored_however_soon_the_next_request_comes(rig, request_name):
    rig.open(*WINNING_CLICKS)
    getattr(rig.controller, request_name)()
    assert len(rig.store.heroes.entries()) == 1
    assert rig.history() == [("won", True)]


def test_a_listener_s_request_waits_until_every_listener_has_heard(rig):
    controller, seen = rig.controller, []
    controller.listen(lambda event: isinstance(event, events.Lost) and controller.new_game())
    controller.listen(lambda event: seen.append((type(event), controller.state.status)))
    rig.open((4, 0), (0, 0))
    assert (events.Lost, Status.LOST) in seen
    assert (events.Replaced, Status.READY) in seen
    assert rig.history() == [("lost", True)]


def test_a_saved_game_comes_back_paused_and_ranked_and_the_front_end_is_told_at_once(long_game):
    rig = Rig(long_game.store, saves=False)
    rig.controller.resume_saved(after_a_kill(long_game.store))
    assert len(rig.told(events.Replaced)) == 1
    state = rig.controller.state
    assert (rig.controller.board.view(), state.is_paused, state.is_ranked) == (OPENED, True, True)


HELP = {
    Practice.HINT: lambda controller: controller.ask_for_a_hint(),
    Practice.SOLVER: lambda controller: controller.set_watching(True),
    Practice.PROBABILITIES: lambda controller: controller.show_chances(True),
    Practice.UNDO: lambda controller: controller.undo(),
    Practice.COPIED: lambda controller: controller.disclose(lambda _: None),
}


@pytest.mark.parametrize("why", HELP)
def test_asking_for_help_costs_the_rank_before_any_answer_and_on_disk_too(rig, why):
    rig.open((4, 0), (0, 1))
    rig.wait(1000)
    HELP[why](rig.controller)
    assert [event.why for event in rig.told(events.BecamePractice)] == [why]
    assert after_a_kill(rig.store).practice == (why,)


@pytest.mark.parametrize("why", [Practice.HINT, Practice.COPIED])
def test_help_before_the_first_open_or_after_the_end_is_free(rig, why):
    HELP[why](rig.controller)
    rig.open(*WINNING_CLICKS)
    HELP[why](rig.controller)
    assert rig.history() == [("won", True)]


def test_the_first_click_can_be_played_by_its_hint_and_still_rank(store):
    rig = Rig(store, Kind(LEVELS["expert"]))
    rig.controller.ask_for_a_hint()
    rig.controller.play_the_hint()
    state = rig.controller.state
    assert (state.status, state.is_ranked, state.has_hint) == (Status.PLAYING, True, False)


def test_chances_left_on_cost_the_rank_at_the_first_open(rig):
    rig.controller.show_chances(True)
    assert rig.controller.state.is_ranked
    rig.open((4, 0))
    assert rig.controller.state.practice == (Practice.PROBABILITIES,)


def test_the_chances_on_a_lost_board_are_those_before_the_fatal_move(rig):
    rig.open((4, 0), (0, 0))
    rig.controller.show_chances(True)
    rig.answer_jobs()
    chances = rig.told(events.ChancesChanged)[-1].chances.cells_by_chance
    assert (0, 0) in chances[0.5]
    assert rig.history() == [("lost", True)]


@pytest.mark.parametrize(
    "outdate",
    [
        lambda rig: rig.open((0, 3)),
        lambda rig: rig.controller.new_game(),
        lambda rig: rig.controller.undo(),
        lambda rig: rig.controller.set_paused(True),
    ],
)
def test_a_hint_for_a_position_that_is_gone_is_dropped(rig, outdate):
    rig.open((4, 0))
    rig.controller.ask_for_a_hint()
    outdate(rig)
    assert rig.jobs
    rig.answer_jobs()
    assert rig.told(events.HintFound) == []


def test_a_deal_for_a_game_that_is_gone_is_dropped(store):
    rig = Rig(store, Kind(LEVELS["beginner"], Start.NO_GUESS))
    rig.open((0, 0))
    rig.controller.new_game()
    rig.answer_jobs()
    assert (rig.told(events.Opened), rig.controller.state.status) == ([], Status.READY)


def test_a_verdict_for_a_loss_that_was_undone_is_dropped(rig):
    rig.open((4, 0), (0, 0))
    rig.controller.undo()
    rig.answer_jobs()
    assert rig.told(events.LossJudged) == []
    rig.open(*WINNING_CLICKS)
    assert rig.history() == [("lost", True), ("won", False)]


def test_the_solver_plays_a_no_guess_board_to_its_end_as_practice(store):
    rig = Rig(store, Kind(LEVELS["beginner"], Start.NO_GUESS))
    rig.controller.set_watching(True)
    while rig.controller.state.is_watching:
        rig.answer_jobs()
        rig.wait(500)
    assert rig.history() == [("won", False)]


def test_a_short_game_that_is_replaced_is_abandoned_at_once(rig):
    rig.controller.new_game()
    rig.open((4, 0))
    rig.wait(1000)
    rig.controller.new_game()
    assert (rig.controller.state.can_restore, rig.history()) == (False, [("abandoned", True)])
    assert after_a_kill(rig.store) is None


def test_a_replaced_game_is_on_disk_while_it_can_be_restored(long_game):
    long_game.controller.new_game(LEVELS["expert"])
    long_game.controller.play(Move(Action.MARK, (0, 0)))
    long_game.wait(5000)
    assert (long_game.controller.state.can_restore, long_game.history()) == (True, [])
    saved = after_a_kill(long_game.store)
    assert (saved.layout, saved.elapsed_ms, saved.practice) == (SMALL, RESTORABLE_FROM_MS, ())


def test_a_restored_game_is_paused_and_ranked(long_game):
    controller = long_game.controller
    controller.new_game(LEVELS["expert"])
    controller.restore()
    assert (controller.board.view(), controller.state.is_paused) == (OPENED, True)
    controller.set_paused(False)
    long_game.open(*WINNING_CLICKS)
    assert long_game.history() == [("won", True)]


@pytest.mark.parametrize(
    "look",
    [
        lambda controller: controller.retry(),
        lambda controller: (controller.new_game(), controller.allow_analysis(list)),
        lambda controller: controller.start(practice_on(KIND, SMALL, Practice.CODE, first=(4, 0))),
    ],
)
def test_a_look_at_a_replaced_game_costs_its_rank_but_does_not_wipe_it_out(long_game, look):
    controller = long_game.controller
    controller.new_game()
    controller.restore()
    look(controller)
    controller.restore()
    assert (controller.board.view(), controller.state.is_ranked) == (OPENED, False)
    assert long_game.history() == []


def test_a_game_given_up_for_a_retry_counts_as_an_abandoned_ranked_game(long_game):
    long_game.controller.retry()
    assert after_a_kill(long_game.store).practice == (Practice.RETRY,)
    long_game.open((4, 0))
    assert not long_game.controller.state.can_restore
    assert long_game.history() == [("abandoned", True)]


def test_an_untouched_shared_game_does_not_push_out_the_one_that_it_replaced(long_game):
    controller = long_game.controller
    controller.start(practice_on(KIND, SMALL, Practice.CODE, first=(0, 3)))
    long_game.wait(RESTORABLE_FROM_MS)
    controller.new_game()
    controller.restore()
    assert controller.board.view() == OPENED


@pytest.mark.parametrize(("saves", "history"), [(True, []), (False, [("abandoned", True)])])
def test_closing_saves_a_game_or_else_records_it(store, saves, history):
    rig = Rig(store, saves=saves)
    rig.open((4, 0))
    rig.controller.close()
    assert (rig.history(), after_a_kill(store) is not None) == (history, saves)


@pytest.mark.parametrize("leave", ["new_game", "close"])
def test_an_abandoned_game_has_the_time_of_its_replay(store, monkeypatch, leave):
    ticks = count(5000, 7)
    rig = Rig(store, saves=False)
    monkeypatch.setattr(Rig, "now", property(lambda _: next(ticks)), raising=False)
    rig.open((4, 0))
    getattr(rig.controller, leave)()
    store.wait_for_history()
    ((time_ms, data),) = store.history.rows("SELECT time_ms, data FROM games, recordings", ())
    assert time_ms == decode_recording(data).elapsed_ms


def test_the_clock_is_saved_while_the_player_thinks(long_game):
    assert RESTORABLE_FROM_MS - after_a_kill(long_game.store).elapsed_ms <= 2000


def test_analysis_costs_only_a_started_game_its_rank_and_before_anything_is_shown(rig):
    controller, saved = rig.controller, []
    controller.allow_analysis(list)
    rig.open((4, 0))
    rig.wait(1000)
    assert controller.analysis_costs_a_rank
    controller.allow_analysis(lambda: saved.append(after_a_kill(rig.store)))
    assert not controller.analysis_costs_a_rank
    assert saved[0].practice == (Practice.ANALYSED,)


def test_a_new_mode_needs_no_change_to_the_controller(rig):
    warm_up = CLASSIC._replace(name="warm-up", ranks=False, is_saved=False, enters_history=False)
    for clicks in (WINNING_CLICKS, [(4, 0)]):
        rig.controller.start(GameSetup(KIND, warm_up))
        rig.open(*clicks)
        rig.wait(1000)
        assert not rig.controller.state.is_ranked
    rig.controller.close()
    assert (rig.history(), rig.store.heroes.entries(), after_a_kill(rig.store)) == ([], [], None)


def test_being_away_pauses_and_coming_back_resumes_unless_the_player_paused(rig):
    controller = rig.controller
    rig.open((4, 0))
    for player_paused in (False, True):
        controller.set_paused(player_paused)
        controller.set_away(True)
        assert controller.state.is_paused
        controller.set_away(False)
        assert controller.state.is_paused == player_paused


def test_a_board_too_dense_for_no_guess_waits_for_an_answer(store):
    rig = Rig(store, Kind(Size(2, 2, 2), Start.NO_GUESS))
    rig.open((0, 0))
    rig.answer_jobs()
    assert (len(rig.told(events.DealFailed)), rig.controller.state.takes_moves) == (1, False)
    rig.controller.play_the_next_best()
    assert rig.controller.state.kind.start is Start.OPENING
    assert rig.controller.next_kind.start is Start.NO_GUESS


def test_a_right_press_under_shift_and_left_does_not_mark(rig):
    rig.open((0, 1))
    rig.controller.press(Press(MouseButton.LEFT, *centre_of((0, 0)), intent=Intent.CHORD))
    rig.controller.press(
        Press(MouseButton.RIGHT, *centre_of((0, 0)), None, frozenset({MouseButton.LEFT}))
    )
    assert rig.controller.board.flags() == frozenset()


def test_a_lost_release_does_not_turn_the_next_press_into_a_chord(rig):
    rig.controller.press(Press(MouseButton.LEFT, *centre_of((0, 0))))
    rig.controller.press(Press(MouseButton.RIGHT, *centre_of((0, 0))))
    assert rig.controller.board.flags() == {(0, 0)}


def test_a_mode_that_does_not_rank_stays_off_the_hero_board(store):
    rig = Rig(store)
    rig.controller.start(GameSetup(Kind(SMALL.size), CLASSIC._replace(ranks=False)))
    rig.open(*SMALL.numbers)
    assert (rig.history(), store.heroes.entries()) == ([("won", False)], [])


def test_a_hint_is_looked_for_once_and_only_in_a_game_that_takes_moves(rig):
    rig.open((4, 0))
    for _ in range(2):
        rig.controller.ask_for_a_hint()
    rig.answer_jobs()
    rig.open((0, 0))
    rig.controller.ask_for_a_hint()
    assert (len(rig.told(events.HintAsked)), len(rig.told(events.HintFound))) == (1, 1)


def test_a_no_guess_game_begins_when_its_board_is_dealt_and_only_then(store):
    rig = Rig(store, Kind(LEVELS["intermediate"], Start.NO_GUESS))
    rig.open((0, 0))
    assert (rig.told(events.Began), rig.controller.state.is_dealing) == ([], True)
    rig.answer_jobs()
    assert len(rig.told(events.Began)) == 1
    rig.controller.ask_for_a_hint()
    rig.answer_jobs()
    rig.controller.play_the_hint()
    assert len(rig.told(events.Began)) == 1


def test_undoing_a_loss_starts_the_clock_again_and_undoing_a_move_does_not(rig):
    rig.open((4, 0), (0, 1), (0, 0))
    began = []
    for _ in range(2):
        rig.controller.undo()
        began.append(len(rig.told(events.Began)))
    assert began == [2, 2]


def test_a_replaced_game_stays_on_disk_through_further_new_games(long_game):
    long_game.controller.new_game()
    long_game.controller.start(SHARED)
    long_game.controller.new_game()
    assert after_a_kill(long_game.store).layout == SMALL


def test_an_untouched_shared_game_that_is_replaced_does_not_come_back(rig):
    rig.controller.start(SHARED)
    rig.controller.new_game()
    assert (rig.history(), after_a_kill(rig.store)) == ([], None)


def test_a_pause_and_its_end_are_each_told_once(long_game):
    for paused in (False, True, True, False):
        long_game.controller.set_paused(paused)
    assert long_game.told((events.Paused, events.Resumed)) == long_game.events[-2:]
    assert [type(event) for event in long_game.events[-2:]] == [events.Paused, events.Resumed]


@pytest.mark.parametrize("request_name", ["disclose", "allow_analysis"])
def test_the_front_end_hears_at_once_that_showing_the_position_cost_the_rank(rig, request_name):
    rig.open((4, 0))
    getattr(rig.controller, request_name)(lambda *_: None)
    assert len(rig.told(events.BecamePractice)) == 1


def test_a_paused_game_cannot_be_undone(long_game):
    assert long_game.controller.state.can_undo
    long_game.controller.set_paused(True)
    assert not long_game.controller.state.can_undo


def test_a_dealt_game_has_a_share_code_from_its_first_open(rig):
    assert not rig.controller.state.has_share_code
    rig.open((4, 0))
    assert rig.controller.state.has_share_code


def test_a_laid_board_has_no_share_code_before_its_first_open(rig):
    rig.controller.start(practice_on(KIND, SMALL, Practice.CODE))
    assert not rig.controller.state.has_share_code


def test_a_hint_is_near_the_cell_asked_about_or_else_the_last_move(rig):
    rig.open((4, 0))
    for near in ((0, 6), None):
        rig.controller.ask_for_a_hint(near)
        rig.controller.dismiss_the_hint()
    assert [job.arguments[0].near for job in rig.jobs] == [(0, 6), (4, 0)]


@pytest.mark.parametrize(
    ("act", "stay"),
    [
        (lambda rig: rig.open((0, 3)), True),
        (lambda rig: rig.controller.play(Move(Action.MARK, (2, 2))), True),
        (lambda rig: rig.open((0, 0)), False),
        (lambda rig: rig.controller.undo(), False),
    ],
)
def test_old_chances_outlast_a_move_but_not_a_loss_or_an_undo(rig, act, stay):
    rig.open((4, 0), (1, 2))
    rig.controller.show_chances(True)
    rig.answer_jobs()
    act(rig)
    assert (rig.told(events.ChancesChanged)[-1].chances is not None) == stay


@pytest.mark.parametrize("to", [(0, 0), (2, 2), (0, 2), (2, 0)])
def test_a_held_button_s_press_follows_the_pointer_in_every_direction(rig, to):
    rig.controller.press(Press(MouseButton.LEFT, *centre_of((1, 1))))
    rig.events.clear()
    x, y = centre_of((1, 1))
    rig.controller.point(x + 1, y)
    assert rig.events == []
    rig.controller.point(*centre_of(to))
    assert (len(rig.told(events.PressChanged)), rig.controller.display_state.pressed) == (1, {to})


@pytest.mark.parametrize("rule", [rule for rule in Rules._fields if rule != "middle_chords_alone"])
def test_a_rule_can_be_turned_on_and_off_in_a_game_and_its_save_follows(rig, store, rule):
    rig.open((4, 0))
    for is_on in (True, False, True, False):
        rig.controller.set_rules(rules := Rules(**{rule: is_on}))
        assert rig.controller.board.rules == rules
    rig.controller.close()
    assert GameRunner.through(after_a_kill(store)).game.rules == rules


def test_the_ordinary_board_in_place_of_a_no_guess_one_starts_with_an_opening(store):
    rig = Rig(store, Kind(Size(9, 9, 60), Start.NO_GUESS))
    rig.open((4, 4))
    rig.controller.play_the_next_best()
    assert rig.controller.board.view()[4][4] == "0"


def test_new_game_keeps_the_size_that_is_showing_and_the_chosen_start(rig):
    rig.controller.new_game(Start.OPENING)
    rig.controller.start(SHARED)
    rig.controller.new_game()
    assert rig.controller.state.kind == Kind(OTHER.size, Start.OPENING)


def test_a_grade_that_cannot_be_dealt_falls_back_to_plain_no_guess(store):
    rig = Rig(store, Kind(LEVELS["beginner"], Start.NO_GUESS, Logic.DEEP))
    rig.open((4, 4))
    rig.controller.play_the_next_best()
    assert rig.jobs[-1].arguments[0] == Kind(LEVELS["beginner"], Start.NO_GUESS)
    assert rig.controller.state.is_dealing


def test_the_solver_is_loaded_before_the_first_click_only_for_a_no_guess_game(rig):
    for start, jobs in ((Start.OPENING, 0), (Start.NO_GUESS, 1)):
        rig.controller.new_game(start)
        rig.wait(1000)
        assert len(rig.jobs) == jobs


def test_a_daily_win_is_on_disk_before_any_listener_hears_of_it(rig):
    def look(event):
        if isinstance(event, events.Won):
            with closing(Store()) as other:
                seen.append(other.training.daily_results()[DailyId.original(day)].won)

    seen, day = [], date(2026, 3, 2)
    rig.controller.listen(look)
    kind, layout, first = daily_board(DailyId.original(day))
    rig.controller.start(GameSetup(kind, DAILY, layout=layout, first=first, day=day))
    rig.open(*layout.numbers)
    assert seen == [True]
