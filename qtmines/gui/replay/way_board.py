"""One side of the shortest way's window: a board with its clicks drawn on it, and their counts."""

from collections import Counter
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtmines.engine.board import Cell, View, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Size
from qtmines.gui.board.model import BoardModel
from qtmines.gui.board.view import BoardView
from qtmines.gui.board.widget import BoardWidget, MessageStrip
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.look.theme import Theme, draw_fitted
from qtmines.gui.services import Services
from qtmines.gui.support.callbacks import guarded
from qtmines.gui.support.labels import plain_label, usual_line
from qtmines.gui.support.layouts import STRETCH, Gap, Stretch, hbox, vbox
from qtmines.play.detours import Area, Click, Detour
from qtmines.text.figures import SEPARATOR
from qtmines.text.shortest_way import action_name, click_count

_TRAIL_CLICKS = 6
_VEIL_OPACITY = 0.72


class WayBoard(QWidget):
    """Shows the board after some of its clicks: all of them, or those in one area."""

    cell_picked = Signal(object)

    def __init__(self, name: str, size: Size, services: Services) -> None:
        super().__init__()
        self.name = name
        self.model = BoardModel(VisibleBoard(size))
        self.view = BoardView(self.model, services)
        self.view.setObjectName("replay-board")
        self.view.setAccessibleName(name)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.picker = self._pick
        self.view.overlays.append(self._paint)
        self.title = plain_label(name, bold=True)
        self.key = {action: _KeyEntry(action, services.appearance) for action in (*Action, None)}
        self.drawn: list[Click] = []
        self._clicks: list[Click] = []
        self._first = self._last = self.model.board.view()
        self._detours: list[Detour] = []
        self._chosen: Detour | None = None
        key = hbox(STRETCH, *self.key.values(), STRETCH, spacing=usual_line(self) * 2 // 3)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        vbox(self.title, Stretch(_FittedBoard(self.view)), key, on=self, margins=0)
        self.key[None].hide()

    @property
    def steps(self) -> int:
        return len(self._clicks)

    def set_clicks(
        self, start: View, clicks: list[Click], detours: list[Detour], chosen: Detour | None
    ) -> None:
        places = [
            n for n, click in enumerate(clicks) if not chosen or chosen.area.holds(click.cell)
        ]
        views = [start, *(click.view for click in clicks)]
        self._clicks = [clicks[place] for place in places]
        self._first, self._last = views[places[0] if places else -1], views[-1]
        self._detours, self._chosen = detours, chosen
        self.title.setText(SEPARATOR.join((self.name, click_count(self.steps))))
        self.key[None].setVisible(any(click.action is None for click in clicks))

    def show_step(self, step: int) -> None:
        self.drawn = self._clicks[:step]
        view = self.drawn[-1].view if self.drawn else self._first
        self.model.cells_changed(self.model.board.show(view if step < self.steps else self._last))
        counts = Counter(click.action for click in self.drawn)
        for action, entry in self.key.items():
            entry.show_count(counts[action])
        self.view.viewport().update()

    def _pick(self, move: Move) -> bool:
        self.cell_picked.emit(move.cell)
        return True

    def _box_of(self, area: Area) -> QRect:
        first, last = (self.view.box_of((area.rows[end], area.columns[end])) for end in (0, -1))
        return first.united(last)

    def _paint(self, painter: QPainter, _dirty: QRect) -> None:
        theme, is_at_the_end = self.view.appearance.theme, len(self.drawn) == self.steps
        if self._chosen:
            veil = theme.colour("window")
            veil.setAlphaF(_VEIL_OPACITY)
            painter.setClipRegion(
                QRegion(self.view.rect()) - QRegion(self._box_of(self._chosen.area))
            )
            painter.fillRect(self.view.rect(), veil)
            painter.setClipping(False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        counts = Counter((action, cell) for action, cell, _ in self.drawn)
        for (action, cell), count in sorted(counts.items(), key=lambda each: not each[0][0]):
            if cell is not None and action is not Action.MARK:
                _draw_click(painter, theme, action, QRectF(self.view.box_of(cell)), count)
        for detour in [self._chosen] if self._chosen else self._detours:
            self._draw_outline(painter, theme, detour)
        if not is_at_the_end:
            cells = [click.cell for click in self.drawn[-_TRAIL_CLICKS:] if click.cell]
            self._draw_trail(painter, theme, cells)

    def _draw_outline(self, painter: QPainter, theme: Theme, detour: Detour) -> None:
        colour = theme.letter_colour(detour.letter)
        box = QRectF(self._box_of(detour.area)).adjusted(1, 1, -1, -1)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (QPen(theme.colour("paper"), 3.5), QPen(colour, 2)):
            painter.setPen(pen)
            painter.drawRoundedRect(box, 3, 3)
        tag = QRectF(0, 0, usual_line(self), usual_line(self))
        reach = tag.width() / 2
        tag.moveCenter(QPointF(max(box.left(), reach), max(box.top(), reach)))
        painter.setPen(theme.colour("paper"))
        painter.setBrush(colour)
        painter.drawRoundedRect(tag, 3, 3)
        draw_fitted(painter, tag, detour.letter, theme.colour("paper"), height_share=0.8)

    def _draw_trail(self, painter: QPainter, theme: Theme, cells: list[Cell]) -> None:
        boxes, colour = [QRectF(self.view.box_of(cell)) for cell in cells], theme.colour("cursor")
        for age, (start, end) in enumerate(pairwise(boxes), 1):
            colour.setAlphaF(0.7 * age / len(boxes))
            painter.setPen(QPen(colour, 2))
            painter.drawLine(start.center(), end.center())
        if boxes:
            self.view.delegate.paint_cursor(painter, boxes[-1])


def _draw_click(
    painter: QPainter, theme: Theme, action: Action | None, box: QRectF, count: int = 1
) -> None:
    """Draws a ring for an open, a square for a chord, and a corner's cross or count for waste."""
    side = box.width()
    if action is Action.MARK:
        painter.fillRect(box, theme.colour("covered"))
        theme.draw_sprite(painter, "flag", box)
    elif action is None:
        badge = QRectF(0, 0, side * 0.52, side * 0.52)
        badge.moveBottomRight(box.bottomRight())
        _draw_waste(painter, theme, badge, count)
    else:
        colour = theme.colour("number_2" if action is Action.OPEN else "proof")
        tint, inset = QColor(colour), side / 12
        tint.setAlphaF(0.16)
        painter.setPen(QPen(colour, max(1.3, side / 16)))
        painter.setBrush(tint)
        radius = side / 2 if action is Action.OPEN else side / 12
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def _draw_waste(painter: QPainter, theme: Theme, badge: QRectF, count: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour("mark_mine"))
    painter.drawEllipse(badge)
    if count > 1:
        draw_fitted(painter, badge, str(count), theme.colour("paper"), height_share=0.85)
    else:
        inset = badge.width() * 0.32
        cross = badge.adjusted(inset, inset, -inset, -inset)
        painter.setPen(QPen(theme.colour("paper"), badge.width() / 8))
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())


class _KeyEntry(QWidget):
    """Shows how one sort of click is drawn, beside its name and count."""

    def __init__(self, action: Action | None, appearance: Appearance) -> None:
        super().__init__()
        self._action, self._appearance = action, appearance
        self.label = plain_label()
        hbox(Gap(usual_line(self) + 4), self.label, on=self, margins=0, spacing=0)
        self.show_count(999)
        self.label.setMinimumWidth(self.label.sizeHint().width())  # or the row would shift
        self.show_count(0)

    def show_count(self, count: int) -> None:
        self.label.setText(f"{action_name(self._action)} {count}")

    @guarded
    def paintEvent(self, _event: QPaintEvent) -> None:
        side, theme = usual_line(self), self._appearance.theme
        box = QRectF(0, (self.height() - side) / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._action is None:
                _draw_waste(painter, theme, box.adjusted(1, 1, -1, -1), 1)
            else:
                _draw_click(painter, theme, self._action, box)


class _FittedBoard(QWidget):
    """Keeps a board with no header as large as fits."""

    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self._board = BoardWidget(view, MessageStrip(), has_frame=False)
        self._board.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        rows, columns, _ = self._board.model.size
        return QSize(columns, rows) * 4

    def resizeEvent(self, _event: QResizeEvent) -> None:
        board, (rows, columns, _) = self._board, self._board.model.size
        most = min(self.width() // columns, self.height() // rows)
        board.set_side(next(filter(board.is_sharp, range(most, 0, -1)), 1))
        board.move((self.width() - board.width()) // 2, (self.height() - board.height()) // 2)
