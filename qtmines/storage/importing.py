"""Brings replays into the history, a batch at a time, so that it may be stopped at any moment."""

import json
import os
import sqlite3
import time
from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.batch_reading import FileOutcome, ReadGame, read_replays
from qtmines.formats.replays.finding import FoundFile, find_replays, shown_path
from qtmines.formats.replays.rule_check import Doubt
from qtmines.storage.hero_entry import clean_name
from qtmines.storage.history import IS_IMPORTED
from qtmines.storage.history_file import HistoryFile
from qtmines.storage.merging import add_game, merge_row, place_of, start_of
from qtmines.storage.notices import HistoryUnavailable, Notice, Notices, StorageProblem
from qtmines.storage.past_game import PastGame, date_at, row_of
from qtmines.storage.pending import PendingChanges

T = TypeVar("T")

BATCH_S, _LARGEST_BATCH = 0.4, 100
_NAMES_IN_A_LABEL = 3


class RefusedFile(NamedTuple):
    """A file that could not be imported, and why."""

    file: str
    refusal: Refusal


class DoubtfulFile(NamedTuple):
    """A file that was added as practice, since our rules give its game another ending."""

    file: str
    doubt: Doubt


@dataclass
class ImportReport:
    """What an import did. Each step yields one with only what is new, and `take` sums them."""

    found: int = 0
    other_files: int = 0
    added: int = 0
    already_there: int = 0
    refused: list[RefusedFile] = field(default_factory=list)
    doubted: list[DoubtfulFile] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    stopped_by: Notice | None = None
    """What ended the import early."""
    number: int | None = None
    """The import's number, once it has added a game."""

    @property
    def done(self) -> int:
        return self.added + self.already_there + len(self.refused)

    def take(self, step: "ImportReport") -> None:
        self.found += step.found
        self.other_files += step.other_files
        self.added += step.added
        self.already_there += step.already_there
        self.refused += step.refused
        self.doubted += step.doubted
        self.notices += step.notices
        self.stopped_by = step.stopped_by or self.stopped_by
        self.number = step.number or self.number


def import_replays(
    paths: Sequence[Path], data_folder: Path, own_name: str
) -> Generator[ImportReport, None, None]:
    """Imports step by step. Games under `own_name` are the player's, unless they say otherwise."""
    notices, last = Notices(), ImportReport()
    notices.listen(last.notices.append)
    scratch = data_folder / "importing"
    pending = PendingChanges(data_folder, ".history", notices)
    with closing(HistoryFile(data_folder, pending, notices)) as file:
        try:
            yield from _count(paths, scratch)
            writer = _Writer(file, paths, own_name)
            with (
                closing(find_replays(paths, scratch)) as files,
                closing(read_replays(files, writer.digests, scratch)) as outcomes,
            ):
                yield from map(writer.write, _in_batches(outcomes))
            writer.finish()
        except HistoryUnavailable as unavailable:
            last.stopped_by = unavailable.notice
        except OSError as error:  # no reader could be started
            raise Refusal(Cause.CANNOT_IMPORT, error=error) from error
    yield last


def _count(paths: Sequence[Path], scratch: Path) -> Generator[ImportReport, None, None]:
    are_wanted = (file.content is not None for file in find_replays(paths, scratch))
    for batch in _in_batches(are_wanted):
        yield ImportReport(found=sum(batch), other_files=batch.count(False))


def _in_batches(items: Iterable[T]) -> Generator[list[T], None, None]:
    batch, due = [], time.monotonic() + BATCH_S
    for item in items:
        batch.append(item)
        if len(batch) == _LARGEST_BATCH or time.monotonic() >= due:
            yield batch
            batch, due = [], time.monotonic() + BATCH_S
    yield batch


class _Writer:
    def __init__(self, file: HistoryFile, paths: Sequence[Path], own_name: str) -> None:
        self._file, self._own_name = file, own_name.casefold()
        self._write = partial(file.write_or_raise, problem=StorageProblem.IMPORT_STOPPED)
        self._key = json.dumps(sorted(map(os.path.realpath, paths)))
        names = [shown_path(Path(Path(os.path.abspath(path)).name or path)) for path in paths]
        self._label = ", ".join(names[:_NAMES_IN_A_LABEL]) + ", …" * bool(names[_NAMES_IN_A_LABEL:])
        self._played_here: dict[int, list[int]] = defaultdict(list)
        self.digests = file.read(self._read_known_games)

    def write(self, outcomes: list[FileOutcome]) -> ImportReport:
        report, games = ImportReport(), []
        for file, outcome in outcomes:
            if isinstance(outcome, Refusal):
                report.refused.append(RefusedFile(file.name, outcome))
            elif outcome is None:
                report.already_there += 1
            else:
                games.append((file, outcome))
        if games:
            report.take(self._write(partial(self._add_all, games)))
        return report

    def finish(self) -> None:
        if self._file.read(self._number) is not None:
            query = "UPDATE imports SET unfinished = NULL WHERE unfinished = ?"
            self._write(lambda database: database.execute(query, (self._key,)))

    def _read_known_games(self, database: sqlite3.Connection) -> set[bytes]:
        query = f"SELECT time_ms, id FROM games WHERE NOT {IS_IMPORTED}"
        for time_ms, place in database.execute(query):
            self._played_here[time_ms].append(place)
        return {digest for (digest,) in database.execute("SELECT digest FROM originals")}

    def _number(self, database: sqlite3.Connection) -> int | None:
        """Finds a stopped import of the same paths to continue, so that one undo takes it all."""
        query = "SELECT max(id) FROM imports WHERE unfinished = ?"
        number: int | None = database.execute(query, (self._key,)).fetchall()[0][0]
        return number

    def _add_all(
        self, games: list[tuple[FoundFile, ReadGame]], database: sqlite3.Connection
    ) -> ImportReport:
        report = ImportReport(number=self._number(database))
        for file, game in games:
            if self._is_there(database, game):
                report.already_there += 1
                continue
            if report.number is None:
                values = time.time_ns() // 10**6, self._label, self._key
                query = "INSERT INTO imports (at_ms, label, unfinished) VALUES (?, ?, ?)"
                report.number = database.execute(query, values).lastrowid
            self._add(database, file, game, report.number)
            report.added += 1
            if game.doubt is not None:
                report.doubted.append(DoubtfulFile(file.name, game.doubt))
        return report

    def _is_there(self, database: sqlite3.Connection, game: ReadGame) -> bool:
        if any(
            place_of(database, each) is not None for each in (game.identity, game.undated_identity)
        ):
            return True
        # It may have been played here and exported, and its player renamed since.
        alike = self._played_here.get(game.summary.time_ms, [])
        if not game.started_at_ms:
            query = f"SELECT id FROM games WHERE time_ms = ? AND player = ? AND {IS_IMPORTED}"
            values = game.summary.time_ms, clean_name(game.player)
            alike = alike + [place for (place,) in database.execute(query, values)]
        starts = (start_of(database, at) for at in alike)
        return any(
            layout == game.layout and game.started_at_ms in (started_at_ms, 0)
            for layout, started_at_ms in filter(None, starts)
        )

    def _add(
        self, database: sqlite3.Connection, file: FoundFile, game: ReadGame, number: int | None
    ) -> None:
        player = clean_name(game.player)
        date = date_at(game.date_ms or round(file.modified_at_s * 1000))
        row = row_of(PastGame(game.identity, date, player, game.summary))
        row |= {"import_id": number, "source": clean_name(game.source)}
        add_game(database, row, game.recording)
        original = {"digest": game.digest, "name": game.original[0], "data": game.original[1]}
        merge_row(database, "originals", original | {"game_id": game.identity})
        if player and player.casefold() == self._own_name:
            merge_row(database, "players", {"name": player, "mine": True})
