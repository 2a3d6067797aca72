"""`qtmines read`."""

from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import about_file, print_json
from qtmines.engine.sketch import Sketch
from qtmines.formats.opening import open_position_and_layout
from qtmines.storage.store import Store
from qtmines.terminal.grid import draw_grid
from qtmines.text.language import tr
from qtmines.text.sketches import why_no_move


def run(options: Namespace, _store: Store) -> None:
    with about_file(options.file):
        found, layout = open_position_and_layout(Path(options.file))
    if options.json:
        print_json(
            {
                "rows": found.rows,
                "columns": found.columns,
                "view": found.view,
                "unsure": sorted(found.unsure),
                "mines": found.mines,
                "layout": layout and layout.to_rows(),
                "cut_off": sorted(side.value for side in found.cut_off),
            }
        )
    else:
        _print_readable(found)


def _print_readable(found: Sketch) -> None:
    mines = tr("unknown", context="mine total") if found.mines is None else found.mines
    text = tr("Rows: {rows}. Columns: {columns}. Mines: {mines}.")
    print(text.format(rows=found.rows, columns=found.columns, mines=mines))
    if found.cut_off:
        print(tr("The board may go on past what is shown."))
    if found.is_grid_unsure:
        print(why_no_move(found))
    elif found.unsure:
        print(tr("A cell in brackets is unsure: check it against the picture."))
    grid = [
        [f"[{symbol}]" if (r, c) in found.unsure else symbol for c, symbol in enumerate(row)]
        for r, row in enumerate(found.view)
    ]
    print(f"\n{draw_grid(grid)}")
