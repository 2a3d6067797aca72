"""Gives exact mine probabilities and the best move, from only what the player sees.

The names below are public. The modules, each built on those before it:

- Basics: `bitboard` keeps a set of cells as one integer, in which a cell's bit is its "spot".
  `position` is what the player sees, and `budget` limits work.
- Counting: `constraints` makes each number a clue and splits the clues into independent fronts.
  `front_counting` counts one front, `counting` joins the fronts, and `analysis` runs it all.
- Guessing: `endgame` searches to the end, `coin_flips` finds 50/50s, `lookahead` looks one move
  ahead, and `guessing` chooses among the three.
- Hints: `chains` infers facts, `proofs` lists proofs by length, `prover` picks the simplest,
  `proof_steps` spells it out, and `hints` runs it all.
- Dealing: `no_guess` checks and repairs a layout, `dealing` deals for each start mode, and
  `autoplay` plays whole games.
- The Analysis window: `sampling` draws a layout that fits, and `sketches` solves partial boards.
- After a game, with the mines known: `chord_costs` prices a set of chords, `chord_search` chooses
  one, and `shortest_way` makes moves of it.
"""

from qtmines.solver.analysis import Analysis, TooTangled, analyze
from qtmines.solver.guessing import best_move
from qtmines.solver.position import ImpossiblePosition, Position

__all__ = ["Analysis", "ImpossiblePosition", "Position", "TooTangled", "analyze", "best_move"]
