"""Runs the commands about one position: `analyze` and `read`."""

import sys
from argparse import Namespace
from fractions import Fraction
from pathlib import Path

from qtmines.cli.output import Failure, naming_file, print_json
from qtmines.cli.values import UNKNOWN
from qtmines.engine.board import OPEN, Cell
from qtmines.engine.kinds import VIEW_LIMITS, Size
from qtmines.engine.sketch import Side, Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import open_position, open_position_and_layout
from qtmines.solver.sketches import SolvedSketch
from qtmines.storage.saved_game import mark_as_analysed
from qtmines.storage.store import Store
from qtmines.terminal.display import draw_grid
from qtmines.text.figures import percent
from qtmines.text.hints import explain
from qtmines.text.language import tr
from qtmines.text.names import game_was_analysed
from qtmines.text.refusals import explain_refusal, one_line
from qtmines.text.sketches import assumptions, sketch_size_text, why_no_move

_LONGEST_PLAIN_COUNT = 24


def run_analyze(options: Namespace, store: Store) -> None:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with naming_file(options.file):
        sketch = open_position(Path(options.file), allow_impossible=True)
        if options.whole:
            sketch = sketch._replace(cut_off=frozenset())
        sketch = _with_total(sketch, options)
        solved = SolvedSketch(sketch)
        if mark_as_analysed(sketch.sure_view, store.saves) and not options.json:
            print(game_was_analysed())
        if options.json:
            print_json(_analysis_json(sketch, solved))
        else:
            _print_analysis(sketch, solved)


def _with_total(sketch: Sketch, options: Namespace) -> Sketch:
    if options.mines == UNKNOWN:
        return sketch._replace(mines=None)
    if options.mines is not None:
        if not sketch.cut_off:
            Size(sketch.rows, sketch.columns, options.mines).checked(VIEW_LIMITS)
        return sketch._replace(mines=options.mines)
    if sketch.mines is not None:
        return sketch
    if sketch.is_grid_unsure:
        raise Failure(why_no_move(sketch))
    if sketch.usual_total is None:
        text = tr("{file} gives no mine total. Add “--mines N”, or “--mines unknown”.")
    else:
        text = tr(
            "{file} gives no mine total. Add “--mines N” (this size usually has {usual}), "
            "or “--mines unknown”."
        )
    raise Failure(text.format(file=one_line(options.file), usual=sketch.usual_total))


def _chances(solved: SolvedSketch) -> dict[Cell, Fraction] | None:
    groups = solved.cells_by_chance()
    return None if groups is None else {c: p for p, cells in groups.items() for c in cells}


def _analysis_json(sketch: Sketch, solved: SolvedSketch) -> dict[str, object]:
    document: dict[str, object] = {
        "layouts": None if solved.layouts is None else str(solved.layouts),
        "probabilities": None,
        "exact": solved.layouts is not None and not sketch.unsure,
    }
    if (chances := _chances(solved)) is None:
        document["error"] = explain_refusal(Refusal(Cause.TOO_TANGLED))
    else:
        document["probabilities"] = [
            [float(chances[r, c]) if (r, c) in chances else None for c in range(sketch.columns)]
            for r in range(sketch.rows)
        ]
    guess = None if solved.safe else solved.next_move()
    return document | {
        "best": min(guess.cells if guess else solved.safe, default=None),
        "safe": solved.safe,
        "certain_mines": solved.mines,
        "density": solved.density and float(solved.density),
        "cut_off": [side.value for side in Side if side in sketch.cut_off],
        "unsure": sorted(sketch.unsure),
    }


def _print_analysis(sketch: Sketch, solved: SolvedSketch) -> None:
    print(sketch_size_text(sketch))
    if (chances := _chances(solved)) is None:
        labels = dict.fromkeys(solved.safe, "0%") | dict.fromkeys(solved.mines, "100%")
        print(explain_refusal(Refusal(Cause.TOO_TANGLED)))
    else:
        labels = {cell: percent(chance) for cell, chance in chances.items()}
    if solved.layouts is not None:
        count = str(solved.layouts)
        if len(count) > _LONGEST_PLAIN_COUNT:
            count = f"{count[0]}.{count[1:4]}e{len(count) - 1}"
        print(tr("Layouts that fit: {count}").format(count=count))
    print(tr("A percentage is a covered cell's chance of a mine."), *assumptions(sketch), sep="\n")
    if sketch.cut_off:
        print(tr("If this is the whole board, add “--whole”."))
    labels |= dict.fromkeys(sketch.unsure, "?")
    grid = [
        [s.replace("0", ".") if s in OPEN else labels.get((r, c), "*") for c, s in enumerate(row)]
        for r, row in enumerate(sketch.sure_view)
    ]
    print(f"\n{draw_grid(grid)}\n")
    hint = solved.next_move()
    nothing = explain_refusal(Refusal(Cause.NOTHING_TO_OPEN))
    print(explain(hint) if hint else why_no_move(sketch) or nothing)


def run_read(options: Namespace, _store: Store) -> None:
    with naming_file(options.file):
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
        _print_position(found)


def _print_position(found: Sketch) -> None:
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
