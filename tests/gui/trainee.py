"""A player in the Training window, who sees only what is showing. Time is virtual."""

from datetime import date

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from qtmines.engine.game import Status
from qtmines.gui.training.window import TrainingWindow
from qtmines.solver.analysis import analyze
from qtmines.solver.position import Position
from qtmines.training.daily_id import DailySize
from tests.gui import driver
from tests.gui.virtual_time import JOB_MS

MONDAY = date(2027, 3, 1)


class Trainee:
    def __init__(self, main, time):
        self.main, self.time = main, time
        self.enter()

    def enter(self):
        self.main.menus.training.trigger()
        (self.window,) = driver.open_dialogs(TrainingWindow)
        assert QTest.qWaitForWindowActive(self.window)
        self.home, self.exercise = self.window.home, self.window.exercise
        self.wait()

    def wait(self, milliseconds=0):
        """And then until the disk and the workers have answered."""
        self.time.run(milliseconds)
        for _ in range(4):
            self.main.store.wait_for_history()
            self.time.run(JOB_MS)

    def choose(self, card):
        card.click()
        self.wait()

    def push(self, text):
        driver.push(QApplication.activeModalWidget() or self.window, text)
        self.wait()

    def play_daily(self, text, size=DailySize.SMALL):
        card = self.window.calendar.cards[size]
        assert (card.isVisible(), card.text()) == (True, text)
        self.choose(card)

    def keys(self, *keys):
        for key in keys:
            driver.keys(self.window, key)
            self.wait()

    def click(self, cell, button="left"):
        driver.click(self.exercise.view, cell, button)
        self.wait()

    def press_on(self, cell, key="Space"):
        row, column = cell
        driver.keys(self.window, "PgUp", "Home", *["Down"] * row, *["Right"] * column)
        self.keys(key)

    @property
    def view(self):
        return tuple(driver.shown(self.exercise.view))

    @property
    def known(self):
        return analyze(Position.from_rows(self.view, self.exercise.controller.board.size.mines))

    @property
    def verdict(self):
        return self.exercise.card.headline.text()

    @property
    def words(self):
        return " ".join(filter(None, self.exercise.card.strip.message[:2]))

    @property
    def buttons(self):
        found = self.exercise.card.strip.findChildren(QPushButton)
        return [button.text() for button in found if button.isVisible()]

    def safest_cell(self):
        chances = self.known.probabilities()
        return min(sorted(chances), key=chances.get)

    def riskiest_cell(self):
        chances = self.known.probabilities()
        covered = sorted(cell for cell in chances if self.view[cell[0]][cell[1]] == "U")
        return max(covered, key=chances.get)

    def go_on(self):
        self.push("Next Puzzle (H)")


def win_the_daily(trainee):
    while trainee.exercise.controller.state.status is Status.PLAYING:
        for cell in trainee.known.safe:
            driver.click(trainee.exercise.view, cell)
        trainee.wait(1000)
