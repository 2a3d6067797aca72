"""The Analysis window: it builds the parts, and connects each command to the part that does it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QVBoxLayout

from qtmines.engine.board import Cell
from qtmines.engine.kinds import Size
from qtmines.engine.sketch import Sketch
from qtmines.formats.boards import Board, write_sketch
from qtmines.formats.opening import Opened, ToAnalyse, setup_for
from qtmines.gui.analysis.advice import AdvicePanel
from qtmines.gui.analysis.checking import Checking
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.analysis.editor_page import EditorPage
from qtmines.gui.analysis.grid_finder import GridFinder
from qtmines.gui.analysis.menus import AnalysisMenus
from qtmines.gui.analysis.proof_image import ProofImage
from qtmines.gui.board.keys import KEY_SETTINGS, BoardCommand
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.board_io import POSITION_FILES, BoardIO
from qtmines.gui.support.dialogs import Dialog
from qtmines.gui.support.drops import DropTarget
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.standard_dialogs import choose_file_to_open
from qtmines.play.advice import Impossible
from qtmines.play.modes import GameSetup
from qtmines.storage.preferences import Preferences
from qtmines.text.language import tr
from qtmines.text.sketches import assumptions_text, sketch_size_text


class AnalysisWindow(DropTarget, Dialog):
    """It has no parent, so that it can stand behind the game window, or without it."""

    game_opened = Signal(object)
    """Carries a game to play or a replay, which belongs in the game window."""

    def __init__(
        self,
        document: SketchDocument,
        appearance: Appearance,
        preferences: Preferences,
        jobs: Jobs,
        quit_action: QAction,
    ) -> None:
        super().__init__(None, " – ".join((tr("qtmines"), tr("Analysis"))))
        self.setWindowFlags(Qt.WindowType.Window)
        self.setAcceptDrops(True)
        self.document, self._appearance = document, appearance
        self.menus = AnalysisMenus(
            self, preferences[KEY_SETTINGS[BoardCommand.NEW_GAME]], quit_action
        )
        self.editor = editor = EditorPage(document, appearance, preferences, self.menus)
        self.view = editor.view
        self.finder = GridFinder(appearance, jobs, editor.column_width)
        self.advice = AdvicePanel(
            self.view, document, editor.advice_card, editor.legend, appearance, jobs
        )
        self.checking = Checking(self.view, document, editor.doubts)
        self.files = BoardIO(self, jobs, self._on_opened, editor.show_notice)
        self._pages, whole = QStackedLayout(), QVBoxLayout(self)
        self._pages.addWidget(editor)
        self._pages.addWidget(self.finder)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setMenuBar(self.menus)
        whole.addLayout(self._pages)
        self._connect_commands()
        self._connect_parts()
        self.resize_within_screen(*editor.size_wanted())
        self.advice.think()
        self.checking.decline()
        self._begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.editor.brushes.put_down()
            self.checking.decline()
            self._show_editor()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self.view if self.editor.isVisible() else self.finder.canvas).setFocus()
        else:
            super().keyPressEvent(event)

    def on_drop(self, data: QMimeData) -> None:
        self.files.open_mime_data(data)

    def _connect_commands(self) -> None:
        menus, board_area, files = self.menus, self.editor.board_area, self.files
        doers: dict[QAction, Callable[[], object]] = {
            menus.open: self._choose_file,
            menus.save: lambda: files.save_board_text(
                write_sketch(self.document.sketch), "position.board"
            ),
            menus.close_window: self.reject,
            menus.undo: self.document.undo,
            menus.redo: self.document.redo,
            menus.copy_text: lambda: files.copy_board_text(write_sketch(self.document.sketch)),
            menus.copy_picture: self._copy_the_picture,
            menus.paste: files.paste,
            menus.cover_all: self._cover_every_cell,
            menus.next_doubt: lambda: self.checking.go_to_the_next(self._doubts()),
            menus.confirm: self.checking.confirm,
            menus.confirm_all: self.checking.confirm_all,
            menus.set_alike: self.checking.accept,
            menus.corners: self._ask_for_the_corners,
            menus.zoom_in: partial(board_area.zoom, 1),
            menus.zoom_out: partial(board_area.zoom, -1),
            menus.fit: board_area.fit,
            menus.hint: self.advice.go_on,
            menus.previous_step: partial(self.advice.explainer.turn, -1),
            **{
                action: partial(board_area.switch_the_cut, side)
                for side, action in menus.cuts.items()
            },
        }
        for action, doer in doers.items():
            action.triggered.connect(lambda _checked=False, do=doer: do())
        menus.probabilities.toggled.connect(self.advice.show_every_chance)

    def _connect_parts(self) -> None:
        self.document.replaced.connect(self._begin)
        self.advice.found.connect(self._enable_the_commands)
        self.advice.wants_seen.connect(self.editor.board_area.bring_into_view)
        self.checking.offer_changed.connect(self._enable_the_commands)
        self.finder.read.connect(self.document.open)
        self.finder.left.connect(self._show_editor)
        for stop in (self.advice.stop, self.files.cancel, self.finder.stop):
            self.finished.connect(stop)

    def _choose_file(self) -> None:
        kinds = tr("Boards, grids and screenshots") + f" ({POSITION_FILES})"
        choose_file_to_open(self, kinds, self.files.open_path)

    def _on_opened(self, opened: Opened) -> None:
        if isinstance(opened, Board) and not _is_only_to_play(opened):
            self.document.open(opened.sketch)
        elif isinstance(opened, ToAnalyse):
            self.document.open(opened)
        else:
            self.game_opened.emit(opened)

    def _begin(self) -> None:
        self.editor.brushes.put_down()
        document = self.document
        if document.screenshot is not None and (
            document.reading is None or document.sketch.is_grid_unsure
        ):
            self._ask_for_the_corners()
            return
        self._show_editor()
        self.view.start_afresh()
        self.checking.go_to_the_next()
        if self.isVisible() and not self.isMaximized():
            width, height = self.editor.size_wanted()
            self._grow_within_screen(width, height)

    def _grow_within_screen(self, width: int, height: int) -> None:
        self.resize_within_screen(max(width, self.width()), max(height, self.height()))
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        if not room.contains(frame):
            frame.moveCenter(room.center())
            self.move(frame.topLeft())

    def _show_editor(self) -> None:
        self.finder.stop()
        self._pages.setCurrentWidget(self.editor)
        self.view.setFocus()

    def _ask_for_the_corners(self) -> None:
        if self.document.screenshot is not None:
            self._pages.setCurrentWidget(self.finder)
            self.finder.begin(
                self.document.screenshot, is_unsure=self.document.sketch.is_grid_unsure
            )

    def _cover_every_cell(self) -> None:
        sketch = self.document.sketch
        self.document.open(Sketch.covered(sketch.rows, sketch.columns, sketch.mines))

    def _copy_the_picture(self) -> None:
        sketch, editor = self.document.sketch, self.editor
        facts = (
            sketch_size_text(sketch),
            *editor.legend.text().splitlines(),
            assumptions_text(sketch),
        )
        poster = ProofImage(self.view.sketch_model, self._appearance)
        picture = poster.draw(
            editor.advice_card.headline.text(), self.advice.pages, "\n".join(filter(None, facts))
        )
        QApplication.clipboard().setImage(picture)
        editor.show_notice(lambda: tr("Picture copied."))

    def _doubts(self) -> frozenset[Cell]:
        findings = self.advice.findings
        conflicts = findings.conflicts if isinstance(findings, Impossible) else []
        return self.document.sketch.unsure.union(*conflicts)

    def _enable_the_commands(self) -> None:
        menus, document, sketch = self.menus, self.document, self.document.sketch
        framed = sketch.framed()
        fits_a_game = Size(len(framed), len(framed[0]), 0).fits()
        menus.undo.setEnabled(document.can_undo)
        menus.redo.setEnabled(document.can_redo)
        menus.play.setEnabled(fits_a_game and not isinstance(self.advice.findings, Impossible))
        menus.next_doubt.setEnabled(bool(self._doubts()))
        menus.confirm.setEnabled(bool(sketch.unsure))
        menus.confirm_all.setEnabled(bool(sketch.unsure))
        menus.set_alike.setEnabled(bool(self.checking.alike))
        menus.corners.setEnabled(document.screenshot is not None)
        for side, action in menus.cuts.items():
            action.setChecked(side in sketch.cut_off)
        self.editor.follow_the_menus(fits_a_game)


def _is_only_to_play(board: Board) -> bool:
    """A layout with nothing open, or with nothing left to open, is no position to analyse."""
    setup = setup_for(board)
    return isinstance(setup, GameSetup) and setup.view is None
