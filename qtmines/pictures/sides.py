"""Tells what lies beyond each side of a grid, by comparing it with the grid's own tiles."""

from enum import Enum, auto

import numpy as np
from PIL import Image

from qtmines.engine.sketch import Side
from qtmines.pictures.arrays import Array, distances, resampled
from qtmines.pictures.lattice import MAY_BE_MISSING, Lattice

_REACH = 4
_LINES_COMPARED = 10
_NOISE = 1.5
_THINNEST_FRAME = 2.75
"""It is in pixels. Anything thinner may be only the gap before the next cells."""
_TURNS = {Side.TOP: 0, Side.RIGHT: 1, Side.BOTTOM: 2, Side.LEFT: 3}
_STRAY_TILE_REACH, _STRAY_TILE_SAMPLES, _STRAY_TILE_NOISE = 7, 8, 4.0


class Beyond(Enum):
    """What the picture shows just outside one side of a grid."""

    END = auto()
    """The picture shows that the board ends here."""
    HIDDEN = auto()
    """The picture ends, or it shows only a part of the next cells."""
    BLANK = auto()
    """Nothing is drawn there, as on some of the board's own cells."""
    LINES = auto()
    """The lines between the cells run on, for a whole cell."""
    CELLS = auto()
    """The board's own tiles are there."""


class GridSurroundings:
    """A grid's pixels, with a margin of a few cells all around."""

    def __init__(self, image: Image.Image, lattice: Lattice) -> None:
        across, down = lattice
        # The frame around large cells is a small part of one, so they are sampled more finely.
        self._samples = samples = 24 if across.pitch > 64 else 12
        wide = Lattice(*(axis.part(-_REACH, axis.cells + _REACH) for axis in lattice))
        size = wide.across.cells * samples, wide.down.cells * samples
        self._pixels = resampled(image, wide.box, size, Image.Resampling.BILINEAR)
        spare = {
            Side.TOP: (down.start, down.pitch),
            Side.RIGHT: (image.width - across.end, across.pitch),
            Side.BOTTOM: (image.height - down.end, down.pitch),
            Side.LEFT: (across.start, across.pitch),
        }
        self._room = {
            side: (pixels if pixels > _THINNEST_FRAME else min(0, pixels)) / pitch
            for side, (pixels, pitch) in spare.items()
        }

    def lines_to_add(self, side: Side) -> int:
        """Returns how many lines of cells lie past the side, or -1 if its own last line is none."""
        lines, room = self._lines(side), self._room[side]
        found = 0
        for out in range(_REACH):
            kind = _classify_line(lines[_REACH - 1 - out], lines[_REACH:], room - out)
            if kind is Beyond.CELLS or (kind is Beyond.LINES and out == found):
                found = out + 1
            elif kind is Beyond.END:
                break
        if found:
            return found
        inner, room = lines[_REACH + 1 :], max(1 - MAY_BE_MISSING, room + 1)
        return -(
            len(inner) >= 2
            and _classify_line(lines[_REACH], inner, room) not in (Beyond.LINES, Beyond.CELLS)
        )

    def beyond(self, side: Side, is_covered: Array) -> Beyond:
        lines, is_covered = self._lines(side), np.rot90(is_covered, _TURNS[side])
        line, board = lines[_REACH - 1], lines[_REACH:]
        kind = _classify_line(line, board, self._room[side])
        if kind is Beyond.BLANK and is_covered[0].any():
            # No zero touches a covered cell, so the blanks could only be covered ones.
            both = (_strip(cells[None], 0.75) for cells in (line, board[is_covered]))
            return kind if _matches_board(*both).mean() > 0.5 else Beyond.END
        return kind

    def _lines(self, side: Side) -> Array:
        """The axes are: line from the outside in, cell, depth outwards, place along it, colour."""
        samples = self._samples
        margin = _REACH * samples
        turned = np.rot90(self._pixels, _TURNS[side])[:-margin, margin:-margin]
        cells = turned.reshape(-1, samples, turned.shape[1] // samples, samples, 3)
        return cells.swapaxes(1, 2)[:, :, ::-1]


def _classify_line(line: Array, board: Array, room: float) -> Beyond:
    """Compares a line of cells with the board's. The picture shows `room` of the line's depth."""
    depth = min(max(room, 0), 0.92)
    line, board = line[None], board[:_LINES_COMPARED]
    if line.shape[1] < 2 or not _strip(line, depth).size:
        return Beyond.HIDDEN

    def strips(end: float, start: float = 0) -> tuple[Array, Array]:
        return _strip(line, min(end, depth), start), _strip(board, min(end, depth), start)

    is_whole = room >= 1 - MAY_BE_MISSING
    rims = strips(0.25)
    is_rim_drawn = (
        min(_matches_board(*rims).mean(), _matches_board(*map(_shifted_by_half, rims)).mean()) > 0.5
    )
    is_tiled = _is_tiled(*strips(0.42))
    if is_whole:
        is_drawn = _matches_board(*(cells := strips(1)))
        telling, is_mostly_drawn = (is_drawn & _is_busy(cells[0])).mean(), is_drawn.mean() > 0.6
        if telling > (0 if is_mostly_drawn or is_rim_drawn else 0.3):
            return Beyond.CELLS
        if is_tiled and (is_mostly_drawn or _is_tiled(*strips(0.84, 0.5))):
            return Beyond.LINES
    if is_tiled:
        return Beyond.HIDDEN
    if is_rim_drawn:
        return Beyond.BLANK if is_whole else Beyond.HIDDEN
    return Beyond.END


def _strip(lines: Array, end: float, start: float = 0) -> Array:
    """Cuts those depths from each cell, without its first sample, which the last cell tints."""
    samples = lines.shape[2]
    return lines[:, :, max(1, int(start * samples)) : int(end * samples + 0.1)].astype(np.float32)


def _shifted_by_half(lines: Array) -> Array:
    """Cuts the lines anew, from the middle of each cell to that of the next."""
    half = lines.shape[3] // 2
    return np.concatenate([lines[:, :-1, :, half:], lines[:, 1:, :, :half]], axis=3)


def _points(cells: Array) -> Array:
    """Flattens each cell, scaled so that a distance is the typical difference of two samples."""
    points = cells.reshape(cells.shape[0] * cells.shape[1], -1)
    return np.asarray(points / points.shape[1] ** 0.5)


def _matches_board(line: Array, board: Array) -> Array:
    """Says which of the line's cells are like one of the board's."""
    (pattern, colour), (known, colours) = _pattern_and_colour(line), _pattern_and_colour(board)
    busy = np.linalg.norm(known, axis=1)
    is_like = distances(pattern, known) < _NOISE + 0.35 * busy
    is_like &= distances(colour, colours) < 6 + 0.3 * busy
    return np.asarray(is_like.any(1))


def _pattern_and_colour(cells: Array) -> tuple[Array, Array]:
    samples = cells.reshape(cells.shape[0] * cells.shape[1], 1, -1)
    colours = np.tile(np.eye(3, dtype=np.float32), (samples.shape[2] // 3, 1))
    means = samples[:, 0] @ colours * (3 / samples.shape[2])
    return _points(samples - (means @ colours.T)[:, None]), _points(means[:, None])


def _is_busy(line: Array) -> Array:
    inner = line[:, :, :, 1:-1]
    along = _points(inner - inner.mean(3, keepdims=True))
    return np.asarray(np.linalg.norm(along, axis=1) > 4 * _NOISE)


def _is_tiled(line: Array, board: Array) -> bool:
    """Tells tiles, which change alike in every cell, from a frame, which does not change."""
    steps, known = _steps(line), _steps(board)
    points, others = _points(steps), _points(known)
    apart = distances(points, np.concatenate([points, others]))
    np.fill_diagonal(apart, np.inf)
    size = np.linalg.norm(points, axis=1)
    # Compression leaves an echo of the board's own lines beside it.
    echo = 0.1 * np.median(np.linalg.norm(others, axis=1))
    # A gradient repeats too, but it changes evenly.
    uneven = np.linalg.norm(_points(steps - np.median(steps, axis=3, keepdims=True)), axis=1)
    repeats = (uneven > max(_NOISE, echo)) & (apart.min(1) < 0.5 * size)
    # Faint lines show only in the sum of all cells.
    sizes = np.abs(steps[0].mean(1)).max(2)
    rim = sizes.shape[1] // 6
    borders = np.maximum(sizes[1:, :rim].mean(1), sizes[:-1, -rim:].mean(1))
    rise = borders - sizes[1:, rim + 1 : -rim - 1].mean(1)
    return bool(repeats.mean() > 0.4 or np.quantile(rise, 0.25) > max(1, echo))


def _steps(lines: Array) -> Array:
    """Returns the change of colour along the side, but not at its ends, where the frame turns."""
    count, cells, depth, samples = lines.shape[:4]
    strips = lines.swapaxes(1, 2).reshape(count, depth, -1, 3)
    steps, end = np.zeros_like(strips), samples // 4
    steps[:, :, end:-end] = strips[:, :, end + 1 : 1 - end] - strips[:, :, end - 1 : -end - 1]
    return steps.reshape(count, depth, cells, samples, 3).swapaxes(1, 2)


def sides_with_tiles(image: Image.Image, lattice: Lattice) -> set[Side]:
    """Returns the sides past which one of the grid's own tiles is found, in line with it."""
    wide = lattice.widened(_STRAY_TILE_REACH, image.size)
    rows, columns = wide.shape
    size = columns * _STRAY_TILE_SAMPLES, rows * _STRAY_TILE_SAMPLES
    pixels = resampled(image, wide.box, size, Image.Resampling.BILINEAR).astype(np.float32)
    cells = pixels.reshape(rows, _STRAY_TILE_SAMPLES, columns, _STRAY_TILE_SAMPLES, 3).swapaxes(
        1, 2
    )
    down, across = wide.down.within(*lattice.box[1::2]), wide.across.within(*lattice.box[::2])
    known = cells[down, across].reshape(-1, _STRAY_TILE_SAMPLES, _STRAY_TILE_SAMPLES, 3)
    known = known[:: 1 + len(known) // 300]
    # A frame changes one way only, and a tile both ways.
    strength = np.minimum(*(known.std(axis).mean((1, 2)) for axis in (1, 2)))
    length = 3 * _STRAY_TILE_SAMPLES**2
    apart = distances(cells.reshape(-1, length), known.reshape(-1, length)) / length**0.5
    is_tile = (apart < 0.5 * strength * (strength > _STRAY_TILE_NOISE)).any(1).reshape(wide.shape)
    beyond = {
        Side.TOP: is_tile[: down.start],
        Side.RIGHT: is_tile[:, across.stop :],
        Side.BOTTOM: is_tile[down.stop :],
        Side.LEFT: is_tile[:, : across.start],
    }
    return {side for side in Side if beyond[side].any()}
