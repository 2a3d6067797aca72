"""Boards, codes and replays in and out: files, the clipboard, and drops."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, write_board
from qtmines.formats.codes import SharedGame, encode_code
from qtmines.formats.finding import holds_files
from qtmines.formats.opening import Opened, ToAnalyse, open_file, setup_for
from qtmines.formats.replays.containers import REPLAY_SUFFIXES, labelled_format
from qtmines.gui.main.message_bar import MessageBar
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.pasting import POSITION_FILES, opener_of
from qtmines.gui.support.standard_dialogs import (
    ask,
    choose_files_to_open,
    local_paths,
    refuse,
    save_to_chosen_file,
    warn,
)
from qtmines.play.controller import Controller, ExportedGame
from qtmines.play.jobs import Job, LatestJob
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.text.language import tr


class FilesAndClipboard:
    def __init__(
        self,
        window: QWidget,
        controller: Controller,
        bar: MessageBar,
        jobs: Jobs,
        show_replays: Callable[[Sequence[Recording | Path]], object],
        show_imports: Callable[[list[Path]], object],
        analyse: Callable[[ToAnalyse], object],
    ) -> None:
        self._window, self._controller, self._bar = window, controller, bar
        self._jobs, self._show_replays, self._show_imports = jobs, show_replays, show_imports
        self._analyse, self._reading = analyse, LatestJob()

    def choose_file(self) -> None:
        kinds = " *".join((POSITION_FILES, *REPLAY_SUFFIXES))
        choose_files_to_open(
            self._window, tr("Boards, screenshots and replays") + f" ({kinds})", self.open_paths
        )

    def open_paths(self, paths: list[Path], *, imports_several: bool = False) -> None:
        """Several replays open as a list. Of several boards, only the first can be played."""
        are_replays = len(paths) > 1 and any(map(labelled_format, paths))
        if any(map(holds_files, paths)) or (are_replays and imports_several):
            self._show_imports(paths)
        elif are_replays:
            self._reading.cancel()
            self._bar.clear_notice()
            self._show_replays(paths)
        else:
            refuse_it = partial(self._refuse, file=paths[0].name)
            self._read(Job(open_file, (paths[0], True), self.show, refuse_it))

    def open_path(self, path: Path) -> None:
        self.open_paths([path])

    def paste(self) -> None:
        self.open_mime_data(QApplication.clipboard().mimeData())

    def open_mime_data(self, data: QMimeData | None) -> None:
        if paths := local_paths(data):
            self.open_paths(paths, imports_several=True)
        elif opener := opener_of(data):
            self._read(Job(opener, (), self.show, self._refuse))
        else:
            warn(self._window, tr("There is no screenshot, board or share code on the clipboard."))

    def copy_code(self) -> None:
        def copy(game: ExportedGame) -> None:
            if game.layout is not None and game.first_cell is not None:
                code = encode_code(SharedGame(game.layout, game.first_cell))
                self._copy(code, lambda: tr("Share code copied."))

        self._disclose(
            tr("This reveals the mines, so the game will become practice and not be ranked."),
            (tr("Reveal the Mines"), copy),
        )

    def copy_board(self) -> None:
        self._with_board(lambda text: self._copy(text, lambda: tr("Board copied.")))

    def save_board(self) -> None:
        def confirm(path: Path) -> None:
            self._bar.notify(lambda: tr("Saved {file}").format(file=path.name))

        def save(text: str) -> None:
            kinds = tr("Boards") + " (*.board)"
            save_to_chosen_file(self._window, kinds, "qtmines.board", text.encode(), confirm)

        self._with_board(save)

    def _read(self, job: Job) -> None:
        self._bar.notify(lambda: tr("Opening…"))
        self._reading.run(self._jobs.run_long, job)

    def show(self, opened: Opened) -> None:
        self._bar.clear_notice()
        if isinstance(opened, Recording):
            self._show_replays([opened])
        elif isinstance(opened, list):
            self._show_replays(opened)
        elif isinstance(setup := setup_for(opened), GameSetup):
            self._controller.start(setup)
        else:
            self._analyse(setup)

    def _refuse(self, refusal: Refusal, file: str | None = None) -> None:
        self._bar.clear_notice()
        is_pasted_nonsense = file is None and refusal.cause is Cause.EMPTY
        refuse(self._window, Refusal(Cause.UNKNOWN_FORMAT) if is_pasted_nonsense else refusal, file)

    def _copy(self, text: str, done: Callable[[], str]) -> None:
        QApplication.clipboard().setText(text)
        self._bar.notify(done)

    def _with_board(self, use: Callable[[str], object]) -> None:
        def whole(game: ExportedGame) -> None:
            use(write_board(Board(game.size, game.layout, game.view)))

        self._disclose(
            tr(
                "The game will become practice and not be ranked: even without its mines, "
                "the position could be analysed elsewhere."
            ),
            (tr("With the Mines"), whole),
            (tr("Without the Mines"), lambda game: whole(game._replace(layout=None))),
        )

    def _disclose(self, warning: str, *ways: tuple[str, Callable[[ExportedGame], object]]) -> None:
        """The first way is taken with no question, where there is no rank to lose."""
        disclose = self._controller.disclose
        if self._controller.state.sharing_costs_the_rank:
            ask(self._window, warning, *((text, partial(disclose, way)) for text, way in ways))
        else:
            disclose(ways[0][1])
