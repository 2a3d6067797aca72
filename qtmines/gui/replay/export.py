"""Saves a game as an EVF file, or as the file that it was imported from."""

from pathlib import Path

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtmines.errors.refusal import Refusal
from qtmines.formats.exports import Export, export_recording
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.standard_dialogs import refuse, save_to_chosen_file
from qtmines.play.jobs import Job
from qtmines.play.recording import Recording
from qtmines.text.language import tr


def export_evf(parent: QWidget, jobs: Jobs, recording: Recording) -> None:
    def save(outcome: Export | Refusal) -> None:
        if not (isValid(parent) and parent.isVisible()):
            return
        if isinstance(outcome, Refusal):
            refuse(parent, outcome)
        else:
            suffix = Path(outcome.name).suffix.lower()
            kind = tr("EVF replays") if suffix == ".evf" else tr("Replays")
            save_to_chosen_file(parent, f"{kind} (*{suffix})", *outcome)

    jobs.run_long(Job(export_recording, (recording,), save, save))
