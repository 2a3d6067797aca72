"""The review beside a replay: the solver's findings, as a list."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QProgressBar,
    QTableWidget,
    QVBoxLayout,
    QWidget,
)

from qtmines.gui.dialogs.parts import list_item, padded, small_list
from qtmines.gui.jobs import Job, Worker
from qtmines.gui.labels import keep_cells_whole, plain_label
from qtmines.gui.replay.seek_bar import MISTAKES
from qtmines.gui.speech import announce
from qtmines.play.recording import Recording
from qtmines.play.review import Finding, Verdict, review
from qtmines.refusal import Refusal
from qtmines.text.hints import cell_name
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal
from qtmines.text.verdicts import explain_judgement, finding_title

_SERIOUS = MISTAKES | {Verdict.FORCED_GUESS, Verdict.TOO_TANGLED}
_FILTERS = (_SERIOUS, _SERIOUS | {Verdict.WASTED}, frozenset(Verdict))
_EXPLANATION_LINES = 9


class ReviewPane(QWidget):
    reviewed = Signal(object)
    chosen = Signal(object)

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self._listed: list[Finding] = []
        self._summary = plain_label(tr("Reviewing…"), wraps=True)
        self._progress = QProgressBar()
        self._filter = QComboBox()
        self._filter.setAccessibleName(tr("Show"))
        self._filter.addItems(
            [tr("Guesses and mistakes"), tr("Wasted clicks too"), tr("Every move")]
        )
        self._list = self._build_list()
        self._explanation = plain_label(wraps=True)
        self._explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        line = self.fontMetrics().lineSpacing()
        self._explanation.setMinimumHeight(_EXPLANATION_LINES * line)
        self.setFixedWidth(25 * line)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(plain_label(tr("Review"), bold=True))
        for widget in (self._summary, self._progress, self._filter, self._list, self._explanation):
            column.addWidget(widget, stretch=widget is self._list)
        self._filter.currentIndexChanged.connect(self._fill_list)
        self._list.itemSelectionChanged.connect(self._show_the_chosen)
        self.worker = Worker(self)
        self.worker.submit(
            Job(review, (recording,), self._take, self._give_up, self._show_progress)
        )

    def choose_the_fatal_move(self) -> None:
        if self._listed and self._listed[-1].was_fatal:
            self._list.selectRow(len(self._listed) - 1)

    def let_go(self) -> None:
        """The replay has moved on from the chosen finding."""
        self._list.clearSelection()

    def _build_list(self) -> QTableWidget:
        table = small_list(tr("Review"), (tr("Time"), tr("Finding"), tr("Cell")), numbers={0})
        table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        for place, widest in ((0, "000.00"), (2, "(00, 00)")):
            table.setColumnWidth(place, self.fontMetrics().horizontalAdvance(padded(widest)) + 10)
        return table

    def _show_progress(self, share: float) -> None:
        self._progress.setValue(round(share * 100))

    def _give_up(self, refusal: Refusal) -> None:
        self._progress.hide()
        self._summary.setText(explain_refusal(refusal))

    def _take(self, findings: list[Finding]) -> None:
        self.worker.stop()
        self.findings = findings
        counts = Counter(finding.judgement.verdict for finding in findings)
        summary = tr(
            "▼ Mistakes: {mistakes}    ● Forced guesses: {forced}\n"
            "Wasted clicks: {wasted}    Certain moves: {certain}"
        )
        self._summary.setText(
            summary.format(
                certain=counts[Verdict.CERTAIN],
                wasted=counts[Verdict.WASTED],
                forced=counts[Verdict.FORCED_GUESS],
                mistakes=sum(counts[verdict] for verdict in MISTAKES),
            )
        )
        self._progress.hide()
        self._fill_list()
        announce(self, self._summary.text)
        self.reviewed.emit(findings)

    def _fill_list(self) -> None:
        wanted = _FILTERS[self._filter.currentIndex()]
        self._list.setRowCount(0)
        self._listed = [finding for finding in self.findings if finding.judgement.verdict in wanted]
        self._list.setRowCount(len(self._listed))
        for row, finding in enumerate(self._listed):
            cell = finding.judgement.cell
            where = cell_name(cell) if cell else ""
            font = self._list.font()
            font.setBold(finding.judgement.verdict in MISTAKES or finding.was_fatal)
            for place, text in enumerate(
                (f"{finding.time_ms / 1000:.2f}", finding_title(finding), where)
            ):
                item = list_item(text, is_number=place == 0)
                if place == 1:
                    item.setFont(font)
                self._list.setItem(row, place, item)
        self._show_the_chosen()

    def _show_the_chosen(self) -> None:
        if chosen := self._list.selectedIndexes():
            finding = self._listed[chosen[0].row()]
            lines = [
                explain_judgement(finding.judgement),
                tr("The board is shown before this move."),
            ]
            if finding.judgement.hint and finding.judgement.hint.known_mines:
                lines.insert(1, tr("The mines that it counts on follow from other numbers."))
            self._explanation.setText(keep_cells_whole("\n".join(lines)))
            announce(self, self._explanation.text)
            self.chosen.emit(finding)
        elif self._listed:
            self._explanation.setText(tr("Choose a finding to see its position."))
        else:
            self._explanation.setText(tr("Nothing to point out."))
