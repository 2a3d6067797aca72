"""The high-score window."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QTableWidget,
    QVBoxLayout,
    QWidget,
)

from qtmines.engine.kinds import Kind
from qtmines.formats.files import read_file
from qtmines.gui.dialogs.files import choose_file_to_open, save_to_chosen_file
from qtmines.gui.dialogs.messages import ask, inform, refuse
from qtmines.gui.dialogs.parts import (
    Dialog,
    KindChooser,
    button,
    list_item,
    small_list,
)
from qtmines.gui.labels import plain_label
from qtmines.refusal import Refusal
from qtmines.storage.hero_board import TABLE_LENGTH, HeroBoard
from qtmines.storage.hero_entry import HeroEntry, read_export, write_export
from qtmines.text.language import tr
from qtmines.text.names import kind_name
from qtmines.text.tables import HERO_NUMBER_COLUMNS, hero_headings, hero_row

_NAME_COLUMN = 1


class HeroBoardDialog(Dialog):
    replay_asked = Signal(str)
    changed = Signal()

    def __init__(
        self, parent: QWidget, heroes: HeroBoard, kind: Kind, newcomer: str | None
    ) -> None:
        super().__init__(parent, tr("Hero Board"))
        self._heroes = heroes
        self._entries: list[HeroEntry] = []
        self._newcomer = newcomer
        self._kinds = KindChooser(kind)
        self._remark = plain_label()
        self._table = self._build_table()
        self._replay = button(tr("&Watch Replay"), self._ask_for_the_replay)
        self._reset = button(tr("&Reset…"), self._confirm_reset)
        self._export = button(tr("&Export…"), self._export_all)
        import_button = button(tr("&Import…"), self._choose_import)
        top = QHBoxLayout()
        top.addWidget(self._kinds)
        top.addStretch()
        top.addWidget(self._remark)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self._table)
        column.addLayout(self.button_row(self._replay, self._export, import_button, self._reset))
        self._kinds.currentIndexChanged.connect(self._show_table)
        self._table.activated.connect(self._ask_for_the_replay)
        self.refresh()
        self._table.setFocus()
        self.resize_within_screen(self.fontMetrics().lineSpacing() * 48, self.sizeHint().height())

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
        has_nf = any(entry.no_flags for entry in self._entries)
        remark = tr("NF: won with no flags") if has_nf else ""
        self._remark.setText(remark if self._entries else tr("No wins on this board yet."))
        self._replay.setEnabled(bool(self._entries))
        for needs_entries in (self._reset, self._export):
            needs_entries.setEnabled(bool(self._heroes.entries()))

    def _ask_for_the_replay(self) -> None:
        self.replay_asked.emit(self._entries[max(self._table.currentRow(), 0)].game_id)

    def _confirm_reset(self) -> None:
        kind = self._kinds.kind
        question = tr("Erase the best times of “{kind}”, or of every board? This cannot be undone.")
        ask(
            self,
            question.format(kind=kind_name(kind)),
            (tr("Reset This Table"), lambda: self._erase(kind)),
            (tr("Reset All Tables"), lambda: self._erase(None)),
        )

    def _erase(self, kind: Kind | None) -> None:
        self._heroes.reset(kind)
        self.refresh()
        self.changed.emit()

    def _export_all(self) -> None:
        self._heroes.reload()
        data = write_export(self._heroes.entries())
        save_to_chosen_file(self, _file_kinds(), "hero-board.json", data)

    def _choose_import(self) -> None:
        choose_file_to_open(self, _file_kinds(), self._import)

    def _import(self, path: Path) -> None:
        try:
            entries, junk = read_export(read_file(path))
        except Refusal as refusal:
            refuse(self, refusal, path.name)
            return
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
