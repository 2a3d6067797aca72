"""A player at the Analysis window, in virtual time."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtmines.gui.analysis.window import AnalysisWindow
from tests.gui import driver


class Analyst:
    def __init__(self, game_window, time):
        self.game, self.time = game_window, time

    @property
    def window(self):
        """None while it is closed."""
        return next(iter(driver.open_dialogs(AnalysisWindow)), None)

    @property
    def view(self):
        return self.window.view

    @property
    def shown(self):
        return driver.shown(self.view)

    @property
    def headline(self):
        return self.window.editor.advice.headline.text()

    @property
    def safe(self):
        return {cell for cell, shade in self.view.cells.shades.items() if shade.percent == 0}

    @property
    def marked(self):
        return driver.marked(self.view.cells)

    def wait(self):
        self.time.run(120)
        if (window := self.window) and not QApplication.activeModalWidget():
            window.activateWindow()
            assert QTest.qWaitForWindowActive(window)

    def keys(self, *sequences):
        for sequence in sequences:
            driver.keys(self.window or self.game, sequence)
            self.wait()

    def click(self, cell, button="left"):
        driver.click(self.view, cell, button)
        self.wait()

    def push(self, text):
        driver.push(QApplication.activeModalWidget() or self.window, text)
        self.wait()

    def paste(self, content):
        clipboard = QApplication.clipboard()
        (clipboard.setText if isinstance(content, str) else clipboard.setImage)(content)
        self.keys("Ctrl+V")

    def drop(self, path):
        driver.drop(self.window or self.game, path)
        self.wait()
