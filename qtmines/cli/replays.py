"""Runs the commands about one replay: `inspect`, `review` and `timing`."""

from argparse import Namespace
from collections import Counter
from pathlib import Path

from qtmines.cli.output import Failure, naming_file, print_json
from qtmines.engine.game import Status
from qtmines.formats.opening import open_replay
from qtmines.formats.replays.evf import write_evf
from qtmines.play.playback import Playback
from qtmines.play.recording import Disagreement
from qtmines.play.review import Finding, all_findings
from qtmines.play.runner import GameRunner
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.storage.files import write_file
from qtmines.storage.store import Store
from qtmines.terminal.display import draw_table
from qtmines.text import figures
from qtmines.text.cells import cell_name
from qtmines.text.figure_rows import FigureRow, row_values, row_words
from qtmines.text.language import tr
from qtmines.text.names import kind_with_size
from qtmines.text.refusals import one_line
from qtmines.text.replays import (
    date_played,
    explain_disagreement,
    program_name,
    result_name,
    why_no_record,
)
from qtmines.text.review import finding_title, review_summary, verdict_title
from qtmines.text.timing import moment_title, part_name, timing_remark
from qtmines.text.verdicts import explain_judgement
from qtmines.training.timing import Moment, time_game

_MOMENTS_PRINTED = 10
_ONLY_COUNTED = (Verdict.CERTAIN, Verdict.UNPROVEN_FLAG, Verdict.WASTED)


def run_inspect(options: Namespace, _store: Store) -> None:
    path = Path(options.file)
    with naming_file(path):
        recording = open_replay(path)
    if options.export:
        target = Path(options.export)
        if target.resolve() == path.resolve():
            raise Failure(tr("--export would overwrite the replay itself. Choose another name."))
        with naming_file(target):
            write_file(target, write_evf(recording))
    playback = Playback(recording)
    game, end = playback.summary, playback.figures(playback.last_step, playback.duration_ms)
    date, disagreement = date_played(playback), recording.disagreement
    if options.json:
        assert end.progress is not None
        print_json(
            {
                **game.kind.size._asdict(),
                **game.kind.options(),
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
                "disagreement": disagreement and _disagreement_json(disagreement),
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
        (tr("Board"), kind_with_size(game.kind)),
        (tr("Result"), result_name(playback)),
        *((name, values[row]) for row, (name, _) in row_words().items()),
    ]
    print(draw_table(rows))
    for reason in why_no_record(playback):
        print(f"\n{reason}")


def _disagreement_json(disagreement: Disagreement) -> dict[str, object]:
    outcomes = {Status.WON: "won", Status.LOST: "lost", None: None}
    return {
        side: {"outcome": outcomes.get(ending.status, "unfinished"), "time_ms": ending.time_ms}
        for side, ending in disagreement._asdict().items()
    }


def run_review(options: Namespace, _store: Store) -> None:
    path = Path(options.file)
    with naming_file(path):
        recording = open_replay(path)
        findings = all_findings(recording)
    status = GameRunner.through(recording).game.status
    if options.json:
        cause = findings[-1].judgement.verdict.value if status is Status.LOST else None
        moves = [_move_json(each.time_ms, opened) for each in findings for opened in each.opens]
        print_json({"cause": cause, "moves": moves})
    else:
        if recording.disagreement:
            print(explain_disagreement(recording.disagreement))
        print(review_summary(findings, recording, status))
        _print_findings(findings)


def _move_json(time_ms: int, judgement: Judgement) -> dict[str, object]:
    move: dict[str, object] = {
        "time_ms": time_ms,
        "cell": judgement.cell,
        "verdict": judgement.verdict.value,
        "mine_chance": None if judgement.chance is None else float(judgement.chance),
        "mistake": judgement.is_mistake,
    }
    if judgement.tactic:
        move["tactic"] = judgement.tactic.value
    if judgement.winning:
        move["win_chance"] = float(judgement.winning.played)
        move["best_win_chance"] = float(judgement.winning.best)
    if judgement.better and not judgement.is_protected:
        move["better"] = judgement.better.cell
    if flag := judgement.wrong_flag:
        move["wrong_flag"] = {"cell": flag.cell, "time_ms": flag.time_ms}
    return move


def _print_findings(findings: list[Finding]) -> None:
    for finding in findings:
        judgement = finding.judgement
        if judgement.verdict not in _ONLY_COUNTED and judgement.blamed:
            time, place = figures.seconds(finding.time_ms, decimals=2), cell_name(judgement.blamed)
            print(f"\n{time}  {place}  {finding_title(finding)}")
            for line in explain_judgement(judgement).splitlines():
                print(f"    {line}")
    counts = Counter(verdict_title(finding.judgement) for finding in findings)
    print()
    if counts:
        print(draw_table([(title, str(count)) for title, count in counts.most_common()], {1}))


def run_timing(options: Namespace, _store: Store) -> None:
    path = Path(options.file)
    with naming_file(path):
        recording = open_replay(path)
        timing = time_game(recording)
    time_ms, moments = timing.time_ms, timing.moments
    if options.json:
        print_json(
            {
                "time_ms": time_ms,
                "parts": {part.value: length_ms for part, length_ms in timing.parts.items()},
                "moments": [_pause_json(each) for each in moments if not each.habit.is_waste],
                "waste": [_waste_json(each) for each in moments if each.habit.is_waste],
            }
        )
        return
    if time_ms:
        parts = [(part_name(part), length_ms) for part, length_ms in timing.parts.items()]
        rows = [
            (name, figures.seconds(length_ms), figures.share(length_ms / time_ms))
            for name, length_ms in (*parts, (tr("Time"), time_ms))
        ]
        print(draw_table(rows, {1, 2}), end="\n\n")
    if moments:
        rows = [
            (figures.seconds(each.time_ms, 2), cell_name(each.cells[-1]), moment_title(each))
            for each in moments[:_MOMENTS_PRINTED]
        ]
        print(draw_table(rows, {0}))
    if remark := timing_remark(recording, timing):
        print(remark)


def _moment_json(moment: Moment) -> dict[str, object]:
    return {
        "time_ms": moment.time_ms,
        "cost_ms": moment.cost_ms,
        "cell": moment.cells[-1],
        "habit": moment.habit.value,
    }


def _pause_json(pause: Moment) -> dict[str, object]:
    return _moment_json(pause) | {"topic": (pause.habit.topic or pause.habit).value}


def _waste_json(waste: Moment) -> dict[str, object]:
    return _moment_json(waste) | {"clicks": waste.times}
