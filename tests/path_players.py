"""Players of the path's games, who go by what the board shows."""

from random import Random

from qtmines.engine.game import Action, Move, Rules
from qtmines.play.session import Session
from qtmines.solver import Position, best_move
from qtmines.solver.dealing import deal
from qtmines.training.topics import Topic, find_topic
from tests.games import FakeTime


def sound_moves(board, known=tuple(Topic), *, chords=False):
    """Yields moves, each to be made before the next. It fails where the `known` topics do."""
    size = board().size
    yield Move(Action.OPEN, (size.rows // 2, size.columns // 2))
    while not board().status.is_over:
        position = Position.from_rows(board().view(), size.mines)
        topic, safe, mines = find_topic(position)
        assert topic in known, f"stalled at {topic}"
        if chords and topic is Topic.ONE_NUMBER:
            chords = False
            yield from (Move(Action.MARK, cell) for cell in position.grid.cells(mines))
            numbers = position.opened & position.grid.spread(safe)
            yield from (Move(Action.CHORD, cell) for cell in position.grid.cells(numbers))
        for cell in position.grid.cells(safe) or [best_move(position)]:
            if not board().is_open(cell):
                yield Move(Action.OPEN, cell)


def play_through(setup, seed=1, known=tuple(Topic), *, chords=False, step_ms=2000):
    time = FakeTime()
    session = Session.set_up(setup, Rules(), Random(seed), time)
    for move in sound_moves(lambda: session.game, known, chords=chords):
        session.play(move)
        if session.awaiting_deal:
            session.dealt((session.dealer or deal)(session.kind, move.cell, session.rng))
        time.now += step_ms
    return session
