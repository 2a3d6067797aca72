"""Real positions for each kind of proof, met while following hints.

`python -m tests.solver.played` plays games until it has some of each, and stores them.
"""

import json
from collections import Counter
from itertools import chain, count, repeat
from pathlib import Path
from random import Random
from typing import NamedTuple

from qtmines.engine.kinds import LEVELS, Size
from qtmines.engine.layout import Layout, random_layout
from qtmines.solver.hints import Hint, find_hint
from qtmines.solver.proofs import Reason
from tests.solver.support import Table, records

STORED = Path(__file__).parents[1] / "data" / "hints.jsonl"
FIRST = (3, 3)
EXPERT_GAMES = 300
CROWDED = Size(12, 12, 45)
"""For the proofs that Expert hardly ever needs."""


class Moment(NamedTuple):
    """A game stopped just before `hint`, which is what `find_hint` gives from `near`."""

    table: Table
    near: tuple
    hint: Hint


def moments(seed, size=LEVELS["expert"]):
    """Every hint of one game. The table moves on with the next."""
    table = Table(random_layout(size, FIRST, Random(f"played/{seed}"), opening=True))
    table.open(FIRST)
    near = FIRST
    for hint in table.follow_hints(near):
        yield Moment(table, near, hint)
        near = hint.cells[0]


def examples():
    """The stored moments: some for every reason but the first click."""
    for record in records(STORED):
        rows, near = record["rows"], tuple(record["near"])
        symbols = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
        mines = [cell for cell, symbol in symbols.items() if symbol in "*F"]
        table = Table(Layout(len(rows), len(rows[0]), mines))
        table.opened = {cell for cell, symbol in symbols.items() if symbol.isdigit()}
        table.flags = {cell for cell, symbol in symbols.items() if symbol == "F"}
        yield Moment(table, near, find_hint(table.position, frozenset(table.flags), near))


def _record(table, near):
    marks = dict.fromkeys(table.layout.mines, "*") | dict.fromkeys(table.flags, "F")
    rows = [
        "".join(marks.get((r, c), symbol) for c, symbol in enumerate(row))
        for r, row in enumerate(table.rows)
    ]
    return json.dumps({"near": near, "rows": rows})


def _collect():
    reasons = set(Reason) - {Reason.FIRST_CLICK}
    missing = Counter({each: 1 if "ARRANGEMENT" in each.name else 2 for each in reasons})
    expert = ((seed, LEVELS["expert"]) for seed in range(EXPERT_GAMES))
    for seed, size in chain(expert, zip(count(), repeat(CROWDED))):
        met = set()
        for table, near, hint in moments(seed, size):
            if missing[hint.reason] and hint.reason not in met:
                met.add(hint.reason)
                yield _record(table, near)
        missing -= Counter(met)
        if not missing:
            return


if __name__ == "__main__":
    STORED.write_text("".join(f"{line}\n" for line in _collect()), encoding="utf-8")
