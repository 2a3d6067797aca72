"""Seeded screenshots of invented games, with what each one shows."""

import io
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from qtmines.engine.board import Cell, View, neighbours
from qtmines.engine.kinds import LEVELS
from qtmines.gui.board.header import LIT_SEGMENTS
from qtmines.pictures.results import Box
from scripts.skins.skin import SIDE, Skin, Writer, from_hls, shifted
from scripts.skins.strokes import written

_SIZES = [(9, 9), (16, 16), (16, 30), (8, 8), (8, 10), (14, 18), (20, 12), (20, 24)]
_FILTERS = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]


class Scene(NamedTuple):
    data: bytes
    view: View
    about: str
    box: Box
    """Where the cells are."""
    mined: frozenset[Cell]
    total: int
    has_counter: bool


def played(random: Random, rows: int, columns: int) -> tuple[View, frozenset[Cell]]:
    """A game in progress, or now and then a lost one, and its mines."""
    around = neighbours(rows, columns)
    first = random.choice(list(around))
    free = [cell for cell in around if cell != first and cell not in around[first]]
    usual = [size.mines for size in LEVELS.values() if size[:2] == (rows, columns)]
    custom = round(rows * columns * random.uniform(0.12, 0.21))
    mines = set(random.sample(free, usual[0] if usual and random.random() < 0.8 else custom))
    shown = dict.fromkeys(around, "U")

    def frontier() -> list[tuple[int, int]]:
        covered = (cell for cell in around if shown[cell] == "U")
        return [cell for cell in covered if any(shown[each].isdigit() for each in around[cell])]

    waiting = [first]
    for _ in range(random.randint(1, (rows + columns) // 4)):
        while waiting:
            if shown[cell := waiting.pop()] == "U":
                shown[cell] = str(len(mines.intersection(around[cell])))
                waiting += around[cell] if shown[cell] == "0" else []
        waiting = [cell for cell in frontier() if cell not in mines and random.random() < 0.5]
    flagging, is_lost = random.choice([0, 0.5, 0.9]), random.random() < 0.12
    doubting = 0.04 * (random.random() < 0.25)
    for cell in frontier():
        if cell in mines and random.random() < flagging:
            shown[cell] = "F"
        elif random.random() < doubting:
            shown[cell] = "#" if is_lost and cell not in mines else "?"
    hidden = sorted(cell for cell in mines if shown[cell] == "U")
    if is_lost and len(hidden) > 2:
        shown |= dict.fromkeys(hidden, "@") | {random.choice(hidden): "X"}
    view = tuple("".join(shown[r, c] for c in range(columns)) for r in range(rows))
    return view, frozenset(mines)


def board_image(skin: Skin, view: View, pitch: int) -> Image.Image:
    image = Image.new("RGB", (len(view[0]) * pitch, len(view) * pitch))
    scaled: dict[int, Image.Image] = {}
    for row, line in enumerate(view):
        for column, symbol in enumerate(line):
            tile = skin.tile(symbol, (row + column) % 2 == 1)
            if id(tile) not in scaled:
                scaled[id(tile)] = tile.resize((pitch, pitch), Image.Resampling.BOX)
            image.paste(scaled[id(tile)], (column * pitch, row * pitch))
    return image


def counter_image(number: int, height: int, random: Random) -> Image.Image:
    lit = random.choice([(255, 0, 0), (255, 0, 0), (255, 60, 40), (60, 255, 90), (255, 190, 0)])
    unlit = tuple(round(part * random.choice([0, 0.25])) for part in lit)
    digits, thick = f"{number:03}", random.randint(8, 12)
    image = Image.new("RGB", (4 + 52 * len(digits), 92))
    pen, right, low = ImageDraw.Draw(image), 44 - thick, 84 - thick
    bars = {"a": 0, "g": low // 2, "d": low}
    posts = {"f": (0, 4), "b": (right, 4), "e": (0, 44), "c": (right, 44)}
    boxes = {name: (6, y, 37, y + thick - 1) for name, y in bars.items()}
    boxes |= {name: (x, y, x + thick - 1, y + 36) for name, (x, y) in posts.items()}
    for place, digit in enumerate(digits):
        for name in sorted(boxes, key=LIT_SEGMENTS[digit].__contains__):
            box = [value + (4 if i % 2 else 6 + 52 * place) for i, value in enumerate(boxes[name])]
            pen.rounded_rectangle(box, 4, lit if name in LIT_SEGMENTS[digit] else unlit)
    return image.resize((round(height * image.width / 92), height), Image.Resampling.BOX)


def compressed(image: Image.Image, kind: str, quality: int = 80) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=quality, compress_level=1, method=0)
    return file.getvalue()


def shaded(image: Image.Image, random: Random) -> Image.Image:
    """Lit from one side, as some games light their whole board."""
    across = np.linspace(0, random.uniform(-0.14, 0.14), image.width, dtype=np.float32)
    down = np.linspace(0, random.uniform(-0.14, 0.14), image.height, dtype=np.float32)
    light = 1 + across[None, :, None] + down[:, None, None]
    return Image.fromarray((np.asarray(image) * light).clip(0, 255).astype(np.uint8))


def desktop(random: Random, size: tuple[int, int] = (1920, 1080)) -> Image.Image:
    """A wallpaper under windows of text, tables and icons."""
    coarse = random.choice([3, 12, 200])
    noise = Image.frombytes("RGB", (coarse, coarse), random.randbytes(3 * coarse**2))
    image = noise.resize(size, Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    for _ in range(random.randint(1, 4)):
        left, top = random.randrange(size[0] - 200), random.randrange(size[1] - 200)
        right, bottom = left + random.randint(300, 900), top + random.randint(200, 700)
        paper, ink = random.choice([("white", "black"), ("#202124", "#d0d0d0")])
        pen.rectangle((left, top, right, bottom), paper, "grey")
        step, is_table = random.randint(16, 26), random.random() < 0.35
        font = ImageFont.load_default(step * 0.7)
        for y in range(top + step, bottom - step, step):
            words = random.choices("etaoin shrdlu 12345 ", k=(right - left) * 2 // step)
            pen.text((left + 8, y), "".join(words), ink, font)
            if is_table:
                pen.line((left, y, right, y), "silver")
        for x in range(left, right, step * 3) if is_table else ():
            pen.line((x, top, x, bottom), "silver")
    for y in range(20, random.randrange(size[1]), 80):
        pen.rounded_rectangle((20, y, 68, y + 48), 8, from_hls(random.random(), 0.5, 0.7))
    return image


def _window(
    skin: Skin, board: Image.Image, pitch: int, counter: int | None
) -> tuple[Image.Image, int, int]:
    """With the board's left and top in it."""
    random = skin.random
    margin, header = round(pitch * random.uniform(0.2, 2)), round(pitch * random.uniform(2.2, 4))
    colour = random.choice(
        [skin.ground, shifted(skin.open, -12), from_hls(random.random(), 0.3, 0.4)]
    )
    image = Image.new("RGB", (board.width + 2 * margin, board.height + header + margin), colour)
    pen = ImageDraw.Draw(image)
    if random.random() < 0.5:
        frame = random.randint(1, max(1, pitch // 5))
        box = margin - frame, header - frame, margin + board.width, header + board.height
        pen.rectangle((*box[:2], box[2] + frame - 1, box[3] + frame - 1), shifted(colour, -60))
    image.paste(board, (margin, header))
    top, middle = header - round(pitch * 2), image.width / 2
    pen.ellipse(
        (middle - pitch * 0.6, top, middle + pitch * 0.6, top + pitch * 1.2), "gold", "black"
    )
    if counter is None:
        pen.text((margin, top), "Mines 23", "grey", ImageFont.load_default(pitch * 0.7))
    else:
        height = round(pitch * random.uniform(1.1, 1.5))
        look = random.random()
        numbers = [counter, random.randrange(board.width * board.height // pitch**2)]
        left, right = (
            counter_image(number, height, Random(look))
            for number in numbers[:: random.choice([1, 1, 1, -1])]
        )
        image.paste(left, (margin + 3, top))
        image.paste(right, (margin + board.width - right.width - 3, top))
    return image, margin, header


def scene(seed: int, write: Writer = written) -> Scene:
    random = Random(f"scene {seed}")
    skin = Skin(random, write)
    rows, columns = random.choice(_SIZES)
    view, mines = played(random, rows, columns)
    pitch = random.randint(16, min(SIDE, 1500 // columns, 900 // (rows + 5)))
    image = board_image(skin, view, pitch)
    if random.random() < 0.15:
        image = shaded(image, random)
    setting, has_counter = random.choice(["window", "window", "desktop"]), random.random() < 0.5
    counter = len(mines) - sum(row.count("F") + row.count("#") for row in view)
    image, left, top = _window(skin, image, pitch, counter if has_counter else None)
    if setting == "desktop":
        window, image = image, desktop(random)
        x, y = (random.randint(0, max(0, room)) for room in np.subtract(image.size, window.size))
        image.paste(window, (x, y))
        left, top = left + x, top + y
    scale = random.choice(
        [1, random.uniform(max(0.5, 14 / pitch), 1 if setting == "desktop" else 1.6)]
    )
    image = image.resize([round(side * scale) for side in image.size], random.choice(_FILTERS))
    box = Box(*(scale * edge for edge in (left, top, left + columns * pitch, top + rows * pitch)))
    kind, quality = random.choice(["PNG", "PNG", "JPEG", "JPEG", "WEBP"]), random.randint(55, 92)
    about = f"{seed} {skin.style} {setting} {pitch * scale:.1f}px {kind} {quality}"
    return Scene(compressed(image, kind, quality), view, about, box, mines, len(mines), has_counter)
