"""Starts a practice game on an opened board or share code."""

from qtmines.engine.game import Action, Move, Rules
from qtmines.engine.kinds import Kind
from qtmines.formats.boards import Board
from qtmines.formats.codes import SharedGame
from qtmines.play.recording import Practice
from qtmines.play.session import Session


def session_for(opened: Board | SharedGame, rules: Rules) -> Session:
    if isinstance(opened, Board):
        kind = Kind(opened.size)
        return Session.on_known_board(kind, rules, Practice.LOADED, opened.layout, opened.view)
    kind = Kind(opened.layout.size)
    session = Session.on_known_board(kind, rules, Practice.CODE, opened.layout, None)
    session.play(Move(Action.OPEN, opened.first))
    return session
