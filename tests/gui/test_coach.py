import os
import signal
import time

import pytest
from PySide6.QtCore import QProcess, Qt

from qtmines.engine.game import Rules, Status
from qtmines.engine.kinds import LEVELS, Kind, Size, Start
from qtmines.gui.board.model import Highlight
from qtmines.gui.jobs import Job, Worker
from qtmines.gui.live import coach
from qtmines.play.session import Session
from qtmines.refusal import Cause
from tests.gui.driver import click, keys, push, run_events, shown, wait_for, wait_for_message


def test_a_hint_explains_highlights_makes_practice_and_plays_on_the_second_press(window):
    click(window.view, (4, 0))
    keys(window, "H")
    assert "Practice" in window.windowTitle()
    wait_for_message(window, "H again")
    marks = window.live.model.highlights
    (mine,) = (cell for cell, mark in marks.items() if mark is Highlight.MINE)
    assert Highlight.PROOF in marks.values()
    assert f"({mine[0] + 1}, {mine[1] + 1}) is a mine" in window.area.bar.message.text
    keys(window, "H")
    assert (window.live.session.game.flags(), window.live.model.highlights) == ({mine}, {})


def test_a_hint_for_an_old_position_is_dropped(window):
    click(window.view, (4, 0))
    keys(window, "H", "F2")
    run_events(600)
    assert (window.live.model.highlights, window.live.session.is_ranked) == ({}, True)


def test_probabilities_are_shown_and_spoken(window):
    click(window.view, (4, 0))
    keys(window, "Ctrl+P")
    model = window.live.model
    wait_for(lambda: model.odds)
    assert [model.odds[cell].text for cell in ((0, 0), (2, 2), (1, 2))] == ["50%", "100%", "0%"]
    spoken = model.data(model.index(0, 0), Qt.ItemDataRole.AccessibleTextRole)
    assert spoken == "Row 1, column 1, covered, 50% chance of a mine"
    assert window.area.legend.isVisible()
    keys(window, "F2")
    assert (model.odds, window.live.session.is_ranked) == ({}, True)
    window.live.session.rng.seed(1)  # a board that its first click does not win
    click(window.view, (0, 0))
    assert not window.live.session.is_ranked


def test_watching_the_solver_wins_a_no_guess_board(window, monkeypatch):
    monkeypatch.setattr(coach, "_WATCHING_STEP_MS", 1)
    window.commands.levels["beginner"].trigger()
    window.commands.starts[Start.NO_GUESS].trigger()
    window.commands.watch.trigger()
    wait_for_message(window, "You won! Practice")
    assert not window.commands.watch.isChecked()


def test_a_click_stops_the_solver(window):
    click(window.view, (4, 0))
    window.commands.watch.trigger()
    click(window.view, (4, 0))
    before = shown(window.view)
    run_events(900)
    assert (window.commands.watch.isChecked(), shown(window.view)) == (False, before)


def test_a_no_guess_board_is_ranked_and_opens_where_clicked(window):
    window.live.start(session := Session.new(Kind(LEVELS["expert"], Start.NO_GUESS), Rules()))
    click(window.view, (0, 0))
    wait_for(lambda: session.is_playing)
    assert (shown(window.view)[0][0], session.is_ranked) == ("0", True)


@pytest.mark.parametrize(
    ("answer", "start", "status"),
    [
        ("Play an Ordinary Board", Start.OPENING, Status.PLAYING),
        ("Cancel", Start.NO_GUESS, Status.READY),
    ],
)
def test_too_dense_for_no_guess_asks(window, answer, start, status):
    window.live.start(Session.new(Kind(Size(2, 2, 2), Start.NO_GUESS), Rules()))
    click(window.view, (0, 0))
    wait_for_message(window, "too dense")
    assert shown(window.view) == ["UU", "UU"]
    push(window, answer)
    session = window.live.session
    assert (session.recording.kind.start, session.game.status) == (start, status)


def test_a_long_stale_job_gives_way_and_a_killed_worker_is_replaced(window):
    worker, answers = Worker(window), []

    def submit(function, *arguments):
        worker.submit(
            Job(function, arguments, answers.append, lambda why: answers.append(why.cause))
        )

    submit(time.sleep, 600)
    submit(abs, -1)
    wait_for(lambda: answers)
    submit(time.sleep, 600)
    os.kill(worker.findChildren(QProcess)[-1].processId(), signal.SIGTERM)
    wait_for(lambda: len(answers) == 2)
    submit(abs, -2)
    wait_for(lambda: len(answers) == 3)
    assert answers == [1, Cause.WORKER_STOPPED, 2]
    submit(time.sleep, 600)
    window.close()
    assert all(p.state() == QProcess.ProcessState.NotRunning for p in worker.findChildren(QProcess))
