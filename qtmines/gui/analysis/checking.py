"""Helps to check a reading: its unsure cells, and the cells that look like a corrected one."""

from PySide6.QtCore import QObject, Signal

from qtmines.engine.board import Cell, Symbol
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.card import Card, Tone
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.text.cells import symbol_name
from qtmines.text.language import tr


class Checking(QObject):
    offer_changed = Signal()

    def __init__(self, view: SketchView, document: SketchDocument, card: Card) -> None:
        super().__init__(view)
        self.alike: frozenset[Cell] = frozenset()
        """The cells on offer to be set like the last one."""
        self._symbol = Symbol.COVERED
        self._view, self._document, self._card = view, document, card
        document.changed.connect(self.decline)
        view.cell_set.connect(self._offer)
        view.cursor_moved.connect(self._show)

    def accept(self) -> None:
        self._document.edit(self._document.sketch.with_symbol(self.alike, self._symbol))

    def decline(self) -> None:
        self._put_on_offer(frozenset())

    def go_to_the_next(self, cells: frozenset[Cell] | None = None) -> None:
        """In reading order, going round. The unsure ones, unless others are given."""
        here = self._view.cursor_cell if self._view.shows_cursor else (-1, -1)
        if cells := cells or self._document.sketch.unsure:
            self._view.point_out(min(cells, key=lambda cell: (cell <= here, cell)))

    def confirm(self) -> None:
        if (cell := self._view.cursor_cell) in self._document.sketch.unsure:
            self._view.set_cell(cell, self._document.sketch.symbol(cell))
            if not self.alike:
                self.go_to_the_next()

    def confirm_all(self) -> None:
        self._document.edit(self._document.sketch._replace(unsure=frozenset()))

    def _offer(self, cell: Cell, before: Symbol) -> None:
        """Not those that the player has already set to something else."""
        sketch, reading = self._document.sketch, self._document.reading
        if reading is None or cell[0] >= reading.rows or cell[1] >= reading.columns:
            return
        self._symbol = sketch.symbol(cell)
        changes = self._symbol is not before
        others = filter(sketch.holds, reading.look_alikes(cell) - {cell})
        self._put_on_offer(
            frozenset(
                c for c in others if c in sketch.unsure or (changes and sketch.symbol(c) is before)
            )
        )

    def _put_on_offer(self, cells: frozenset[Cell]) -> None:
        if cells != self.alike:
            self.alike = cells
            self._view.ring(cells)
        self.offer_changed.emit()
        self._show()

    def _show(self) -> None:
        sketch, card, cell = self._document.sketch, self._card, self._view.cursor_cell
        card.setVisible(bool(self.alike or sketch.unsure))
        if self.alike:
            count = len(self.alike)
            headline = tr(
                "{count} more cells look like it", one="1 more cell looks like it", count=count
            )
            text = tr("Set them to “{content}” too?", one="Set it to “{content}” too?", count=count)
            buttons = (
                PaneButton(tr("Set All Alike (A)"), self.accept),
                PaneButton(tr("No, Just This One"), self.decline),
            )
            card.show_headline(headline, Tone.PLAIN)
            card.show_message(
                Message(text.format(content=symbol_name(self._symbol)), buttons=buttons)
            )
        elif count := len(sketch.unsure):
            is_on_one = self._view.shows_cursor and cell in sketch.unsure
            text = tr("The advice does not rest on them. Check each against the picture.")
            if is_on_one:
                text = tr("Is this one “{content}”? If not, type what it is.").format(
                    content=symbol_name(sketch.symbol(cell))
                )
            buttons = (
                PaneButton(tr("It Is Right (Y)"), self.confirm if is_on_one else None),
                PaneButton(tr("Next (M)"), self.go_to_the_next),
            )
            card.show_headline(
                tr("{count} cells are unsure", one="1 cell is unsure", count=count), Tone.DOUBT
            )
            card.show_message(Message(text, buttons=buttons))
