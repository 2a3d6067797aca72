"""The Analysis window's main page: the board with its tools, the advice and the screenshot."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from qtmines.gui.analysis.advice import AdviceCard
from qtmines.gui.analysis.board import SketchView
from qtmines.gui.analysis.board_area import BoardArea
from qtmines.gui.analysis.proof_image import ProofImage
from qtmines.gui.analysis.screenshot import ScreenshotView, UnsureCellsCard
from qtmines.gui.analysis.tools import BrushPalette, SizeEditor
from qtmines.gui.support.dialogs import button
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label, text_height
from qtmines.gui.support.layouts import STRETCH, Stretch, hbox, vbox
from qtmines.gui.support.speech import announce
from qtmines.text.language import tr
from qtmines.text.sketches import assumptions_text, sketch_size_text

_COLUMN_IN_EMS = 29
_WANTED_SIDE, _AROUND_THE_BOARD = 32, 100
_LEAST_WIDTH, _LEAST_HEIGHT, _BARS = 580, 660, 90


class EditorPage(QWidget):
    """Lays out the parts that edit and explain a position. Each follows the document by itself."""

    play_requested = Signal()
    corners_requested = Signal()

    def __init__(self, view: SketchView, jobs: Jobs) -> None:
        super().__init__()
        self._view, self._document = view, view.document
        self.column_width = _COLUMN_IN_EMS * self.fontInfo().pixelSize()
        self.brushes, self.size_editor = BrushPalette(view), SizeEditor(view.document)
        self.advice = AdviceCard(view, jobs)
        self.board_area = BoardArea(self.advice.board, view)
        self.unsure_card, self.screenshot = UnsureCellsCard(view), ScreenshotView(view)
        self.small_print, self.notice = plain_label(wraps=True), plain_label(bold=True)
        self.play_button = button(tr("Play from Here"), self.play_requested.emit)
        self._corners_button = button(tr("Wrong Grid?"), self.corners_requested.emit)
        self._lay_out()
        self.advice.scroll_requested.connect(self.board_area.scroll_to)
        self._document.changed.connect(self._on_sketch_changed)
        self._on_sketch_changed()

    def wanted_size(self) -> tuple[int, int]:
        sketch = self._document.sketch
        width = max(sketch.columns * _WANTED_SIDE + _AROUND_THE_BOARD, _LEAST_WIDTH)
        height = max(sketch.rows * _WANTED_SIDE + _AROUND_THE_BOARD + _BARS, _LEAST_HEIGHT)
        return width + self.column_width, height

    def show_notice(self, words: Callable[[], str] | None) -> None:
        self.notice.setText(words() if words else "")
        announce(self, self.notice.text)

    def copy_picture(self) -> None:
        sketch, advice = self._document.sketch, self.advice
        facts = (
            sketch_size_text(sketch),
            *advice.legend.text().splitlines(),
            assumptions_text(sketch),
        )
        image = ProofImage(self._view.sketch_model, self._view.appearance)
        footer = "\n".join(filter(None, facts))
        QApplication.clipboard().setImage(image.draw(advice.headline.text(), advice.pages, footer))
        self.show_notice(lambda: tr("Picture copied."))

    def _on_sketch_changed(self) -> None:
        self.notice.clear()
        self.small_print.setText(
            assumptions_text(self._document.sketch._replace(unsure=frozenset()))
        )
        self.small_print.setVisible(bool(self.small_print.text()))
        self._corners_button.setVisible(self._document.screenshot is not None)

    def _lay_out(self) -> None:
        legend = self.advice.legend
        for label in (legend, self.small_print):
            label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
            label.setContentsMargins(4, 0, 4, 0)
        self.notice.setMinimumWidth(1)
        legend.setMinimumHeight(text_height(self, 2))
        beside = QWidget()
        beside.setFixedWidth(self.column_width)
        parts = self.advice, legend, self.small_print, self.unsure_card, Stretch(self.screenshot)
        vbox(*parts, on=beside, margins=0, spacing=8)
        sizes = hbox(Stretch(self.size_editor), self.notice)
        copy = button(tr("Copy as Picture"), self.copy_picture)
        buttons = hbox(self._corners_button, STRETCH, copy, self.play_button, spacing=6)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(12)
        grid.addWidget(self.brushes, 0, 0, Qt.AlignmentFlag.AlignHCenter)
        grid.addWidget(self.board_area, 1, 0)
        grid.addLayout(sizes, 2, 0)
        grid.addWidget(beside, 0, 1, 2, 1)
        grid.addLayout(buttons, 2, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)
