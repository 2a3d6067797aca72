"""Lost games, for the tests of verdicts."""

import json

from qtmines.engine.game import Action, Move
from qtmines.engine.layout import Layout
from qtmines.play.figures import LONGEST_RESTART_MS
from qtmines.training.study import study_stored_game
from tests.commands import DATA
from tests.games import FakeTime, loaded, open_cells, record

LOSSES = [json.loads(line) for line in (DATA / "losses.jsonl").read_text().splitlines()]


def lost_game(loss):
    time = FakeTime()
    session = loaded(Layout.from_rows(loss["layout"]), now=time)
    *opens, fatal = map(tuple, loss["opens"])
    open_cells(session, *opens, time=time, step_ms=500)
    time.now += max(0, LONGEST_RESTART_MS + 1 - session.clock.read())
    return open_cells(session, fatal)


def played(moves, session=None, time=None):
    """One (action, row, column) a second."""
    time = time or FakeTime()
    session = session or loaded(now=time)
    for action, row, column in moves:
        session.play(Move(action, (row, column)))
        time.now += 1000
    return session


def coin_flip_lost_by_a_chord():
    session = loaded(Layout.from_rows(["..*.", "...."]))
    return played([(Action.OPEN, 0, 0), (Action.MARK, 1, 2), (Action.CHORD, 0, 1)], session)


def record_losses(store, losses):
    """As ranked games."""
    for loss in losses:
        session = lost_game(loss)
        session.practice = ()
        record(store, session)
    store.wait_for_history()


def study_everything(store):
    games = store.training.studies.unstudied(1000)
    for game in games:
        assert store.training.studies.add(game.game_id, study_stored_game(game.recording))
    return len(games)
