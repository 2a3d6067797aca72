from types import SimpleNamespace

import pytest

from qtmines.play.jobs import Job, LatestJob


class Worker:
    """Too late to cancel anything, but it notes what it was asked to."""

    def __init__(self):
        self.jobs, self.cancelled = [], []

    def run(self, job):
        self.jobs.append(job)
        return lambda: self.cancelled.append(job.arguments)


@pytest.mark.parametrize("answer", ["on_result", "on_refusal"])
def test_a_newer_job_stops_the_older_and_drops_its_answer(answer):
    worker, latest, heard = Worker(), LatestJob(), []
    for name in ("old", "new"):
        latest.run(worker.run, Job(str, (name,), heard.append, heard.append))
    assert latest.is_pending
    for job in worker.jobs:
        getattr(job, answer)(*job.arguments)
    assert (heard, worker.cancelled, latest.is_pending) == (["new"], [("old",)], False)


def test_no_answer_reaches_an_owner_that_is_gone():
    slots, heard = [], []
    answer = LatestJob(SimpleNamespace(connect=slots.append)).guard(heard.append)
    for slot in slots:
        slot()
    answer("late")
    assert heard == []


def test_a_job_that_an_instant_answer_started_can_still_be_stopped():
    def answer_at_once(job):
        job.on_result(None)
        return lambda: None

    worker, latest = Worker(), LatestJob()
    latest.run(answer_at_once, Job(str, (), lambda _: latest.run(worker.run, Job(str, ("next",)))))
    latest.cancel()
    assert worker.cancelled == [("next",)]
