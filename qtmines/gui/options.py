"""Applies the preferences to the main window, and stores what its menus change."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from qtmines.gui.actions import Actions
from qtmines.gui.appearance import Appearance
from qtmines.gui.board.keys import bindings
from qtmines.gui.live.game import LiveGame
from qtmines.gui.play_area import PlayArea
from qtmines.gui.sizing import Sizing
from qtmines.storage.preferences import (
    FLAG_MODE,
    LANGUAGE,
    LIVE_FIGURES,
    QUESTION_MARKS,
    START,
    SYSTEM,
    THEME,
    TIMER_ON_LEFT,
    Preferences,
    Setting,
)
from qtmines.text.language import current_language, system_language


class Options(QObject):
    def __init__(
        self,
        preferences: Preferences,
        live: LiveGame,
        area: PlayArea,
        actions: Actions,
        appearance: Appearance,
        sizing: Sizing,
    ) -> None:
        super().__init__(live)
        self._preferences, self._live, self._area = preferences, live, area
        self._actions, self._appearance, self._sizing = actions, appearance, sizing
        self._switches = {
            QUESTION_MARKS: actions.question_marks,
            FLAG_MODE: actions.flag_mode,
            LIVE_FIGURES: actions.live_figures,
        }
        for setting, action in self._switches.items():
            action.triggered.connect(partial(self._flip, setting))
        for choice, choices in ((THEME, actions.themes), (LANGUAGE, actions.languages)):
            for value, action in choices.items():
                action.triggered.connect(partial(self.change, {choice: value}))

    def change(self, values: dict[Setting[Any], Any]) -> None:
        self._preferences.update(values)
        # Only when asked for, so that `--lang` holds through other changes.
        if LANGUAGE in values:
            self._appearance.choose_language(values[LANGUAGE])
        self.apply()

    def apply(self) -> None:
        preferences, actions, area = self._preferences, self._actions, self._area
        for setting, action in self._switches.items():
            action.setChecked(preferences[setting])
        actions.themes[preferences[THEME]].setChecked(True)
        language = preferences[LANGUAGE]
        is_overridden = current_language() != (
            system_language() if language == SYSTEM else language
        )
        actions.languages[current_language() if is_overridden else language].setChecked(True)
        actions.starts[preferences[START]].setChecked(True)
        self._appearance.choose_theme(preferences[THEME])
        self._live.set_rules(preferences.rules)
        area.view.is_flag_mode = preferences[FLAG_MODE]
        area.view.bindings = bindings(preferences)
        area.panel.header.set_timer_on_left(preferences[TIMER_ON_LEFT])
        self._sizing.show_line(area.figures, preferences[LIVE_FIGURES])
        self._live.cancel_gesture()
        area.bar.refresh()

    def _flip(self, setting: Setting[bool]) -> None:
        self.change({setting: not self._preferences[setting]})
