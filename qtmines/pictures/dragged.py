"""The lattice between corners that the player has dragged, which are never quite exact."""

import numpy as np
from PIL import Image

from qtmines.engine.kinds import VIEW_LIMITS
from qtmines.errors.refusal import Cause, Refusal
from qtmines.pictures.lattice import Axis, Lattice, Profile, edge_profiles, fit_lattice
from qtmines.pictures.reading import Box, Corners
from qtmines.pictures.repeats import repeats

_SMALLEST_PITCH = 6


def dragged_lattices(image: Image.Image, corners: Corners) -> list[Lattice]:
    """The likeliest first."""
    left, right = sorted(np.clip(corners.box[::2], 0, image.width).tolist())
    top, bottom = sorted(np.clip(corners.box[1::2], 0, image.height).tolist())
    box, width, height = Box(left, top, right, bottom), right - left, bottom - top
    rows, columns = corners.rows, corners.columns
    if not min(width / (columns or 2), height / (rows or 2)) >= _SMALLEST_PITCH / 2:
        raise Refusal(Cause.NO_BOARD_IN_PICTURE)
    if rows and columns:
        return _fitted(image, box, rows, columns)
    part = image.crop((round(left), round(top), round(right), round(bottom)))
    found = [repeat[2:] for repeat in repeats(part)[:3]]
    squares = [(pitch, pitch) for pitch in (_square_pitch(image, box), *map(min, found))]
    shapes = []
    for across, down in squares + found:
        for length, pitch, count in (height, down, rows), (width, across, columns):
            if count and round(length / pitch) != count:
                across = down = length / count
        shapes.append(
            (rows or max(1, round(height / down)), columns or max(1, round(width / across)))
        )
    return [fit for shape in dict.fromkeys(shapes) for fit in _fitted(image, box, *shape)]


def _fitted(image: Image.Image, box: Box, rows: int, columns: int) -> list[Lattice]:
    across = Axis(box.left, (box.right - box.left) / columns, columns)
    down = Axis(box.top, (box.bottom - box.top) / rows, rows)
    fits = (fit_lattice(image, box, across.pitch, down.pitch, on_lines=on) for on in (False, True))
    return [Lattice(_snapped(across, fit.across), _snapped(down, fit.down)) for fit in fits]


def _snapped(dragged: Axis, fitted: Axis) -> Axis:
    slip = max(abs(dragged.start - fitted.start), abs(dragged.end - fitted.end))
    return fitted if fitted.cells == dragged.cells and slip < 0.4 * dragged.pitch else dragged


def _square_pitch(image: Image.Image, box: Box) -> float:
    longer = max(box.right - box.left, box.bottom - box.top)
    least = max(_SMALLEST_PITCH, longer / VIEW_LIMITS.columns)
    pitches = longer / np.arange(2, max(3, longer / least), 0.1)
    profiles: tuple[Profile, Profile] = edge_profiles(image, box, 3 * least, 3 * least)
    # A wrong pitch can have some of the harmonics, but only the right one has the first three.
    strengths = [np.sqrt(np.abs(profile.echoes(pitches, 4))).sum(0) for profile in profiles]
    return float(pitches[(strengths[0] + strengths[1]).argmax()])
