"""Checks a proof one step at a time by brute force, with none of the solver's code."""

from collections import Counter
from itertools import product

from qtmines.solver.hints import Advice
from qtmines.solver.proof_steps import Bound, Claim

SUPPOSITIONS = {Claim.SUPPOSE_MINE: Advice.OPEN, Claim.SUPPOSE_SAFE: Advice.FLAG}
CONTRADICTIONS = (Claim.TOO_MANY, Claim.TOO_FEW)


def check_steps(table, hint):
    """Each step follows from its own numbers and what it cites, and cites only earlier steps."""
    mines, safe, groups = set(), set(), set()
    first, last = hint.steps[0], hint.steps[-1]
    for step in hint.steps:
        assert set(step.mines) <= mines
        assert set(step.safe) <= safe
        assert set(step.groups) <= groups
        if step.claim in SUPPOSITIONS:
            assert step is first
        else:
            _check(table, hint, step)
        if step.claim in (Claim.MINES, Claim.SUPPOSE_MINE):
            mines.update(step.cells)
        elif step.claim in (Claim.SAFE, Claim.SUPPOSE_SAFE, Claim.BETWEEN_ONES):
            safe.update(step.cells)
        groups.add(step.group)
    assert (first.claim in SUPPOSITIONS) == (last.claim in CONTRADICTIONS)
    if first.claim in SUPPOSITIONS:
        assert first.cells == hint.cells
        assert (first.claim is Claim.SUPPOSE_SAFE) == (hint.advice is Advice.FLAG)
    else:
        assert (last.claim is Claim.MINES) == (hint.advice is Advice.FLAG)
        assert set(hint.cells) <= set(last.cells)


def check_arrangements(table, hint):
    """They fit and agree on the verdict, and their count is the true one."""
    cells, shown, found, is_complete = hint.arrangements
    rules = [_number(table, hint, number) for number in hint.numbers]
    assert set(cells) == set().union(*(around for around, _ in rules))
    if hint.reason.uses_total:
        unknown, (left,) = _total(table, hint)
        rules.append((set(cells), range(left - len(unknown) + len(cells), left + 1)))
    ways = [set()]
    for index, cell in enumerate(cells):
        later = set(cells[index + 1 :])
        ways = [
            way
            for way in ways + [way | {cell} for way in ways]
            if all(
                len(way & some) <= max(counts) and len((way | later) & some) >= min(counts)
                for some, counts in rules
            )
        ]
    assert 0 < len(set(shown)) == len(shown)
    assert all(set(mines) in ways for mines in shown)
    assert found == len(ways) if is_complete else found < len(ways)


def _check(table, hint, step):
    sources = [_number(table, hint, number) for number in step.numbers] or [_total(table, hint)]
    cited = [(set(step.mines), [len(step.mines)]), (set(step.safe), [0])]
    cited += [_rule(group) for group in step.groups]
    cells = set(step.cells)
    possible = _possible_counts(cells, sources + cited)
    assert bool(possible) != (step.claim in CONTRADICTIONS)
    if step.group:
        assert step.group.cells == step.cells
        assert possible <= set(_rule(step.group)[1])
    elif possible:
        assert possible == {len(cells) if step.claim is Claim.MINES else 0}
    if len(sources) == 1:
        ((around, (need,)),) = sources
        assert step.need == need - len(step.mines)
        parts = [cells, step.spare, *(some for some, _ in cited)]
        assert Counter(cell for part in parts for cell in part) == Counter(around)
        if step.claim in CONTRADICTIONS:
            too_many = sum(group.mines for group in step.groups) > step.need
            assert too_many == (step.claim is Claim.TOO_MANY)


def _number(table, hint, number):
    around, known = set(table.around[number]) - table.opened, set(hint.known_mines)
    return around - known, [table.layout.numbers[number] - len(around & known)]


def _total(table, hint):
    assert hint.mines_left == table.layout.size.mines - len(hint.known_mines)
    return set(table.covered) - set(hint.known_mines), [hint.mines_left]


def _rule(group):
    least = 0 if group.bound is Bound.AT_MOST else group.mines
    most = len(group.cells) if group.bound is Bound.AT_LEAST else group.mines
    return set(group.cells), range(least, most + 1)


def _possible_counts(cells, rules):
    """Tries every number of mines in each region of cells that the rules treat alike."""
    sets = [cells, *(some for some, _ in rules)]
    regions = Counter(tuple(cell in some for some in sets) for cell in set().union(*sets))
    possible = set()
    for counts in product(*(range(size + 1) for size in regions.values())):
        inside, *sums = (
            sum(count for region, count in zip(regions, counts, strict=True) if region[index])
            for index in range(len(sets))
        )
        if all(total in allowed for total, (_, allowed) in zip(sums, rules, strict=True)):
            possible.add(inside)
    return possible
