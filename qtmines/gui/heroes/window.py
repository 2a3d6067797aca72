"""The high-score window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableWidget, QVBoxLayout, QWidget

from qtmines.engine.kinds import Kind
from qtmines.gui.heroes.name_prompt import RenamePrompt
from qtmines.gui.heroes.podium import Podium
from qtmines.gui.support.dialogs import Dialog, KindChooser, button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label, usual_line
from qtmines.gui.support.standard_dialogs import (
    ask,
    choose_file_to_open,
    inform,
    refuse,
    save_to_chosen_file,
)
from qtmines.gui.support.tables import list_item, small_list
from qtmines.play.jobs import Job, LatestJob
from qtmines.storage.hero_board import TABLE_LENGTH
from qtmines.storage.hero_entry import HeroEntry, read_export_file, write_export
from qtmines.storage.store import Store
from qtmines.text.backups import with_undo_note
from qtmines.text.figures import seconds
from qtmines.text.hero_columns import HERO_NUMBER_COLUMNS, hero_headings, hero_row
from qtmines.text.language import tr
from qtmines.text.names import explain_terms, kind_name, player_name

_NAME_COLUMN = 1


class HeroBoardDialog(Dialog):
    replay_requested = Signal(str)
    changed = Signal()

    def __init__(
        self, parent: QWidget, store: Store, jobs: Jobs, kind: Kind, newcomer: str | None
    ) -> None:
        super().__init__(parent, tr("Hero Board"))
        self._store, self._heroes, self._jobs = store, store.heroes, jobs
        self._reading = LatestJob()
        self.finished.connect(self._reading.cancel)
        self._entries: list[HeroEntry] = []
        self._newcomer = newcomer
        self.podium = Podium()
        self._kinds = KindChooser(kind)
        self._remark = plain_label()
        self._table = self._build_table()
        self._replay = button(tr("&Watch Replay"), self._ask_for_the_replay)
        self._rename = button(tr("Re&name…"), self._ask_for_a_name)
        self._remove = button(tr("Re&move…"), self._confirm_removal)
        self._reset = button(tr("&Reset…"), self._confirm_reset)
        self._export = button(tr("&Export…"), self._export_all)
        import_button = button(tr("&Import…"), self._choose_import)
        top = QHBoxLayout()
        top.addWidget(self._kinds)
        top.addStretch()
        top.addWidget(self._remark)
        column = QVBoxLayout(self)
        column.addWidget(self.podium)
        column.addSpacing(6)
        column.addLayout(top)
        column.addWidget(self._table)
        terms = plain_label("\n".join(explain_terms("3BV", "3BV/s", "NF")))
        terms.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        column.addWidget(terms)
        buttons = self._replay, self._rename, self._remove, self._export, import_button, self._reset
        column.addLayout(self.button_row(*buttons))
        self.podium.chosen.connect(lambda size: self._kinds.choose(self._kinds.kind.changed(size)))
        self._kinds.currentIndexChanged.connect(self._show_table)
        self._table.activated.connect(self._ask_for_the_replay)
        self.refresh()
        self._table.setFocus()
        self.resize_within_screen(usual_line(self) * 48, self.sizeHint().height())

    def refresh(self) -> None:
        self._heroes.reload()
        self._kinds.offer(list(self._heroes.tables()))
        self._show_table()

    def _build_table(self) -> QTableWidget:
        table = small_list(tr("Hero Board"), hero_headings(), HERO_NUMBER_COLUMNS)
        header = table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_NAME_COLUMN, QHeaderView.ResizeMode.Stretch)
        rows_height = TABLE_LENGTH * table.verticalHeader().defaultSectionSize()
        table.setMinimumHeight(rows_height + header.sizeHint().height() + 6)
        return table

    def _show_table(self) -> None:
        table = self._table
        self._entries = self._heroes.table(self._kinds.kind)
        table.setRowCount(0)
        table.setRowCount(len(self._entries))
        for row, entry in enumerate(self._entries):
            font = table.font()
            font.setBold(entry.game_id == self._newcomer)
            for place, text in enumerate(hero_row(row + 1, entry)):
                item = list_item(text, is_number=place in HERO_NUMBER_COLUMNS)
                item.setFont(font)
                table.setItem(row, place, item)
            if entry.game_id == self._newcomer:
                table.selectRow(row)
        self.podium.show_beside(self._kinds.kind, self._heroes)
        self._remark.setText("" if self._entries else tr("No wins on this board yet."))
        for needs_an_entry in (self._replay, self._rename, self._remove):
            needs_an_entry.setEnabled(bool(self._entries))
        for needs_entries in (self._reset, self._export):
            needs_entries.setEnabled(bool(self._heroes.entries()))

    @property
    def _chosen(self) -> HeroEntry:
        return self._entries[max(self._table.currentRow(), 0)]

    def _ask_for_the_replay(self) -> None:
        self.replay_requested.emit(self._chosen.game_id)

    def _ask_for_a_name(self) -> None:
        entry, row = self._chosen, max(self._table.currentRow(), 0)
        prompt = RenamePrompt(self, entry.kind, entry.time_ms, entry.name)

        def rename() -> None:
            self._store.rename(entry.game_id, prompt.name)
            self.refresh()
            self._table.selectRow(row)

        prompt.accepted.connect(rename)
        prompt.open()

    def _confirm_removal(self) -> None:
        entry, question = self._chosen, tr("Remove {time} by {name} from the hero board?")
        question = question.format(time=seconds(entry.time_ms), name=player_name(entry.name))
        remove = tr("Remove"), lambda: self._remove_those(lambda e: e.game_id == entry.game_id)
        ask(self, with_undo_note(question), remove)

    def _confirm_reset(self) -> None:
        kind = self._kinds.kind
        question = tr("Clear the best times of “{kind}”, or of every board?")
        ask(
            self,
            with_undo_note(question.format(kind=kind_name(kind))),
            (tr("Reset This Table"), lambda: self._remove_those(lambda entry: entry.kind == kind)),
            (tr("Reset All Tables"), lambda: self._remove_those(lambda _: True)),
        )

    def _remove_those(self, is_chosen: Callable[[HeroEntry], bool]) -> None:
        self._store.remove_heroes(is_chosen)
        self.refresh()
        self.changed.emit()

    def _export_all(self) -> None:
        self._heroes.reload()
        data = write_export(self._heroes.entries())
        save_to_chosen_file(self, _file_kinds(), "hero-board.json", data)

    def _choose_import(self) -> None:
        choose_file_to_open(self, _file_kinds(), self._import)

    def _import(self, path: Path) -> None:
        job = Job(read_export_file, (path,), self._merge, lambda why: refuse(self, why, path.name))
        self._reading.run(self._jobs.run_long, job)

    def _merge(self, found: tuple[list[HeroEntry], int]) -> None:
        entries, junk = found
        added = self._heroes.merge(entries)
        self.refresh()
        self.changed.emit()
        lines = [
            tr("Added: {count}").format(count=added),
            tr("Already here, or not among the ten best: {count}").format(
                count=len(entries) - added
            ),
        ]
        if junk:
            lines.append(tr("Skipped because they make no sense: {count}").format(count=junk))
        inform(self, "\n".join(lines))


def _file_kinds() -> str:
    return tr("Hero boards") + " (*.json)"
