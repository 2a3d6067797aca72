"""How well and how fast screenshots are read.

`python -m benchmarks.screenshots FOLDER` scores a folder of labelled pictures.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.report import Row, print_table
from qtmines.errors.refusal import Refusal
from qtmines.gui.app.start import open_main_window
from qtmines.pictures import read_picture
from qtmines.storage.store import Store
from scripts.skins.scenes import scene
from tests.pictures.labelled import Labelled, cropped, in_folder, located, resaved
from tests.pictures.own_themes import picture_of
from tests.pictures.scoring import Outcome, score

FRESH_SEEDS = range(80_000, 80_300)
"""The reader was worked on with small seeds. Take others again after tuning on these."""
_PICTURES_OF_A_THEME = 12


def _accuracy(name: str, pictures: Iterable[Labelled]) -> Iterator[Row]:
    scores = [(picture, score(picture)) for picture in pictures]
    outcomes = Counter(each.outcome for _, each in scores)
    rest = [f"{kind.value}: {outcomes[kind]}" for kind in list(Outcome)[1:] if outcomes[kind]]
    unit = f"of {len(scores)}" + (f" ({'; '.join(rest)})" if rest else "")
    yield Row(f"{name}: exact", outcomes[Outcome.EXACT], unit)
    wrong = sum(count for kind, count in outcomes.items() if kind.is_silently_wrong)
    yield Row("  silently wrong", wrong, "", target="0", met=not wrong)
    exact = [(picture, each) for picture, each in scores if each.outcome is Outcome.EXACT]
    unsure = [each.unsure for _, each in exact if each.unsure]
    yield Row("  exact, with needless unsure cells", len(unsure), f"({sum(unsure)} cells)")
    yield Row("  exact, with a needless cut-off side", sum(e.cut_off > 0 for _, e in exact), "")
    if counters := [each.lacks_total for picture, each in exact if picture.has_counter]:
        yield Row("  exact, with a counter but no total", sum(counters), f"of {len(counters)}")


def _in_every_form(name: str, pictures: list[Labelled]) -> Iterator[Row]:
    yield from _accuracy(name, pictures)
    again = (copy for picture in pictures for copy in resaved(picture))
    yield from _accuracy(f"{name}, rescaled and compressed", again)
    random = Random(0)
    crops = (cropped(picture, random) for picture in pictures if picture.box for _ in range(4))
    yield from _accuracy(f"{name}, cropped", crops)


def _own_themes() -> list[Labelled]:
    window = open_main_window(Store())
    themes = [name for name in window.menus.themes if name != "system"]
    rounds = zip(FRESH_SEEDS, product(themes, range(_PICTURES_OF_A_THEME)), strict=False)
    pictures = [picture_of(window, theme, seed) for seed, (theme, _) in rounds]
    window.close()
    return pictures


def _speed(name: str, pictures: Iterable[Labelled]) -> Iterator[Row]:
    seconds = []
    for picture in pictures:
        start = time.process_time()
        with suppress(Refusal):
            read_picture(picture.data)
        seconds.append(time.process_time() - start)
    yield Row(f"{name}: processor time, median", median(seconds), "s")
    slowest = max(seconds)
    yield Row(f"  slowest of {len(seconds)}", slowest, "s", target="1 s", met=slowest < 1)


def measure() -> Iterator[Row]:
    yield from _in_every_form("Our own themes", _own_themes())
    invented, random = [Labelled(*scene(seed)) for seed in FRESH_SEEDS], Random(0)
    yield from _accuracy("Invented games", invented)
    yield from _accuracy("Invented games, cropped", (cropped(each, random) for each in invented))
    desktops = (each for each in invented if "desktop" in each.about)
    yield from _speed("Desktops of up to 1920x1080", desktops)


def _measure_folder(folder: Path) -> Iterator[Row]:
    pictures = [located(picture) for picture in in_folder(folder)]
    for name, is_classic in ("Classic looks", True), ("Other looks", False):
        if chosen := [picture for picture in pictures if picture.is_classic == is_classic]:
            yield from _in_every_form(name, chosen)
    yield from _speed("All, as they are", pictures)


if __name__ == "__main__":
    print_table(_measure_folder(Path(sys.argv[1])))
