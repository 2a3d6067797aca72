"""Exact mine probabilities and the best move, from only what the player sees."""

from qtmines.solver.analysis import Analysis, TooTangled, analyze
from qtmines.solver.guessing import best_move
from qtmines.solver.position import ImpossiblePosition, Position

__all__ = ["Analysis", "ImpossiblePosition", "Position", "TooTangled", "analyze", "best_move"]
