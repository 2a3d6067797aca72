"""What one number, two numbers or all of them decide, found by trying. It shares no solver code.

A rule is a set of cells and the mines that it holds.
"""

from itertools import combinations

from qtmines.engine.board import neighbours


def rules_of(rows, mines=frozenset(), safe=frozenset()):
    """For each number with an undecided neighbour."""
    rules = {}
    for (row, column), around in neighbours(len(rows), len(rows[0])).items():
        if rows[row][column].isdigit():
            cells = {(r, c) for r, c in around if not rows[r][c].isdigit()} - mines - safe
            if cells:
                rules[row, column] = cells, int(rows[row][column]) - len(mines.intersection(around))
    return rules


def covered_in(rows):
    return {(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if not s.isdigit()}


def by_singles(rules):
    """The safe cells and the mines."""
    return (
        {cell for cells, need in rules.values() if not need for cell in cells},
        {cell for cells, need in rules.values() if need == len(cells) for cell in cells},
    )


def by_pairs(rules, allowed=lambda one, other: True):
    """Tries each number of mines in the cells that two numbers share."""
    safe, mines = set(), set()
    for (one, (a, need_a)), (other, (b, need_b)) in combinations(rules.items(), 2):
        if a & b and allowed(one, other):
            parts = a - b, a & b, b - a
            splits = [(need_a - both, both, need_b - both) for both in range(9)]
            fitting = [
                s for s in splits if all(0 <= n <= len(p) for n, p in zip(s, parts, strict=True))
            ]
            for part, counts in zip(parts, zip(*fitting, strict=True), strict=True):
                safe |= part if set(counts) == {0} else set()
                mines |= part if set(counts) == {len(part)} else set()
    return safe, mines


def by_search(rules, covered=None, total=None):
    """From all the rules together, and the `total` of mines in `covered` if that is given."""
    rules = list(rules.values())
    border = set().union(*(cells for cells, _ in rules))
    interior = covered - border if covered else set()

    def allows(supposed, inside):
        counts = _mine_counts([*rules, *supposed])
        return bool(counts) if total is None else any(total - count in inside for count in counts)

    room = len(interior)
    safe = {cell for cell in border if not allows([({cell}, 1)], range(room + 1))}
    mines = {cell for cell in border if not allows([({cell}, 0)], range(room + 1))}
    safe |= set() if allows([], range(1, room + 1)) else interior
    mines |= set() if allows([], range(room)) else interior
    return safe, mines


def _mine_counts(rules):
    """Every number of mines with which the rules can be met. It decides a cell at a time."""
    order, left = [], list(rules)
    while left:
        rule = max(left, key=lambda rule: len(rule[0].intersection(order[-8:])))
        left.remove(rule)
        order += sorted(rule[0].difference(order))
    room = [len(cells) for cells, _ in rules]
    states = {tuple(need for _, need in rules): {0}}
    for cell in order:
        touched = [index for index, (cells, _) in enumerate(rules) if cell in cells]
        for index in touched:
            room[index] -= 1
        after = {}
        for needs, counts in states.items():
            for mine in (0, 1):
                if all(0 <= needs[index] - mine <= room[index] for index in touched):
                    still = list(needs)
                    for index in touched:
                        still[index] -= mine
                    after.setdefault(tuple(still), set()).update(n + mine for n in counts)
        states = after
    return set().union(*states.values())
