"""`qtmines generate`."""

from argparse import Namespace
from random import Random

from qtmines.cli.output import print_json
from qtmines.cli.values import chosen_kind
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.solver.dealing import deal
from qtmines.storage.store import Store


def run(options: Namespace, _store: Store) -> None:
    kind = chosen_kind(options, Kind(DEFAULT_SIZE))
    rows, columns, _ = kind.size
    first = (rows // 2, columns // 2)
    if options.first:
        first = (options.first[0] - 1, options.first[1] - 1)
        if not (0 <= first[0] < rows and 0 <= first[1] < columns):
            raise Refusal(Cause.CELL_OFF_BOARD, cell=first, rows=rows, columns=columns)
    rng = Random(options.seed)
    for _ in range(options.count):
        mines = sorted(deal(kind, first, rng).mines)
        print_json({"rows": rows, "columns": columns, "first": first, "mines": mines})
