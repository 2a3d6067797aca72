"""Themes: colours from resources/themes, and the vector art and lettering drawn in them."""

import json
from functools import cached_property
from pathlib import Path
from string import Template

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtSvg import QSvgRenderer

from qtmines.system.installation import resource

_PALETTE = {
    "Window": "window",
    "WindowText": "text",
    "Base": "base",
    "AlternateBase": "window",
    "Text": "text",
    "PlaceholderText": "muted",
    "Button": "button",
    "ButtonText": "text",
    "ToolTipBase": "base",
    "ToolTipText": "text",
    "Highlight": "highlight",
    "Accent": "highlight",
    "HighlightedText": "highlighted_text",
}
_GREYED_OUT = ("WindowText", "Text", "ButtonText")
_LETTERS = 6
_TINT = 0.14


class Theme:
    """Gives the colours of one theme by name, and draws its tiles and sprites."""

    def __init__(self, name: str) -> None:
        self.name = name
        data = json.loads(_text(f"{name}.json"))
        self.tiles: str = data["tiles"]
        self._has_outlined_controls: bool = data["outlined_controls"]
        self._colours: dict[str, str] = json.loads(_text("art", "marks.json")) | data["colours"]
        self._tiles = Template(_text("art", f"tiles-{self.tiles}.svg"))
        self._sprite_art, self._values = Template(_text("art", "sprites.svg")), data | self._colours
        self._sprites = _renderer(self._sprite_art, self._values)
        self._marks: dict[str, QSvgRenderer] = {}

    def colour(self, name: str) -> QColor:
        return QColor(self._colours[name])

    def odds_colour(self, chance: float) -> QColor:
        """Risk grows fastest in the low tens of percent, so that is where the middle shade is."""
        middle = 0.3
        if chance < middle:
            # A step at the first risk sets the safe cells apart.
            share = 0.45 + 0.55 * chance / middle if chance else 0
            return blend(self.colour("odds_safe"), self.colour("odds_even"), share)
        share = (chance - middle) / (1 - middle)
        return blend(self.colour("odds_even"), self.colour("odds_mine"), share)

    def palette(self) -> QPalette:
        palette = QPalette(self.colour("button"), self.colour("window"))
        for role, name in _PALETTE.items():
            palette.setColor(QPalette.ColorRole[role], self.colour(name))
        grey = self.colour("disabled")
        for role in _GREYED_OUT:
            palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], grey)
        return palette

    def style_sheet(self) -> str:
        if not self._has_outlined_controls:
            return ""
        art = Path(resource("themes", "art")).resolve().as_posix()
        return Template(_text("art", "outlined-controls.qss")).substitute(self._colours, art=art)

    def draw_tile(self, painter: QPainter, tile: str, pixels: int) -> None:
        line, bevel = max(1, round(pixels / 30)), max(1, round(pixels / 10))
        lengths = {
            "size": pixels,
            "line": line,
            "bevel": bevel,
            "after_line": pixels - line,
            "inside_line": pixels - 2 * line,
            "above_lip": pixels - 4 * line,
            "inside_bevel": pixels - 2 * bevel,
        }
        tiles = _renderer(self._tiles, {**self._colours, **lengths})
        tiles.render(painter, tile, QRectF(0, 0, pixels, pixels))

    def draw_sprite(self, painter: QPainter, sprite: str, box: QRectF) -> None:
        self._sprites.render(painter, sprite, box)

    def draw_in_ink(self, painter: QPainter, sprite: str, box: QRectF) -> None:
        """Draws a sprite dark enough for the pale background of a mark, in any theme."""
        self._inked_sprites.render(painter, sprite, box)

    def letter_colour(self, letter: str) -> QColor:
        """Returns the colour of the cells that a hint names by this letter."""
        return self.colour(
            f"letter_{(ord(letter) - ord('A')) % _LETTERS + 1}" if letter else "no_letter"
        )

    def marks(self, letter: str) -> QSvgRenderer:
        if letter not in self._marks:
            strong = self.letter_colour(letter)
            tint = blend(self.colour("paper"), strong, _TINT)
            values = self._values | {"strong": strong.name(), "tint": tint.name()}
            self._marks[letter] = _renderer(Template(_text("art", "marks.svg")), values)
        return self._marks[letter]

    @cached_property
    def _inked_sprites(self) -> QSvgRenderer:
        inked = ("pole", *(f"number_{number}" for number in range(1, 9)))
        colours = dict.fromkeys(inked, self._colours["ink"]) | {"flag": self._colours["mark_mine"]}
        return _renderer(self._sprite_art, self._values | colours)


def blend(first: QColor, second: QColor, share: float) -> QColor:
    channels = (QColor.red, QColor.green, QColor.blue)
    return QColor(*(round(part(first) * (1 - share) + part(second) * share) for part in channels))


def _text(*parts: str) -> str:
    return Path(resource("themes", *parts)).read_text(encoding="utf-8")


def _renderer(art: Template, values: dict[str, object]) -> QSvgRenderer:
    return QSvgRenderer(art.substitute(values).encode())


def draw_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: QColor,
    *,
    height_share: float = 1,
    bold: bool = True,
) -> None:
    """Draws short text in the middle of the box, as large as fits."""
    font = painter.font()
    font.setBold(bold)
    for size in range(max(4, round(box.height() * height_share)), 3, -1):
        font.setPixelSize(size)
        painter.setFont(font)
        if painter.fontMetrics().horizontalAdvance(text) <= box.width():
            break
    painter.setPen(colour)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
