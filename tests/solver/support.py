"""Slow and plain ways to do what the solver does, which share no code with it."""

import json
from itertools import combinations
from random import Random

from qtmines.engine.board import neighbours
from qtmines.engine.layout import Layout
from qtmines.solver import Position
from qtmines.solver.hints import Advice, find_hint


class Table:
    """A game in progress."""

    def __init__(self, layout):
        self.layout = layout
        self.around = neighbours(layout.size.rows, layout.size.columns)
        self.opened = set()
        self.flags = set()

    @property
    def won(self):
        return len(self.opened) == len(self.layout.numbers)

    @property
    def covered(self):
        return [cell for cell in self.around if cell not in self.opened]

    @property
    def rows(self):
        size, numbers = self.layout.size, self.layout.numbers
        return [
            "".join(
                str(numbers[r, c]) if (r, c) in self.opened else "U" for c in range(size.columns)
            )
            for r in range(size.rows)
        ]

    @property
    def position(self):
        return Position.from_rows(self.rows, self.layout.size.mines)

    def open(self, cell):
        waiting = [cell]
        while waiting:
            cell = waiting.pop()
            if cell not in self.opened and cell not in self.flags:
                self.opened.add(cell)
                if not self.layout.numbers[cell]:
                    waiting += self.around[cell]

    def follow_hints(self, near=None):
        """Yields each hint before playing it. A guess that would lose opens a safe cell."""
        while not self.won:
            hint = find_hint(self.position, frozenset(self.flags), near)
            yield hint
            self.play(hint)
            near = hint.cells[0]

    def play(self, hint):
        before = len(self.opened), len(self.flags)
        if hint.advice is Advice.FLAG:
            self.flags.update(hint.cells)
        elif hint.advice is Advice.UNFLAG:
            self.flags.difference_update(hint.cells)
        elif hint.advice is Advice.OPEN:
            for cell in hint.cells:
                self.open(cell)
        else:
            lucky = next(c for c in (*hint.cells, *self.covered) if c not in self.layout.mines)
            self.flags.discard(lucky)
            self.open(lucky)
        assert (len(self.opened), len(self.flags)) != before

    def fitting_layouts(self):
        shown = [(self.layout.numbers[cell], self.around[cell]) for cell in self.opened]
        return [
            mines
            for mines in map(frozenset, combinations(self.covered, self.layout.size.mines))
            if all(len(mines.intersection(cells)) == number for number, cells in shown)
        ]


def scattered(seed, rows, columns, mines, share):
    """A random layout with about `share` of its safe cells open, and never all of them."""
    rng = Random(seed)
    table = Table(Layout(rows, columns, rng.sample(list(neighbours(rows, columns)), mines)))
    safe = list(table.layout.numbers)
    table.opened.update(rng.sample(safe, min(round(len(safe) * share), len(safe) - 1)))
    return table


def small_table(seed):
    rng = Random(seed)
    rows, columns = rng.choice([(1, 9), (9, 1), (2, 7), (6, 2), (3, 5), (4, 4), (4, 5)])
    return scattered(seed, rows, columns, rng.randint(1, 6), rng.uniform(0.1, 0.7))


def lattice(seed, side):
    """Numbers on every other row and column, which tie the whole board into one wide front."""
    rng = Random(seed)
    cells = neighbours(side, side)
    shown = {(row, column) for row, column in cells if row % 2 and column % 2}
    table = Table(Layout(side, side, [c for c in cells if c not in shown and rng.random() < 0.4]))
    table.opened = shown
    return table


def proves(table, hint):
    """Whether the hint's numbers and known mines, and the total if it says so, force its claim."""
    known = set(hint.known_mines)
    rules = [
        (
            set(table.around[cell]) - table.opened - known,
            table.layout.numbers[cell] - len(known.intersection(table.around[cell])),
        )
        for cell in hint.numbers
    ]
    if hint.reason.uses_total:
        rules.append((set(table.covered) - known, table.layout.size.mines - len(known)))
    opposite = 0 if hint.advice is Advice.FLAG else 1
    return not any(satisfiable([*rules, ({cell}, opposite)]) for cell in hint.cells)


def satisfiable(rules):
    if any(not 0 <= need <= len(cells) for cells, need in rules):
        return False
    rules = [rule for rule in rules if rule[0]]
    if len(rules) < 2:
        return True
    cell = min(min(rules, key=lambda rule: len(rule[0]))[0])
    return any(
        satisfiable([(cells - {cell}, need - mine * (cell in cells)) for cells, need in rules])
        for mine in (0, 1)
    )


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
