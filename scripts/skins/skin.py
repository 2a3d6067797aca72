"""An invented game's look: its tiles, colours and characters."""

import colorsys
from collections.abc import Callable
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from scripts.skins import emblems
from scripts.skins.emblems import Colour
from scripts.skins.finishes import finish
from scripts.skins.strokes import written

SIDE = 64
STRAY = "~"
"""Stands for a drawing that means nothing in the game."""

Writer = Callable[[str, Random], Image.Image]

_STYLES = ["bevel", "bevel", "gaps", "gaps", "lines", "checks", "glossy", "floating"]
_USUAL_HUES = {"1": 0.64, "2": 0.33, "3": 0.0, "4": 0.7, "5": 0.02, "6": 0.5}


def luma(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def shifted(colour: Colour, levels: float) -> Colour:
    red, green, blue = (min(255, max(0, round(part + levels))) for part in colour)
    return red, green, blue


def from_hls(hue: float, lightness: float, saturation: float) -> Colour:
    red, green, blue = (round(255 * x) for x in colorsys.hls_to_rgb(hue % 1, lightness, saturation))
    return red, green, blue


class Skin:
    def __init__(self, random: Random, write: Writer = written) -> None:
        self.random, self._write = random, write
        between = random.uniform
        self.style = random.choice(_STYLES)
        self.is_dark = random.random() < 0.3
        lightness = between(0.1, 0.28) if self.is_dark else between(0.72, 0.95)
        self.open = from_hls(random.random(), lightness, random.choice([0, 0.1, 0.4]))
        away = between(0.12, 0.35) * (1 if self.is_dark else -1)
        self.covered = from_hls(random.random(), lightness + away, random.choice([0, 0.3, 0.7]))
        if self.style == "bevel" and random.random() < 0.6:
            self.covered = shifted(self.open, random.choice([0, 0, 10, 20]))
        lighter = luma(self.open) < 45 or (luma(self.open) < 215 and random.random() < 0.4)
        self.ground = shifted(self.open, between(22, 70) * (1 if lighter else -1))
        if self.style == "floating":  # covers on an open ground with no lines
            self.ground = self.open
        self.gap = between(0.015, 0.07) * SIDE
        self.rounding = random.choice([0, 0, 0.06, 0.12, 0.12, 0.25, 0.42]) * SIDE
        self.bevel = between(0.06, 0.14) * SIDE
        self.line = random.choice([2, 3, 4])
        self.check = between(7, 16)
        self.gloss = between(15, 50)
        self.height = between(0.4, 0.7)
        self.offset = between(-0.03, 0.04), between(-0.04, 0.05)
        self.palette = random.choice(["usual", "usual", "usual", "any", "plain"])
        self.tints_tiles = self.style == "gaps" and random.random() < 0.25
        self.has_shadow = random.random() < 0.1
        self.has_outline = random.random() < 0.06
        self.mines_on_covers = random.random() < 0.25
        is_flat = self.style in ("checks", "floating") or random.random() < 0.4
        self._finishes = [finish(random, SIDE) * scale for scale in (0.6 * (not is_flat), 1)]
        self._seed = random.random()
        self._tiles: dict[tuple[str, bool], Image.Image] = {}

    def tile(self, symbol: str, is_odd: bool) -> Image.Image:
        key = symbol, is_odd and self.style == "checks"
        if key not in self._tiles:
            self._tiles[key] = self.new_tile(*key, Random(f"{self._seed}{symbol}"))
        return self._tiles[key]

    def new_tile(self, symbol: str, is_odd: bool, random: Random) -> Image.Image:
        is_covered = symbol in "UF?" or (symbol in "@#" and self.mines_on_covers)
        face = self.covered if is_covered else self.open
        if symbol == "X":
            face = (240, 40, 30)
        elif self.tints_tiles and symbol in "12345678":
            face = from_hls(0.33 - 0.06 * int(symbol), 0.22 if self.is_dark else 0.82, 0.55)
        image = self._bare(shifted(face, -self.check * is_odd), is_covered)
        if (levels := self._finishes[is_covered]).any():
            lit = np.asarray(image) + levels[:, :, None]
            image = Image.fromarray(lit.clip(0, 255).astype(np.uint8))
        if symbol not in "U0":
            self._put(image, self._glyph(symbol, face, random), symbol, random)
        return image

    def _bare(self, face: Colour, is_covered: bool) -> Image.Image:
        image = Image.new("RGB", (SIDE, SIDE), face)
        pen, last = ImageDraw.Draw(image), SIDE - 1
        if self.style == "bevel" and is_covered:
            near, far = self.bevel - 1, SIDE - self.bevel
            pen.rectangle((0, 0, last, last), shifted(face, -64))
            pen.polygon([(0, 0), (last, 0), (0, last)], shifted(face, 62))
            pen.rectangle((near + 1, near + 1, far - 1, far - 1), face)
        elif self.style in ("bevel", "lines"):
            pen.rectangle((0, 0, last, self.line - 1), self.ground)
            pen.rectangle((0, 0, self.line - 1, last), self.ground)
        elif self.style != "checks" and (is_covered or self.style != "floating"):
            if self.style == "glossy":
                for y in range(SIDE):
                    shade = self.gloss * (0.5 - y / SIDE) * (1 if is_covered else -0.3)
                    pen.line((0, y, last, y), shifted(face, shade))
            outside = Image.new("L", image.size, 255)
            box = self.gap, self.gap, last - self.gap, last - self.gap
            ImageDraw.Draw(outside).rounded_rectangle([*map(round, box)], round(self.rounding), 0)
            image.paste(self.ground, mask=outside)
        return image

    def _ink(self, symbol: str, face: Colour, random: Random) -> Colour:
        on_dark = luma(face) < 115
        hue = random.random() if self.palette == "any" else _USUAL_HUES.get(symbol)
        if hue is None or self.palette == "plain" or self.tints_tiles:
            return shifted(
                (0, 0, 0), random.uniform(215, 255) if on_dark else random.uniform(0, 45)
            )
        lightness = random.uniform(0.55, 0.75) if on_dark else random.uniform(0.25, 0.5)
        ink = from_hls(hue + random.gauss(0, 0.02), lightness, random.uniform(0.6, 1))
        while abs(luma(ink) - luma(face)) < 50:
            ink = shifted(ink, 15 if on_dark else -15)
        return ink

    def _glyph(self, symbol: str, face: Colour, random: Random) -> Image.Image:
        ink = self._ink(symbol, face, random)
        if symbol in "F#":
            red = from_hls(random.gauss(0, 0.03), random.uniform(0.4, 0.55), 0.95)
            cloth = red if random.random() < 0.7 and abs(luma(red) - luma(face)) > 20 else ink
            flag = emblems.flag(random, cloth if random.random() < 0.25 else ink, cloth)
            if random.random() < 0.12:
                flag = emblems.outlined(random, flag)
            if symbol == "F":
                return emblems.planted(random, flag, ink) if random.random() < 0.12 else flag
            under = flag if random.random() < 0.4 else emblems.mine(random, ink)
            return emblems.crossed(random, under, ink)
        if symbol in "@X":
            mine = emblems.mine(Random(self._seed + self.height), ink)
            return emblems.outlined(random, mine) if random.random() < 0.15 else mine
        if symbol == STRAY and random.random() < 0.4:
            return emblems.blot(random, ink)
        mask = self._write(symbol, random)
        glyph = Image.new("RGBA", mask.size, ink)
        glyph.putalpha(mask)
        return glyph

    def _put(self, image: Image.Image, glyph: Image.Image, symbol: str, random: Random) -> None:
        height = self.height if symbol.isdigit() else random.uniform(0.4, 0.8)
        height += 0.12 * (symbol in "@X#")
        scale = SIDE * height / max(glyph.size)
        size = max(2, round(glyph.width * scale)), max(2, round(glyph.height * scale))
        glyph = glyph.resize(size, Image.Resampling.BILINEAR)
        left = round((SIDE - size[0]) / 2 + SIDE * self.offset[0])
        top = round((SIDE - size[1]) / 2 + SIDE * self.offset[1])
        if self.has_shadow:
            shadow = Image.new("L", image.size)
            shadow.paste(glyph.getchannel("A").point(lambda x: x // 2), (left + 2, top + 2))
            image.paste((0, 0, 0), mask=shadow.filter(ImageFilter.BoxBlur(1)))
        if self.has_outline:
            for x, y in (-2, 0), (2, 0), (0, -2), (0, 2):
                image.paste("black" if self.is_dark else "white", (left + x, top + y), glyph)
        image.paste(glyph, (left, top), glyph)
