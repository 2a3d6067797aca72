"""Digits and the question mark as pen strokes, in a new hand for each random state."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

from qtmines.gui.board.header import LIT_SEGMENTS

Point = tuple[float, float]
Stroke = list[Point]
"""Points in a unit square, y down."""

_CANVAS = 72
_SEGMENT_ENDS = {
    "a": [(0, 0), (1, 0)],
    "b": [(1, 0), (1, 0.5)],
    "c": [(1, 0.5), (1, 1)],
    "d": [(0, 1), (1, 1)],
    "e": [(0, 0.5), (0, 1)],
    "f": [(0, 0), (0, 0.5)],
    "g": [(0, 0.5), (1, 0.5)],
}


class Hand:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.between = random.uniform
        self.squareness = random.choice([2, 2, 2, 2.4, 3, 4, 7])

    def sometimes(self, chance: float) -> bool:
        return self.random.random() < chance

    def arc(self, box: tuple[float, float, float, float], start: float, end: float) -> Stroke:
        """Degrees go clockwise from three o'clock."""
        left, top, right, bottom = box

        def along(low: float, high: float, wave: float) -> float:
            bent = math.copysign(abs(wave) ** (2 / self.squareness), wave)
            return low + (high - low) * (1 + bent) / 2

        angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
        return [(along(left, right, math.cos(a)), along(top, bottom, math.sin(a))) for a in angles]

    def one(self) -> list[Stroke]:
        stem = self.between(0.48, 0.6)
        strokes = [[(stem, 0.0), (stem, 1.0)]]
        if self.sometimes(0.92):
            strokes.append([(stem, 0), (self.between(-0.1, 0.3), self.between(0.02, 0.36))])
            if self.sometimes(0.55):
                reach = self.between(0.3, 0.55)
                strokes.append([(stem - reach, 1), (stem + reach, 1)])
        return strokes

    def two(self) -> list[Stroke]:
        bowl = self.between(0.42, 0.62)
        head = self.arc((0.02, 0, 0.97, bowl), self.between(160, 225), self.between(375, 410))
        knee = [(self.between(0, 0.25), self.between(0.62, 0.85))] * self.sometimes(0.5)
        serif = [(1.0, 0.82)] * self.sometimes(0.15)
        return [[*head, *knee, (0, 1), (1, 1), *serif]]

    def three(self) -> list[Stroke]:
        waist, tongue = self.between(0.42, 0.52), self.between(0.2, 0.45)
        belly = [(tongue, waist), *self.arc((0, waist, 1, 1), 270, self.between(485, 535))]
        if self.sometimes(0.15):
            return [[(0.05, 0), (0.92, 0), *belly]]
        if self.sometimes(0.25):
            top, bottom = self.arc((0, 0, 1, waist), 270, 450), self.arc((0, waist, 1, 1), 270, 450)
            return [[(0, 0), *top, (tongue, waist), *bottom, (0, 1)]]
        return [
            self.arc((0.04, 0, self.between(0.88, 1), waist), self.between(185, 235), 450),
            belly,
        ]

    def four(self) -> list[Stroke]:
        stem, bar = self.between(0.68, 0.88), self.between(0.45, 0.78)
        if self.sometimes(0.6):
            return [
                [(stem, 1), (stem, 0), (stem - self.between(0, 0.15), 0), (0, bar), (1.05, bar)]
            ]
        top = self.random.choice([0, 0, self.between(0, 0.4)])
        return [[(self.between(0, 0.45), 0), (0, bar), (1, bar)], [(stem, top), (stem, 1)]]

    def five(self) -> list[Stroke]:
        waist, back = self.between(0.34, 0.48), self.between(0, 0.2)
        roof = [(self.between(0.85, 1), 0), (back, 0), (back / 3, waist + self.between(0, 0.08))]
        if self.sometimes(0.3):
            return [[*roof, *self.arc((0, waist, 1, 1), 270, 450), (0, 1)]]
        return [[*roof, *self.arc((-0.05, waist, 1, 1), 245, self.between(485, 525))]]

    def six(self) -> list[Stroke]:
        waist = self.between(0.35, 0.48)
        loop, side = self.arc((0, waist, 1, 1), 0, 360), (0, (1 + waist) / 2)
        if self.sometimes(0.2):
            return [loop, [(self.between(0.5, 0.75), 0), (0.06, waist + 0.15)]]
        right = self.between(1, 1.35)
        end = self.between(280, 330 if right < 1.15 else 295)
        return [loop, [side, *self.arc((0, 0, right, self.between(0.5, 1)), 180, end)]]

    def seven(self) -> list[Stroke]:
        serif = [(0.0, 0.18)] * self.sometimes(0.2)
        knee = [(self.between(0.55, 1), self.between(0.2, 0.45))] * self.sometimes(0.4)
        return [[*serif, (0, 0), (1, 0), *knee, (self.between(0.2, 0.55), 1)]]

    def eight(self) -> list[Stroke]:
        waist, inset = self.between(0.43, 0.5), self.between(0, 0.1)
        return [self.arc((inset, 0, 1 - inset, waist), 0, 360), self.arc((0, waist, 1, 1), 0, 360)]

    def question(self) -> list[Stroke]:
        head = self.arc((0, 0, 1, self.between(0.35, 0.48)), self.between(170, 225), 405)
        stem = self.between(0.4, 0.52)
        return [[*head, (stem, 0.5), (stem, self.between(0.52, 0.66))], [(stem, 0.99), (stem, 1)]]

    def scribble(self) -> list[Stroke]:
        def point() -> Point:
            return self.random.random(), self.random.random()

        if self.sometimes(0.2):
            return [self.arc((0, 0, 1, 1), 0, 360)]
        count = self.random.randint
        return [[point() for _ in range(count(2, 4))] for _ in range(count(2, 3))]


_WRITERS: dict[str, Callable[[Hand], list[Stroke]]] = {
    "1": Hand.one,
    "2": Hand.two,
    "3": Hand.three,
    "4": Hand.four,
    "5": Hand.five,
    "6": Hand.six,
    "7": Hand.seven,
    "8": Hand.eight,
    "?": Hand.question,
}


def written(symbol: str, random: Random) -> Image.Image:
    """A mask as tall as the character. A symbol that no hand writes comes out as a scribble."""
    hand = Hand(random)
    strokes = _WRITERS.get(symbol, Hand.scribble)(hand)
    if symbol in "2345678" and hand.sometimes(0.06):
        strokes = [_SEGMENT_ENDS[name] for name in LIT_SEGMENTS[symbol]]
    width = hand.between(0.5, 0.8) if hand.sometimes(0.7) else hand.between(0.8, 1.08)
    pen_width = width * hand.between(0.1, 0.44 if symbol == "1" else 0.38)
    pen_height = min(0.17 if symbol == "?" else 0.23, pen_width * hand.between(0.5, 1))
    slant = hand.between(-0.05, 0.22) * hand.sometimes(0.15)
    mask = Image.new("L", (_CANVAS * 3 // 2, _CANVAS + 8))
    pen = ImageDraw.Draw(mask)
    stamp = pen.rectangle if hand.sometimes(0.55) else pen.ellipse
    for stroke in strokes:
        shaken = [(x + random.gauss(0, 0.008), y + random.gauss(0, 0.006)) for x, y in stroke]
        for x, y in _densely(shaken):
            left = 10 + _CANVAS * (x * (width - pen_width) + slant * (1 - y))
            top = 4 + _CANVAS * y * (1 - pen_height)
            stamp((left, top, left + _CANVAS * pen_width, top + _CANVAS * pen_height), 255)
    mask = mask.crop(mask.getbbox())
    return (
        _in_pixels(mask, random.randint(8, 14))
        if pen_height > 0.13 and hand.sometimes(0.25)
        else mask
    )


def _densely(stroke: Stroke) -> Stroke:
    points = [stroke[0]]
    for (x0, y0), (x1, y1) in pairwise(stroke):
        steps = int(math.hypot(x1 - x0, y1 - y0) * 30) + 1
        shares = (step / steps for step in range(1, steps + 1))
        points += [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares]
    return points


def _in_pixels(mask: Image.Image, height: int) -> Image.Image:
    small = mask.resize(
        (max(2, round(height * mask.width / mask.height)), height), Image.Resampling.BOX
    )
    return small.point(lambda level: 255 * (level > 115)).resize(
        mask.size, Image.Resampling.NEAREST
    )
