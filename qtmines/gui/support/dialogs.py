"""What the dialogs have in common."""

from collections.abc import Callable, Container, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QHeaderView,
    QProgressBar,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from qtmines.engine.kinds import Kind
from qtmines.gui.board.model import Index
from qtmines.gui.support.key_places import ShortcutsByPlace
from qtmines.gui.support.labels import plain_label
from qtmines.gui.support.text_sizes import text_height, usual_line
from qtmines.text.glossary import term_meanings
from qtmines.text.language import tr
from qtmines.text.names import kind_name

_Standard = QDialogButtonBox.StandardButton
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shortcuts_by_place = ShortcutsByPlace(self)

    def refresh(self) -> None:
        """A game was stored. Those that list games show it."""

    def showEvent(self, event: QShowEvent) -> None:
        self._shortcuts_by_place.watch()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _is_held_enter(event):
            super().keyPressEvent(event)

    def ok_and_cancel(self) -> QDialogButtonBox:
        return self._button_box(_Standard.Ok | _Standard.Cancel)

    def button_row(self, *buttons: QWidget) -> QHBoxLayout:
        """With Close at the right."""
        row = QHBoxLayout()
        row.setSpacing(6)
        for widget in buttons:
            row.addWidget(widget)
        row.addStretch()
        row.addWidget(self._button_box(_Standard.Close))
        return row

    def resize_within_screen(self, width: int, height: int) -> None:
        room = self.screen().availableGeometry()
        self.resize(min(width, room.width() - 16), min(height, room.height() - 48))

    def _button_box(self, buttons: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
        box = QDialogButtonBox(buttons)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        for each in box.buttons():
            each.setIcon(QIcon())
        if close := box.button(_Standard.Close):
            close.setAutoDefault(False)  # Enter belongs to the list that has the focus
        return box


class ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, words: str, steps: int) -> None:
        super().__init__(parent, title)
        self.words, self.bar = plain_label(words), QProgressBar(maximum=steps, value=0)
        self.bar.setAccessibleName(title)
        self.bar.setMinimumWidth(20 * usual_line(self))
        column = QVBoxLayout(self)
        column.addWidget(self.words)
        column.addWidget(self.bar)
        column.addWidget(self._button_box(_Standard.Cancel))


def _is_held_enter(event: QEvent) -> bool:
    """It was pressed for the window before this one."""
    return isinstance(event, QKeyEvent) and event.isAutoRepeat() and event.key() in _ENTER


class _NoHeldEnter(QObject):
    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        return _is_held_enter(event)


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses it while it has the focus, though it is never the dialog's default."""
        if event.key() in _ENTER and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, do: Callable[[], object]) -> QPushButton:
    widget = _Button(text)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: do())
    return widget


def form() -> QFormLayout:
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def padded(text: str) -> str:
    """Keeps a right-aligned column clear of the next. A style sheet would freeze the palette."""
    return f"\u2002{text}\u2002"


class _PaddedText(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = padded(option.text)


def list_item(text: str, *, is_number: bool) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(RIGHT if is_number else LEFT)
    return item


def small_list(name: str, headings: Sequence[str], numbers: Container[int]) -> QTableWidget:
    table = QTableWidget(0, len(headings))
    as_plain_list(table)
    table.setAccessibleName(name)
    for place, heading in enumerate(headings):
        item = list_item(padded(heading), is_number=place in numbers)
        item.setToolTip(term_meanings().get(heading, ""))
        table.setHorizontalHeaderItem(place, item)
    return table


def as_plain_list(table: QTableView) -> None:
    table.setItemDelegate(_PaddedText(table))
    table.installEventFilter(_NoHeldEnter(table))
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setAlternatingRowColors(True)
    table.verticalHeader().hide()
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.verticalHeader().setDefaultSectionSize(
        max(usual_line(table) + 10, text_height(table) + 4)
    )
    table.horizontalHeader().setHighlightSections(False)


class KindChooser(QComboBox):
    def __init__(self, first: Kind) -> None:
        super().__init__()
        self.setAccessibleName(tr("Board"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._kinds = [first]
        self.addItem(kind_name(first))

    @property
    def kind(self) -> Kind:
        return self._kinds[self.currentIndex()]

    def choose(self, kind: Kind) -> None:
        self.offer([*self._kinds, kind])
        self.setCurrentIndex(self._kinds.index(kind))

    def offer(self, kinds: list[Kind]) -> None:
        """The chosen kind stays on offer, and stays chosen."""
        chosen = self.kind
        self._kinds = sorted({chosen, *kinds}, key=Kind.menu_order)
        self.blockSignals(True)
        self.clear()
        self.addItems([kind_name(kind) for kind in self._kinds])
        self.setCurrentIndex(self._kinds.index(chosen))
        self.blockSignals(False)
