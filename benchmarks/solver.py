"""Exact probabilities beside ms_toollib, no-guess dealing beside Tatham's Mines, and hints."""

import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from benchmarks.report import Row, percentile, print_table
from qtmines.engine.kinds import LEVELS, Kind, Size, Start
from qtmines.solver import Position, TooTangled, analyze
from qtmines.solver.dealing import deal
from qtmines.solver.hints import find_hint

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
PEER_TIMEOUT = 10
PEER_COVERED = 10
"""How ms_toollib writes a covered cell."""
REPEATS = 5
DEALS = 500


class Case(NamedTuple):
    kind: str
    view: list[str]
    mines: int


def measure() -> Iterator[Row]:
    """Times are processor time, for the peers too."""
    if DATA.is_dir():
        yield from _played()
        yield from _scattered()
        yield from _extreme()
    else:
        _skip("probabilities and hints", "they need the positions in ../shared/data")
    for size in (LEVELS["expert"], Size(24, 30, 200)):
        yield from _dealing(size)


def _skip(what: str, why: str) -> None:
    print(f"Skipping {what}: {why}.", file=sys.stderr)


def _cases(name: str) -> list[Case]:
    records = map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines())
    return [Case(record.get("kind", ""), record["view"], record["mines"]) for record in records]


def _seconds(work: Callable[[], object], repeats: int = 1) -> float:
    start = process_time()
    for _ in range(repeats):
        work()
    return (process_time() - start) / repeats


def _probabilities(case: Case) -> None:
    with suppress(TooTangled):
        analyze(Position.from_rows(case.view, case.mines)).probabilities()


def _time_both(cases: list[Case], repeats: int, answer: Connection) -> None:
    import ms_toollib

    times = []
    for case in cases:
        board = [[int(s) if s.isdigit() else PEER_COVERED for s in row] for row in case.view]
        peer = partial(ms_toollib.cal_probability_onboard, board, case.mines)
        times.append((_seconds(partial(_probabilities, case), repeats), _seconds(peer, repeats)))
    answer.send(times)


def _beside_peer(cases: list[Case], repeats: int, timeout: float) -> list[tuple[float, float]]:
    """Our time and ms_toollib's, taken in turns in a child. Empty if the peer hangs or aborts."""
    context = multiprocessing.get_context("spawn")
    reader, writer = context.Pipe(duplex=False)
    child = context.Process(target=_time_both, args=(cases, repeats, writer))
    child.start()
    writer.close()
    try:
        return reader.recv() if reader.poll(timeout) else []
    except EOFError:
        return []
    finally:
        child.kill()
        child.join()


def _played() -> Iterator[Row]:
    cases = [case for case in _cases("positions.jsonl") if case.kind == "played"]
    if find_spec("ms_toollib") and (times := _beside_peer(cases, REPEATS, 120)):
        ours, theirs = ([1000 * pair[side] for pair in times] for side in (0, 1))
        for name, share in (("median", 0.5), ("99th percentile", 0.99)):
            value, peer = percentile(ours, share), percentile(theirs, share)
            name = f"Probabilities, played positions, {name}"
            yield Row(name, value, "ms", "ms_toollib", peer, "below the peer", value < peer)
    else:
        _skip("played positions", "ms_toollib is missing or did not answer")
    positions = [Position.from_rows(case.view, case.mines) for case in cases]
    hints = [_seconds(partial(find_hint, each, analyze(each).mines)) for each in positions]
    yield Row("Hint, played positions with their mines flagged, median", 1000 * median(hints), "ms")


def _scattered() -> Iterator[Row]:
    cases = [case for case in _cases("positions.jsonl") if case.kind == "scattered"]
    worst = max(_seconds(partial(_probabilities, case)) for case in cases)
    peer = ""
    if find_spec("ms_toollib"):
        failed = sum(not _beside_peer([case], 1, PEER_TIMEOUT) for case in cases)
        peer = f"ms_toollib: no answer in {PEER_TIMEOUT} s on {failed} of {len(cases)}"
    name = "Probabilities, scattered positions, worst"
    yield Row(name, worst, "s", peer, None, "within 3 s", worst < 3)


def _extreme() -> Iterator[Row]:
    cases = _cases("positions-extreme.jsonl")
    worst = max(_seconds(partial(_probabilities, case)) for case in cases)
    name = "Extreme positions, counted or called too tangled, worst"
    yield Row(name, worst, "s", target="within 5 s", met=worst < 5)


def _dealing(size: Size) -> Iterator[Row]:
    # Tatham's generator picks its first cell at random too.
    rng, kind = Random(1), Kind(size, Start.NO_GUESS)
    firsts = [(rng.randrange(size.rows), rng.randrange(size.columns)) for _ in range(DEALS)]
    times = [1000 * _seconds(partial(deal, kind, first, rng)) for first in firsts]
    name = f"No-guess deal, {size.rows}x{size.columns}/{size.mines}"
    value, slow = mean(times), percentile(times, 0.99)
    if program := shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games"):
        before = os.times()
        shape = f"{size.columns}x{size.rows}n{size.mines}"
        subprocess.run([program, "--generate", str(DEALS), shape], check=True, capture_output=True)
        after = os.times()
        spent = after.children_user + after.children_system
        peer = 1000 * (spent - before.children_user - before.children_system) / DEALS
        yield Row(f"{name}, mean", value, "ms", "sgt-mines", peer, "within 4x", value <= 4 * peer)
    else:
        _skip("the dealing peer", "sgt-mines, from Debian's sgt-puzzles, is not installed")
        yield Row(f"{name}, mean", value, "ms")
    yield Row(f"{name}, 99th percentile", slow, "ms", target="under 100 ms", met=slow < 100)


if __name__ == "__main__":
    print_table(measure())
