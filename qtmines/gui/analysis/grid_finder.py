"""The page on which a picture is read again, within corners that the player gives."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.screenshots import Screenshot, sketch_of
from qtmines.gui.analysis.card import Card, Tone
from qtmines.gui.analysis.corners import CornerCanvas
from qtmines.gui.analysis.screenshot import box_of
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.labels import plain_label
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.pictures import Box, Corners, PictureReading, read_picture
from qtmines.play.jobs import Job, LatestJob
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal


class GridFinder(QWidget):
    read = Signal(object)
    """Carries the screenshot, with its new reading."""
    left = Signal()

    def __init__(self, appearance: Appearance, jobs: Jobs, column_width: int) -> None:
        super().__init__()
        self._jobs, self._reading = jobs, LatestJob()
        self._screenshot: Screenshot | None = None
        self.canvas = CornerCanvas(appearance)
        self.card = Card(appearance, scale=1.1, lines=7)
        self.card.setFixedWidth(column_width)
        self.rows, self.columns = self._count(VIEW_LIMITS.rows), self._count(VIEW_LIMITS.columns)
        counts = QGridLayout()
        for row, (name, box) in enumerate(
            ((tr("&Rows"), self.rows), (tr("Co&lumns"), self.columns))
        ):
            counts.addWidget(label := plain_label(name), row, 0)
            counts.addWidget(box, row, 1)
            label.setBuddy(box)
        counts.setColumnStretch(2, 1)
        column, whole = QVBoxLayout(), QHBoxLayout(self)
        column.addWidget(self.card)
        column.addLayout(counts)
        column.addStretch()
        whole.setSpacing(12)
        whole.addWidget(self.canvas, stretch=1)
        whole.addLayout(column)
        self.canvas.settled.connect(self._read)

    def begin(self, screenshot: Screenshot, *, is_unsure: bool) -> None:
        self._screenshot, reading = screenshot, screenshot.reading
        self.canvas.begin(screenshot.pixels, box_of(reading) if reading else None)
        self.rows.setValue(0)
        self.columns.setValue(0)
        self.canvas.setFocus()
        text = tr(
            "Drag the corners onto the outer corners of the cells. Or move one with the arrows "
            "(finely with Shift), and take the other with Space."
        )
        headline = tr("The grid is unsure") if is_unsure else tr("Show where the grid is")
        self._say(headline if reading else tr("No board was found"), Tone.DOUBT, text)

    def stop(self) -> None:
        self._reading.cancel()

    def _count(self, most: int) -> QSpinBox:
        box = QSpinBox()
        box.setRange(0, most)
        box.setSpecialValueText(tr("Automatic"))
        box.valueChanged.connect(self._show_the_lines)
        return box

    def _show_the_lines(self) -> None:
        self.canvas.show_lines(self.rows.value(), self.columns.value())

    def _read(self) -> None:
        if (screenshot := self._screenshot) is None:
            return

        def deliver(reading: PictureReading) -> None:
            if sketch_of(reading).is_grid_unsure:
                self._say_why_not(Refusal(Cause.NO_BOARD_IN_PICTURE))
            else:
                self.read.emit(screenshot._replace(reading=reading))

        box = self.canvas.box
        edges = Box(box.left(), box.top(), box.right(), box.bottom())
        corners = Corners(edges, self.rows.value() or None, self.columns.value() or None)
        self._say(tr("Reading…"), Tone.PLAIN, "")
        job = Job(read_picture, (screenshot.data, corners), deliver, self._say_why_not)
        self._reading.run(self._jobs.run_long, job)

    def _say_why_not(self, refusal: Refusal) -> None:
        text = tr("Move the corners closer, or give the numbers of rows and columns.")
        is_not_found = refusal.cause is Cause.NO_BOARD_IN_PICTURE
        self._say(
            tr("No board was found there"),
            Tone.BAD,
            text if is_not_found else explain_refusal(refusal),
        )

    def _say(self, headline: str, tone: Tone, text: str) -> None:
        buttons = (
            PaneButton(tr("Read It (Enter)"), self._read),
            PaneButton(tr("Cancel"), self.left.emit),
        )
        self.card.show_headline(headline, tone)
        self.card.show_message(Message(text, buttons=buttons))
