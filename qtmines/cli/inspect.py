"""`qtmines inspect`."""

from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import Failure, about_file, print_json
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.formats.evf import write_evf
from qtmines.formats.files import write_file
from qtmines.formats.opening import open_replay
from qtmines.play.run import Run
from qtmines.play.summary import summarize
from qtmines.storage.store import Store
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.names import size_text
from qtmines.text.refusals import one_line
from qtmines.text.tables import align


def run(options: Namespace, _store: Store) -> None:
    path = Path(options.file)
    with about_file(path):
        recording = open_replay(path)
    if options.export:
        target = Path(options.export)
        if target.resolve() == path.resolve():
            raise Failure(tr("--export would overwrite the replay itself. Choose another name."))
        with about_file(target):
            write_file(target, write_evf(recording))
    game = summarize(Run.through(recording))
    assert isinstance(recording.layout, Layout)
    metrics = Metrics(recording.layout)
    if options.json:
        print_json(
            {
                **game.kind.size._asdict(),
                "won": game.won,
                "time_ms": game.time_ms,
                "bbbv": game.bbbv,
                "bbbv_solved": game.bbbv_solved,
                "openings": metrics.openings,
                "islands": metrics.islands,
                "zini": metrics.zini,
                "left_clicks": game.clicks.left,
                "right_clicks": game.clicks.right,
                "chords": game.clicks.chords,
                "player": recording.player,
                "software": recording.software,
            }
        )
        return
    clicks = tr("{total} ({left} left, {right} right, {chords} chords)")
    rows = [
        (tr("Player"), one_line(recording.player)),
        (tr("Recorded by"), one_line(recording.software)),
        (tr("Board"), size_text(game.kind.size)),
        (tr("Result"), figures.outcome_name(game)),
        (tr("Time"), figures.seconds(game.time_ms)),
        ("3BV", figures.solved(game)),
        ("3BV/s", figures.rate(game.rate)),
        (tr("Clicks"), clicks.format(total=game.clicks.total, **game.clicks._asdict())),
        (tr("Efficiency"), figures.share(game.efficiency)),
        ("ZiNi", str(metrics.zini)),
        (tr("Openings"), str(metrics.openings)),
        (tr("Islands"), str(metrics.islands)),
    ]
    print("\n".join(align(rows)))
