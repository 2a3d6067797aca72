"""Reads the seven-segment displays above a board, and works out the mine total from them."""

import re
from math import comb, log

import numpy as np
from PIL import Image

from qtmines.engine.kinds import LEVELS
from qtmines.pictures.arrays import Array, strongest_channel
from qtmines.pictures.lattice import Lattice
from qtmines.pictures.results import Box
from qtmines.pictures.rules import COVERED, FLAG, WRONG_FLAG, counts_by_total

_FAR_LESS_LIKELY = log(10_000)

# Top, upper right, lower right, bottom, lower left, upper left, middle.
_DIGITS = {
    "1111110": "0",
    "0110000": "1",
    "1101101": "2",
    "1111001": "3",
    "0110011": "4",
    "1011011": "5",
    "1011111": "6",
    "1110000": "7",
    "1110010": "7",
    "1111111": "8",
    "1111011": "9",
    "0000001": "-",
    "0000000": " ",
}
# Left, top, right and bottom within a digit. The last two are the holes of an 8.
_CORES = np.array(
    [
        (0.35, 0.02, 0.65, 0.1),
        (0.8, 0.2, 0.96, 0.35),
        (0.8, 0.65, 0.96, 0.8),
        (0.35, 0.9, 0.65, 0.98),
        (0.04, 0.65, 0.2, 0.8),
        (0.04, 0.2, 0.2, 0.35),
        (0.35, 0.46, 0.65, 0.54),
        (0.42, 0.22, 0.58, 0.33),
        (0.42, 0.67, 0.58, 0.78),
    ]
)
# The same segments with all the room around them, for drawing a digit back.
_SEGMENTS = np.array(
    [
        (0.35, 0, 0.65, 0.25),
        (0.65, 0, 1, 0.5),
        (0.65, 0.5, 1, 1),
        (0.35, 0.75, 0.65, 1),
        (0, 0.5, 0.35, 1),
        (0, 0, 0.35, 0.5),
        (0.35, 0.35, 0.65, 0.65),
    ]
)
_PITCH = 24
"""The picture is scaled so that a cell is this wide."""
_TALLEST = 3.5 * _PITCH
_REACH = 6
_LEAST_MARGIN = 0.2
_LEAST_DRAWN = 0.75


def infer_total(board: Array, is_unsure: Array, displays: list[int | None]) -> int | None:
    """Returns the total only if it is beyond doubt.

    Either display may be the timer. A counter counts down, but some show the total.
    """
    flags = int(((board == FLAG) | (board == WRONG_FLAG)).sum())
    counted = {number + flags for number in displays if number is not None}
    # An unsure cell may be a flag or not.
    rivals = {total + step * bool(is_unsure.any()) for total in counted for step in (-1, 0, 1)}
    totals = counted | {number for number in displays[:1] if number is not None}
    counts = counts_by_total(np.where(is_unsure, COVERED, board), totals | rivals)
    if not counts:
        return None
    # How likely each total is to give these numbers.
    odds = {total: log(counts[total].layouts) - log(comb(board.size, total)) for total in counts}
    least = max(odds.values()) - _FAR_LESS_LIKELY
    likely = {total for total in counts if odds[total] > least}
    usual = {size.mines for size in LEVELS.values() if sorted(size[:2]) == sorted(board.shape)}
    if len(chosen := likely & counted & usual) == 1:
        best = counts[total := chosen.pop()]
        # The timer may show a level's total by chance, so no certainty may rest on the choice.
        lost = (
            best.safe & ~counts[n].safe | best.mines & ~counts[n].mines for n in likely & rivals
        )
        return None if any(lost) else total
    likely &= totals
    # A display that was not read may be the counter.
    if len(likely) == 1 and None not in displays and (likely <= usual or not is_unsure.any()):
        return likely.pop()
    return None


def read_displays(image: Image.Image, lattice: Lattice) -> list[int | None]:
    """Returns the number above the board's left half, and that above its right half."""
    box, pitch = lattice.box, lattice.across.pitch
    top, middle = max(0, box.top - _REACH * pitch), (box.left + box.right) / 2
    left, right = max(0, box.left - _REACH * pitch), min(image.width, box.right + _REACH * pitch)
    halves = Box(left, top, middle, box.top), Box(middle, top, right, box.top)
    return [_read_display(image, half, pitch) for half in halves]


def _read_display(image: Image.Image, area: Box, pitch: float) -> int | None:
    size = round((area[2] - area[0]) * _PITCH / pitch), round((area[3] - area[1]) * _PITCH / pitch)
    if min(size) < _PITCH // 2:
        return None
    pixels = np.asarray(image.resize(size, Image.Resampling.BILINEAR, area), np.float32)
    brightest = strongest_channel(pixels)
    colourful = brightest + strongest_channel(-pixels)
    for lit in (colourful > 90) & (brightest > 150), brightest > 150:
        for left, top, right, bottom in sorted(_blobs(lit), key=lambda box: -box[3]):
            if not 0.5 * _PITCH <= bottom - top <= _TALLEST:
                continue
            if (number := _read_number(brightest, left, top, right, bottom)) is not None:
                return number
    return None


def _blobs(lit: Array) -> list[tuple[int, int, int, int]]:
    """Returns the boxes that empty rows and columns part. A gap between digits does not count."""
    boxes, waiting = [], [(0, 0, lit.shape[1], lit.shape[0])]
    lit = _without_frames(lit)
    while waiting:
        left, top, right, bottom = box = waiting.pop()
        part = lit[top:bottom, left:right]
        rows = _runs(part.max(1), 6)
        columns = _runs(part.max(0), max(4, int(1.05 * min(bottom - top, _TALLEST))))
        parts = [(left + a, top + c, left + b, top + d) for c, d in rows for a, b in columns]
        if parts == [box]:
            boxes.append(box)
        else:
            waiting += parts
    return boxes


def _without_frames(lit: Array) -> Array:
    """Takes away what is lit all the way from the edge: a window, its frame, the smiley's half."""
    outside = np.pad(np.zeros(np.subtract(lit.shape, 2), bool), 1, constant_values=True) & lit
    for _ in range(3):
        for turned, reached in (lit, outside), (lit.T, outside.T):
            runs = np.cumsum(~np.pad(turned, ((0, 0), (1, 0)))).reshape(len(turned), -1)[:, 1:]
            is_reached = np.zeros(runs.max() + 1, bool)
            is_reached[runs[reached]] = True
            reached |= is_reached[runs] & turned
    return np.asarray(lit & ~outside)


def _runs(filled: Array, gap: int) -> list[tuple[int, int]]:
    places = np.flatnonzero(filled)
    parts = np.split(places, np.flatnonzero(np.diff(places) > gap) + 1)
    return [(int(part[0]), int(part[-1]) + 1) for part in parts if len(part)]


def _read_number(brightness: Array, left: int, top: int, right: int, bottom: int) -> int | None:
    """Tries each width and spacing of digits, for the one that explains most of what is lit."""
    inside = brightness[top:bottom, left:right]
    dark, bright = np.quantile(inside, [0.1, 0.95])
    if dark > 110 or bright - dark < 80:
        return None
    height = bottom - top
    levels = np.pad((inside - dark) / (bright - dark), ((0, 0), (height, 0)))
    totals, ink = (np.pad(each.cumsum(0).cumsum(1), (1, 0)) for each in (levels, levels > 0.6))
    readings = []
    for count in 3, 4:  # two digits may be three whose faint minus sign was missed
        for width in height * np.linspace(0.42, 0.7, 8):
            # The first digit may be a 1, whose left is unlit, and the last a 6 or a 5.
            for unlit in 0, 0.1, 0.7, 0.78:
                step = (right - left + (unlit - 1) * width) / (count - 1)
                if 1.08 * width <= step <= 1.6 * width:
                    lefts = levels.shape[1] - width - step * np.arange(count)[::-1]
                    sums, areas = _sums(totals, lefts, width, _CORES)
                    margin, text, is_lit = _read_digits(sums / areas)
                    if margin > _LEAST_MARGIN and re.fullmatch(r" *-? *\d+", text):
                        drawn = _sums(ink, lefts, width, _SEGMENTS)[0][is_lit].sum() / ink[-1, -1]
                        readings.append((drawn + 0.2 * margin, drawn, int(text.replace(" ", ""))))
    _, drawn, number = max(readings, default=(0, 0, None))
    return number if drawn > _LEAST_DRAWN else None


def _sums(totals: Array, lefts: Array, width: float, places: Array) -> tuple[Array, Array]:
    """Returns the light in each of the places of each digit, and their areas."""
    x0, x1 = (np.rint(lefts[:, None] + width * places[:, i]).astype(int) for i in (0, 2))
    y0, y1 = (np.rint((len(totals) - 1) * places[:, i]).astype(int) for i in (1, 3))
    x0, y0 = np.minimum(x0, x1 - 1).clip(0), np.minimum(y0, y1 - 1)
    sums = totals[y1, x1] - totals[y0, x1] - totals[y1, x0] + totals[y0, x0]
    return sums, ((x1 - x0) * (y1 - y0)).clip(1)


def _read_digits(segments: Array) -> tuple[float, str, Array]:
    """Returns the gap between lit and unlit segments, the text, and which segments are lit."""
    levels = np.sort(segments.ravel())
    gaps = np.diff(levels) * (levels[1:] > 0.55)
    is_lit = segments > levels[gaps.argmax()]
    text = "".join(_DIGITS.get("".join("01"[int(lit)] for lit in row[:7]), "?") for row in is_lit)
    return (0 if "?" in text or is_lit[:, 7:].any() else float(gaps.max())), text, is_lit[:, :7]
