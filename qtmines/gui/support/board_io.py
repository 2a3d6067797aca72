"""Opens, pastes, saves and copies boards, for the game window and the Analysis window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import OpenedContent, open_file, open_text, open_text_or_picture
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.standard_dialogs import local_paths, refuse, save_to_chosen_file, warn
from qtmines.pictures import SUFFIXES, is_picture
from qtmines.play.jobs import Job, LatestJob
from qtmines.text.language import tr

POSITION_FILES = " ".join(
    f"*{suffix}"
    for suffix in (".board", ".mine", ".mbf", ".abf", ".txt", ".csv", ".tsv", *SUFFIXES)
)
_ENCODED = ("image/png", "image/jpeg", "image/webp", "image/bmp")


class BoardIO:
    """Reads a file, the clipboard or a drop in a worker, and passes what it holds to `show`.

    `notify` gets a function that gives a short notice, or None when the notice is to go.
    """

    def __init__(
        self,
        window: QWidget,
        jobs: Jobs,
        show: Callable[[OpenedContent], object],
        notify: Callable[[Callable[[], str] | None], object],
    ) -> None:
        self._window, self._jobs, self._show, self._notify = window, jobs, show, notify
        self._reading = LatestJob()

    def open_path(self, path: Path) -> None:
        self._read(open_file, path, True, file=path.name)

    def open_dropped_paths(self, paths: list[Path]) -> None:
        """Opens the first of the files that were dropped or pasted."""
        self.open_path(paths[0])

    def paste(self) -> None:
        self.open_mime_data(QApplication.clipboard().mimeData())

    def open_mime_data(self, data: QMimeData | None) -> None:
        text = data.text() if data else ""
        if paths := local_paths(data):
            self.open_dropped_paths(paths)
        elif data and (picture := _picture(data)):
            self._read(open_text_or_picture, text, picture)
        elif text.strip():
            self._read(open_text, text, True)
        else:
            warn(self._window, tr("There is no screenshot, board or share code on the clipboard."))

    def cancel(self) -> None:
        self._reading.cancel()
        self._notify(None)

    def copy_board_text(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._notify(lambda: tr("Board copied."))

    def save_board_text(self, text: str, default_name: str) -> None:
        def confirm(path: Path) -> None:
            self._notify(lambda: tr("Saved {file}").format(file=path.name))

        kinds = tr("Boards") + " (*.board)"
        save_to_chosen_file(self._window, kinds, default_name, text.encode(), confirm)

    def _read(
        self, read: Callable[..., OpenedContent], *arguments: object, file: str | None = None
    ) -> None:
        def on_opened(opened: OpenedContent) -> None:
            self._notify(None)
            self._show(opened)

        def on_refusal(refusal: Refusal) -> None:
            self._notify(None)
            if file is None and refusal.cause is Cause.EMPTY:  # its words speak of a file
                refusal = Refusal(Cause.UNKNOWN_FORMAT)
            refuse(self._window, refusal, file)

        self._notify(lambda: tr("Opening…"))
        self._reading.run(self._jobs.run_long, Job(read, arguments, on_opened, on_refusal))


def _picture(data: QMimeData) -> bytes | None:
    """Returns the picture as it came if it can: compressing it would stall the window."""
    for kind in filter(data.formats().__contains__, _ENCODED):
        if is_picture(encoded := bytes(data.data(kind).data())):
            return encoded
    image, unpacked = data.imageData(), QBuffer()
    return bytes(unpacked.data().data()) if image and image.save(unpacked, "BMP") else None
