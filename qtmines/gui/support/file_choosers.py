"""File choosers."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from qtmines.errors.refusal import Refusal
from qtmines.gui.support.message_boxes import refuse
from qtmines.storage.files import write_file
from qtmines.text.language import tr


def choose_file_to_open(parent: QWidget, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, tr("Open"), f"{kinds};;" + tr("All files") + " (*)", then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_files_to_open(parent: QWidget, kinds: str, then: Callable[[list[Path]], object]) -> None:
    def take_all(_first: Path) -> None:
        then([*map(Path, dialog.selectedFiles())])

    dialog = _chooser(parent, tr("Open"), f"{kinds};;" + tr("All files") + " (*)", take_all)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def choose_folder(parent: QWidget, then: Callable[[list[Path]], object], title: str = "") -> None:
    dialog = _chooser(parent, title or tr("Open"), "", lambda folder: then([folder]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def local_paths(data: QMimeData | None) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []


def save_to_chosen_file(
    parent: QWidget,
    kinds: str,
    name: str,
    data: bytes,
    then: Callable[[Path], object] | None = None,
) -> None:
    def save(path: Path) -> None:
        try:
            write_file(path, data)
        except Refusal as refusal:
            refuse(parent, refusal, path.name)
        else:
            if then is not None:
                then(path)

    choose_file_to_save(parent, kinds, name, save)


def choose_file_to_save(
    parent: QWidget, kinds: str, name: str, then: Callable[[Path], object]
) -> None:
    dialog = _chooser(parent, tr("Save"), kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def _chooser(
    parent: QWidget, title: str, kinds: str, then: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, "", kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    # Qt's own Chinese lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("File type:"))
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
