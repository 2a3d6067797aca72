"""File choosers."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from qtmines.formats.evf import write_evf
from qtmines.formats.files import write_file
from qtmines.gui.dialogs.messages import refuse
from qtmines.play.recording import Recording
from qtmines.refusal import Refusal
from qtmines.text.language import tr


def choose_file_to_open(parent: QWidget, kinds: str, then: Callable[[Path], object]) -> None:
    dialog = _chooser(parent, tr("Open"), f"{kinds};;" + tr("All files") + " (*)", then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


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

    dialog = _chooser(parent, tr("Save"), kinds, save)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def export_evf(parent: QWidget, recording: Recording) -> None:
    try:
        data = write_evf(recording)
    except Refusal as refusal:
        refuse(parent, refusal)
        return
    rows, columns, mines = recording.kind.size
    name = f"{rows}x{columns}-{mines}-{recording.elapsed_ms}ms.evf"
    save_to_chosen_file(parent, tr("EVF replays") + " (*.evf)", name, data)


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
