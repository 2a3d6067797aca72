"""Describes other programs' replays: one by itself, and what an import of many did."""

from datetime import datetime, timezone
from typing import TYPE_CHECKING

from qtmines.engine.game import Status
from qtmines.engine.kinds import Guessing
from qtmines.formats.replays.rule_check import Doubt, doubt_about
from qtmines.play.figures import GameOutcome, date_ms
from qtmines.play.playback import Playback
from qtmines.play.recording import Disagreement, Ending, Practice
from qtmines.text import figures
from qtmines.text.language import join_sentences, tr
from qtmines.text.names import guessing_name
from qtmines.text.refusals import explain_refusal, one_line

if TYPE_CHECKING:  # the replay window must not wait for SQLite and the importer to load
    from qtmines.storage.history import PastImport
    from qtmines.storage.importing import DoubtfulFile, ImportReport, RefusedFile

_LONGEST_PATH = 300


def program_name(software: str) -> str:
    """Names the program that made a replay. Minesweeper Clone's files give only its version."""
    return f"Minesweeper Clone {software}" if software.startswith("0.97") else one_line(software)


def date_played(playback: Playback) -> datetime | None:
    at_ms = date_ms(playback.recording, playback.summary)
    return datetime.fromtimestamp(at_ms // 1000, timezone.utc) if at_ms else None


def why_no_record(playback: Playback) -> list[str]:
    """Says why another program's game takes no record, where its player may not expect that."""
    recording, reasons = playback.recording, []
    doubt = doubt_about(recording)
    if isinstance(doubt, Guessing):
        reasons.append(join_sentences(_explain_doubt(doubt), tr("So it takes no record.")))
    elif Practice.GUESSING_RULES in recording.practice:
        reasons.append(tr("Its mode changes what a guess does, so it takes no classic record."))
    if recording.disagreement:
        reasons.append(explain_disagreement(recording.disagreement))
    return reasons


def _explain_doubt(doubt: Doubt) -> str:
    if isinstance(doubt, Disagreement):
        return explain_disagreement(doubt)
    words = tr("Under our {rule} rule, one of its guesses would have ended otherwise.")
    return words.format(rule=guessing_name(doubt))


def result_name(playback: Playback) -> str:
    """Names the result. Where only our rules leave a game open, the player did not abandon it."""
    if playback.summary.outcome is GameOutcome.ABANDONED and playback.recording.disagreement:
        return tr("Result unknown")
    return figures.outcome_name(playback.summary)


def explain_disagreement(disagreement: Disagreement) -> str:
    recorded, played = disagreement
    if played.status is None or not played.status.is_over:
        words = tr("The file records {recorded}, but by our rules its clicks do not end the game.")
    else:
        words = tr("The file records {recorded}, but by our rules its clicks give {played}.")
    return words.format(recorded=_ending(recorded), played=_ending(played))


def _ending(ending: Ending) -> str:
    words = {
        Status.WON: tr("a win in {time}"),
        Status.LOST: tr("a loss after {time}"),
        None: tr("a time of {time}"),
    }.get(ending.status, tr("a game left after {time}"))
    return words.format(time=figures.seconds(ending.time_ms))


def import_counts(report: "ImportReport") -> str:
    words = tr("{added} added, {there} already there, {refused} refused")
    return words.format(
        added=f"{report.added:,}",
        there=f"{report.already_there:,}",
        refused=f"{len(report.refused):,}",
    )


def skipped_files(report: "ImportReport") -> str:
    if not report.other_files:
        return ""
    words = tr("Files of other kinds, which were passed over: {number}.")
    return words.format(number=f"{report.other_files:,}")


def none_found() -> str:
    return tr("No AVF, RMV, MVF, EVF, EVFS or RAWVF replays were found.")


def file_name(name: str) -> str:
    """Shortens a long path by dropping its start, which says least."""
    return one_line(name if len(name) <= _LONGEST_PATH else "…" + name[1 - _LONGEST_PATH :])


def explain_problem(problem: "RefusedFile | DoubtfulFile") -> str:
    from qtmines.storage.importing import RefusedFile

    if isinstance(problem, RefusedFile):
        return explain_refusal(problem.refusal)
    return tr("Added, but it takes no record. {doubt}").format(doubt=_explain_doubt(problem.doubt))


def import_headings() -> list[str]:
    return [tr("Date"), tr("Games"), tr("From")]


def import_row(past: "PastImport") -> list[str]:
    label = one_line(past.label)
    if not past.is_finished:
        label = tr("{files} (not finished)").format(files=label)
    return [figures.date_and_time(past.date), f"{past.games:,}", label]
