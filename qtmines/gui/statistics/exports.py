"""Exports games as a CSV table or as replay files, with progress and Cancel."""

import io
from collections import Counter, deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from qtmines.errors.refusal import Refusal
from qtmines.formats.recordings import StoredGame
from qtmines.formats.replays.exports import export_to_folder
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.progress import FileProgressDialog, ProgressDialog
from qtmines.gui.support.standard_dialogs import choose_file_to_save, choose_folder, inform, refuse
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.database import ProgressCallback
from qtmines.storage.files import write_file
from qtmines.storage.history import History
from qtmines.storage.past_game import PastGame
from qtmines.text.game_columns import write_csv
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal

_GAMES_A_READ = 500
_REPLAYS_A_JOB = 10
_JOBS_AT_ONCE = 3
"""With fewer, the worker would end each time that it waits for the next."""


def export_table(parent: QWidget, history: History, jobs: Jobs, places: Sequence[int]) -> None:
    def start(path: Path) -> None:
        dialog = FileProgressDialog(parent, tr("Export"), tr("Exporting…"), path)
        write = partial(_write_table, history, places, path)
        dialog.run(jobs, write, lambda games: inform(parent, _exported(games, path)))

    choose_file_to_save(parent, tr("CSV tables") + " (*.csv)", "qtmines-games.csv", start)


def export_replays(parent: QWidget, history: History, jobs: Jobs, places: Sequence[int]) -> None:
    def start(folder: Path) -> None:
        _ReplayExport(parent, history, jobs, places, folder).open()

    choose_folder(parent, start, tr("Export Replays into a Folder"))


def _write_table(
    history: History, places: Sequence[int], path: Path, progress: ProgressCallback
) -> int:
    """Returns the number of games. The file is written last, so Cancel leaves an old one whole."""
    table, count = io.BytesIO(), 0
    text = io.TextIOWrapper(table, "utf-8", newline="", write_through=True)
    for start in range(0, len(places), _GAMES_A_READ):
        games = _games_at(history, places[start : start + _GAMES_A_READ])
        write_csv(text, games, with_headings=not start)
        count += len(games)
        progress(start / len(places))
    write_file(path, table.getvalue())
    return count


class _ReplayExport(ProgressDialog):
    """Cancel lets the batches under way end, so that no file is left half written."""

    def __init__(
        self, parent: QWidget, history: History, jobs: Jobs, places: Sequence[int], folder: Path
    ) -> None:
        super().__init__(parent, tr("Export"), tr("Exporting…"), len(places))
        self._owner, self._history, self._jobs, self._folder = parent, history, jobs, folder
        starts = range(0, len(places), _REPLAYS_A_JOB)
        self._batches = deque(places[start : start + _REPLAYS_A_JOB] for start in starts)
        self._written = 0
        self._left_out: Counter[str] = Counter()
        self.canceled.connect(lambda: self._batches.clear())
        self._slots = [LatestJob(self.finished) for _ in range(_JOBS_AT_ONCE)]
        for slot in self._slots:
            self._start_next_batch(slot)

    def _start_next_batch(self, slot: LatestJob) -> None:
        if self._batches:
            read = partial(self._read, self._batches.popleft())
            self._jobs.with_history(read, slot.guard(partial(self._write, slot)))
        elif not any(each.is_pending for each in self._slots):
            left_out = (
                tr("Left out ({count}): {cause}").format(count=f"{count:,}", cause=cause)
                for cause, count in self._left_out.most_common()
            )
            self.accept()
            inform(self._owner, "\n\n".join((_exported(self._written, self._folder), *left_out)))

    def _read(self, places: Sequence[int]) -> list[StoredGame | None]:
        games = _games_at(self._history, places)
        return [self._history.stored_recording(game.game_id) for game in games]

    def _write(self, slot: LatestJob, games: list[StoredGame | None]) -> None:
        count = partial(self._count, slot)
        slot.run(
            self._jobs.run_long, Job(export_to_folder, (self._folder, games), count, self._fail)
        )

    def _count(self, slot: LatestJob, outcomes: list[Refusal | None]) -> None:
        self._written += outcomes.count(None)
        self._left_out.update(explain_refusal(each) for each in outcomes if each is not None)
        self.bar.setValue(self.bar.value() + len(outcomes))
        self._start_next_batch(slot)

    def _fail(self, refusal: Refusal) -> None:
        self.accept()
        refuse(self._owner, refusal, self._folder.name)


def _games_at(history: History, places: Sequence[int]) -> list[PastGame]:
    """Keeps the order of `places`, and skips the games that have been deleted meanwhile."""
    games = history.games_at(places)
    return [games[place] for place in places if place in games]


def _exported(games: int, path: Path) -> str:
    words = tr("Exported {games} games to {path}", one="Exported 1 game to {path}", count=games)
    return words.format(games=f"{games:,}", path=path)
