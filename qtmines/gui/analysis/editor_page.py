"""Lays out the board with its palette and size, and beside it the advice and the screenshot."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from qtmines.engine.board import Symbol
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.board_area import BoardArea
from qtmines.gui.analysis.card import Card
from qtmines.gui.analysis.dimensions import SizeEditor
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.analysis.menus import AnalysisMenus
from qtmines.gui.analysis.screenshot import ScreenshotView
from qtmines.gui.analysis.tools import BrushPalette
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.labels import plain_label, text_height
from qtmines.gui.support.speech import announce
from qtmines.storage.preferences import Preferences
from qtmines.text.language import tr
from qtmines.text.sketches import assumptions_text

_COLUMN_IN_EMS = 29
_WANTED_SIDE, _AROUND_THE_BOARD = 32, 100
_LEAST_WIDTH, _LEAST_HEIGHT, _BARS = 580, 660, 90


class EditorPage(QWidget):
    def __init__(
        self,
        document: SketchDocument,
        appearance: Appearance,
        preferences: Preferences,
        menus: AnalysisMenus,
    ) -> None:
        super().__init__()
        self._document, self._menus = document, menus
        self.column_width = _COLUMN_IN_EMS * self.fontInfo().pixelSize()
        self.view = SketchView(document, appearance, preferences)
        self.brushes = BrushPalette(appearance)
        self.board_area = BoardArea(self.view, document, appearance)
        self.size_editor = SizeEditor(document)
        self.advice_card = Card(appearance, scale=1.15, lines=5)
        self.doubts = Card(appearance, scale=1, lines=2)
        self.picture = ScreenshotView(self.view, document, appearance)
        self.legend, self.small_print = plain_label(wraps=True), plain_label(wraps=True)
        self.news = plain_label(bold=True)
        self._copy = button(tr("Copy as Picture"), menus.copy_picture.trigger)
        self._play = button(tr("Play from Here"), menus.play.trigger)
        self._corners = button(tr("Wrong Grid?"), menus.corners.trigger)
        self._lay_out()
        self.brushes.chosen.connect(self._take_up)
        self.view.has_news.connect(lambda words: announce(self, words))
        document.changed.connect(self._on_sketch_changed)
        self._on_sketch_changed()

    def size_wanted(self) -> tuple[int, int]:
        sketch = self._document.sketch
        width = max(sketch.columns * _WANTED_SIDE + _AROUND_THE_BOARD, _LEAST_WIDTH)
        height = max(sketch.rows * _WANTED_SIDE + _AROUND_THE_BOARD + _BARS, _LEAST_HEIGHT)
        return width + self.column_width, height

    def show_notice(self, words: Callable[[], str] | None) -> None:
        text = words() if words else ""
        self.news.setText(text)
        announce(self, lambda: text)

    def follow_the_menus(self, fits_a_game: bool) -> None:
        self._play.setEnabled(self._menus.play.isEnabled())
        self._play.setToolTip(
            tr("A practice game, on a random layout that fits")
            if fits_a_game
            else tr("Games are from 2×2 to 24×30.")
        )

    def _take_up(self, brush: Symbol | None) -> None:
        self.view.brush = brush

    def _on_sketch_changed(self) -> None:
        self.news.clear()
        self.small_print.setText(
            assumptions_text(self._document.sketch._replace(unsure=frozenset()))
        )
        self.small_print.setVisible(bool(self.small_print.text()))
        self._corners.setVisible(self._document.screenshot is not None)

    def _lay_out(self) -> None:
        for label in (self.legend, self.small_print):
            label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
            label.setContentsMargins(4, 0, 4, 0)
        self.news.setMinimumWidth(1)
        self.legend.setMinimumHeight(text_height(self, 2))
        beside = QWidget()
        beside.setFixedWidth(self.column_width)
        column = QVBoxLayout(beside)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        for part in (self.advice_card, self.legend, self.small_print, self.doubts):
            column.addWidget(part)
        column.addWidget(self.picture, stretch=1)
        sizes, buttons = QHBoxLayout(), QHBoxLayout()
        sizes.addWidget(self.size_editor, stretch=1)
        sizes.addWidget(self.news)
        buttons.setSpacing(6)
        buttons.addWidget(self._corners)
        buttons.addStretch()
        buttons.addWidget(self._copy)
        buttons.addWidget(self._play)
        tools = QHBoxLayout()
        tools.addWidget(self.brushes, alignment=Qt.AlignmentFlag.AlignHCenter)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(12)
        grid.addLayout(tools, 0, 0)
        grid.addWidget(self.board_area, 1, 0)
        grid.addLayout(sizes, 2, 0)
        grid.addWidget(beside, 0, 1, 2, 1)
        grid.addLayout(buttons, 2, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)
