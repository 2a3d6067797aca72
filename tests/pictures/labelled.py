"""Pictures whose position is known, and copies of them as players would pass them on."""

import io
import json
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from qtmines.engine.sketch import Side, Sketch
from qtmines.errors.refusal import Refusal
from qtmines.pictures import read_picture
from qtmines.pictures.decoding import decode
from qtmines.pictures.results import Box
from qtmines.solver.sketches import SolvedSketch
from scripts.skins.scenes import compressed

NOT_SCORED = "."
RESAVINGS = ((0.75, "PNG", 100), (1.5, "WEBP", 80), (1, "JPEG", 70), (1.25, "JPEG", 85))
"""A scale, a format and a quality."""
_FEWEST_CELLS_OF_A_CROP = 5


class Labelled(NamedTuple):
    data: bytes
    view: tuple[str, ...]
    about: str
    box: Box | None = None
    """Where the view's cells are. In a crop it reaches past the picture."""
    mined: frozenset = frozenset()
    """The cells that are known to hold a mine."""
    total: int | None = None
    has_counter: bool = False
    is_a_part: bool = False
    """The board goes on past the view, on sides that the label does not name."""
    is_classic: bool = False


def in_folder(folder):
    """Each picture has a .json beside it, with its `file`, `view`, `counter` and `cropped`.

    It may also give the total as `mines`, the cells' `box`, and whether the look is `classic`.
    """
    labels = [json.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.json"))]
    return [_labelled((folder / each["file"]).read_bytes(), each) for each in labels]


def _labelled(data, label):
    view, counter, is_a_part = tuple(label["view"]), label["counter"], label["cropped"]
    known = tuple(row.replace(NOT_SCORED, "U") for row in view)
    mined = frozenset()
    with suppress(Refusal):
        mined = frozenset(SolvedSketch(Sketch(known, None, frozenset(Side))).mines)
    total, shown = label.get("mines"), "".join(view)
    has_counter = isinstance(counter, int) and not is_a_part
    if has_counter and total is None:
        is_won = not set("U?@X") & set(shown)
        total = shown.count("F") + shown.count("#") + (0 if is_won else counter)
    box, is_classic = label.get("box") and Box(*label["box"]), label.get("classic", False)
    return Labelled(
        data, view, label["file"], box, mined, total, has_counter, is_a_part, is_classic
    )


def located(picture):
    """If it has no box, with the one that the reader finds, if that has the label's size."""
    if picture.box:
        return picture
    with suppress(Refusal):
        reading = read_picture(picture.data)
        if (reading.rows, reading.columns) == (len(picture.view), len(picture.view[0])):
            return picture._replace(box=reading.box)
    return picture


def resaved(picture):
    """As it arrives after a chat program or a scaled screen."""
    image = decode(picture.data)
    for scale, kind, quality in RESAVINGS:
        size = [round(side * scale) for side in image.size]
        yield picture._replace(
            data=compressed(image.resize(size, Image.Resampling.BICUBIC), kind, quality),
            about=f"{picture.about} x{scale} {kind}",
            box=picture.box and Box(*(scale * edge for edge in picture.box)),
        )


def cropped(picture, random):
    """At any pixel. Half of the crops hold about a level's 8x8 to 10x10 cells."""
    image, box = Image.open(io.BytesIO(picture.data)), picture.box
    side, edges = random.choice([None, random.randint(8, 10)]), []
    for start, end, cells, length in (
        (box.left, box.right, len(picture.view[0]), image.width),
        (box.top, box.bottom, len(picture.view), image.height),
    ):
        count = min(cells, side or random.randint(min(cells, _FEWEST_CELLS_OF_A_CROP), cells))
        first, pitch = random.randint(0, cells - count), (end - start) / cells
        before, after = (random.random() * (random.random() < 0.85) for _ in range(2))
        low, high = start + (first - before) * pitch, start + (first + count + after) * pitch
        edges.append((max(0, round(low)), min(length, round(high))))
    (left, right), (top, bottom) = edges
    kind = random.choice(["PNG", "PNG", "JPEG"])
    return picture._replace(
        data=compressed(decode(picture.data).crop((left, top, right, bottom)), kind, 85),
        about=f"{picture.about} cropped to {left} {top} {right} {bottom} {kind}",
        box=Box(box.left - left, box.top - top, box.right - left, box.bottom - top),
        has_counter=False,
    )
