"""Hints in the window: stages, steps, and the mines that they rely on."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel

from qtmines.engine.kinds import Kind
from qtmines.engine.layout import Layout
from qtmines.play.modes import practice_on
from qtmines.play.recording import Practice
from qtmines.text.pages import Role
from tests.gui.driver import click, clipped, keys, marked, push, shown
from tests.solver.played import examples


@pytest.fixture
def press(window, virtual_time):
    def press_and_wait(*sequences):
        for sequence in sequences:
            keys(window, sequence)
            virtual_time.run(50)

    return press_and_wait


def load(window, table):
    view = tuple(
        "".join("F" if (r, c) in table.flags else symbol for c, symbol in enumerate(row))
        for r, row in enumerate(table.rows)
    )
    window.controller.start(
        practice_on(Kind(table.layout.size), table.layout, Practice.LOADED, view)
    )


def test_a_hint_comes_in_three_stages_and_is_then_played(window, press):
    click(window.view, (4, 0))
    press("H")
    assert "Practice" in window.windowTitle()
    assert set(marked(window.model)) == {Role.LOOK_HERE}
    press("H")
    assert set(marked(window.model)) == {Role.NUMBER}
    press("H")
    (mine,) = marked(window.model)[Role.MINE]
    press("Shift+H")
    assert Role.MINE not in marked(window.model)
    push(window, "Show the Answer (H)")
    press("H")
    assert (window.controller.board.flags(), window.model.marks) == ({mine}, {})


def test_presses_made_while_the_hint_is_on_its_way_all_count(window, virtual_time):
    click(window.view, (4, 0))
    keys(window, *"HHHH")
    virtual_time.run(50)
    assert len(window.controller.board.flags()) == 1


def test_escape_or_a_move_puts_the_hint_away(window, press):
    click(window.view, (4, 0))
    for put_away in (lambda: press("Esc"), lambda: click(window.view, (0, 3))):
        press("H")
        assert window.model.marks
        put_away()
        assert (window.model.marks, window.area.bar.message.illustrated) == ({}, None)


@pytest.mark.parametrize("how", ["click", "button", "key"])
def test_a_known_mine_is_asked_about_and_the_hint_goes_on(window, press, virtual_time, how):
    click(window.view, (4, 0))
    click(window.view, (2, 2), "right")
    press("H", "H", "H")
    answer = marked(window.model)
    assert answer[Role.KNOWN_MINE] == {(2, 2)}
    if how == "click":
        click(window.view, (2, 2))
    elif how == "button":
        push(window, "Why a Mine?")
    else:
        window.view.move_cursor((2, 2))
        keys(window, "Space")
    virtual_time.run(50)
    assert marked(window.model)[Role.MINE] == {(2, 2)}
    press("H")
    assert marked(window.model) == answer


def test_a_screen_reader_gets_coordinates_and_each_cell_s_role(window, press):
    click(window.view, (4, 0))
    press("Down", "H", "H", "H")
    ((row, column),) = marked(window.model)[Role.MINE]
    assert window.view.cursor_cell == (row, column)
    assert window.view.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole).endswith("a mine")
    words = window.area.bar.findChild(QLabel)
    assert f"({row + 1}, {column + 1})" not in words.text()
    spoken = QAccessible.queryAccessibleInterface(words).text(QAccessible.Text.Name)
    assert spoken.endswith(f"({row + 1}, {column + 1}) is a mine.")


def test_a_guess_says_the_chance_of_winning_where_it_is_known(window, press):
    layout = Layout.from_rows([".*", ".."])
    window.controller.start(practice_on(Kind(layout.size), layout, Practice.LOADED, ("1U", "1U")))
    press("H")
    assert "50%" in window.area.bar.message.text
    assert window.area.bar.message.detail == "Chance of winning from here: 50%"


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_page_of_any_kind_of_hint_is_clipped_or_moves_the_board(window, virtual_time, language):
    window.menus.languages[language].trigger()
    for table, near, hint in examples():
        load(window, table)
        virtual_time.run(50)
        before, place = shown(window.view), (window.view.mapToGlobal(QPoint()), window.size())
        window.coach.explainer.stop()
        window.controller.ask_for_a_hint(near)
        virtual_time.run(50)
        while shown(window.view) == before:
            assert clipped(window) == [], hint.reason
            assert (window.view.mapToGlobal(QPoint()), window.size()) == place
            window.menus.hint.trigger()


def test_the_words_grow_with_the_board(window, press):
    click(window.view, (4, 0))
    press("H")
    words = window.area.bar.findChild(QLabel)
    small = words.font().pixelSize()
    press(*["Ctrl++"] * 6)
    assert words.font().pixelSize() >= small * 1.4
