"""Exports games as a table or as replay files, a batch at a time, with progress and Cancel."""

import io
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from qtmines.errors.refusal import Refusal
from qtmines.formats.exports import export_to_folder
from qtmines.formats.recordings import StoredGame
from qtmines.gui.support.dialogs import Dialog, ProgressDialog
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.standard_dialogs import choose_file_to_save, choose_folder, inform, refuse
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.files import write_file
from qtmines.storage.history import History
from qtmines.storage.past_game import PastGame
from qtmines.text.game_fields import write_csv
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal


def export_table(parent: QWidget, history: History, jobs: Jobs, places: Sequence[int]) -> None:
    def start(path: Path) -> None:
        _TableExport(parent, history, jobs, places, path).begin()

    choose_file_to_save(parent, tr("CSV tables") + " (*.csv)", "qtmines-games.csv", start)


def export_replays(parent: QWidget, history: History, jobs: Jobs, places: Sequence[int]) -> None:
    def start(folders: list[Path]) -> None:
        _ReplayExport(parent, history, jobs, places, folders[0]).begin()

    choose_folder(parent, start, tr("Export Replays into a Folder"))


class _Export(ProgressDialog):
    batch_size: int

    def __init__(
        self, parent: QWidget, history: History, jobs: Jobs, places: Sequence[int], path: Path
    ) -> None:
        super().__init__(parent, tr("Export"), tr("Exporting…"), len(places))
        self.owner, self.history, self.jobs, self.path = parent, history, jobs, path
        self.places, self.started = places, 0
        self._started_jobs: list[LatestJob] = []
        self.finished.connect(self._stop)
        assert isinstance(parent, Dialog)
        parent.finished.connect(self.accept)

    def next_batch(self) -> Sequence[int]:
        batch = self.places[self.started : self.started + self.batch_size]
        self.started += len(batch)
        return batch

    def games_at(self, places: Sequence[int]) -> list[PastGame]:
        """On the history's thread."""
        games = self.history.games_at(places)
        return [games[place] for place in places if place in games]

    def end(self, words: str) -> None:
        self.accept()
        inform(self.owner, words)

    def fail(self, refusal: Refusal) -> None:
        self.accept()
        refuse(self.owner, refusal, self.path.name)

    def _stop(self) -> None:
        while self._started_jobs:
            self._started_jobs.pop().cancel()

    def new_job(self) -> LatestJob:
        self._started_jobs.append(job := LatestJob())
        return job


class _TableExport(_Export):
    """The file is written last, so Cancel leaves an older one as it was."""

    batch_size = 500

    def begin(self) -> None:
        self._table, self._rows = io.BytesIO(), 0
        self.open()
        self._go_on()

    def _go_on(self, _nothing: None = None) -> None:
        self.bar.setValue(self.started)
        if batch := self.next_batch():
            self.jobs.with_history(partial(self._add, batch), self.new_job().guard(self._go_on))
        else:
            self.jobs.with_history(self._write, self.new_job().guard(self._report))

    def _add(self, places: Sequence[int]) -> None:
        games, text = self.games_at(places), io.StringIO(newline="")
        write_csv(text, games, with_headings=not self._table.tell())
        self._table.write(text.getvalue().encode())
        self._rows += len(games)

    def _write(self) -> Refusal | None:
        try:
            write_file(self.path, self._table.getvalue())
        except Refusal as refusal:
            return refusal
        return None

    def _report(self, refusal: Refusal | None) -> None:
        if refusal is None:
            self.end(_exported(self._rows, self.path))
        else:
            self.fail(refusal)


class _ReplayExport(_Export):
    """Cancel lets the batches under way end, so that no file is left half written."""

    batch_size = 10

    def begin(self) -> None:
        self._written = self._under_way = 0
        self._left_out: Counter[str] = Counter()
        self.open()
        for _ in range(3):  # or the worker would end each time that it waits for the next
            self._go_on()

    def reject(self) -> None:
        self.places = ()

    def _go_on(self) -> None:
        if batch := self.next_batch():
            self._under_way += 1
            self.jobs.with_history(partial(self._read, batch), self.new_job().guard(self._write))
        elif not self._under_way:
            left_out = (
                tr("Left out ({count}): {cause}").format(count=f"{count:,}", cause=cause)
                for cause, count in self._left_out.most_common()
            )
            self.end("\n\n".join((_exported(self._written, self.path), *left_out)))

    def _read(self, places: Sequence[int]) -> list[StoredGame | None]:
        return [self.history.stored_recording(game.game_id) for game in self.games_at(places)]

    def _write(self, games: list[StoredGame | None]) -> None:
        job = Job(export_to_folder, (self.path, games), self._count, self.fail)
        self.new_job().run(self.jobs.run_long, job)

    def _count(self, outcomes: list[Refusal | None]) -> None:
        self._under_way -= 1
        self._written += outcomes.count(None)
        self._left_out.update(explain_refusal(each) for each in outcomes if each is not None)
        self.bar.setValue(self.bar.value() + len(outcomes))
        self._go_on()


def _exported(games: int, path: Path) -> str:
    words = tr("Exported {games} games to {path}", one="Exported 1 game to {path}", count=games)
    return words.format(games=f"{games:,}", path=path)
