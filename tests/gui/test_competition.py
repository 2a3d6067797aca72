"""The competition preset and its options, in the real window."""

import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QSpinBox

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS, Size
from qtmines.engine.metrics import Metrics
from qtmines.gui import preferences as preferences_dialog
from qtmines.gui.board.playable_view import REACTION_MS
from qtmines.gui.preferences import PreferencesDialog
from qtmines.gui.replay.window import ReplayWindow
from qtmines.gui.support import worker
from qtmines.play.modes import BbbvRange
from qtmines.storage import preferences as known
from qtmines.storage.store import Store
from tests.games import SMALL, WINNING_CLICKS
from tests.gui.driver import click, game_behind, keys, open_dialogs, press, push, release, shown
from tests.gui.real_player import LEFT, RIGHT, first_click, playing
from tests.gui.test_race import Racer
from tests.play.test_race import one_a_second
from tests.x_display import wait_until


def switches(window):
    return {setting.key: window.store.preferences[setting] for setting in known.COMPETITION_PRESET}


def open_preferences(window):
    window.menus.preferences.trigger()
    (dialog,) = open_dialogs(PreferencesDialog)
    return dialog


def set_range(dialog, least, most):
    dialog.findChild(QSpinBox, "bbbv-least").setValue(least)
    dialog.findChild(QSpinBox, "bbbv-most").setValue(most)


def test_one_click_gives_a_bare_game_with_no_question_mark_click_chord_or_prompt(
    virtual_time, window
):
    racer = Racer(window, virtual_time)
    window.store.preferences[known.ASK_NAME] = True
    window.menus.competition.trigger()
    racer.play(WINNING_CLICKS[:1])
    for cell in ((0, 0), (0, 0), (2, 2)):
        click(window.view, cell, "right")
    before = shown(window.view)
    click(window.view, (1, 1) if before[1][1] == "1" else (2, 1))
    assert (before[0][0], shown(window.view)) == ("U", before)
    racer.play(WINNING_CLICKS[1:])
    racer.settle()
    assert len(window.store.heroes.entries()) == 1
    assert (open_dialogs(), window.area.bar.isVisible()) == ([], False)


def test_turning_it_off_after_a_restart_gives_the_players_own_settings_back(window, launch):
    window.store.preferences.update({known.QUESTION_MARKS: False, known.CLICK_FLAGS: True})
    own = switches(window)
    window.menus.competition.trigger()
    assert list(switches(window).values()) == list(known.COMPETITION_PRESET.values())
    window.close()
    window = launch()
    assert window.menus.competition.isChecked()
    window.menus.competition.trigger()
    assert switches(window) == own
    assert (window.menus.guidance.isChecked(), window.area.bar.isVisible()) == (True, True)


def test_a_change_made_meanwhile_counts_at_once_and_stays(window):
    menus = window.menus
    menus.question_marks.trigger()
    own = switches(window)
    for action in (menus.competition, menus.question_marks, menus.guidance, menus.guidance):
        action.trigger()
    push(open_preferences(window), "OK")
    assert game_behind(window).rules.question_marks
    menus.competition.trigger()
    assert switches(window) == own | {known.QUESTION_MARKS.key: True}


def test_a_backup_made_under_the_preset_spoils_nobodys_own_settings(store, monkeypatch, tmp_path):
    store.preferences[known.CLICK_FLAGS] = True
    store.preferences.set_competition(True)
    backup = store.preferences.for_a_backup()
    monkeypatch.setenv("QTMINES_HOME", str(tmp_path / "elsewhere"))
    other = Store().preferences
    other[known.QUESTION_MARKS] = False
    other.merge(backup)
    assert (other[known.COMPETITION], other[known.BARE_WINDOW]) == (True, True)
    other.set_competition(False)
    own = known.QUESTION_MARKS, known.CLICK_FLAGS, known.BARE_WINDOW
    assert [other[setting] for setting in own] == [False, True, False]


@pytest.fixture
def restarting(virtual_time, window):
    dialog = open_preferences(window)
    dialog.findChild(QCheckBox, known.RESTART_AT_ONCE.key).setChecked(True)
    push(dialog, "OK")
    racer = Racer(window, virtual_time)
    window.menus.competition.trigger()
    return racer


def test_a_loss_restarts_at_once_and_can_still_be_reviewed(restarting):
    window = restarting.window
    restarting.play([(4, 0), (0, 0)], 1)
    assert window.controller.state.status is Status.READY
    window.menus.review.trigger()
    restarting.settle()
    (review,) = open_dialogs(ReplayWindow)
    assert "Lost" in review.windowTitle()
    assert [game.summary.outcome.value for game in window.store.history.all_games()] == ["lost"]


def test_a_restart_at_once_leaves_no_work_for_the_next_game(restarting, monkeypatch):
    jobs = []
    monkeypatch.setattr(worker.Worker, "run", lambda _, job: jobs.append(job) or (lambda: None))
    restarting.play([(4, 0), (0, 0)], 1)
    restarting.settle()
    assert (restarting.window.controller.state.status, jobs) == (Status.READY, [])


def test_the_tail_of_fast_clicking_misses_the_new_board(restarting):
    window, view = restarting.window, restarting.window.view
    restarting.play([(4, 0), (0, 0), (4, 0)], REACTION_MS // 4)
    keys(window, "Space", "Space")
    press(view, "right", (4, 0))
    restarting.time.run(REACTION_MS)
    click(view, (4, 0))  # the right button is still down
    release(view, "right", (4, 0))
    assert set("".join(shown(view))) == {"U"}
    click(view, (4, 0))
    assert window.controller.state.status is Status.PLAYING


def test_a_win_stays_and_so_does_a_loss_once_the_preset_is_off(restarting):
    window = restarting.window
    restarting.play(WINNING_CLICKS, 5)
    assert window.controller.state.status is Status.WON
    window.menus.competition.trigger()
    window.menus.new_game.trigger()
    restarting.play([(4, 0), (0, 0)], 5)
    assert window.controller.state.status is Status.LOST


def test_a_lost_race_restarts_as_that_race(restarting):
    restarting.race(one_a_second(*WINNING_CLICKS))
    restarting.play([(4, 0), (0, 0)], 5)
    assert (restarting.pace, game_behind(restarting.window).status) == ("vs 4.00 s", Status.READY)


def test_each_size_has_its_range_which_applies_only_under_the_preset(virtual_time, window, launch):
    window.menus.levels["beginner"].trigger()
    dialog = open_preferences(window)
    set_range(dialog, 0, 8)
    dialog.findChild(QComboBox, "bbbv-board").setCurrentText("Expert")
    set_range(dialog, 100, 0)
    push(dialog, "OK")
    assert window.windowTitle() == "qtmines"
    window.menus.competition.trigger()
    assert window.windowTitle() == "qtmines – Practice"
    window.close()
    window = launch()
    assert window.findChild(QLabel, "practice-badge").toolTip() == "Practice: 3BV has a maximum"
    Racer(window, virtual_time).play([(4, 4)], 50)
    assert Metrics(game_behind(window).layout).bbbv <= 8
    window.menus.levels["expert"].trigger()
    assert window.windowTitle() == "qtmines"
    assert window.store.preferences[known.BBBV_RANGES][LEVELS["expert"]] == BbbvRange(100)
    window.menus.levels["beginner"].trigger()
    window.menus.competition.trigger()
    assert window.windowTitle() == "qtmines"


@pytest.mark.parametrize(
    ("least", "most", "cause"), [(20, 10, "more than the most"), (72, 0, "only 71 safe cells")]
)
def test_preferences_refuse_a_range_that_cannot_be(window, least, most, cause):
    dialog = open_preferences(window)
    set_range(dialog, least, most)
    dialog.findChild(QComboBox, "bbbv-board").setCurrentText("Expert")
    push(dialog, "OK")
    assert any(cause in each.text() and each.isVisible() for each in dialog.findChildren(QLabel))
    assert window.store.preferences[known.BBBV_RANGES] == {}


def test_a_hopeless_range_is_explained_in_the_bare_window_and_can_be_changed(virtual_time, window):
    racer = Racer(window, virtual_time)
    window.menus.levels["beginner"].trigger()
    window.store.preferences[known.BBBV_RANGES] = {LEVELS["beginner"]: BbbvRange(70)}
    window.menus.competition.trigger()
    racer.play([(4, 4)], 50)
    assert racer.message.startswith("No board was found with a 3BV of 70 or more. Boards of")
    push(window.area.bar, "Change the Range…")
    (dialog,) = open_dialogs(PreferencesDialog)
    assert dialog.findChild(QSpinBox, "bbbv-least").isVisible()
    set_range(dialog, 20, 0)
    push(dialog, "OK")
    racer.play([(4, 4)], 50)
    assert Metrics(game_behind(window).layout).bbbv >= 20
    assert not window.area.bar.isVisible()


def test_ranges_typed_into_the_settings_file_are_read_as_far_as_they_make_sense():
    text = "Expert:100- 5x7/4:2-9 beginner:9-3 nonsense:1-2 easy:0-0 hard:1-99999 evil:x"
    wanted = {LEVELS["expert"]: BbbvRange(100), Size(*SMALL.size): BbbvRange(2, 9)}
    assert known.BBBV_RANGES.parse(text) == wanted
    assert known.BBBV_RANGES.parse(known.BBBV_RANGES.write(wanted)) == wanted


def test_preferences_say_that_wayland_cannot_hold_the_pointer(window, monkeypatch):
    monkeypatch.setattr(preferences_dialog, "is_wayland", lambda: True)
    box = open_preferences(window).findChild(QCheckBox, known.HOLD_POINTER.key)
    assert not box.isEnabled()
    assert "cannot work on Wayland" in box.accessibleDescription()


def pointer_of(player):
    ask = ["xdotool", "getmouselocation"]
    words = subprocess.check_output(ask, env=player.environment, text=True).split()
    return tuple(int(word[2:]) for word in words[:2])


def assert_held(player):
    state = player.until(holds_pointer=True)
    player.xdotool("mousemove", 1, 1)
    wait_until(lambda: pointer_of(player) == tuple(state["corner"]))


def assert_free(player):
    player.until(holds_pointer=False)
    player.xdotool("mousemove", 1, 1, "sleep", 0.1)
    player.look()
    assert pointer_of(player) == (1, 1)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs X")
def test_a_real_pointer_is_held_only_while_the_clock_runs_and_the_board_has_the_focus(desktop):
    store = Store()
    store.preferences.set_competition(True)
    store.preferences[known.HOLD_POINTER] = True
    store.close()
    with playing(os.environ | desktop, "--level", "intermediate") as player:
        assert_free(player)
        # A click that is held at the corner may flag it.
        mine, other, *_ = sorted(first_click(player).mines - {(0, 0)})
        assert_held(player)
        player.xdotool("mousemove", 1, 1, "click", 3, "click", 3, "mousemove", 1365, 767)
        player.until(is_active=True)
        for leave, come_back in (("ctrl+4", "Escape"), ("alt+g", "Escape Escape")):
            player.xdotool("key", leave)
            assert_free(player)
            player.xdotool("key", *come_back.split())
            player.until(is_active=True, dialogs=[])
            player.play([(other, RIGHT)])
            assert_held(player)
        window = player.look()["window"]
        player.xdotool("windowminimize", window)
        assert_free(player)
        player.xdotool("windowactivate", window)
        player.until(is_active=True, is_paused=False)
        player.play([(other, RIGHT)])
        assert_held(player)
        player.xdotool("key", "Escape")
        player.play([(other, RIGHT)])
        assert_free(player)
        player.xdotool("key", "p")
        player.play([(other, LEFT)])
        assert_held(player)
        player.xdotool("key", "p")
        assert_free(player)
        player.play([(other, LEFT)])
        assert_held(player)
        player.play([(mine, LEFT)])
        assert_free(player)
