"""A player who sees only the board, misses no safe cell, and guesses only when there is none."""

from random import Random
from typing import NamedTuple

from qtmines.engine.board import OPENABLE
from qtmines.engine.game import Action, Move, Rules, Status
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play.modes import GameSetup
from qtmines.play.referee import rule_on
from qtmines.play.runner import GameRunner
from qtmines.play.session import Session
from qtmines.solver import Position, analyze


def perfect_moves(board, rng):
    """Yields moves, each of which must be played before the next is asked for, until a win.

    The position is counted afresh after each, and the next move is near the last.
    """
    size, symbols = board.size, board.symbols
    last = rng.choice(list(symbols))
    yield Move(Action.OPEN, last)
    while sum(map(board.is_open, symbols)) < size.cells - size.mines:
        known = analyze(Position.from_rows(board.view(), size.mines))
        if known.safe:
            last = min(known.safe, key=lambda c, at=last: (_distance(c, at), c))
            yield from _clearing(board, last, known)
        else:
            chances = known.probabilities()
            least = min(chances.values())
            last = rng.choice(sorted(cell for cell in chances if chances[cell] == least))
            yield Move(Action.OPEN, last)


def _distance(one, other):
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _clearing(board, cell, known):
    """Opens a safe cell, with flags and a chord if that opens another too."""
    for number in filter(board.is_open, board.around[cell]):
        covered = {each for each in board.around[number] if not board.is_open(each)}
        if covered - known.mines <= known.safe and len(covered & known.safe) > 1:
            mines = sorted(
                each for each in covered & known.mines if board.symbols[each] in OPENABLE
            )
            return [*(Move(Action.MARK, mine) for mine in mines), Move(Action.CHORD, number)]
    return [Move(Action.OPEN, cell)]


class PerfectGame(NamedTuple):
    is_won: bool
    plays_back: bool
    """Its recording, encoded and decoded, ends on the same board at the same time."""
    times_moved: int


def perfect_game(kind, seed):
    session = Session.set_up(GameSetup(kind), Rules(), Random(f"{seed}/mines"))
    game, times_moved = session.game, 0
    for move in perfect_moves(game, Random(f"{seed}/player")):
        before = game.layout
        session.play(move)
        if session.waiting:  # the controller would leave this to a worker
            session.ruled(rule_on(*session.waiting.work))
        times_moved += before not in (None, game.layout)
        if game.status.is_over:
            break
    again = GameRunner.through(decode_recording(encode_recording(session.snapshot())))
    live, replayed = ((r.game.status, r.game.view(), r.time_ms) for r in (session.runner, again))
    return PerfectGame(game.status is Status.WON, live == replayed, times_moved)
