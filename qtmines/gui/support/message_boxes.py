"""Message boxes. Their text is never taken for markup."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMessageBox, QWidget

from qtmines.errors.refusal import Refusal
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
    """Cancel is the default, and does nothing."""
    box = message_box(parent, QMessageBox.Icon.Question, question)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.defaultButton().setIcon(QIcon())
    chosen = {box.addButton(text, QMessageBox.ButtonRole.AcceptRole): do for text, do in answers}

    def follow_the_answer() -> None:
        for button, do in chosen.items():
            if button is box.clickedButton():
                do()

    box.finished.connect(follow_the_answer)
    box.open()


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, tr("qtmines"), "", QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.button(QMessageBox.StandardButton.Ok).setIcon(QIcon())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if parent is None:
        _unparented[:] = [box]  # or it would be collected at once
    return box
