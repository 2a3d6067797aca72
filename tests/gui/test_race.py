"""The pace bar and Race This Game, in the real window, on virtual time."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication, QLabel

from qtmines.engine.kinds import Kind
from qtmines.gui.replay.window import ReplayWindow
from qtmines.play.modes import GameSetup
from qtmines.storage.history import BY_TIME
from qtmines.storage.past_game import PastGame, addition, date_at
from qtmines.storage.preferences import ASK_NAME, BARE_WINDOW, HIDE_TIMER, PACE_BAR
from qtmines.text.pages import Role
from tests.careers import ALL, add_game, import_wins
from tests.games import SMALL, WINNING_CLICKS, won_in
from tests.gui.driver import click, colours, game_behind, keys, marked, open_dialogs, push
from tests.play.test_race import one_a_second


class Racer:
    def __init__(self, window, time):
        self.window, self.time, self.store = window, time, window.store
        self.store.preferences[ASK_NAME] = False

    def settle(self):
        for _ in range(3):
            self.store.wait_for_history()
            self.time.run(25)

    def play(self, cells, wait_ms=0):
        for cell in cells:
            click(self.window.view, cell)
            self.time.run(wait_ms)

    def show_pace(self):
        self.window.menus.pace_bar.trigger()
        self.settle()

    def race(self, session, player="Ann"):
        self.window.side_windows.show_replay(replace(session.snapshot(), player=player))
        self.settle()
        push(*open_dialogs(ReplayWindow), "Race This Game")
        self.settle()

    @property
    def pace(self):
        bar = self.window.findChild(QLabel, "pace-bar")
        return bar.text() if bar and bar.isVisible() else None

    @property
    def ghost(self):
        return self.window.pacer.ghost.place

    @property
    def message(self):
        return self.window.area.bar.message.text

    @property
    def board_place(self):
        return self.window.view.mapToGlobal(QPoint()), self.window.view.size(), self.window.size()


@pytest.fixture
def racer(virtual_time, window):
    return Racer(window, virtual_time)


@pytest.mark.slow
@pytest.mark.parametrize("is_bare", [False, True])
def test_the_first_win_sets_the_pace_and_a_new_best_takes_over(racer, is_bare):
    racer.store.preferences[BARE_WINDOW] = is_bare
    assert racer.pace is None
    racer.show_pace()
    assert racer.pace == "Win a ranked game to set the pace."
    place = racer.board_place
    racer.play(WINNING_CLICKS, 1000)
    racer.window.menus.new_game.trigger()
    racer.settle()
    assert racer.pace == "vs 4.00 s"
    racer.play(WINNING_CLICKS[:1], 1601)
    assert racer.pace == "0.6 s behind · vs 4.00 s"
    racer.play(WINNING_CLICKS[1:4])
    racer.time.run(200)
    assert (racer.pace, racer.board_place) == ("0.2 s ahead · vs 4.00 s", place)
    racer.play(WINNING_CLICKS[4:])
    racer.settle()
    assert racer.pace == "2.2 s ahead · vs 4.00 s"
    assert [entry.time_ms for entry in racer.store.heroes.table(Kind(SMALL.size))] == [1801, 4000]
    racer.window.menus.new_game.trigger()
    assert racer.pace == "vs 1.80 s"


@pytest.mark.slow
def test_only_the_players_own_ranked_wins_with_a_replay_set_the_pace(racer, tmp_path):
    store, session = racer.store, won_in(500)
    add_game(store, 1000, ranked=False)
    import_wins(store, tmp_path, "Bo", [2000])
    import_wins(store, tmp_path, "Ann", [3000, 4000])
    broken = addition(PastGame("a" * 32, date_at(0), "", session.summary()), session.snapshot())
    store.history_file.write(broken | {"recording": "AAAA"})
    racer.show_pace()
    assert racer.pace == "vs 3.00 s"
    store.history.delete(store.history.places(ALL, BY_TIME, descending=False)[:3])
    QApplication.sendEvent(racer.window, QEvent(QEvent.Type.WindowActivate))
    racer.settle()
    assert racer.pace == "vs 4.00 s"


def test_a_hidden_timer_hides_the_seconds_until_the_end(racer):
    add_game(racer.store, 3000)
    racer.store.preferences[HIDE_TIMER] = True
    racer.show_pace()
    racer.play(WINNING_CLICKS[:4], 250)
    assert racer.pace == "Ahead · vs 3.00 s"
    racer.play(WINNING_CLICKS[4:], 10)
    assert racer.pace == "2.0 s ahead · vs 3.00 s"


def test_a_resumed_game_has_its_pace_which_stands_still_in_a_pause(racer, launch):
    add_game(racer.store, 3000)
    racer.show_pace()
    racer.play(WINNING_CLICKS[:1], 1000)
    racer.window.close()
    racer = Racer(launch(), racer.time)
    racer.settle()
    racer.time.run(5000)
    assert racer.pace == "2.0 s ahead · vs 3.00 s"
    keys(racer.window, "P")
    racer.time.run(401)
    assert racer.pace == "1.6 s ahead · vs 3.00 s"


def test_a_screen_reader_hears_the_pace_in_a_pause_and_not_while_the_clock_runs(racer, said):
    add_game(racer.store, 3000)
    racer.show_pace()
    racer.play(WINNING_CLICKS[:1], 1000)
    assert not any("ahead" in phrase for phrase in said)
    racer.window.menus.pause.trigger()
    racer.time.run(1000)
    assert said[-1] == "2.0 s ahead · vs 3.00 s"


def test_switching_it_mid_game_moves_nothing_and_reads_nothing(racer):
    add_game(racer.store, 3000)
    racer.play(WINNING_CLICKS[:1])
    place = racer.board_place
    racer.show_pace()
    assert (racer.pace, racer.board_place, racer.window.pacer.best.paces) == (None, place, {})
    assert racer.message == "The pace bar will show from the next game."
    racer.window.menus.new_game.trigger()
    racer.settle()
    racer.play(WINNING_CLICKS[:1])
    place = racer.board_place
    racer.show_pace()
    assert (racer.pace, racer.board_place) == ("", place)


def test_a_race_from_the_replay_window_to_its_result_and_again(racer):
    window = racer.window
    racer.race(one_a_second(*WINNING_CLICKS))
    assert racer.message == "Race Ann's ghost, which won in 4.000 s. It began at the tick."
    assert window.windowTitle().endswith("Practice")
    assert marked(window.model) == {Role.SAFE: {(4, 0)}}
    racer.time.run(3000)
    assert (racer.ghost, racer.pace) == (None, "vs 4.00 s")
    box = window.view.box_of((0, 1))
    plain = colours(window.view, box)
    racer.play(WINNING_CLICKS[:1], 1500)
    assert racer.ghost == (1.5, 0.5)
    assert colours(window.view, box) != plain
    window.menus.pause.trigger()
    racer.time.run(9000)
    assert racer.ghost == (1.5, 0.5)
    assert colours(window.view, box) == colours(window.view, window.view.box_of((0, 0)))
    window.menus.pause.trigger()
    racer.time.run(1000)
    assert racer.ghost == (3.5, 0.5)
    racer.play(WINNING_CLICKS[1:])
    racer.settle()
    assert racer.message == "You won the race by 1.500 s!"
    assert (racer.ghost, racer.pace) == (None, "Won by 1.50 s · vs 4.00 s")
    push(window, "Retry")
    assert (racer.pace, marked(window.model)) == ("vs 4.00 s", {Role.SAFE: {(4, 0)}})
    window.menus.new_game.trigger()
    assert (racer.pace, window.store.heroes.entries()) == (None, [])
    assert not window.store.preferences[PACE_BAR]


LOSS = [(4, 0), (0, 0)]


@pytest.mark.parametrize(
    ("theirs", "mine", "wait_ms", "sentence", "margin"),
    [
        (
            WINNING_CLICKS,
            WINNING_CLICKS,
            1500,
            "the ghost won the race by 2.000 s.",
            "Lost by 2.00",
        ),
        (WINNING_CLICKS, WINNING_CLICKS, 1000, "The race is a dead heat.", "Dead heat"),
        (WINNING_CLICKS, LOSS, 100, "The ghost wins the race.", "Ghost won"),
        (LOSS, WINNING_CLICKS, 1500, "the ghost never finished this board.", "You won"),
        (LOSS, LOSS, 100, "Nobody finished the race.", "No winner"),
    ],
)
def test_who_won(racer, theirs, mine, wait_ms, sentence, margin):
    racer.race(one_a_second(*theirs))
    racer.play(mine, wait_ms)
    racer.settle()
    assert sentence in " ".join(racer.window.area.bar.message[:2])
    assert racer.pace.startswith(margin)


def test_a_replaced_race_comes_back_with_its_ghost(racer):
    racer.race(one_a_second(*WINNING_CLICKS[:1] * 20, *WINNING_CLICKS))
    racer.play(WINNING_CLICKS[:1], 11_000)
    racer.window.controller.start(GameSetup(Kind(SMALL.size)))
    assert (racer.ghost, racer.pace) == (None, None)
    racer.window.menus.restore.trigger()
    assert (racer.ghost, racer.pace) == ((0.5, 4.5), "Even · vs 24.00 s")


def test_a_raced_game_sets_no_pace_for_another_board(racer):
    racer.race(one_a_second(*WINNING_CLICKS))
    racer.window.menus.levels["expert"].trigger()
    racer.play([(8, 8)], 10)
    racer.play([min(game_behind(racer.window).layout.mines)], 10)
    racer.show_pace()
    assert racer.pace == ""


def test_a_race_is_not_hidden_behind_statistics(racer):
    racer.window.menus.statistics.trigger()
    racer.race(one_a_second(*WINNING_CLICKS))
    assert open_dialogs() == []
