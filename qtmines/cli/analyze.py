"""`qtmines analyze`."""

import sys
from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import about_file, print_json
from qtmines.engine.grid import Cell, neighbours
from qtmines.engine.symbols import OPEN, Symbol, View
from qtmines.formats.opening import open_board
from qtmines.play.coaching import Question, hint_for
from qtmines.refusal import Cause, Refusal
from qtmines.solver import Analysis, Position, TooTangled, analyze, best_move
from qtmines.storage.store import Store
from qtmines.terminal.grid import draw_grid
from qtmines.text.hints import explain, percent
from qtmines.text.language import tr
from qtmines.text.names import size_text
from qtmines.text.refusals import explain_refusal

_LONGEST_PLAIN_COUNT = 24


def run(options: Namespace, _store: Store) -> None:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with about_file(options.file):
        board = open_board(Path(options.file))
        position = Position.from_rows(board.visible, board.size.mines)
        found: Analysis | TooTangled
        try:
            found = analyze(position)
        except TooTangled as tangle:
            found = tangle
    if options.json:
        print_json(_as_json(board.visible, position, found))
    else:
        print(size_text(board.size))
        _print_readable(board.visible, position, found)


def _as_json(view: View, position: Position, found: Analysis | TooTangled) -> dict[str, object]:
    document: dict[str, object] = {"layouts": None, "probabilities": None, "exact": False}
    if isinstance(found, Analysis):
        chances = [
            [None if s in OPEN else float(found.probability((r, c))) for c, s in enumerate(row)]
            for r, row in enumerate(view)
        ]
        document = {"layouts": str(found.layouts), "probabilities": chances, "exact": True}
    else:
        document["error"] = explain_refusal(found)
    best: Cell | None = None
    if isinstance(found, TooTangled) and found.safe:
        best = min(found.safe)  # `best_move` would spend the whole budget again
    elif not _is_finished(view, position):
        best = best_move(position)
    return document | {
        "best": best,
        "safe": sorted(found.safe),
        "certain_mines": sorted(found.mines),
    }


def _is_finished(view: View, position: Position) -> bool:
    return sum(symbol not in OPEN for symbol in "".join(view)) == position.mines


def _print_readable(view: View, position: Position, found: Analysis | TooTangled) -> None:
    if isinstance(found, Analysis):
        labels = {cell: percent(chance) for cell, chance in found.probabilities().items()}
        count = str(found.layouts)
        if len(count) > _LONGEST_PLAIN_COUNT:
            count = f"{count[0]}.{count[1:4]}e{len(count) - 1}"
        print(tr("Layouts that fit: {count}").format(count=count))
    else:
        labels = dict.fromkeys(found.safe, "0%") | dict.fromkeys(found.mines, "100%")
        print(explain_refusal(found))
    print(tr("A percentage is a covered cell's chance of a mine."))
    grid = [
        [s.replace("0", ".") if s in OPEN else labels.get((r, c), "*") for c, s in enumerate(row)]
        for r, row in enumerate(view)
    ]
    print(f"\n{draw_grid(grid)}\n")
    if _is_finished(view, position):
        print(explain_refusal(Refusal(Cause.NOTHING_TO_OPEN)))
        return
    cells = neighbours(position.rows, position.columns)
    flags = frozenset((r, c) for r, c in cells if view[r][c] == Symbol.FLAG)
    print(explain(hint_for(Question(view, position.mines, flags, None))))
