"""`qtmines inspect`."""

from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import Failure, about_file, print_json
from qtmines.engine.game import Status
from qtmines.formats.opening import open_replay
from qtmines.formats.replays.evf import write_evf
from qtmines.play.playback import Playback
from qtmines.play.recording import Disagreement
from qtmines.storage.files import write_file
from qtmines.storage.store import Store
from qtmines.text import figures
from qtmines.text.figure_rows import FigureRow, row_values, row_words
from qtmines.text.language import tr
from qtmines.text.names import size_text
from qtmines.text.refusals import one_line
from qtmines.text.replays import date_played, program_name, result_name, why_no_record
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
    playback = Playback(recording)
    game, end = playback.summary, playback.figures(playback.last_step, playback.duration_ms)
    date, disagreement = date_played(playback), recording.disagreement
    if options.json:
        assert end.progress is not None
        print_json(
            {
                **game.kind.size._asdict(),
                "won": game.won,
                "ranked": game.ranked,
                "time_ms": game.time_ms,
                "bbbv": game.bbbv,
                "bbbv_solved": game.bbbv_solved,
                "openings": end.progress.openings,
                "islands": end.progress.islands,
                "zini": end.progress.zini,
                "left_clicks": game.clicks.left,
                "right_clicks": game.clicks.right,
                "chords": game.clicks.chords,
                "player": recording.player,
                "software": recording.software,
                "date": date and date.isoformat(),
                "disagreement": disagreement and _as_json(disagreement),
                "path": end.path,
                "correctness": end.correctness,
                "throughput": end.throughput,
                "rqp": end.rqp,
                "stnb": end.stnb,
            }
        )
        return
    values = row_values(end) | {FigureRow.TIME: figures.seconds(game.time_ms)}
    rows = [
        (tr("Player"), one_line(recording.player)),
        (tr("Recorded by"), program_name(recording.software)),
        (tr("Date"), figures.date_and_time(date) if date else figures.NONE),
        (tr("Board"), size_text(game.kind.size)),
        (tr("Result"), result_name(playback)),
        *((name, values[row]) for row, (name, _) in row_words().items()),
    ]
    print("\n".join(align(rows)))
    for reason in why_no_record(playback):
        print(f"\n{reason}")


def _as_json(disagreement: Disagreement) -> dict[str, object]:
    outcomes = {Status.WON: "won", Status.LOST: "lost", None: None}
    return {
        side: {"outcome": outcomes.get(ending.status, "unfinished"), "time_ms": ending.time_ms}
        for side, ending in disagreement._asdict().items()
    }
