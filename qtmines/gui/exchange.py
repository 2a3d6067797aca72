"""Boards, codes and replays in and out: files, the clipboard, and drops."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.formats.boards import Board, write_board
from qtmines.formats.codes import SharedGame, encode_code
from qtmines.formats.opening import Opened, open_file, open_text
from qtmines.formats.sessions import session_for
from qtmines.gui.dialogs.files import choose_file_to_open, export_evf, save_to_chosen_file
from qtmines.gui.dialogs.messages import ask, refuse, warn
from qtmines.gui.jobs import Job, Worker
from qtmines.gui.live.game import LiveGame
from qtmines.gui.message_bar import MessageBar, Topic
from qtmines.gui.other_windows import OtherWindows
from qtmines.play.recording import Practice, Recording
from qtmines.refusal import Cause, Refusal
from qtmines.storage.store import Result
from qtmines.text.language import tr


class Exchange(QObject):
    def __init__(
        self, window: QWidget, live: LiveGame, bar: MessageBar, others: OtherWindows
    ) -> None:
        super().__init__(window)
        self._window, self._live, self._bar, self._others = window, live, bar, others
        self._worker = Worker(self)

    def choose_file(self) -> None:
        kinds = "*.board *.mine *.mbf *.abf *.avf *.rmv *.mvf *.evf"
        choose_file_to_open(self._window, tr("Boards and replays") + f" ({kinds})", self.open_path)

    def open_path(self, path: Path) -> None:
        self._read(Job(open_file, (path,), self.show, lambda why: self._refuse(why, path.name)))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_path(Path(files[0]))
        elif data and data.text().strip():
            self._read(Job(open_text, (data.text(),), self.show, self._refuse))
        else:
            warn(self._window, tr("There is no share code or board on the clipboard."))

    def show(self, opened: Opened) -> None:
        self._worker.stop()
        self._bar.withdraw(Topic.NOTICE)
        if isinstance(opened, Recording):
            self._others.show_replay(opened)
        else:
            self._live.start(session_for(opened, self._live.session.game.rules))

    def copy_code(self) -> None:
        session = self._live.session
        layout, first = session.game.layout, session.run.first_cell
        if layout is not None and first is not None:
            code = encode_code(SharedGame(layout, first))
            self._reveal_layout(lambda: self._copy(code, lambda: tr("Share code copied.")))

    def copy_board(self) -> None:
        self._with_board(lambda text: self._copy(text, lambda: tr("Board copied.")))

    def save_board(self) -> None:
        def confirm(path: Path) -> None:
            self._bar.notify(lambda: tr("Saved {file}").format(file=path.name))

        def save(text: str) -> None:
            kinds = tr("Boards") + " (*.board)"
            save_to_chosen_file(self._window, kinds, "qtmines.board", text.encode(), confirm)

        self._with_board(save)

    def export_replay(self, result: Result | None) -> None:
        if result is not None:
            export_evf(self._window, self._others.recording_of(result))

    def _read(self, job: Job) -> None:
        self._bar.notify(lambda: tr("Opening…"))
        self._worker.submit(job)

    def _refuse(self, refusal: Refusal, file: str | None = None) -> None:
        self._worker.stop()
        self._bar.withdraw(Topic.NOTICE)
        is_pasted_nonsense = file is None and refusal.cause is Cause.EMPTY
        refuse(self._window, Refusal(Cause.UNKNOWN_FORMAT) if is_pasted_nonsense else refusal, file)

    def _copy(self, text: str, done: Callable[[], str]) -> None:
        QApplication.clipboard().setText(text)
        self._bar.notify(done)

    def _with_board(self, use: Callable[[str], object]) -> None:
        game = self._live.session.game
        board = Board(game.size, game.layout, game.view())
        self._reveal_layout(
            lambda: use(write_board(board)),
            (tr("Without the Mines"), lambda: use(write_board(board._replace(layout=None)))),
        )

    def _reveal_layout(
        self, reveal: Callable[[], object], *instead: tuple[str, Callable[[], object]]
    ) -> None:
        session = self._live.session

        def give_up_the_rank() -> None:
            session.make_practice(Practice.COPIED)
            self._live.show_effect(None)
            reveal()

        if session.is_ranked and session.is_playing:
            question = tr(
                "This reveals the mines, so the game will become practice and not be ranked."
            )
            ask(self._window, question, (tr("Reveal the Mines"), give_up_the_rank), *instead)
        else:
            reveal()
