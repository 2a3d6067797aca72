"""Themes, languages and screen readers."""

import ctypes
import sys

import pytest
from PySide6 import QtGui
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QPalette
from PySide6.QtWidgets import QApplication, QMessageBox, QTabWidget

from qtmines.engine.board import Symbol
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.gui.board.marks import CellMark
from qtmines.gui.board.model import PLAIN
from qtmines.gui.look import appearance
from qtmines.gui.look.theme import Theme
from qtmines.play.modes import GameSetup
from qtmines.storage.preferences import SYSTEM
from qtmines.system.installation import themes
from qtmines.text.pages import Mark, Role
from tests.gui.driver import click, clipped, keys, open_dialogs, run_events, wait_for, win


def contrast(first, second):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = (colour.redF(), colour.greenF(), colour.blueF())
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", themes())
def test_contrast(qapp, name):
    theme = Theme(name)
    pairs = [(text, back) for text in ("text", "muted") for back in ("window", "base", "panel")]
    pairs += [("highlighted_text", "highlight"), ("segment", "counter"), ("question", "covered")]
    if name != "classic":
        pairs += [(f"number_{number}", "open") for number in range(1, 9)]
    assert [p for p in pairs if contrast(*map(theme.colour, p)) < 4.5] == []
    letters = [theme.letter_colour(letter) for letter in "ABCDEF"]
    assert min(contrast(theme.colour("paper"), colour) for colour in letters) >= 4.5
    shades = (theme.odds_colour(percent / 100) for percent in range(101))
    assert min(contrast(theme.colour("odds_text"), shade) for shade in shades) >= 4.5


@pytest.mark.parametrize("name", themes())
def test_nothing_is_told_by_colour_alone(window, name):
    """In plain black and white, every look of a cell still differs from every other."""
    window.menus.themes[name].trigger()
    window.view.grab()
    looks = [*PLAIN.values(), *((Symbol.COVERED, False, CellMark(Mark(r)), None) for r in Role)]
    shapes = set()
    for look in looks:
        image = window.view.delegate.pixmap_of(look).toImage()
        places = [(x, y) for x in range(image.width()) for y in range(image.height())]
        background = image.pixelColor(image.width() - 6, image.height() // 4)
        shapes.add(tuple(contrast(image.pixelColor(*at), background) > 1.4 for at in places))
    assert len(shapes) == len(looks)


def test_the_theme_can_follow_the_system(window, monkeypatch):
    window.menus.themes[SYSTEM].trigger()
    assert window.appearance.theme.name == "light"
    monkeypatch.setattr(appearance, "system_is_dark", lambda: True)
    hints = QApplication.styleHints()
    hints.colorSchemeChanged.emit(hints.colorScheme())
    assert window.menuBar().palette().color(QPalette.ColorRole.Window).lightness() < 60


@pytest.fixture
def set_high_contrast(monkeypatch):
    """Answers in the system's place, and tells the window as this version of Qt would."""
    hints = QApplication.styleHints()

    def through_qt(_window, is_on):
        wish = Qt.ContrastPreference["HighContrast" if is_on else "NoPreference"]
        monkeypatch.setattr(QtGui.QAccessibilityHints, "contrastPreference", lambda _: wish)
        hints.accessibility().contrastPreferenceChanged.emit(wish)

    def through_windows(window, is_on):
        def answer(action, size, setting, _flags):
            assert (action, size, setting[0]) == (0x42, ctypes.sizeof(setting), 16)
            setting[1] = 0x7E | is_on

        monkeypatch.setattr(ctypes.windll.user32, "SystemParametersInfoW", answer)
        QApplication.sendEvent(window.windowHandle(), QEvent(QEvent.Type.ThemeChange))

    if hasattr(hints, "accessibility"):
        return through_qt
    return through_windows if sys.platform == "win32" else pytest.skip("needs Qt 6.10 or Windows")


@pytest.mark.parametrize(
    ("choice", "while_on", "afterwards"),
    [(SYSTEM, "high-contrast", "light"), (None, "high-contrast", "classic"), ("dark",) * 3],
)
def test_the_system_s_high_contrast_is_followed(
    launch, window, set_high_contrast, choice, while_on, afterwards
):
    if choice:
        window.menus.themes[choice].trigger()
    set_high_contrast(window, True)
    assert window.appearance.theme.name == launch().appearance.theme.name == while_on
    set_high_contrast(window, False)
    assert window.appearance.theme.name == afterwards


def test_chinese_reaches_the_menus_the_bar_and_qt_s_own_buttons(window, dialog):
    window.menus.languages["zh_CN"].trigger()
    assert window.menus.levels["expert"].text() == "高级 · 16×30，99 颗雷"
    assert "颗雷" in window.area.bar.message.detail
    window.menus.about.trigger()
    assert dialog(QMessageBox).buttons()[0].text().startswith("确定")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_text_is_clipped(window, language):
    commands = window.menus
    commands.languages[language].trigger()
    commands.live_figures.trigger()
    click(window.view, (4, 0))
    win(window)
    wait_for(open_dialogs)
    for command in (None, "custom", "hero_board", "statistics", "preferences", "review", "about"):
        if command:
            getattr(commands, command).trigger()
        wait_for(open_dialogs)
        (dialog,) = open_dialogs()
        for tabs in dialog.findChildren(QTabWidget):
            for page in range(tabs.count()):
                tabs.setCurrentIndex(page)
                run_events(10)
                wait_for(lambda shown=dialog: not clipped(shown), 3)  # a layout may be on its way
        run_events(10)
        wait_for(lambda: not clipped(window), 3)
        dialog.reject()


def test_a_hint_is_announced_after_the_cursor_has_moved_to_it(launch, virtual_time, said):
    """A reader on Windows or macOS breaks off to read the cell that gets the focus."""
    window = launch(GameSetup(Kind(LEVELS["intermediate"]), seed=1))
    keys(window, "Right", "Down", "Space")
    virtual_time.run(1000)
    window.view.selectionModel().currentChanged.connect(lambda: said.append("the cursor moves"))
    keys(window, "H")
    virtual_time.run(1000)
    assert said[-2] == "the cursor moves"
    assert said[-1].startswith("No cell is certain to be safe.")


@pytest.mark.slow
def test_each_move_is_announced(quiet_window, said):
    window = quiet_window
    window.menus.guidance.trigger()
    keys(window, "F", "PgDown", "Space", "R")
    win(window)
    wait_for(lambda: said[-1:] == ["Rank 1: a new best time."])
    assert said[:3] == [
        "Flag placed",
        "25 cells opened",
        "Above: empty; Above right: 1; Right: empty",
    ]
    assert said[-2].startswith("You won! Rank 1")
    cell = QAccessible.queryAccessibleInterface(window.view).childAt(
        *window.view.mapToGlobal(window.view.box_of((0, 0)).center()).toTuple()
    )
    assert cell.text(QAccessible.Text.Name) == "Row 1, column 1, flag"
