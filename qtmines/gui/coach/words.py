"""An explanation's words as HTML, with a small copy of each mark that they point at."""

from base64 import b64encode
from functools import lru_cache
from html import escape
from math import ceil

from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication, QImage, QPainter, QTextLayout

from qtmines.gui.board.marks import draw_chip
from qtmines.gui.look.theme import Theme
from qtmines.text.pages import Mark, Words

_CHIP_PER_TEXT = 1.25


def illustrated(words: Words, theme: Theme, text_size: int, pixel_ratio: float) -> str:
    ascent = _ascent("".join(part for part in words if isinstance(part, str)), text_size)
    return "".join(
        escape(part)
        if isinstance(part, str)
        else _picture(theme, Mark(*part.mark[:2]), part.shown, text_size, ascent, pixel_ratio)
        for part in words
    )


def _font(text_size: int) -> QFont:
    font = QFont(QGuiApplication.font())
    font.setPixelSize(text_size)
    return font


def _ascent(text: str, text_size: int) -> float:
    """That of the tallest font that the text needs."""
    layout = QTextLayout(text, _font(text_size))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return line.ascent()


@lru_cache(maxsize=256)
def _picture(
    theme: Theme, mark: Mark, words: str, text_size: int, ascent: float, ratio: float
) -> str:
    """The mark and its words are one picture, since Qt may break a line after any picture."""
    font = _font(text_size)
    side, gap = 2 * round(text_size * _CHIP_PER_TEXT / 2), round(text_size / 4)
    # Qt deepens the line for the picture, and then centres the picture in it.
    descent = (side - QFontMetricsF(font).xHeight() / 2) / 2
    baseline = round((side + ascent - descent) / 2)
    font.setBold(True)
    width = side + (gap + ceil(QFontMetricsF(font).horizontalAdvance(words)) if words else 0)
    image = QImage(
        ceil(width * ratio), ceil(side * ratio), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw_chip(painter, theme, mark, image.height())
        painter.scale(ratio, ratio)
        painter.setFont(font)
        painter.setPen(theme.colour("text"))
        painter.drawText(QPointF(side + gap, baseline), words)
    png = QBuffer()
    image.save(png, "PNG")  # type: ignore[call-overload]
    source = f"data:image/png;base64,{b64encode(png.data().data()).decode()}"
    return f'<img src="{source}" width="{width}" height="{side}" style="vertical-align: middle">'
