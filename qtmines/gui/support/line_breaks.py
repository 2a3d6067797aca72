"""Breaks the lines of rich text so that a small picture stays with the words around it."""

from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtGui import QFont, QTextCursor, QTextDocument

_PICTURE, _NEW_LINE, _NO_BREAK_SPACE = "\ufffc", "\u2028", "\u00a0"
_CLAUSE_ENDS = "，。：；！？"
_MOST_MOVED_DOWN = 6
"""So many Chinese characters may move down to keep their clause whole, even if it adds a line."""


def with_good_breaks(html: str, font: QFont, width: int) -> str:
    """Qt breaks a line at either side of any picture, even before a full stop. This does not."""
    document = QTextDocument(defaultFont=font, documentMargin=0, textWidth=width)
    document.setHtml(html)
    line = 1
    while line < len(starts := _line_starts(document)):
        start, end = starts[line - 1 : line + 1]
        text = document.toRawText()
        place = _last_good_break(text, start, end, most_moved=(end - start) * 2 // 3)
        is_moved = place != end
        if is_moved and len(_line_starts(_broken_at(document.clone(), place, end))) > len(starts):
            place = _last_good_break(text, start, end, _MOST_MOVED_DOWN)
        _broken_at(document, place, end)
        line += 1
    return document.toHtml() if _NEW_LINE in document.toRawText() else html


def _broken_at(document: QTextDocument, place: int, line_end: int) -> QTextDocument:
    if place != line_end:
        cursor = QTextCursor(document)
        cursor.setPosition(place)
        cursor.insertText(_NEW_LINE)
    return document


def _line_starts(document: QTextDocument) -> list[int]:
    document.size()  # which lays it out
    layout = document.firstBlock().layout()
    return [layout.lineAt(line).textStart() for line in range(layout.lineCount())]


def _last_good_break(text: str, start: int, end: int, most_moved: int) -> int:
    for place in range(end, max(start, end - most_moved - 1), -1):
        if text[place - 1] in _CLAUSE_ENDS:
            return place
    breaks = QTextBoundaryFinder(
        QTextBoundaryFinder.BoundaryType.Line, text.replace(_PICTURE, _NO_BREAK_SPACE)
    )
    breaks.setPosition(end + 1)
    place = breaks.toPreviousBoundary()
    return place if place > start else end
