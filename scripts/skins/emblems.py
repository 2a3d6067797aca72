"""Flags, mines and things that are neither, drawn anew for each random state."""

import math
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

Colour = tuple[int, int, int]

_SIDE = 64
_RED, _WHITE = (235, 20, 15), (255, 255, 255)


class _Sheet:
    """Draws in a unit square."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (_SIDE * 3 // 2, _SIDE * 3 // 2))
        self._pen = ImageDraw.Draw(self.image)

    def _at(self, *points: tuple[float, float]) -> list[tuple[float, float]]:
        return [((x + 0.25) * _SIDE, (y + 0.25) * _SIDE) for x, y in points]

    def shape(self, colour: Colour, *points: tuple[float, float]) -> None:
        self._pen.polygon(self._at(*points), colour)

    def line(self, colour: Colour, width: float, *points: tuple[float, float]) -> None:
        self._pen.line(self._at(*points), colour, max(2, round(width * _SIDE)))

    def oval(self, colour: Colour, x: float, y: float, across: float, down: float) -> None:
        self._pen.ellipse(self._at((x - across, y - down), (x + across, y + down)), colour)

    def finished(self) -> Image.Image:
        return self.image.crop(self.image.getbbox())


def flag(random: Random, ink: Colour, cloth: Colour) -> Image.Image:
    sheet, between = _Sheet(), random.uniform
    reach, drop, top = between(0.42, 0.8), between(0.42, 0.68), between(0, 0.08)
    has_base = random.random() < 0.55
    pole = between(0.3, 0.45) if has_base else 0.1
    reach *= 0.8 if has_base else 1
    tip = pole + reach
    wave = between(0, 0.09)
    ripple = [(pole + reach * i / 6, wave * math.sin(i * 1.05 + 3)) for i in range(7)]
    outline = random.choice(
        [[(pole, top), (tip, drop * between(0.42, 0.6)), (pole, drop)]] * 4
        + [[(pole, top), (tip, drop * between(0.7, 1)), (pole, drop)]]
        + [[(pole, top), (tip, top), (tip - 0.18, drop / 2), (tip, drop), (pole, drop)]]
        + [[*((x, top + y) for x, y in ripple), *((x, drop + y) for x, y in ripple[::-1])]] * 2
    )
    thickness = between(0.03, 0.14)
    sheet.line(ink, thickness, (pole, random.choice([0, 0, drop / 2])), (pole, 1))
    sheet.shape(cloth, *((x - thickness / 2, y) for x, y in outline))
    if has_base:
        half, rise, shift = between(0.12, 0.48), between(0.07, 0.3), between(0, 0.1)
        neck, foot = half * between(0.1, 1), pole + shift
        slab = 1 - rise * between(0.2, 0.7)
        right = [(foot + neck, 1 - rise), (foot + half, slab), (foot + half, 1)]
        sheet.shape(ink, *right, *((2 * foot - x, y) for x, y in right[::-1]))
    image = sheet.image
    if random.random() < 0.25:
        sheet.image = image = image.rotate(between(-22, 22), Image.Resampling.BILINEAR)
    if random.random() < (0.6 if has_base else 0.2):
        sheet.image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return sheet.finished()


def planted(random: Random, flag: Image.Image, ink: Colour) -> Image.Image:
    """On a mound or in a hole."""
    sheet, colour = _Sheet(), random.choice([ink, _WHITE, (90, 160, 60), (120, 80, 40)])
    across, down = random.uniform(0.25, 0.5), random.uniform(0.08, 0.2)
    sheet.oval(ink, 0.45, 0.9, across, down)
    sheet.oval(colour, 0.45, 0.9, across - 0.04, down - 0.04)
    flag = flag.resize((_SIDE * flag.width // flag.height * 7 // 8, _SIDE * 7 // 8))
    sheet.image.alpha_composite(flag, ((sheet.image.width - flag.width) // 2, _SIDE // 4))
    return sheet.finished()


def mine(random: Random, ink: Colour) -> Image.Image:
    sheet, between = _Sheet(), random.uniform
    radius, spikes = between(0.27, 0.42), random.choice([8, 8, 8, 8, 6, 4, 10, 12, 0])
    width, diagonal = between(0.05, 0.16), between(0.82, 1)
    turn = random.choice([0, 0, 0, between(0, 1)])
    for spike in range(spikes):
        angle, length = turn + math.tau * spike / spikes, 0.5 * diagonal ** (spike % 2)
        end = 0.5 + length * math.cos(angle), 0.5 + length * math.sin(angle)
        sheet.line(ink, width, (0.5, 0.5), end)
    if not spikes and random.random() < 0.7:
        sheet.line(ink, 0.16, (0.5, 0.5), (0.8, 0.15))
        sheet.oval((250, 160, 20), 0.88, 0.08, 0.07, 0.07)
    sheet.oval(ink, 0.5, 0.5, radius, radius)
    if random.random() < 0.65:
        spot, size = random.choice([0.38, 0.38, 0.42, 0.5]), between(0.05, 0.11)
        sheet.oval(_WHITE, spot, spot, size, size)
    return sheet.finished()


def outlined(random: Random, emblem: Image.Image) -> Image.Image:
    """In a light colour, within a dark line."""
    emblem = ImageOps.expand(emblem, 4)
    inner = emblem.getchannel("A")
    image = Image.new("RGBA", emblem.size, (30, 30, 30))
    image.paste((240, random.randint(30, 220), random.randint(30, 160), 255), mask=inner)
    image.putalpha(inner.filter(ImageFilter.MaxFilter(random.choice([5, 7, 9]))))
    return image


def crossed(random: Random, under: Image.Image, ink: Colour) -> Image.Image:
    sheet, width = _Sheet(), random.uniform(0.06, 0.18)
    if random.random() < 0.85:
        sheet.image.paste(under.resize((_SIDE, _SIDE)), (_SIDE // 4, _SIDE // 4))
        ink = _RED if random.random() < 0.8 else ink
    near = random.uniform(-0.05, 0.1)
    sheet.line(ink, width, (near, near), (1 - near, 1 - near))
    sheet.line(ink, width, (near, 1 - near), (1 - near, near))
    return sheet.finished()


def blot(random: Random, ink: Colour) -> Image.Image:
    sheet = _Sheet()
    kind = random.randrange(3)
    if kind == 0:
        sheet.shape(ink, (0, 0), (1, 0), (1, 1), (0, 1))
    elif kind == 1:
        arrow = (0, 0), (0.65, 0.6), (0.35, 0.62), (0.5, 0.95), (0.35, 1), (0.22, 0.68), (0, 0.85)
        sheet.shape(random.choice([_WHITE, ink]), *arrow)
        sheet.line((0, 0, 0), 0.05, *arrow, arrow[0])
    else:
        sheet.shape(
            ink, (0, 0.5), *((random.random(), random.random()) for _ in range(5)), (1, 0.5)
        )
    return sheet.finished()
