"""Paints the rounded, outlined background that every card has."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget


def card_painter(
    card: QWidget, edge: QColor, width: float = 1, *, radius: int = 7, inset: float = 1.5
) -> QPainter:
    """Paints a widget as a card, and returns the painter for its content. Use it in `with`.

    A style sheet could draw the same shape, but would stop the card from following the theme.
    """
    palette, painter = card.palette(), QPainter(card)
    is_down = isinstance(card, QAbstractButton) and card.isDown()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, width))
    painter.setBrush(palette.alternateBase() if is_down else palette.base())
    box = QRectF(card.rect()).adjusted(inset, inset, -inset, -inset)
    painter.drawRoundedRect(box, radius, radius)
    return painter
