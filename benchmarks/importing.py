"""How fast `qtmines import` is, from its launch to its exit, and how much memory it takes."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.report import Row, print_table
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.formats.replays.evf import write_evf
from qtmines.play.recording import Input, InputEvent, InputLog
from tests.commands import QTMINES
from tests.games import human_like_win

LEVELS_TRIED = (("beginner", 10, 3000, 100), ("expert", 60, 1000, 25))
"""The level, a game's seconds, the files, and the target in files a second."""
_LAYOUTS = 50
_POINTER_EVERY_MS = 8
_START_BYTES = slice(18, 26)
_MOST_MB = 300
_CORES = 2
_PEER = """
import os, sys, ms_toollib
for entry in os.scandir(sys.argv[1]):
    video = ms_toollib.EvfVideo(entry.path)
    video.parse()
    video.analyse()
"""


class _Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: bytes


def _restless(inputs: InputLog, rng: Random) -> Iterator[Input]:
    """The same clicks, and a pointer that moves as often as a USB mouse reports."""
    time_ms = 0
    for click in inputs.actions():
        while (time_ms := time_ms + _POINTER_EVERY_MS) < click.time_ms:
            yield Input(time_ms, InputEvent.POINT, *(at + rng.randint(-9, 9) for at in click[2:]))
        time_ms = click.time_ms
        yield click


def write_archive(folder: Path, level: str, seconds: int, files: int) -> None:
    """Each file is a game of its own by its date. Nothing is cached from one to the next."""
    games = []
    for seed in range(min(files, _LAYOUTS)):
        game = human_like_win(Kind(LEVELS[level]), seconds, seed).snapshot()
        inputs = InputLog(_restless(game.inputs, Random(seed)))
        games.append(bytearray(write_evf(replace(game, inputs=inputs, player="Al"))))
    folder.mkdir(parents=True)
    for number in range(files):
        data = games[number % len(games)]
        data[_START_BYTES] = ((1_600_000_000 + number * 3600) * 10**6).to_bytes(8, "big")
        (folder / f"{number:05}.evf").write_bytes(data)


def _peaks_kb(pid: int) -> dict[int, int]:
    """Of a process and all its children."""
    peaks = {}
    with suppress(OSError, IndexError):
        peaks[pid] = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                peaks |= _peaks_kb(int(child))
    return peaks


def _cost_of(command: list[str]) -> _Cost:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output:
        start, before, peaks = time.perf_counter(), os.times(), {}
        process = subprocess.Popen(command, stdout=output, env=os.environ | {"QTMINES_HOME": home})
        os.sched_setaffinity(process.pid, sorted(os.sched_getaffinity(0))[:_CORES])
        while process.poll() is None:
            peaks |= _peaks_kb(process.pid)
            time.sleep(0.05)
        seconds, after = time.perf_counter() - start, os.times()
        assert process.returncode == 0
        cpu = sum(after[2:4]) - sum(before[2:4])
        output.seek(0)
        return _Cost(seconds, cpu, sum(peaks.values()) / 1000, output.read())


def _import(folder: Path, files: int) -> _Cost:
    cost = _cost_of([*QTMINES, "import", str(folder), "--json"])
    assert json.loads(cost.output)["added"] == files
    return cost


def _level(folder: Path, level: str, seconds: int, files: int, target: int) -> Iterator[Row]:
    write_archive(folder / "all", level, seconds, files)
    write_archive(folder / "tenth", level, seconds, files // 10)
    whole, tenth = _import(folder / "all", files), _import(folder / "tenth", files // 10)
    peer = _cost_of([sys.executable, "-c", _PEER, str(folder / "all")])
    name, peer_name = (
        f"Import of {files:,} {level.title()} games of {seconds} s",
        "ms_toollib alone",
    )
    rate = files / whole.seconds
    yield Row(name, rate, "/s", peer_name, files / peer.seconds, f"{target} /s", rate >= target)
    ours, theirs = (cost.cpu_seconds * 1000 / files for cost in (whole, peer))
    yield Row(f"{name}, CPU time a game", ours, "ms", peer_name, theirs)
    memory = whole.megabytes
    is_met = memory < _MOST_MB
    yield Row(f"{name}, memory", memory, "MB", "A tenth", tenth.megabytes, f"{_MOST_MB} MB", is_met)
    is_met = whole.cpu_seconds <= 10 * tenth.cpu_seconds
    ours, theirs = whole.cpu_seconds, tenth.cpu_seconds
    yield Row(f"{name}, CPU time", ours, "s", "A tenth", theirs, "10 times", is_met)


def measure() -> Iterator[Row]:
    for tried in LEVELS_TRIED:
        with tempfile.TemporaryDirectory() as folder:
            yield from _level(Path(folder), *tried)


if __name__ == "__main__":
    print_table(measure())
