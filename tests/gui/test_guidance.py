"""The tips under the board: the first lesson, goals, a fair game and reminders."""

from datetime import date, timedelta

import pytest

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS, Guessing, Kind, Logic, Start
from qtmines.gui.heroes import NamePrompt
from qtmines.gui.main import reminders
from qtmines.gui.training.lesson import LessonActivity
from qtmines.gui.training.mistakes import MistakePuzzles
from qtmines.gui.training.puzzles import RatedPuzzles
from qtmines.gui.training.window import TrainingWindow
from qtmines.play.modes import GameSetup
from qtmines.storage.preferences import ASK_NAME
from tests.games import SMALL, Laying
from tests.gui.driver import click, clipped, game_behind, keys, open_dialogs, push, shown
from tests.gui.virtual_time import JOB_MS

FIRST_GOAL = Kind(LEVELS["beginner"], Start.NO_GUESS, Logic.SIMPLE)
LOSS = ["New Game", "Show Me", "Review"]


class Player:
    def __init__(self, launch, time):
        self._launch, self._time, self.window = launch, time, None
        self.come_back()
        self.window.store.preferences[ASK_NAME] = False

    def come_back(self):
        if self.window:
            self.window.close()
        self.window = self._launch(GameSetup(Kind(SMALL.size)), Laying)

    def wait(self, milliseconds=0):
        self._time.run(milliseconds)
        for _ in range(6):
            self.window.store.wait_for_history()
            self._time.run(JOB_MS)

    def click(self, *cells, every_ms=4000):
        for cell in cells:
            click(self.window.view, cell)
            self.wait(every_ms)

    def push(self, text):
        push(self.window, text)
        self.wait()

    def new_game(self):
        self.window.menus.new_game.trigger()

    def lose_by_luck(self):
        self.new_game()
        self.click((1, 0), (0, 5))

    def lose_by_mistake(self):
        self.new_game()
        self.click((4, 0), (2, 2))

    def win(self):
        if self.window.controller.state.status is not Status.PLAYING:
            self.new_game()
            self.click((4, 0), every_ms=200)
        for cell in game_behind(self.window).layout.numbers:
            if not self.window.controller.board.is_open(cell):
                click(self.window.view, cell)
        self.wait()
        assert self.window.controller.state.status is Status.WON

    def finish_lessons(self, *lessons):
        for lesson in lessons:
            self.window.store.training.finish_lesson(lesson)

    def next_goal(self):
        self.window.menus.next_goal.trigger()
        self.wait()

    @property
    def words(self):
        return " ".join(self.window.area.bar.message[:2])

    @property
    def buttons(self):
        return [each.text for each in self.window.area.bar.message.buttons if each and each.do]

    @property
    def kind(self):
        return self.window.controller.state.kind


@pytest.fixture
def player(virtual_time, launch):
    return Player(launch, virtual_time)


@pytest.fixture
def calendar(monkeypatch):
    days = [date.today()]
    monkeypatch.setattr(reminders, "today", lambda: days[-1])
    return lambda later: days.append(days[-1] + timedelta(later))


def test_the_first_lesson_is_offered_through_clicks_losses_and_starts_until_a_win(player):
    player.click((4, 0))
    assert player.buttons == ["First Lesson", "Hint", "Pause"]
    player.click((2, 2))
    assert (player.buttons, clipped(player.window)) == ([*LOSS, "First Lesson"], [])
    player.come_back()
    assert "First Lesson" in player.buttons
    player.win()
    player.new_game()
    assert player.buttons == ["Level ▾", "Hint"]


def test_after_the_first_lesson_is_begun_the_strip_keeps_the_way_on(player):
    player.push("First Lesson")
    (training,) = open_dialogs(TrainingWindow)
    assert isinstance(training.activity, LessonActivity)
    player.come_back()
    assert player.buttons == ["Next Goal", "Level ▾", "Hint"]
    player.click((4, 0))
    assert player.buttons == ["Hint", "Pause"]


def test_a_newcomers_loss_has_no_figures_and_their_win_says_what_3bv_is(player):
    player.lose_by_mistake()
    assert player.window.area.bar.message.detail == "You opened 25 of the 31 safe cells."
    player.win()
    assert player.words.endswith("3BV 3 (the fewest left clicks)")
    for _ in range(4):
        player.win()
    player.lose_by_mistake()
    assert "3BV 1/3 · 3BV/s" in player.words


def test_bad_luck_offers_a_game_in_which_the_same_clicks_cannot_lose(player):
    player.lose_by_luck()
    assert (player.buttons, clipped(player.window)) == ([*LOSS, "Fair Game"], [])
    player.push("Fair Game")
    assert player.kind == Kind(SMALL.size, guessing=Guessing.FORGIVING)
    assert ("no-guess boards" in player.words, "Level ▾" in player.buttons) == (True, True)
    player.click((1, 0), (0, 5))
    assert shown(player.window.view)[0][5].isdigit()


def test_a_fair_game_is_offered_until_it_is_declined_twice_and_never_for_a_mistake(player):
    def is_offered(lose):
        lose()
        return "Fair Game" in player.buttons

    assert not is_offered(player.lose_by_mistake)
    assert is_offered(player.lose_by_luck)
    player.push("Fair Game")
    player.window.menus.kind_options[(Guessing.CLASSIC,)].trigger()
    assert is_offered(player.lose_by_luck)
    player.come_back()
    assert [is_offered(player.lose_by_luck) for _ in range(2)] == [True, False]


def test_next_deals_the_goals_game_and_new_game_deals_it_again(player):
    player.finish_lessons("rules")
    player.next_goal()
    assert (player.kind, open_dialogs()) == (FIRST_GOAL, [])
    assert player.words.startswith("Win a game of Beginner.")
    player.click((4, 4))
    player.click(min(game_behind(player.window).layout.mines))
    assert player.buttons == ["Try Again", "Show Me", "Review"]
    player.push("Try Again")
    assert (player.kind, player.words.startswith("Win a game of Beginner.")) == (FIRST_GOAL, True)
    player.win()
    assert ("Goal reached: First win (2 of 24)." in player.words, clipped(player.window)) == (
        True,
        [],
    )
    player.push("Next Goal")
    assert isinstance(open_dialogs(TrainingWindow)[0].activity, LessonActivity)


def test_the_path_leaves_the_players_own_options_as_they_were(player):
    player.finish_lessons("rules")
    player.next_goal()
    player.window.menus.levels["expert"].trigger()
    assert (player.kind, "Win a game of" in player.words) == (Kind(LEVELS["expert"]), False)
    player.new_game()
    assert player.kind == player.window.store.preferences.kind == Kind(LEVELS["expert"])


def test_next_in_training_closes_it_and_goes_on_with_the_goals_unfinished_game(player):
    player.finish_lessons("rules")
    player.next_goal()
    player.click((4, 4))
    begun = shown(player.window.view)
    player.window.menus.training.trigger()
    open_dialogs(TrainingWindow)[0].start_next()
    player.wait()
    assert (open_dialogs(), shown(player.window.view)) == ([], begun)
    assert player.window.controller.state.is_clock_running


def test_next_goes_on_with_a_game_that_had_a_hint_and_a_retry_names_no_goal(player):
    player.finish_lessons("rules")
    player.next_goal()
    player.click((4, 4))
    begun = shown(player.window.view)
    player.window.menus.hint.trigger()
    player.next_goal()
    assert shown(player.window.view) == begun
    player.window.menus.retry.trigger()
    assert player.words.startswith("A practice win does not count for the goal.")


@pytest.mark.parametrize("is_reached", [False, True])
def test_new_game_is_the_players_own_once_the_goal_is_reached_or_switched_off(player, is_reached):
    player.finish_lessons("rules")
    player.next_goal()
    player.win() if is_reached else player.window.menus.guidance.trigger()
    player.new_game()
    assert player.kind == Kind(LEVELS["beginner"])


def test_first_lesson_never_replaces_the_game_though_the_next_goal_is_one(player):
    player.finish_lessons("rules")
    player.click((4, 0))
    player.push("First Lesson")
    assert isinstance(open_dialogs(TrainingWindow)[0].activity, LessonActivity)
    assert (player.kind, player.window.controller.state.is_paused) == (Kind(SMALL.size), True)


def test_no_fair_game_is_offered_for_a_blind_click_on_a_retried_no_guess_board(player):
    player.finish_lessons("rules")
    player.next_goal()
    player.click((4, 4))
    player.window.menus.retry.trigger()
    player.click(min(game_behind(player.window).layout.mines))
    assert player.window.controller.state.status is Status.LOST
    assert "Fair Game" not in player.buttons


def test_a_win_that_misses_its_goal_says_only_why_and_offers_another_try(player):
    player.finish_lessons("rules", "flags-and-chords")
    player.window.menus.levels["beginner"].trigger()
    player.win()
    assert "Goal reached: First win (2 of 24)." in player.words
    player.window.store.preferences[ASK_NAME] = True
    player.push("Next Goal")
    player.win()
    assert player.words.startswith("You won! The goal needs a chord")
    assert (player.buttons, open_dialogs(NamePrompt)) == (["Try Again", "Review"], [])
    assert clipped(player.window) == []


def test_the_hint_button_works_where_the_goal_allows_hints_and_else_keeps_its_row(player):
    player.click((4, 0))
    buttons = player.buttons
    player.push("Hint")
    assert ("press H" in player.words, player.buttons) == (True, buttons)
    assert (player.window.controller.state.is_ranked, clipped(player.window)) == (True, [])
    player.finish_lessons("rules")
    player.next_goal()
    player.click((4, 4))
    player.push("Hint")
    assert player.window.controller.state.has_hint


def test_show_me_ends_with_a_button_back_to_the_result(player):
    player.lose_by_mistake()
    player.push("Show Me")
    while "Next (H)" in player.buttons:
        player.push("Next (H)")
    player.push("Done (H)")
    assert player.buttons == [*LOSS, "First Lesson"]


@pytest.mark.slow
def test_reminders_come_rarer_while_they_are_ignored(player, calendar):
    reminded_on = []
    for day in range(16):
        for _ in range(2):
            player.win()
            reminded_on += [day] * ("Daily Board" in player.buttons)
        calendar(1)
    assert reminded_on == [0, 2, 6, 14]


def test_a_reminder_leads_to_todays_board_and_comes_again_the_next_day(player, calendar):
    player.win()
    assert ("start a streak" in player.words, clipped(player.window)) == (True, [])
    player.push("Daily Board")
    (training,) = open_dialogs(TrainingWindow)
    assert training.calendar.isVisible()
    training.reject()
    calendar(1)
    player.win()
    assert "Daily Board" in player.buttons


def test_a_loss_reminds_of_the_mistakes_that_are_due(player, calendar):
    player.win()
    player.lose_by_mistake()
    player.wait(60_000)
    calendar(2)
    player.lose_by_mistake()
    assert "1 of your mistakes is ready" in player.words
    player.push("My Mistakes")
    assert isinstance(open_dialogs(TrainingWindow)[0].activity, MistakePuzzles)


def test_nothing_reminds_of_a_board_that_is_won_or_after_a_restart(player, calendar):
    player.window.store.record_daily(date.today(), LEVELS["beginner"], True, 9000)
    player.win()
    assert player.buttons == ["New Game", "Retry", "Review"]
    calendar(1)
    player.new_game()
    player.click((1, 0), (0, 0), every_ms=0)
    assert not {"Daily Board", "My Mistakes"} & set(player.buttons)


def test_one_switch_turns_every_tip_off(player):
    player.window.menus.guidance.trigger()
    assert (player.buttons, player.words) == (["Level ▾", "Hint"], "5×7, 4 mines ")
    player.lose_by_luck()
    assert player.buttons == ["New Game", "Retry", "Show Me", "Review"]
    assert "3BV" in player.words
    player.window.menus.levels["beginner"].trigger()
    player.win()
    assert (player.buttons, "Goal" in player.words) == (["New Game", "Retry", "Review"], False)


def test_the_daily_board_and_puzzles_have_menu_entries(player):
    keys(player.window, "Ctrl+D")
    (training,) = open_dialogs(TrainingWindow)
    assert training.calendar.isVisible()
    player.window.menus.puzzles.trigger()
    assert isinstance(training.activity, RatedPuzzles)
