"""All of one player's stored data, and the one path by which a finished game enters it."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from qtmines.play.recording import Recording
from qtmines.play.summary import Summary
from qtmines.storage.background import Background
from qtmines.storage.hero_board import HeroBoard
from qtmines.storage.hero_entry import new_game_id
from qtmines.storage.notices import Notices
from qtmines.storage.places import data_folder, settings_folder
from qtmines.storage.preferences import NAME, Preferences, clean_name
from qtmines.storage.saved_game import SavedGame
from qtmines.storage.settings_file import SettingsFile

if TYPE_CHECKING:
    from qtmines.storage.history import History


class Result(NamedTuple):
    game_id: str
    summary: Summary
    recording: Recording
    rank: int | None


class Store:
    def __init__(self) -> None:
        self.notices = Notices()
        self.folder = data_folder()
        self._settings = settings = SettingsFile(settings_folder() / "qtmines.ini", self.notices)
        self.preferences = Preferences(settings)
        self.heroes = HeroBoard(settings)
        self.saved_game = SavedGame(self.folder / "saved", self.notices)
        self._history_writer = Background()

    @cached_property
    def history(self) -> "History":
        # The first window does not need SQLite.
        from qtmines.storage.history import History
        from qtmines.storage.history_file import HistoryFile

        return History(HistoryFile(self.folder / "history.sqlite3", self.notices))

    def record(
        self, summary: Summary, recording: Recording, then: Callable[[Result], object] | None = None
    ) -> Result:
        """The hero board is written at once, and the history in the background.

        `then` gets the result too when both are done, on the background thread.
        """
        game_id, name = new_game_id(), self.preferences[NAME]
        now = datetime.now().astimezone()
        date = now.replace(microsecond=now.microsecond // 1000 * 1000)
        recording.player = name
        result = Result(
            game_id, summary, recording, self.heroes.enter(game_id, summary, name, date)
        )

        def add_to_history() -> None:
            from qtmines.storage.history import PastGame

            self.history.add(PastGame(game_id, date, name, summary), recording)
            if then is not None:
                then(result)

        self._history_writer.submit(add_to_history)
        return result

    def name_the_winner(self, game_id: str, typed: str) -> None:
        name = clean_name(typed)
        if name and name != self.preferences[NAME]:
            self.heroes.rename(game_id, name)
            self.preferences[NAME] = name
            self._history_writer.submit(lambda: self.history.rename(game_id, name))

    def wait_for_history(self) -> None:
        self._history_writer.finish()

    def close(self) -> None:
        self._settings.save_what_is_left()
        self.saved_game.close()
        self.wait_for_history()
