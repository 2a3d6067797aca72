"""The Speed, Compare and Today tabs, and where a review says the time went."""

from datetime import date, datetime

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from qtmines.gui.replay.window import ReplayWindow
from qtmines.gui.statistics.filters import Period
from qtmines.gui.statistics.window import Tab
from qtmines.gui.time_split import PART_FILLS
from qtmines.gui.training.window import TrainingWindow
from qtmines.play.figures import GameOutcome
from qtmines.play.modes import GameSetup
from qtmines.storage.history import GameFilter
from qtmines.text.drills import pattern_drill_title
from qtmines.text.pages import Role
from qtmines.training.timing import Habit, Part
from qtmines.training.topics import Topic
from tests.careers import add_game, import_wins
from tests.games import SMALL
from tests.gui.driver import click, clipped, colours, keys, marked, push, run_events, wait_for
from tests.planted_games import (
    OPEN,
    PLANTED_KIND,
    add_planted,
    planted_game,
    time_everything,
    timed_clicks,
)

pytestmark = pytest.mark.slow
CHORDS = [Habit.EMPTY_CHORDS] * 8
LONG_AGO = datetime(2020, 1, 1).astimezone()


@pytest.fixture
def window(launch):
    return launch(GameSetup(PLANTED_KIND))


def rows_of(table):
    columns = range(table.columnCount())
    return [[table.item(row, n).text() for n in columns] for row in range(table.rowCount())]


def compared(page):
    return {name: values for name, *values in rows_of(page.comparison.table)}


def labels(window):
    return [each.text() for each in window.findChildren(QLabel) if each.isVisible()]


def click_row(table, row):
    place = table.visualRect(table.model().index(row, 0)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)


def test_the_costliest_habit_is_named_with_evidence_moments_and_a_trend(window, tab, dialog):
    for days_ago in range(10, 0, -1):
        add_planted(
            window.store, days_ago, waste=CHORDS[: 8 if days_ago > 5 else 4], pauses_ms=[500]
        )
    page = tab(Tab.SPEED)
    wait_for(lambda: page.chart.shown.note == "10 wins")
    assert page.headline.text() == "Work on this first. Empty chords: up to 1.2 s a game."
    assert " chords a game, 6.0 open nothing." in page.evidence.text()
    assert page.trend.text().startswith(
        "It is shrinking. It cost 0.8 s in the last 5 wins, and 1.6"
    )
    run_events(50)  # the words are laid out
    assert (page.moments.rowCount(), clipped(page.window())) == (3, [])
    title = page.moments.item(0, 0).text()
    click_row(page.moments, 0)
    replay = dialog(ReplayWindow)
    wait_for(lambda: replay.review.findings)
    wait_for(lambda: replay.review.strip.message.text.startswith(title))
    assert (marked(replay.model), replay.clock.is_running) == ({Role.LOOK_HERE: {(4, 4)}}, False)


def test_each_habit_has_its_drill(window, tab, dialog):
    add_planted(window.store, waste=CHORDS, pauses_ms=[700])
    page = tab(Tab.SPEED)
    wait_for(lambda: page.habits.rowCount() == 2)
    push(page, "Practise This")
    training = dialog(TrainingWindow)
    wait_for(lambda: any("Fewest Clicks" in text for text in labels(training)))
    click_row(page.habits, 1)
    assert not page.headline.text().startswith("Work on this first")
    push(page, "Practise This")
    wait_for(lambda: pattern_drill_title([Topic.ONE_NUMBER]) in labels(training))


def test_games_are_counted_until_they_are_timed_and_none_is_while_a_clock_runs(window, tab):
    for days_ago in range(3):
        add_planted(window.store, days_ago, waste=CHORDS)
    click(window.view, (4, 4))
    wait_for(lambda: window.controller.state.is_clock_running)
    page = tab(Tab.SPEED)
    run_events(1500)
    assert window.store.timings.split(GameFilter(PLANTED_KIND)).timed == 0
    assert page.footnote.text().endswith("3 games are still to be studied, while no clock runs.")
    window.controller.set_paused(True)
    wait_for(lambda: page.chart.shown.note == "3 wins")
    assert "still" not in page.footnote.text()


def test_with_no_win_or_no_game_today_the_pages_say_so(window, tab):
    add_game(window.store, 9000, kind=PLANTED_KIND, outcome=GameOutcome.LOST, date=LONG_AGO)
    assert tab(Tab.SPEED).body.title.text() == "No ranked wins yet"
    assert tab(Tab.TODAY).body.title.text() == "No games today"
    assert compared(page := tab(Tab.COMPARE))["Average time"] == ["–", "–", ""]
    assert page.comparison.verdict.text() == "“This month” has no ranked win to compare."


def test_nobody_is_offered_as_their_own_rival(window, tab, tmp_path):
    import_wins(window.store, tmp_path / "wins", "Ann", [4000])
    page = tab(Tab.COMPARE)
    wait_for(lambda: page.sides[0].player.count() == 3)
    assert page.presets.findText("Me against Ann") == -1


def test_this_month_is_compared_with_the_last(window, tab):
    add_planted(window.store, date.today().day + 40, pauses_ms=[9000])
    add_planted(window.store, date.today().day, pauses_ms=[3000])
    add_planted(window.store, 0, pauses_ms=[1000])
    page = tab(Tab.COMPARE)
    wait_for(lambda: "faster" in page.comparison.verdict.text())
    words = "“This month” is 2.0 s a game faster. It gains most on pauses: 2.0 s."
    assert page.comparison.verdict.text() == words
    assert compared(page)["Pauses"] == ["1.0 s", "3.0 s", "−2.0 s"]
    page.sides[1].period.choose(Period.ALL_TIME)
    assert page.presets.currentText() == "The sets chosen below"
    assert compared(tab(Tab.COMPARE))["Wins"][:2] == ["1", "3"]


def test_flags_are_compared_with_none(window, tab):
    for no_flags in (False, True, True):
        add_game(window.store, 2000 + 1000 * no_flags, kind=PLANTED_KIND, no_flags=no_flags)
    tab(Tab.COMPARE).presets.setCurrentText("Flags against none")
    rows = compared(tab(Tab.COMPARE))
    assert (rows["Wins"][:2], rows["Best time"]) == (["1", "2"], ["2.000 s", "3.000 s", "−1.000 s"])


def test_another_player_is_timed_when_compared_and_their_name_stays_text(window, tab):
    add_planted(window.store, 2, waste=CHORDS)
    add_planted(window.store, 3, "<b>{Bob}")
    page = tab(Tab.COMPARE)
    wait_for(lambda: page.presets.count() == 4)
    page.presets.setCurrentIndex(2)
    wait_for(lambda: "faster" in page.comparison.verdict.text())
    assert page.comparison.verdict.text().startswith("“<b>{Bob}” is 1.6 s a game faster.")
    assert compared(page)["Wasted"] == ["1.6 s", "0.0 s", "+1.6 s"]


def test_today_has_its_games_and_stands_beside_the_days_before(window, tab, dialog):
    add_planted(window.store, 31, pauses_ms=[9000])
    add_planted(window.store, 30, pauses_ms=[3000])
    won = add_planted(window.store, 0, pauses_ms=[1000])
    add_game(window.store, 119_000, kind=PLANTED_KIND, outcome=GameOutcome.LOST)
    time_everything(window.store)
    page = tab(Tab.TODAY)
    counts = {name: label.text() for name, label in page.counts.values.items()}
    assert [counts[name] for name in ("Ranked games", "Wins", "Time played")] == ["2", "1", "2 min"]
    assert [row[1] for row in rows_of(page.games)] == ["Lost", "Won"]
    assert compared(page)["Pauses"] == ["1.0 s", "3.0 s", "−2.0 s"]
    click_row(page.games, 1)
    assert dialog(ReplayWindow).player.playback.layout == won.game.layout


def test_a_review_shows_the_split_and_each_moment_is_a_click_away(window, dialog):
    planted = planted_game(3, (1400, 2500), CHORDS, level="intermediate")
    window.side_windows.show_replay(planted.session.snapshot(), from_the_end=True)
    replay = dialog(ReplayWindow)
    wait_for(lambda: replay.review.findings)
    controls, moments = replay.controls, replay.review.moments
    assert controls.split.values[Part.WASTED].text() == f"{planted.parts[Part.WASTED] / 1000:.1f} s"
    for widget in (controls.split.bar, controls.seek_bar):
        assert {fill.colour.rgb() for fill in PART_FILLS.values()} <= colours(widget)
    assert moments.isVisible()  # as there is no mistake to look at
    click_row(moments.table, 1)
    time_ms, _, cell = planted.pauses[1]
    assert (replay.clock.time_ms, replay.model.board.symbols[cell] == "F") == (time_ms, False)
    assert replay.review.strip.message.text.startswith("1.4 s here: ")
    wait_for(lambda: Role.NUMBER in marked(replay.model))
    wait_for(replay.isActiveWindow)
    keys(replay, "Right")
    assert (replay.model.marks, moments.table.selectedIndexes()) == ({}, [])


def test_a_review_says_what_the_split_of_an_unfinished_game_by_keys_means(window, dialog):
    game = timed_clicks(SMALL.to_rows(), (0, OPEN, 4, 0), (300, OPEN, 1, 2))
    window.side_windows.show_replay(game.snapshot())
    remark = dialog(ReplayWindow).review.moments.remark
    wait_for(remark.text)
    assert remark.text().startswith("The game was not finished.")
    assert remark.text().endswith("By keys or touch, reaching a cell counts towards its click.")
