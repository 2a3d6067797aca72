"""Finds out whether a win set a record, on the history's thread and after the result shows."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from qtmines.gui.support.jobs import Jobs
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.jobs import LatestJob
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.storage.records import NewRecords


def watch_for_records(
    controller: Controller,
    store: Store,
    jobs: Jobs,
    say: Callable[[RecordedGame, Callable[[], str]], object],
    greet_a_best_time: Callable[[RecordedGame], object],
) -> None:
    asking = LatestJob()

    def look_up(result: RecordedGame) -> "NewRecords":
        from qtmines.storage.records import new_records  # SQLite loads here, off the window

        return new_records(store.history, result)

    def tell(result: RecordedGame, new: "NewRecords") -> None:
        from qtmines.text.records import record_headline

        if any(new):
            say(result, lambda: record_headline(result, new))
        if new.is_best_time:
            greet_a_best_time(result)

    def follow(event: events.GameEvent) -> None:
        match event:
            case events.Recorded(result) if result.summary.won and result.summary.ranked:
                jobs.with_history(partial(look_up, result), asking.guard(partial(tell, result)))
            case events.Replaced() | events.Undone():
                asking.cancel()

    controller.listen(follow)
