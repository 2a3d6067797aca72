"""Message boxes and file choosers. Each opens without a nested event loop, and calls back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from qtmines.errors.refusal import Refusal
from qtmines.storage.files import write_file
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal

_unparented: list[QMessageBox] = []


def inform(parent: QWidget, text: str) -> None:
    message_box(parent, QMessageBox.Icon.Information, text).open()


def warn(parent: QWidget | None, text: str) -> None:
    message_box(parent, QMessageBox.Icon.Warning, text).open()


def refuse(parent: QWidget, refusal: Refusal, file: str | None = None) -> None:
    warn(parent, explain_refusal(refusal, file))


def ask(parent: QWidget, question: str, *answers: tuple[str, Callable[[], object]]) -> None:
    """Each answer is a button's text and its action. Cancel is the default, and does nothing."""
    box = message_box(parent, QMessageBox.Icon.Question, question)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.defaultButton().setIcon(QIcon())
    chosen = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): do for text, do in answers}

    def on_finished() -> None:
        for button, do in chosen.items():
            if button is box.clickedButton():
                do()

    box.finished.connect(on_finished)
    box.open()


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    """Returns a box that is not open yet. Its text is never taken for markup."""
    box = QMessageBox(icon, tr("qtmines"), "", QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.button(QMessageBox.StandardButton.Ok).setIcon(QIcon())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if parent is None:
        _unparented[:] = [box]  # or it would be collected at once
    return box


def choose_file_to_open(parent: QWidget, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, tr("Open"), f"{kinds};;" + tr("All files") + " (*)", then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_files_to_open(parent: QWidget, kinds: str, then: Callable[[list[Path]], object]) -> None:
    def on_chosen(_first: Path) -> None:
        then([*map(Path, dialog.selectedFiles())])

    dialog = _chooser(parent, tr("Open"), f"{kinds};;" + tr("All files") + " (*)", on_chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def choose_folder(parent: QWidget, then: Callable[[Path], object], title: str = "") -> None:
    dialog = _chooser(parent, title or tr("Open"), "", then)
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
