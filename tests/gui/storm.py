"""Drives the real window at random, and checks after each step what must always hold."""

from random import Random
from weakref import WeakSet

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QPushButton

from qtmines.engine.game import Rules
from qtmines.engine.kinds import Kind, Size, Start
from qtmines.engine.symbols import OPEN
from qtmines.gui.replay.window import ReplayWindow
from qtmines.play.run import Run
from qtmines.play.session import Session
from qtmines.storage import preferences as known
from tests.gui import driver

KEYS = ("Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDown", "Space", "F", "N", "R", "X")
SWITCHES = (known.LIMIT_FLAGS, known.FLAGS_WIN, known.CLICK_CHORDS, known.TIMER_ON_LEFT)


class Storm:
    def __init__(self, window, seed):
        self.window, self.rng = window, Random(seed)
        self.view, self.live = window.view, window.live
        self.helped = WeakSet()
        self.live.replaced.connect(self.seed_the_deal)
        self.seed_the_deal()
        self.copied = QApplication.clipboard().text()
        self.finished_games = 0
        self.last_step = ""
        window.results.shown.connect(self.count_game)
        skipped = {window.commands.quit}
        actions = [action for menu in window.commands.menus for action in menu.actions()]
        actions += [
            inner for action in actions if action.menu() for inner in action.menu().actions()
        ]
        self.actions = [a for a in actions if not (a.menu() or a.isSeparator() or a in skipped)]
        self.steps = {
            self.mouse_button: 22,
            self.point: 8,
            self.good_move: 25,
            self.key: 12,
            self.menu: 9,
            self.help: 3,
            self.bar_button: 3,
            self.work_a_dialog: 8,
            self.resize: 1,
            self.minimise: 1,
            self.small_game: 3,
            self.option: 1,
            self.wait: 3,
        }

    def seed_the_deal(self, _old=None):
        self.live.session.rng.seed(self.rng.random())

    def count_game(self, result):
        self.finished_games += 1
        assert result.rank is None or result.summary.ranked

    def step(self):
        (step,) = self.rng.choices(list(self.steps), list(self.steps.values()))
        if QApplication.activeModalWidget() and step not in (self.wait, self.resize):
            step = self.work_a_dialog
        step()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.last_step = step.__name__
        self.check()

    def cell(self):
        size = self.live.session.game.size
        is_off_the_board = self.rng.random() < 0.05
        return (
            None
            if is_off_the_board
            else (self.rng.randrange(size.rows), self.rng.randrange(size.columns))
        )

    def held(self):
        return getattr(self.view, "held_by_the_driver", driver.NO_BUTTON)

    def mouse_button(self):
        name = self.rng.choice(["left", "left", "right", "middle"])
        held = [name for name, button in driver.BUTTONS.items() if self.held() & button]
        if held and (name in held or self.rng.random() < 0.7):
            driver.release(self.view, self.rng.choice(held), self.cell())
        else:
            modifiers = self.rng.choice([driver.NO_KEYS] * 6 + [Qt.KeyboardModifier.ShiftModifier])
            double = self.rng.random() < 0.2
            driver.press(self.view, name, self.cell(), double=double, modifiers=modifiers)

    def point(self):
        driver.point_at(self.view, self.cell())

    def good_move(self):
        game = self.live.session.game
        safe = [c for c in game.layout.numbers if not game.is_open(c)] if game.layout else []
        if not self.held():
            driver.click(self.view, self.rng.choice(safe) if safe else self.cell())

    def key(self):
        driver.keys(self.window, self.rng.choice(KEYS))

    def menu(self):
        self.rng.choice(self.actions).trigger()

    def help(self):
        commands = self.window.commands
        action = self.rng.choice([commands.hint, commands.undo, commands.pause])
        if action.isEnabled() and action is not commands.pause:
            self.helped.add(self.live.session)
        action.trigger()

    def bar_button(self):
        self.push_any(self.window.area.bar.findChildren(QPushButton))

    def push_any(self, buttons):
        if usable := [b for b in buttons if b.isVisible() and b.isEnabled()]:
            self.rng.choice(usable).click()

    def work_a_dialog(self):
        dialogs = sorted(driver.open_dialogs(), key=lambda dialog: dialog.windowTitle())
        dialog = QApplication.activeModalWidget() or (dialogs and self.rng.choice(dialogs))
        if not dialog:
            self.window.activateWindow()
        elif isinstance(dialog, QFileDialog) or self.rng.random() < 0.3:
            dialog.reject()
        elif isinstance(dialog, ReplayWindow) and self.rng.random() < 0.5:
            bar = dialog.controls.seek_bar
            bar.setValue(self.rng.randint(0, bar.maximum()))
        else:
            self.push_any(dialog.findChildren(QAbstractButton))

    def resize(self):
        self.window.resize(self.rng.randint(1, 900), self.rng.randint(1, 800))

    def minimise(self):
        self.window.showMinimized()
        self.check()
        self.window.showNormal()

    def small_game(self):
        rows, columns = self.rng.randint(2, 7), self.rng.randint(2, 7)
        size = Size(rows, columns, self.rng.randint(1, rows * columns // 4))
        session = Session.new(Kind(size, self.rng.choice(list(Start))), Rules())
        self.live.start(session)

    def option(self):
        self.window.options.change({self.rng.choice(SWITCHES): self.rng.random() < 0.5})

    def wait(self):
        driver.run_events(self.rng.choice((1, 1, 5, 40)))

    def check(self):
        session, model = self.live.session, self.live.model
        game, view = session.game, tuple(driver.shown(self.view))
        everything = "".join(view)
        assert view == (
            ("U" * game.size.columns,) * game.size.rows if session.is_paused else game.view()
        )
        assert self.window.area.panel.header.counter.value == game.counter
        assert not model.pressed or (self.held() and session.takes_moves)
        assert game.status.is_over or not set(everything) & set("X@#")
        if game.layout:
            for cell, symbol in game.symbols.items():
                assert symbol not in OPEN or symbol == str(game.layout.numbers[cell])
        was_copied, self.copied = self.copied, QApplication.clipboard().text()
        if self.copied != was_copied and ("[real]" in self.copied or self.copied.startswith("QM")):
            self.helped.add(session)
        if not game.status.is_over:
            if model.odds or model.highlights:
                self.helped.add(session)
            assert not (session in self.helped and session.is_ranked), self.last_step
        assert session.is_ranked == (" – " not in self.window.windowTitle())
        assert session.clock.is_running == (session.is_playing and not session.is_paused)
        if self.rng.random() < 0.05:
            assert Run.through(session.snapshot()).game.view() == game.view()
