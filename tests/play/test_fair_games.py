"""Whole games under a fair rule: saves, seeds, retries, slow positions and the chosen rule."""

import subprocess
import sys
from random import Random

import pytest

from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.engine.gestures import MouseButton
from qtmines.engine.kinds import LEVELS, Guessing, Kind, Logic, Size, Start
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play import events, referee
from qtmines.play.modes import GameSetup, practice_on
from qtmines.play.mouse import Press
from qtmines.play.recording import Practice, centre_of
from qtmines.play.runner import GameRunner
from qtmines.solver import analysis
from qtmines.solver.autoplay import play_game
from qtmines.storage.saved_game import read_saved_game
from tests.perfect_player import perfect_game, perfect_moves
from tests.play.rig import Rig
from tests.play.test_fair_rules import PAIR, PAIR_VIEW, each_rule

DENSE = Size(8, 8, 16)


def rig_at(store, rule, layout=PAIR, view=PAIR_VIEW, rules=None):
    rig = Rig(store, rules=rules)
    rig.controller.start(
        practice_on(Kind(layout.size, guessing=rule), layout, Practice.LOADED, view)
    )
    return rig


def play_out(rig, seed=0):
    """Returns each layout that the game had."""
    board, layouts = rig.controller.board, []
    for move in perfect_moves(board, Random(seed)):
        rig.controller.play(move)
        rig.answer_jobs()
        assert board.status is not Status.LOST
        layouts += [board.layout] * (board.layout not in layouts)
    return layouts


def saved(store, home):
    """What the next start would find after a kill at this moment."""
    store.saved_game.wait_for_writes()
    (path,) = home.glob("**/*.qtmr")
    return read_saved_game(path)


@pytest.mark.slow
@each_rule
@pytest.mark.parametrize("start", [Start.SAFE, Start.OPENING])
def test_perfect_logic_wins_every_expert_game_and_each_plays_back(rule, start):
    games = [perfect_game(Kind(LEVELS["expert"], start, guessing=rule), seed) for seed in range(4)]
    assert all(game.is_won and game.plays_back for game in games)
    assert any(game.times_moved for game in games)


@each_rule
def test_autoplay_follows_the_rule(rule):
    assert all(play_game(Kind(Size(5, 5, 7), guessing=rule), 1, index) for index in range(10))
    assert not all(play_game(Kind(Size(5, 5, 7)), 1, index) for index in range(10))


@each_rule
def test_a_win_is_ranked_and_measured_on_its_last_layout(store, rule):
    rig = Rig(store, Kind(DENSE, guessing=rule))
    first, *_, last = play_out(rig)
    assert Metrics(first).bbbv != Metrics(last).bbbv
    rig.wait(1)
    result = rig.told(events.Recorded)[0].result
    assert (result.rank, result.recording.layout) == (1, last)
    assert result.summary.bbbv == rig.controller.figures.progress.bbbv == Metrics(last).bbbv
    rig.controller.retry()
    assert rig.controller.board.layout == last
    assert rig.told(events.Replaced)[-1].safe_start not in (None, *last.mines)


@each_rule
def test_a_seed_deals_as_it_does_in_a_classic_game_and_moves_the_mines_alike(store, rule):
    rig, played = Rig(store), []
    for _ in range(2):
        rig.controller.start(GameSetup(Kind(DENSE, guessing=rule), seed=1))
        played.append(play_out(rig))
    rig.controller.start(GameSetup(Kind(DENSE), seed=1))
    rig.controller.play(next(perfect_moves(rig.controller.board, Random(0))))
    assert played[0] == played[1]
    assert len(played[0]) > 1
    assert played[0][0] == rig.controller.board.layout


@each_rule
def test_the_first_click_on_a_given_layout_is_safe(store, rule):
    rig = rig_at(store, rule, view=None)
    rig.open((0, 0))
    assert rig.controller.board.is_open((0, 0))


def test_a_strict_no_guess_board_punishes_a_lucky_guess(store):
    rig = Rig(store, Kind(LEVELS["intermediate"], Start.NO_GUESS, guessing=Guessing.STRICT))
    rig.open((0, 0))
    rig.answer_jobs()
    board = rig.controller.board
    rig.open(max(cell for cell in board.layout.numbers if not board.is_open(cell)))
    assert board.status is Status.LOST


@each_rule
def test_no_event_or_figure_tells_that_the_mines_moved(store, rule):
    told = []
    for layout in (PAIR, Layout.from_rows(["....*..", "*......"])):
        rig = rig_at(store, rule, layout)
        rig.open((0, 0))
        rig.wait(500)
        shown = rig.controller.state, rig.controller.display_state, rig.controller.figures
        told.append((shown, [(type(event), vars(event)) for event in rig.events]))
    assert told[0] == told[1]


@each_rule
def test_a_kill_before_or_after_the_save_leaves_a_game_that_fits_its_mines(store, home, rule):
    rig = rig_at(store, rule)
    rig.open((0, 5))
    rig.wait(200)
    rig.open((0, 0))
    assert saved(store, home)[0].layout == PAIR != rig.controller.board.layout
    rig.wait(200)
    recording, game = saved(store, home)
    assert (recording.layout, game.view()) == (
        rig.controller.board.layout,
        rig.controller.board.view(),
    )


@each_rule
def test_a_restored_game_keeps_its_rule_and_its_moved_mines(store, rule):
    rig = rig_at(store, rule, Layout.from_rows(["*...*", "....."]), ("U101U", "U101U"))
    rig.open((0, 0))
    rig.wait(10_000)
    rig.controller.new_game()
    rig.controller.restore()
    rig.controller.set_paused(False)
    rig.open((0, 4))
    assert rig.controller.board.view() == ("11011", "F101F")


@each_rule
def test_mines_that_move_under_earlier_flags_do_not_win_the_replay_there(store, rule):
    layout, view = Layout.from_rows(["*...*", "....."]), ("U101U", "U101U")
    rig = rig_at(store, rule, layout, view, Rules(flags_win=True))
    for cell in ((0, 4), (1, 0)):
        rig.controller.play(Move(Action.MARK, cell))
    rig.open((1, 4))
    assert rig.controller.state.status is Status.PLAYING
    rig.wait(700)
    rig.open((0, 0))
    rig.wait(1)
    again = GameRunner.through(rig.told(events.Recorded)[0].result.recording)
    assert (again.game.view(), again.time_ms) == (("1101F", "F1011"), 700)


@each_rule
def test_past_the_counting_budget_the_mines_stay(store, monkeypatch, rule):
    monkeypatch.setattr(referee, "QUICK_BUDGET", 1)
    monkeypatch.setattr(analysis, "COUNTING_BUDGET", 1)
    rig = rig_at(store, rule)
    rig.open((0, 0))
    rig.answer_jobs()
    assert (rig.controller.state.status, rig.controller.board.layout) == (Status.LOST, PAIR)


@each_rule
def test_a_position_is_counted_between_clicks_and_not_in_the_next(store, monkeypatch, rule):
    layout = Layout.from_rows(["*...*...*", "........."])
    rig = rig_at(store, rule, layout, ("U1U1U1U1U", "U1011101U"))
    rig.open((0, 2))
    rig.wait(1)
    monkeypatch.delattr(referee, "deduce")
    rig.open((0, 0))
    assert rig.controller.state.status is Status.PLAYING
    assert rig.controller.board.is_open((0, 0))


class TestASlowPosition:
    @pytest.fixture
    def rig(self, store, monkeypatch):
        """A click on the mine of a coin flip waits for its worker, 300 ms into the game."""
        monkeypatch.setattr(referee, "QUICK_BUDGET", 1)
        layout = Layout.from_rows(["*...*...*", "........."])
        rig = rig_at(store, Guessing.FORGIVING, layout, ("U1U1U1U1U", "U1011101U"))
        rig.open((0, 2))
        rig.wait(300)
        rig.controller.press(Press(MouseButton.LEFT, *centre_of((0, 0))))
        rig.controller.release(MouseButton.LEFT, *centre_of((0, 0)))
        assert not rig.controller.state.takes_moves
        return rig

    def test_costs_no_time_and_is_saved_only_once_it_is_played(self, rig, home):
        rig.wait(5000)
        assert not saved(rig.store, home)[1].is_open((0, 0))
        rig.answer_jobs()
        assert rig.controller.display_state.time_ms == 300
        assert isinstance(rig.events[-1], events.Began)  # which sets the timer ticking again
        rig.open((0, 6), (0, 8))
        rig.answer_jobs()
        rig.wait(1)
        result = rig.told(events.Recorded)[0].result
        again = GameRunner.through(result.recording)
        assert (again.game.status, again.time_ms) == (Status.WON, 300)
        assert again.gestures.clicks == result.summary.clicks

    def test_waits_alike_for_a_safe_cell(self, rig):
        rig.answer_jobs()
        rig.open((1, 8))
        assert not rig.controller.state.takes_moves

    def test_is_dropped_by_a_pause(self, rig):
        rig.controller.set_paused(True)
        rig.answer_jobs()
        rig.controller.set_paused(False)
        assert rig.controller.state.takes_moves
        assert not rig.controller.board.is_open((0, 0))

    def test_never_reaches_the_next_game(self, rig):
        rig.controller.new_game()
        rig.answer_jobs()
        assert not rig.told(events.Opened)[1:]

    def test_is_played_as_the_mines_lie_if_the_worker_dies(self, rig):
        rig.jobs.pop().on_refusal(Refusal(Cause.WORKER_STOPPED))
        assert rig.controller.state.status is Status.LOST


@pytest.mark.slow
@each_rule
@pytest.mark.parametrize("quick_budget", [1, referee.QUICK_BUDGET])
def test_the_watched_solver_always_wins(store, monkeypatch, rule, quick_budget):
    monkeypatch.setattr(referee, "QUICK_BUDGET", quick_budget)
    rig = Rig(store)
    for seed in range(4):
        rig.controller.start(GameSetup(Kind(DENSE, guessing=rule), seed=seed))
        rig.controller.set_watching(True)
        while rig.controller.state.is_watching:
            rig.wait(450)
            rig.answer_jobs()
        assert rig.controller.state.status is Status.WON


def test_forgiving_outlasts_no_guess_boards_and_a_restart(store):
    rig = Rig(store, Kind(DENSE, guessing=Guessing.FORGIVING))
    rig.controller.new_game(Start.NO_GUESS, Logic.SIMPLE)
    assert rig.controller.state.kind == Kind(DENSE, Start.NO_GUESS, Logic.SIMPLE)
    store.preferences.remember_kind(rig.told(events.KindChosen)[-1].kind)
    for controller in (rig.controller, Rig(store, store.preferences.kind).controller):
        controller.new_game(Start.SAFE)
        assert controller.state.kind == Kind(DENSE, guessing=Guessing.FORGIVING)


def test_classic_can_be_chosen_on_a_no_guess_board(store):
    store.preferences.remember_kind(Kind(DENSE, Start.NO_GUESS, guessing=Guessing.FORGIVING))
    classic = store.preferences.kind.changed(Guessing.CLASSIC)
    assert not store.preferences.remembers(classic)
    store.preferences.remember_kind(classic)
    assert store.preferences.kind.changed(Start.SAFE).guessing is Guessing.CLASSIC


@each_rule
def test_the_board_offered_in_place_of_a_no_guess_one_has_the_chosen_rule(store, rule):
    rig = Rig(store, Kind(Size(4, 4, 11), Start.NO_GUESS, guessing=rule))
    rig.open((1, 1))
    rig.answer_jobs()
    rig.controller.play_the_next_best()
    assert rig.controller.state.kind == Kind(Size(4, 4, 11), Start.OPENING, guessing=rule)


LOADS_THE_SOLVER = """
import sys
from qtmines.engine.kinds import Guessing
from qtmines.storage.store import Store
from tests.play.rig import Rig

rig = Rig(Store())
for rule in (Guessing.CLASSIC, Guessing.STRICT):
    rig.controller.new_game(rule)
    print("qtmines.solver" in sys.modules)
    rig.wait(100)
    print("qtmines.play.referee" in sys.modules)
"""


@pytest.mark.slow
def test_the_solver_loads_soon_after_a_fair_game_shows_and_never_for_a_classic_one(request):
    command = [sys.executable, "-c", LOADS_THE_SOLVER]
    printed = subprocess.check_output(command, cwd=request.config.rootpath, text=True)
    assert printed.split() == ["False", "False", "False", "True"]
