"""`qtmines review`."""

from argparse import Namespace
from collections import Counter
from pathlib import Path

from qtmines.cli.output import about_file, print_json
from qtmines.engine.game import Status
from qtmines.formats.opening import open_replay
from qtmines.play.review import Finding, all_findings
from qtmines.play.runner import GameRunner
from qtmines.play.verdicts import Judgement, Verdict
from qtmines.storage.store import Store
from qtmines.text.cells import cell_name
from qtmines.text.figures import seconds
from qtmines.text.replays import explain_disagreement
from qtmines.text.review import finding_title, review_summary, verdict_title
from qtmines.text.tables import align
from qtmines.text.verdicts import explain_judgement

_ONLY_COUNTED = (Verdict.CERTAIN, Verdict.UNPROVEN_FLAG, Verdict.WASTED)


def run(options: Namespace, _store: Store) -> None:
    path = Path(options.file)
    with about_file(path):
        recording = open_replay(path)
        findings = all_findings(recording)
    status = GameRunner.through(recording).game.status
    if options.json:
        cause = findings[-1].judgement.verdict.value if status is Status.LOST else None
        moves = [_as_json(each.time_ms, opened) for each in findings for opened in each.opens]
        print_json({"cause": cause, "moves": moves})
    else:
        if recording.disagreement:
            print(explain_disagreement(recording.disagreement))
        print(review_summary(findings, won=status is Status.WON, lost=status is Status.LOST))
        _print_findings(findings)


def _as_json(time_ms: int, judgement: Judgement) -> dict[str, object]:
    move: dict[str, object] = {
        "time_ms": time_ms,
        "cell": judgement.cell,
        "verdict": judgement.verdict.value,
        "mine_chance": None if judgement.chance is None else float(judgement.chance),
    }
    if judgement.winning:
        move["win_chance"] = float(judgement.winning.played)
        move["best_win_chance"] = float(judgement.winning.best)
    if judgement.better:
        move["better"] = judgement.better.cell
    if flag := judgement.wrong_flag:
        move["wrong_flag"] = {"cell": flag.cell, "time_ms": flag.time_ms}
    return move


def _print_findings(findings: list[Finding]) -> None:
    for finding in findings:
        judgement = finding.judgement
        if judgement.verdict not in _ONLY_COUNTED and judgement.blamed:
            time, place = seconds(finding.time_ms, decimals=2), cell_name(judgement.blamed)
            print(f"\n{time}  {place}  {finding_title(finding)}")
            for line in explain_judgement(judgement).splitlines():
                print(f"    {line}")
    counts = Counter(verdict_title(finding.judgement) for finding in findings)
    rows = [(title, str(count)) for title, count in counts.most_common()]
    print("", *align(rows, frozenset({1})), sep="\n")
