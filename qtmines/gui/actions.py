"""Every command of the main window, and the menus that hold them."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from qtmines.engine.kinds import LEVELS, Start
from qtmines.gui.qt_names import set_options
from qtmines.play.session import Session
from qtmines.storage.preferences import SYSTEM, THEMES
from qtmines.text.language import LANGUAGES, tr
from qtmines.text.names import language_name, level_name, size_text, start_name, theme_name

T = TypeVar("T")
Words = Callable[[], str]

_MAIN_LEVELS = 3


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._words: dict[QAction, Words] = {}
        self.menus = [self._file_menu(), self._game_menu(), self._coach_menu()]
        self.menus += [self._options_menu(), self._help_menu()]
        for menu in self.menus:
            window.menuBar().addMenu(menu)
        set_options(self.quit, shortcutContext="ApplicationShortcut")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.preferences.setMenuRole(QAction.MenuRole.PreferencesRole)

    def translate(self) -> None:
        for action, words in self._words.items():
            action.setText(words())

    def with_shortcuts(self) -> list[QAction]:
        return [action for action in self._words if action.shortcuts()]

    def follow(self, session: Session) -> None:
        game, kind = session.game, session.recording.kind
        is_visible = not session.is_paused
        self.levels.get(kind.size.level or "", self.custom).setChecked(True)
        self.pause.setEnabled(session.is_playing)
        self.pause.setChecked(session.is_paused)
        self.undo.setEnabled(session.can_undo)
        self.retry.setEnabled(game.layout is not None)
        self.copy_code.setEnabled(session.run.first_cell is not None and is_visible)
        self.copy_board.setEnabled(is_visible)
        self.save_board.setEnabled(is_visible)
        self.export_replay.setEnabled(game.status.is_over)
        self.hint.setEnabled(session.takes_moves)
        can_go_on = is_visible and not game.status.is_over
        self.watch.setEnabled(can_go_on and not session.is_analysis)

    def _file_menu(self) -> QMenu:
        menu, add = self._menu(lambda: tr("&File"))
        self.open = add(lambda: tr("&Open…"), "Ctrl+O")
        self.save_board = add(lambda: tr("&Save Board…"), "Ctrl+S")
        self.export_replay = add(lambda: tr("&Export Replay…"))
        menu.addSeparator()
        self.copy_code = add(lambda: tr("&Copy Share Code"), "Ctrl+C")
        self.copy_board = add(lambda: tr("Copy &Board"), "Ctrl+Shift+C")
        self.paste = add(lambda: tr("&Paste Code or Board"), "Ctrl+V")
        menu.addSeparator()
        self.quit = add(lambda: tr("&Quit"), "Ctrl+Q")
        return menu

    def _game_menu(self) -> QMenu:
        menu, add = self._menu(lambda: tr("&Game"))
        self.new_game = add(lambda: tr("&New Game"), "F2", "Ctrl+N")
        self.retry = add(lambda: tr("&Retry This Board"), "F3")
        self.take_back = add(lambda: tr("Res&tore Previous Game"), "Ctrl+Shift+T")
        self.pause = add(lambda: tr("&Pause"), "P", checkable=True)
        self.undo = add(lambda: tr("&Undo"), "Ctrl+Z")
        menu.addSeparator()
        names = list(LEVELS)
        self.levels = {
            level: add(partial(level_name, level), f"Ctrl+{number}", checkable=True)
            for number, level in enumerate(names[:_MAIN_LEVELS], 1)
        }
        _, add_more = self._menu(lambda: tr("&More Levels"), menu)
        for level in names[_MAIN_LEVELS:]:
            self.levels[level] = add_more(partial(_level_with_size, level), checkable=True)
        self.custom = add(lambda: tr("&Custom…"), "Ctrl+4", checkable=True)
        self._group([*self.levels.values(), self.custom])
        menu.addSeparator()
        self.starts = self._choices(menu, Start, start_name)
        menu.addSeparator()
        self.hero_board = add(lambda: tr("&Hero Board"), "F4")
        self.statistics = add(lambda: tr("&Statistics"), "F5")
        return menu

    def _coach_menu(self) -> QMenu:
        menu, add = self._menu(lambda: tr("&Coach"))
        self.hint = add(lambda: tr("&Hint"), "H")
        self.probabilities = add(lambda: tr("Show &Probabilities"), "Ctrl+P", checkable=True)
        self.watch = add(lambda: tr("&Watch the Solver"), "F7", checkable=True)
        menu.addSeparator()
        self.review = add(lambda: tr("&Review Last Game"), "F6")
        self.review.setEnabled(False)
        return menu

    def _options_menu(self) -> QMenu:
        menu, add = self._menu(lambda: tr("&Options"))
        self.question_marks = add(lambda: tr("&Question Marks"), checkable=True)
        self.flag_mode = add(lambda: tr("Flag &Mode"), "Ctrl+F", checkable=True)
        self.live_figures = add(lambda: tr("Li&ve Figures"), checkable=True)
        menu.addSeparator()
        themes, _ = self._menu(lambda: tr("&Theme"), menu)
        self.themes = self._choices(themes, (*THEMES, SYSTEM), theme_name)
        languages, _ = self._menu(lambda: tr("&Language"), menu)
        self.languages = self._choices(languages, (SYSTEM, *LANGUAGES), language_name)
        menu.addSeparator()
        self.zoom_in = add(lambda: tr("Zoom &In"), "Ctrl++", "Ctrl+=")
        self.zoom_out = add(lambda: tr("Zoom &Out"), "Ctrl+-")
        self.zoom_reset = add(lambda: tr("&Normal Size"), "Ctrl+0")
        self.full_screen = add(lambda: tr("&Full Screen"), "F11", checkable=True)
        menu.addSeparator()
        self.preferences = add(lambda: tr("&Preferences…"), "Ctrl+,")
        return menu

    def _help_menu(self) -> QMenu:
        menu, add = self._menu(lambda: tr("&Help"))
        self.how_to_play = add(lambda: tr("&How to Play"), "F1")
        self.keys = add(lambda: tr("&Keys"), "Ctrl+K")
        menu.addSeparator()
        self.about = add(lambda: tr("&About qtmines"))
        return menu

    def _menu(
        self, words: Words, parent: QMenu | None = None
    ) -> tuple[QMenu, Callable[..., QAction]]:
        menu = QMenu(words(), parent or self._window)
        self._words[menu.menuAction()] = words
        if parent is not None:
            parent.addMenu(menu)
        return menu, partial(self._add, menu)

    def _add(self, menu: QMenu, words: Words, *keys: str, checkable: bool = False) -> QAction:
        action = QAction(words(), self)
        action.setCheckable(checkable)
        # Else macOS guesses a role from the words.
        action.setMenuRole(QAction.MenuRole.NoRole)
        if keys:
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.setAutoRepeat(False)
        menu.addAction(action)
        self._words[action] = words
        return action

    def _choices(
        self, menu: QMenu, values: Iterable[T], name: Callable[[T], str]
    ) -> dict[T, QAction]:
        actions = {value: self._add(menu, partial(name, value), checkable=True) for value in values}
        self._group(actions.values())
        return actions

    def _group(self, actions: Iterable[QAction]) -> None:
        group = QActionGroup(self)
        for action in actions:
            group.addAction(action)


def _level_with_size(level: str) -> str:
    return f"{level_name(level)}\t{size_text(LEVELS[level])}"


def plain_text(action: QAction) -> str:
    """Without the marks of a menu: the mnemonic, as in “&New” or “新游戏(&N)”, and the dots."""
    return re.sub(r"\(&.\)|&|…", "", action.text())
