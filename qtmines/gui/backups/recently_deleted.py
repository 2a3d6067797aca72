"""The window that lists what was deleted, to bring it back or to erase it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHeaderView, QTableView, QVBoxLayout, QWidget

from qtmines.gui.support.dialogs import Dialog, button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label, usual_line
from qtmines.gui.support.speech import announce
from qtmines.gui.support.standard_dialogs import ask
from qtmines.gui.support.tables import list_item, small_list
from qtmines.play.jobs import LatestJob
from qtmines.storage.hero_entry import HeroEntry
from qtmines.storage.notices import HistoryUnavailable
from qtmines.storage.store import Store
from qtmines.storage.trash import DAYS_KEPT, Deletion
from qtmines.text import backups as words
from qtmines.text.language import tr
from qtmines.text.notices import explain_notice


class RecentlyDeleted(Dialog):
    changed = Signal()

    def __init__(self, parent: QWidget, store: Store, jobs: Jobs) -> None:
        super().__init__(parent, tr("Recently Deleted"))
        self._store, self._jobs = store, jobs
        self._deletions: list[Deletion] = []
        self._working = LatestJob(self.destroyed)
        self.news = plain_label(wraps=True)
        self.table = table = small_list(tr("Recently Deleted"), words.deletion_headings(), ())
        table.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._buttons = (
            button(tr("&Bring Back"), self._bring_back),
            button(tr("&Delete for Good…"), self._confirm_erasing),
        )
        about = tr("Deleted games, imports, best times and progress wait here for {days} days.")
        column = QVBoxLayout(self)
        column.addWidget(plain_label(about.format(days=DAYS_KEPT), wraps=True))
        column.addWidget(table)
        column.addWidget(self.news)
        column.addLayout(self.button_row(*self._buttons))
        table.itemSelectionChanged.connect(self._offer_the_buttons)
        line = usual_line(self)
        self.resize_within_screen(42 * line, 22 * line)
        self._offer_the_buttons()
        self._work(str, self._show_the_list)

    @property
    def _chosen(self) -> list[Deletion]:
        rows = sorted(index.row() for index in self.table.selectionModel().selectedRows())
        return [self._deletions[row] for row in rows]

    def _offer_the_buttons(self) -> None:
        for each in self._buttons:
            each.setEnabled(bool(self._chosen))

    def _work(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """On the history's thread. The list is read again afterwards."""

        def run() -> Callable[[], object]:
            try:
                answer, self._deletions = work(), self._store.history.deletions()
            except HistoryUnavailable as unavailable:
                return partial(self._show_the_list, explain_notice(unavailable.notice))
            return partial(then, answer)

        self.table.clearSelection()
        self.table.setEnabled(False)
        self._jobs.with_history(run, self._working.guard(lambda show: show()))

    def _show_the_list(self, news: str) -> None:
        self.table.setRowCount(len(self._deletions))
        for row, deletion in enumerate(self._deletions):
            for place, text in enumerate(words.deletion_row(deletion)):
                self.table.setItem(row, place, list_item(text, is_number=False))
        self.table.setEnabled(True)
        self.table.selectRow(0)
        self.table.setFocus()
        self.news.setText(news or ("" if self._deletions else words.nothing_deleted()))
        announce(self, self.news.text)

    def _bring_back(self) -> None:
        chosen, history = self._chosen, self._store.history

        def put_back(heroes: list[HeroEntry]) -> None:
            self._store.heroes.merge(heroes)  # first, so that no kill leaves them in neither place
            self._work(bring_back_the_rest, self._show_the_list)
            self.changed.emit()

        def bring_back_the_rest() -> str:
            for deletion in chosen:
                history.bring_back(deletion.number)
            return "\n".join(map(words.brought_back, chosen[:3]))

        self.news.setText(tr("Bringing back…"))
        self._work(lambda: [e for d in chosen for e in history.deleted_heroes(d.number)], put_back)

    def _confirm_erasing(self) -> None:
        chosen = self._chosen

        def show_it_gone(_: None) -> None:
            self._show_the_list(words.erased())

        def erase() -> None:
            self.news.setText(tr("Deleting…"))
            numbers = [deletion.number for deletion in chosen]
            self._work(partial(self._store.erase, numbers), show_it_gone)

        question = tr(
            "Delete this for good? It is erased from the automatic backups too, and cannot be "
            "brought back. Backup files that you saved yourself are not changed."
        )
        names = "\n".join([*map(words.deleted_name, chosen[:5]), *["…"] * (len(chosen) > 5)])
        ask(self, f"{names}\n\n{question}", (tr("Delete for Good"), erase))
