"""Chooses puzzles that suit the player: by a Glicko rating, or ever harder in a timed run."""

from math import exp, log, sqrt
from random import Random
from typing import NamedTuple

from qtmines.training.puzzles import USUAL_RATINGS, Puzzle, generate
from qtmines.training.topics import Topic

LOWEST = 100
_POINT = log(10) / 400
"""In log odds: a lead of 400 points wins ten times to one."""
_LEAST_DEVIATION = 70
"""Keeps a rating moving, since the player goes on learning."""
_MOST_LOST = 80
"""Glicko alone would take half of a new rating for one slip."""
_EASIER_BY = 100
"""With puzzles this much below the rating, about two in three are solved."""
_SPREAD = 100
_TOPIC_REACH = 150
RUN_MS = 180_000
MOST_MISSES = 3
_FIRST_RATING, _RATING_A_PUZZLE = 500, 45


class Rating(NamedTuple):
    """Holds a player's puzzle rating, which Glickman's Glicko formulas update."""

    value: float = 800
    deviation: float = 350
    """How unsure the value is. The larger, the further a result moves it."""

    def chance_to_solve(self, puzzle_rating: float) -> float:
        return 1 / (1 + exp(_POINT * (puzzle_rating - self.value)))

    def after(self, puzzle_rating: float, is_solved: bool) -> "Rating":
        expected = self.chance_to_solve(puzzle_rating)
        variance = 1 / (self.deviation**-2 + _POINT**2 * expected * (1 - expected))
        value = self.value + _POINT * variance * (is_solved - expected)
        return Rating(
            max(value, self.value - _MOST_LOST, LOWEST), max(sqrt(variance), _LEAST_DEVIATION)
        )


def next_puzzle(rating: Rating, rng: Random, topic: Topic | None = None) -> Puzzle:
    """Makes a puzzle for the rating. With no `topic`, those near the rating come most often."""
    aim = rng.gauss(rating.value - _EASIER_BY, _SPREAD)
    return generate(topic or _topic_near(aim, rng), rng, aim)


def _topic_near(aim: float, rng: Random) -> Topic:
    # Beyond the last topic, the hard ones still take turns.
    aim = min(max(aim, min(USUAL_RATINGS.values())), max(USUAL_RATINGS.values()))
    weights = [exp(-(((usual - aim) / _TOPIC_REACH) ** 2) / 2) for usual in USUAL_RATINGS.values()]
    return rng.choices(list(USUAL_RATINGS), weights)[0]


class TimedRun(NamedTuple):
    """Keeps the score of a run, which lasts until its time is up or too many are missed."""

    solved: int = 0
    misses: int = 0
    began_ms: int | None = None
    """When the clock last started. None while it stands still."""
    used_ms: int = 0
    """The time that had passed before that."""
    length_ms: int = RUN_MS
    most_misses: int | None = MOST_MISSES

    @property
    def rating(self) -> Rating:
        """The rating to choose a puzzle for. It is the same for all, so that scores compare."""
        return Rating(_FIRST_RATING + _RATING_A_PUZZLE * self.solved)

    def begun(self, now_ms: int) -> "TimedRun":
        return self if self.began_ms is not None else self._replace(began_ms=now_ms)

    def paused(self, now_ms: int) -> "TimedRun":
        return self._replace(began_ms=None, used_ms=self.length_ms - self.left_ms(now_ms))

    def after(self, is_right: bool) -> "TimedRun":
        return self._replace(solved=self.solved + is_right, misses=self.misses + (not is_right))

    def left_ms(self, now_ms: int) -> int:
        running_ms = 0 if self.began_ms is None else now_ms - self.began_ms
        return max(0, self.length_ms - self.used_ms - running_ms)

    def is_over(self, now_ms: int) -> bool:
        return self.misses == self.most_misses or not self.left_ms(now_ms)
