"""Nothing that the coach shows resizes the game window, or moves its board."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from qtmines.storage.preferences import BARE_WINDOW, CELL_SIZE
from tests.gui.driver import click, keys, marked, run_events


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


@pytest.mark.parametrize("language", ["en", "zh_CN"])
@pytest.mark.parametrize("side", [16, 36])
@pytest.mark.parametrize("is_bare", [False, True])
@pytest.mark.slow
def test_the_coach_moves_nothing(window, virtual_time, is_bare, side, language):
    window.menus.languages[language].trigger()
    window.store.preferences.update({BARE_WINDOW: is_bare, CELL_SIZE: side})
    click(window.view, (4, 0))
    virtual_time.run(500)
    run_events(0)
    before, bar = (window.geometry(), on_screen(window.view)), window.area.bar

    def check(*, speaks):
        virtual_time.run(100)
        run_events(0)
        assert (window.geometry(), on_screen(window.view)) == before
        assert bar.isVisible() == (speaks or not is_bare)
        assert not (bar.isVisible() and on_screen(bar).intersects(on_screen(window.view)))

    for key, speaks in [("Ctrl+P", 1), ("Ctrl+P", 0), ("H", 1), ("H", 1), ("H", 1), ("Esc", 0)]:
        keys(window, key)
        check(speaks=bool(speaks))
    click(window.view, (2, 2))
    check(speaks=False)
    for key, speaks in [("H", 1), ("Esc", 0), ("Ctrl+P", 1)]:
        keys(window, key)
        check(speaks=bool(speaks))
    assert "%" in bar.message.detail


def test_tab_reaches_the_buttons_of_a_floating_bar(window, virtual_time):
    window.store.preferences[BARE_WINDOW] = True
    for cell in ((4, 0), (2, 2)):
        click(window.view, cell)
    virtual_time.run(100)
    keys(window, "H")
    virtual_time.run(100)
    assert marked(window.model)
    keys(window, "Tab")
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Try It Yourself").trigger()
    menu.close()
    assert window.area.bar.message.text.startswith("Find the right move")


def test_the_bar_comes_back_into_the_window_with_what_it_was_saying(window, virtual_time):
    window.store.preferences[BARE_WINDOW] = True
    click(window.view, (4, 0))
    keys(window, "H")
    virtual_time.run(100)
    window.store.preferences[BARE_WINDOW] = False
    run_events(0)
    bar = window.area.bar
    assert (bar.isVisible(), window.geometry().contains(on_screen(bar))) == (True, True)
    assert bar.message.text.startswith("No need to guess")
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [window]
