"""How long the review and the timing of a whole Expert game take, without starting a worker."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import Row, print_table
from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import LEVELS, Kind
from qtmines.play.recording import Recording
from qtmines.play.review import all_findings
from qtmines.solver import Position, analyze, best_move
from qtmines.solver.dealing import deal
from qtmines.training.timing import time_game
from tests.games import loaded, open_cells

GAMES = 40
CARELESS_SHARE = 0.02
"""Of the opens, those made at random beside a number."""
TARGET_MS = 750
"""The rest of the second is for starting the worker."""


def played_game(seed: int) -> Recording:
    """It flags and opens a cell at a time. A guess that loses is taken back, so all games end."""
    rng, kind = Random(seed), Kind(LEVELS["expert"])
    session = open_cells(loaded(deal(kind, (0, 0), rng)), (0, 0))
    game, hit = session.game, set()
    while not game.status.is_over:
        position = Position.from_rows(game.view(), kind.size.mines)
        found = analyze(position)
        for cell in sorted(found.mines - game.flags()):
            session.play(Move(Action.MARK, cell))
        border = position.grid.cells(position.grid.spread(position.opened) & position.covered)
        unproven = sorted({*border} - found.mines - found.safe - hit) or sorted(
            {*position.grid.cells(position.covered)} - found.mines - hit
        )
        for cell in sorted(found.safe) or [best_move(position)]:
            if cell in hit or rng.random() < CARELESS_SHARE:
                cell = rng.choice(unproven)
            if not game.is_open(cell):
                open_cells(session, cell)
            if cell in game.layout.mines:
                hit.add(cell)
                session.undo()
    return session.snapshot()


def measure() -> Iterator[Row]:
    times, splits, guesses = [], [], 0
    for seed in range(GAMES):
        recording = played_game(seed)
        start = process_time()
        findings = all_findings(recording)
        times.append((process_time() - start) * 1000)
        start = process_time()
        time_game(recording)
        splits.append((process_time() - start) * 1000)
        guesses += sum(bool(each.opens and each.judgement.chance) for each in findings)
    name = f"Review of {GAMES} whole Expert games, {guesses / GAMES:.0f} guesses each"
    for which, value in (("median", median(times)), ("worst", max(times))):
        yield Row(f"{name}, {which}", value, "ms", target=f"{TARGET_MS} ms", met=value < TARGET_MS)
    worst = max(splits)
    yield Row("Split of their time, worst", worst, "ms", target="500 ms", met=worst < 500)


if __name__ == "__main__":
    print_table(measure())
