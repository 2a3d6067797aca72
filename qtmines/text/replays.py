"""Describes a replay: its program, its date, and where our rules disagree with its result."""

from datetime import datetime, timezone

from qtmines.engine.game import Status
from qtmines.play.figures import GameOutcome, date_ms
from qtmines.play.playback import Playback
from qtmines.play.recording import Disagreement, Ending, Practice
from qtmines.text import figures
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def program_name(software: str) -> str:
    """Names the program that made a replay. Minesweeper Clone's files give only its version."""
    return f"Minesweeper Clone {software}" if software.startswith("0.97") else one_line(software)


def date_played(playback: Playback) -> datetime | None:
    at_ms = date_ms(playback.recording, playback.summary)
    return datetime.fromtimestamp(at_ms // 1000, timezone.utc) if at_ms else None


def why_no_record(playback: Playback) -> list[str]:
    """Says why another program's game takes no record, where its player may not expect that."""
    recording, reasons = playback.recording, []
    if Practice.GUESSING_RULES in recording.practice:
        reasons.append(tr("Its mode changes what a guess does, so it takes no classic record."))
    if recording.disagreement:
        reasons.append(explain_disagreement(recording.disagreement))
    return reasons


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
