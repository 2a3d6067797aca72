"""Backing up, restoring and healing a long history, beside SQLite's own copy and check of it."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.history import fill
from benchmarks.report import Row
from qtmines.storage.store import Store

_GAMES = 100_000
_MEASURED = """
import re, sys
from qtmines.__main__ import main
assert main(sys.argv[1:]) == 0
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def _command(name: str, peer_s: float, home: Path, *arguments: object) -> Iterator[Row]:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _MEASURED, *map(str, arguments)],
        env=os.environ | {"QTMINES_HOME": str(home)},
        capture_output=True,
        check=True,
    )
    yield Row(name, time.perf_counter() - start, "s", "SQLite's copy and check", peer_s)
    memory = int(done.stdout.split()[-1]) / 1024
    yield Row(f"{name}, memory", memory, "MB", target="200 MB", met=memory < 200)


def measure() -> Iterator[Row]:
    store = Store()
    fill(store, _GAMES)
    home, history, file = store.folder, store.history_file.path, store.folder / "all.zip"
    store.close()
    start = time.perf_counter()
    with closing(sqlite3.connect(history)) as old, closing(sqlite3.connect(home / "copy")) as new:
        old.backup(new)
        new.execute("PRAGMA integrity_check").fetchall()
    peer_s = time.perf_counter() - start
    games = f"{_GAMES:,} games ({history.stat().st_size / 2**20:.0f} MB)"
    shutil.rmtree(home / "backups")
    yield from _command(f"Automatic backup of {games}", peer_s, home, "deleted")
    yield from _command("`qtmines backup` of them", peer_s, home, "backup", file)
    yield from _command("`qtmines restore` of them", peer_s, home / "new", "restore", file)
    os.truncate(history, history.stat().st_size - 1)
    yield from _command("Healing them", peer_s, home, "deleted")
