"""Runs `clicks`, which prints the shortest way found through a board."""

from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import Failure, naming_file, print_json
from qtmines.engine.game import Action, Move
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.formats.opening import open_layout_or_replay
from qtmines.play.detours import WayComparison, compare_with_shortest_way
from qtmines.play.recording import Recording
from qtmines.solver.shortest_way import shortest_way
from qtmines.storage.store import Store
from qtmines.terminal.display import draw_table
from qtmines.text import shortest_way as words
from qtmines.text.cells import cell_name
from qtmines.text.language import tr
from qtmines.text.refusals import one_line

_KINDS = {Action.OPEN: "open", Action.MARK: "flag", Action.CHORD: "chord"}


def run_clicks(options: Namespace, _store: Store) -> None:
    with naming_file(options.file):
        found = open_layout_or_replay(Path(options.file))
    layout = found.layout if isinstance(found, Recording) else found
    if layout is None:
        text = tr("{file} does not say where the mines are, and the shortest way needs that.")
        raise Failure(text.format(file=one_line(options.file)))
    comparison = compare_with_shortest_way(found) if isinstance(found, Recording) else None
    # A replay file starts from a covered board, so a win's comparison has the way already.
    moves = comparison.moves if comparison and comparison.is_whole else shortest_way(layout)
    if options.json:
        listed = [{"kind": _KINDS[move.action], "cell": move.cell} for move in moves]
        played = comparison and _comparison_json(comparison)
        print_json({"clicks": len(moves), "moves": listed, "played": played})
    else:
        _print_way(layout, moves)
        if comparison:
            _print_comparison(comparison)


def _comparison_json(comparison: WayComparison) -> dict[str, object]:
    return {
        "clicks": len(comparison.played),
        "needed": len(comparison.shortest),
        "whole_board": comparison.is_whole,
        "areas": [
            {
                "first": (area.rows[0], area.columns[0]),
                "last": (area.rows[-1], area.columns[-1]),
                "clicks": played,
                "needed": needed,
            }
            for _, area, played, needed in comparison.detours
        ],
    }


def _print_way(layout: Layout, moves: list[Move]) -> None:
    rows = [
        (str(step), words.action_name(move.action), cell_name(move.cell))
        for step, move in enumerate(moves, 1)
    ]
    metrics = Metrics(layout)
    total = tr("The shortest way found takes {clicks} (3BV {bbbv}, ZiNi {zini}).").format(
        clicks=words.click_count(len(moves)), bbbv=metrics.bbbv, zini=metrics.zini
    )
    print(draw_table(rows, {0}), "", total, words.knows_the_mines(), sep="\n")


def _print_comparison(comparison: WayComparison) -> None:
    print(words.comparison_headline(comparison))
    if scope := words.comparison_scope(comparison):
        print(scope)
    rows = [
        (words.area_name(area), words.detour_sentence(played, needed))
        for _, area, played, needed in comparison.detours
    ]
    if rows:
        print(f"\n{draw_table(rows)}")
