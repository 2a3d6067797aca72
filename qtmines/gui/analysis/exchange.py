"""Positions in and out of the Analysis window: files, the clipboard and drops."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.errors.refusal import Refusal
from qtmines.formats.boards import Board, write_sketch
from qtmines.formats.opening import Opened, ToAnalyse, open_file, setup_for
from qtmines.gui.analysis.document import SketchDocument
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.pasting import POSITION_FILES, opener_of
from qtmines.gui.support.standard_dialogs import (
    choose_file_to_open,
    local_paths,
    refuse,
    save_to_chosen_file,
    warn,
)
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.modes import GameSetup
from qtmines.text.language import tr


class Exchange(QObject):
    has_news = Signal(str)
    for_the_game_window = Signal(object)
    """Carries a game to play, or a replay."""

    def __init__(self, window: QWidget, document: SketchDocument, jobs: Jobs) -> None:
        super().__init__(window)
        self._window, self._document, self._jobs = window, document, jobs
        self._reading = LatestJob()

    def stop(self) -> None:
        self._reading.cancel()

    def choose_file(self) -> None:
        kinds = tr("Boards, grids and screenshots") + f" ({POSITION_FILES})"
        choose_file_to_open(self._window, kinds, self.open_path)

    def open_path(self, path: Path) -> None:
        self._read(open_file, (path, True), path.name)

    def paste(self) -> None:
        self.open_mime_data(QApplication.clipboard().mimeData())

    def open_mime_data(self, data: QMimeData | None) -> None:
        if paths := local_paths(data):
            self.open_path(paths[0])
        elif opener := opener_of(data):
            self._read(opener, ())
        else:
            warn(self._window, tr("There is no screenshot, board or share code on the clipboard."))

    def save(self) -> None:
        def confirm(path: Path) -> None:
            self.has_news.emit(tr("Saved {file}").format(file=path.name))

        data, kinds = write_sketch(self._document.sketch).encode(), tr("Boards") + " (*.board)"
        save_to_chosen_file(self._window, kinds, "position.board", data, confirm)

    def copy_text(self) -> None:
        QApplication.clipboard().setText(write_sketch(self._document.sketch))
        self.has_news.emit(tr("Board copied."))

    def copy_picture(self, picture: QImage) -> None:
        QApplication.clipboard().setImage(picture)
        self.has_news.emit(tr("Picture copied."))

    def _read(
        self, opener: Callable[..., Opened], arguments: tuple[object, ...], file: str | None = None
    ) -> None:
        def say_why_not(refusal: Refusal) -> None:
            self.has_news.emit("")
            refuse(self._window, refusal, file)

        self.has_news.emit(tr("Opening…"))
        self._reading.run(self._jobs.run_long, Job(opener, arguments, self._show, say_why_not))

    def _show(self, opened: Opened) -> None:
        self.has_news.emit("")
        if isinstance(opened, Board) and not _is_only_to_play(opened):
            self._document.open(opened.sketch)
        elif isinstance(opened, ToAnalyse):
            self._document.open(opened)
        else:
            self.for_the_game_window.emit(opened)


def _is_only_to_play(board: Board) -> bool:
    """A layout with nothing open, or with nothing left to open, is no position to analyse."""
    setup = setup_for(board)
    return isinstance(setup, GameSetup) and setup.view is None
