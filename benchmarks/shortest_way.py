"""The shortest way through Expert boards, beside ms_toollib's ZiNi and the exact fewest clicks."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import Row, print_table
from qtmines.engine.board import VisibleBoard
from qtmines.engine.game import Game, Rules, Status
from qtmines.engine.kinds import LEVELS, Size
from qtmines.engine.layout import Layout, random_layout
from qtmines.solver.chord_costs import ChordCosts, members
from qtmines.solver.shortest_way import shortest_way

SEEDS = range(50_000, 50_200)
"""The search was tuned on others."""
LARGEST = Size(100, 100, 2000)


def measure() -> Iterator[Row]:
    """Times are processor time. Each way is played, and must win."""
    layouts = [_dealt(LEVELS["expert"], seed) for seed in SEEDS]
    clicks, times = zip(*map(_clicks_and_seconds, layouts), strict=True)
    name, ours = f"Shortest way, {len(layouts)} Expert boards", sum(clicks)
    if find_spec("ms_toollib"):
        peer = sum(map(_peer_zini, layouts))
        share = 100 * ours / peer
        yield Row(f"{name}, total", ours, "clicks", "cal_zini", peer)
        yield Row(f"{name}, share of cal_zini", share, "%", target="at most 96%", met=share <= 96)
    else:
        print("Skipping cal_zini: ms_toollib is missing.", file=sys.stderr)
    yield Row(f"{name}, median", median(times), "s")
    yield Row(f"{name}, worst", max(times), "s", target="under 1 s", met=max(times) < 1)
    yield Row("Shortest way, 100x100/2000", _clicks_and_seconds(_dealt(LARGEST, 0))[1], "s")
    if compiler := shutil.which("c++"):
        fewest = _fewest_clicks(compiler, layouts)
        yield Row(f"{name}, total", ours, "clicks", "the fewest possible", sum(fewest))
        exact = sum(a == b for a, b in zip(clicks, fewest, strict=True))
        yield Row(f"{name}, with the fewest possible clicks", exact, "boards")
    else:
        print("Skipping the exact fewest clicks: they need a C++ compiler.", file=sys.stderr)


def _dealt(size: Size, seed: int) -> Layout:
    return random_layout(size, (size.rows // 2, size.columns // 2), Random(seed), opening=False)


def _clicks_and_seconds(layout: Layout) -> tuple[int, float]:
    start = process_time()
    moves = shortest_way(layout)
    seconds = process_time() - start
    game = Game(layout.size, Rules(), layout)
    for move in moves:
        game.apply(move)
    if game.status is not Status.WON:
        raise RuntimeError(f"the way does not win {layout}")
    return len(moves), seconds


def _peer_zini(layout: Layout) -> int:
    import ms_toollib

    board = [[-1 if mark == "*" else int(mark) for mark in row] for row in layout.to_rows()]
    return int(ms_toollib.cal_zini(board))


def _fewest_clicks(compiler: str, layouts: list[Layout]) -> list[int]:
    source = Path(__file__).with_name("fewest_clicks.cpp")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "fewest_clicks")
        options = "-O2", "-march=native", "-std=c++17"
        subprocess.run([compiler, *options, "-o", program, source], check=True)
        return [int(subprocess.check_output(program, input=_problem(each))) for each in layouts]


def _problem(layout: Layout) -> bytes:
    """Lists the numbers column by column, which keeps the exact search's front short."""
    costs = ChordCosts(layout, VisibleBoard(layout.size), set(layout.numbers))
    order = sorted(range(len(costs.cells)), key=lambda number: costs.cells[number][::-1])
    values = [len(order), len(costs.weights), len(costs.units)]
    for number in order:
        links = [order.index(link) for link in members(costs.links[number])]
        values += [len(costs.items[number]), *costs.items[number], len(links), *links]
    return " ".join(map(str, values)).encode()


if __name__ == "__main__":
    print_table(measure())
