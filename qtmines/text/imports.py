"""Holds the words for an import, for the window and the command alike."""

from qtmines.storage.history import PastImport
from qtmines.storage.importing import DoubtfulFile, ImportReport, RefusedFile
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.refusals import explain_refusal, one_line
from qtmines.text.replays import explain_disagreement

_LONGEST_PATH = 300


def counts(tally: ImportReport) -> str:
    words = tr("{added} added, {there} already there, {refused} refused")
    return words.format(
        added=f"{tally.added:,}",
        there=f"{tally.already_there:,}",
        refused=f"{len(tally.refused):,}",
    )


def skipped_files(tally: ImportReport) -> str:
    if not tally.other_files:
        return ""
    words = tr("Files of other kinds, which were passed over: {number}.")
    return words.format(number=f"{tally.other_files:,}")


def none_found() -> str:
    return tr("No AVF, RMV, MVF, EVF, EVFS or RAWVF replays were found.")


def file_name(name: str) -> str:
    """Shortens a long path by dropping its start, which says least."""
    return one_line(name if len(name) <= _LONGEST_PATH else "…" + name[1 - _LONGEST_PATH :])


def explain_problem(problem: RefusedFile | DoubtfulFile) -> str:
    if isinstance(problem, RefusedFile):
        return explain_refusal(problem.refusal)
    return tr("Added, but it takes no record. {doubt}").format(
        doubt=explain_disagreement(problem.disagreement)
    )


def import_headings() -> list[str]:
    return [tr("Date"), tr("Games"), tr("From")]


def import_row(past: PastImport) -> list[str]:
    label = one_line(past.label)
    if not past.is_finished:
        label = tr("{files} (not finished)").format(files=label)
    return [figures.date_and_time(past.date), f"{past.games:,}", label]
