"""Loads the games of a list to watch."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import playback_of_file, playback_of_past_game, sets_among
from qtmines.formats.replays.containers import GameInSet
from qtmines.gui.support.jobs import Jobs
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.playback import Playback
from qtmines.play.recording import Recording
from qtmines.storage.store import Store

PlaylistEntry = Recording | Path | GameInSet | str | int
"""It is a recording, a file, a game in a set, or the id or place of a game in the history."""


class Playlist:
    """Reads only the game that shows, and skips those that cannot be read."""

    def __init__(
        self, entries: Sequence[PlaylistEntry], place: int, store: Store, jobs: Jobs
    ) -> None:
        self._entries, self._store, self._jobs = list(entries), store, jobs
        self._loading = LatestJob()
        self._wanted = self.place = place
        self.playback: Playback | None = None
        self.skipped: list[tuple[Refusal, str | None]] = []
        """Holds what could not be read on the way to this game, with any file's name."""

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def file_name(self) -> str | None:
        return _file_name(self._entries[self.place])

    def open(self, then: Callable[[], object]) -> None:
        """Loads the first game. It skips unreadable files, but not a past game that was picked."""

        def begin(sets: dict[Path, list[GameInSet]]) -> None:
            self._entries = [
                game
                for entry in self._entries
                for game in (sets[entry] if isinstance(entry, Path) and entry in sets else [entry])
            ]
            self._load(self.place, 1 if self.file_name else 0, then)

        if paths := [entry for entry in self._entries if isinstance(entry, Path)]:
            job = Job(sets_among, (paths,), begin, lambda _: begin({}))
            self._loading.run(self._jobs.run_long, job)
        else:
            begin({})

    def can_turn(self, step: int) -> bool:
        return 0 <= self._wanted + step < len(self)

    def turn(self, step: int, then: Callable[[], object]) -> None:
        """Goes on past what cannot be read. If nothing further can, it stays where it is."""
        self.skipped = []
        self._load(self._wanted + step, step, then)

    def cancel(self) -> None:
        self._loading.cancel()
        self._wanted = self.place

    def _load(self, place: int, step: int, then: Callable[[], object]) -> None:
        self._wanted, entry = place, self._entries[place]

        def on_loaded(playback: Playback) -> None:
            self.playback, self.place = playback, place
            then()

        def skip(refusal: Refusal) -> None:
            self.skipped.append((refusal, _file_name(entry)))
            if step and self.can_turn(step):
                self._load(place + step, step, then)
            else:
                self._wanted = self.place
                then()

        def build_playback(function: Callable[[Any], Playback], source: object) -> None:
            if source is None:
                skip(Refusal(Cause.NOT_IN_THE_HISTORY))
            else:
                self._loading.run(self._jobs.run_long, Job(function, (source,), on_loaded, skip))

        if isinstance(entry, Recording):
            build_playback(Playback, entry)
        elif isinstance(entry, Path | GameInSet):
            build_playback(playback_of_file, entry)
        else:
            fetch, on_read = (
                partial(self._stored, entry),
                partial(build_playback, playback_of_past_game),
            )
            self._jobs.with_history(fetch, self._loading.guard(on_read))

    def _stored(self, entry: str | int) -> object:
        """Runs on the history's thread."""
        history = self._store.history
        if isinstance(entry, str):
            return history.stored_recording(entry)
        game = history.games_at([entry]).get(entry)
        return game and history.stored_recording(game.game_id)


def _file_name(entry: PlaylistEntry) -> str | None:
    if isinstance(entry, GameInSet):
        return "/".join(filter(None, (entry.path.name, entry.name)))
    return entry.name if isinstance(entry, Path) else None
