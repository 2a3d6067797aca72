import os
import signal
import time

import pytest
from PySide6.QtCore import QProcess

from qtmines.engine.game import Status
from qtmines.engine.kinds import LEVELS, Start
from qtmines.errors.refusal import Cause
from qtmines.play.jobs import Job
from tests.gui.driver import click, keys, wait_for


@pytest.fixture
def answers():
    return []


@pytest.fixture
def job(answers):
    def make(function, *arguments):
        return Job(function, arguments, answers.append, lambda why: answers.append(why.cause))

    return make


def running(window):
    return [process.processId() for process in window.findChildren(QProcess) if process.processId()]


def test_jobs_are_answered_in_order_and_cancelled_ones_never(window, job, answers):
    cancels = [window.jobs.run(job(abs, -number)) for number in range(4)]
    for running_or_waiting in (0, 2):
        cancels[running_or_waiting]()
    wait_for(lambda: 3 in answers)
    assert answers == [1, 3]


@pytest.mark.slow
def test_a_long_cancelled_job_gives_way_and_a_killed_worker_is_replaced(window, job, answers):
    window.jobs.run(job(time.sleep, 600))()
    window.jobs.run(job(abs, -1))
    wait_for(lambda: answers)
    window.jobs.run(job(time.sleep, 600))
    window.jobs.run(job(abs, -2))
    os.kill(*running(window), signal.SIGTERM)
    wait_for(lambda: len(answers) == 3)
    assert answers == [1, Cause.WORKER_STOPPED, 2]
    window.jobs.run(job(time.sleep, 600))
    window.close()
    assert running(window) == []


@pytest.mark.slow
def test_a_long_job_holds_up_no_hint_and_its_worker_ends_with_it(window, job, answers):
    cancel = window.jobs.run_long(job(time.sleep, 600))
    window.jobs.run(job(abs, -1))
    wait_for(lambda: answers)
    assert len(running(window)) == 2
    cancel()
    window.jobs.run_long(job(abs, -2))
    wait_for(lambda: answers == [1, 2] and len(running(window)) == 1)


def test_dealing_hints_and_probabilities_share_one_process(window):
    window.controller.new_game(LEVELS["expert"], Start.NO_GUESS)
    click(window.view, (8, 8))
    wait_for(lambda: window.controller.state.status is Status.PLAYING)
    keys(window, "Ctrl+P", "H")
    wait_for(lambda: window.model.shades and window.controller.state.has_hint)
    assert len(running(window)) == 1
