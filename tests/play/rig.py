"""A controller with no front end, on real storage, whose time and jobs a test moves by hand."""

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.kinds import Kind
from qtmines.errors.refusal import Refusal
from qtmines.play.controller import Controller
from tests.games import SMALL, Laying


class Rig:
    def __init__(self, store, kind=None, rules=None, *, saves=True):
        self.store, self.now = store, 5000
        self.timers, self.jobs, self.events = [], [], []
        slot = store.saved_game if saves else None
        self.controller = Controller(
            self, store, slot, kind or Kind(SMALL.size), rules or Rules(), Laying, lambda: self.now
        )
        self.controller.listen(self.events.append)

    # A host may be too late to cancel, so these never do: the controller must drop the answer.

    def run(self, job):
        self.jobs.append(job)
        return lambda: None

    def after(self, delay_ms, then):
        self.timers.append((self.now + delay_ms, then))
        return lambda: None

    def wait(self, milliseconds):
        end = self.now + milliseconds
        while due := [timer for timer in self.timers if timer[0] <= end]:
            self.timers.remove(timer := min(due, key=lambda timer: timer[0]))
            self.now = timer[0]
            timer[1]()
        self.now = end

    def answer_jobs(self):
        self.wait(0)
        while self.jobs:
            job = self.jobs.pop(0)
            try:
                result = job.function(*job.arguments)
            except Refusal as refusal:
                job.on_refusal(refusal)
            else:
                job.on_result(result)

    def open(self, *cells):
        for cell in cells:
            self.controller.play(Move(Action.OPEN, cell))

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def history(self):
        self.wait(1)
        self.store.wait_for_history()
        games = [game.summary for game in self.store.history.all_games()]
        return [(game.outcome.value, game.ranked) for game in games]
