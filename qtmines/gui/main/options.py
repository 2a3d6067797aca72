"""The menus' switches and choices, each tied to its setting."""

from functools import partial

from PySide6.QtGui import QAction

from qtmines.gui.board.keys import KEY_SETTINGS, Command
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.main.menus import Menus
from qtmines.storage.preferences import (
    BARE_WINDOW,
    FLAG_MODE,
    KIND_SETTINGS,
    LANGUAGE,
    LIVE_FIGURES,
    QUESTION_MARKS,
    SOUND,
    SYSTEM,
    THEME,
    Preferences,
    Setting,
)
from qtmines.text.language import current_language, system_language


def tie_menus_to_settings(menus: Menus, preferences: Preferences, appearance: Appearance) -> None:
    def tie(setting: Setting[bool], action: QAction) -> None:
        action.triggered.connect(lambda: preferences.update({setting: action.isChecked()}))
        preferences.follow(setting, action.setChecked)

    def choose_language(choice: str) -> None:
        preferences[LANGUAGE] = choice
        appearance.choose_language(choice)  # the setting may be as it was, under `--lang`

    def check_the_start() -> None:
        menus.starts[preferences.kind.start, preferences.kind.logic].setChecked(True)

    def check_the_language() -> None:
        choice = preferences[LANGUAGE]
        is_in_force = current_language() == (system_language() if choice == SYSTEM else choice)
        menus.languages[choice if is_in_force else current_language()].setChecked(True)

    tie(QUESTION_MARKS, menus.question_marks)
    tie(BARE_WINDOW, menus.bare_window)
    tie(SOUND, menus.sound)
    tie(FLAG_MODE, menus.flag_mode)
    tie(LIVE_FIGURES, menus.live_figures)
    for theme, action in menus.themes.items():
        action.triggered.connect(partial(preferences.update, {THEME: theme}))
    for language, action in menus.languages.items():
        action.triggered.connect(partial(choose_language, language))
    preferences.follow(THEME, lambda theme: menus.themes[theme].setChecked(True))
    preferences.follow(KEY_SETTINGS[Command.NEW_GAME], partial(menus.give_keys, menus.new_game))
    preferences.watch(check_the_start, *KIND_SETTINGS)
    preferences.watch(check_the_language, LANGUAGE)
    appearance.language_changed.connect(check_the_language)
