"""The ten best times of each kind of board."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from qtmines.engine.kinds import Kind
from qtmines.play.figures import Summary
from qtmines.storage.hero_entry import HeroEntry, entry_from_json, new_game_id
from qtmines.storage.settings_copies import HEROES
from qtmines.storage.settings_file import SettingsFile

TABLE_LENGTH = 10


class HeroBoard:
    """The best times, kept in the settings. Each has its own key, so two windows lose none."""

    def __init__(self, file: SettingsFile) -> None:
        self._file = file
        self._values_seen: object = None
        self._tables: dict[Kind, list[HeroEntry]] = {}

    @property
    def is_unread(self) -> bool:
        return self._file.is_unread

    def reload(self) -> None:
        self._file.reload()

    def tables(self) -> dict[Kind, list[HeroEntry]]:
        if self._values_seen is not self._file.values:
            self._values_seen, found = self._file.values, _by_kind(self.stored())
            kinds = sorted(found, key=Kind.menu_order)
            self._tables = {kind: found[kind][:TABLE_LENGTH] for kind in kinds}
        return self._tables

    def table(self, kind: Kind) -> list[HeroEntry]:
        return self.tables().get(kind, [])

    def entries(self) -> list[HeroEntry]:
        return [entry for table in self.tables().values() for entry in table]

    def enter(self, game_id: str, game: Summary, name: str, date: datetime) -> int | None:
        """Stores the game if it ranks, and returns its rank, counted from 1. The caller merges."""
        if not (game.won and game.ranked):
            return None
        self._file.reload(may_write=False)
        rivals = [rival for rival in self.stored() if rival.kind == game.kind]
        ties = [rival for rival in rivals if rival.time_ms == game.time_ms]
        tiebreak = max((rival.tiebreak + (rival.date >= date) for rival in ties), default=0)
        entry = HeroEntry(
            game_id,
            game.kind,
            name,
            game.time_ms,
            game.bbbv,
            date,
            game.no_flags,
            game.paused,
            tiebreak,
            game.click_flags,
        )
        table = sorted([*rivals, entry], key=HeroEntry.ranking_order)
        if entry in table[TABLE_LENGTH:]:
            return None
        self._put([entry], removed=table[TABLE_LENGTH:])
        return table.index(entry) + 1

    def rename(self, game_id: str, name: str) -> None:
        self.reload()
        for entry in self.stored():
            if entry.game_id == game_id:
                self._put([entry._replace(name=name)], removed=[])

    def merge(self, entries: Iterable[HeroEntry]) -> int:
        """Adds the entries that are not here yet, and returns how many of them rank."""
        self.reload()
        stored = self.stored()
        # A renamed entry is still the same game.
        known = {(entry.kind, entry.time_ms, entry.date) for entry in stored}
        taken_ids = {entry.game_id for entry in stored}
        fresh = []
        for entry in entries:
            if (game := (entry.kind, entry.time_ms, entry.date)) not in known:
                game_id = new_game_id() if entry.game_id in taken_ids else entry.game_id
                known.add(game)
                taken_ids.add(game_id)
                fresh.append(entry._replace(game_id=game_id))
        tables = _by_kind(stored + fresh).values()
        best = {entry for table in tables for entry in table[:TABLE_LENGTH]}
        self._put(added := best.intersection(fresh), removed=[])
        self._file.merge()
        return len(added)

    def remove(self, entries: list[HeroEntry]) -> None:
        """Removes entries. Call `Store.remove_heroes`, which keeps them in the trash first."""
        self._put([], removed=entries)

    def stored(self) -> list[HeroEntry]:
        """Returns every entry. Two windows that write at once can leave more than ten of a kind."""
        items = self._file.values.items()
        parsed = (_parse(key, text) for key, text in items if key.startswith(HEROES))
        return [entry for entry in parsed if entry is not None]

    def _put(self, entries: Iterable[HeroEntry], removed: Iterable[HeroEntry]) -> None:
        changes: dict[str, str | None] = {HEROES + entry.game_id: None for entry in removed}
        # As ASCII, which no editor's encoding can change.
        changes |= {HEROES + entry.game_id: json.dumps(entry.to_json()) for entry in entries}
        self._file.put(changes)


@lru_cache(maxsize=16384)
def _parse(key: str, text: str) -> HeroEntry | None:
    with suppress(ValueError, RecursionError, AttributeError):
        if entry := entry_from_json(json.loads(text)):
            return entry._replace(game_id=key.removeprefix(HEROES))
    return None


def _by_kind(entries: list[HeroEntry]) -> dict[Kind, list[HeroEntry]]:
    tables: dict[Kind, list[HeroEntry]] = {}
    for entry in sorted(entries, key=HeroEntry.ranking_order):
        tables.setdefault(entry.kind, []).append(entry)
    return tables
