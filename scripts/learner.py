"""A simulated player for the manual's pictures. It sees only the board, so it loses games too."""

from datetime import datetime, timedelta
from random import Random

from qtmines.engine.game import Action, Move
from qtmines.engine.kinds import Kind
from qtmines.play.session import Session
from qtmines.solver import Position, best_move
from qtmines.storage.past_game import PastGame, addition
from qtmines.storage.store import Store
from qtmines.training.topics import Topic, find_topic
from tests.games import FakeTime, new_session, open_cells

NAME = "Learner"
_FIRST_DAY = datetime(2026, 7, 1, 19).astimezone()
_DAYS = 170


def play(kind: Kind, seed: int, skill: float) -> Session:
    """The more skill, from 0 to 1, the faster it is and the fewer patterns it misses."""
    rng, clock = Random(seed), FakeTime()
    session, last = new_session(kind, seed=seed, now=clock), (3, 3)
    open_cells(session, last)
    while session.is_playing:
        game = session.game
        position = Position.from_rows(game.view(), kind.size.mines)
        topic, safe, _ = find_topic(position)
        difficulty = list(Topic).index(topic)
        clock.now += round(rng.uniform(0.5, 1.5) * (700 + 900 * difficulty) * (1.4 - skill))
        if rng.random() < (0.7 if difficulty else 0.008) * (1 - skill):
            last = rng.choice(position.grid.cells(position.covered))
        elif safe:
            last = min(position.grid.cells(safe), key=lambda cell, at=last: _distance(cell, at))
        else:
            last = best_move(position)
        if rng.random() < 0.3 * (1 - skill):  # a wasted click
            session.play(Move(Action.CHORD, session.runner.first_cell))
        open_cells(session, last)
    return session


def add_a_career(store: Store, kind: Kind, games: int) -> None:
    for number in range(games):
        session = play(kind, number, skill=0.8 * number / games)
        game_id = Random(f"{kind.size} {number}").randbytes(8).hex()
        date = _FIRST_DAY + timedelta(days=_DAYS * number / games)
        store.heroes.enter(game_id, session.summary(), NAME, date)
        store.history_file.write(
            addition(PastGame(game_id, date, NAME, session.summary()), session.snapshot())
        )


def _distance(one: tuple[int, int], other: tuple[int, int]) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
