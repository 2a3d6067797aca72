"""The player's progress in training. It lives in the history's file, and is as safe as that."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from qtmines.storage.history import History
from qtmines.storage.mistakes import Mistakes
from qtmines.storage.past_game import readable
from qtmines.storage.studies import Studies
from qtmines.training.daily_id import DailyId
from qtmines.training.rating import Rating
from qtmines.training.streak import DailyResult, LaterTry, Streak, streak
from qtmines.training.topics import Topic


class LessonProgress(NamedTuple):
    """The step that a lesson has reached, and whether it was ever finished."""

    step: int = 0
    is_finished: bool = False


class TopicScore(NamedTuple):
    """How many rated puzzles of one topic were tried and solved."""

    tried: int = 0
    solved: int = 0


class PuzzleProgress(NamedTuple):
    """The player's rating, score in each topic and best timed run."""

    rating: Rating
    scores: dict[Topic, TopicScore]
    best_run: int

    @property
    def rated(self) -> int:
        return sum(score.tried for score in self.scores.values())


class Training:
    """Reads and writes training progress, from any thread.

    A change is on disk when its call returns, or else a notice says why.
    """

    def __init__(self, history: History) -> None:
        self._rows, self._write = history.rows, history.file.write
        self.studies, self.mistakes = Studies(history), Mistakes(history)

    def lessons(self) -> dict[str, LessonProgress]:
        rows = self._rows("SELECT name, step, finished FROM lessons", ())
        return dict(readable(lambda r: (str(r[0]), LessonProgress(int(r[1]), bool(r[2]))), rows))

    def reach_step(self, lesson: str, step: int) -> None:
        """Stores a lesson's step. A lesson that is taken again stays finished."""
        self._write({"do": "lesson", "name": lesson, "step": step, "finished": False})

    def finish_lesson(self, lesson: str) -> None:
        """Marks a lesson as finished, and sets its step back to 0 for the next time."""
        self._write({"do": "lesson", "name": lesson, "step": 0, "finished": True})

    def puzzles(self) -> PuzzleProgress:
        figures = self._figures()
        rows = self._rows("SELECT topic, tried, solved FROM topic_tallies", ())
        scores = dict(readable(lambda r: (Topic(r[0]), TopicScore(int(r[1]), int(r[2]))), rows))
        new = Rating()
        return PuzzleProgress(
            Rating(figures.get("rating", new.value), figures.get("deviation", new.deviation)),
            {topic: scores.get(topic, TopicScore()) for topic in Topic},
            int(figures.get("best_run", 0)),
        )

    def rate(self, topic: Topic, right: bool, new_rating: Rating) -> None:
        self._write({"do": "puzzle", "topic": topic.value, "right": right, **new_rating._asdict()})

    def finish_run(self, score: int) -> bool:
        """Stores the score of a timed run if it is a new best, and returns whether it is."""
        if is_best := score > self.puzzles().best_run:
            self._write({"do": "run", "score": score})
        return is_best

    def best_in_drill(self, name: str) -> int:
        return int(self._figures().get(f"best_drill_{name}", 0))

    def finish_drill(self, name: str, score: int) -> tuple[bool, int]:
        """Stores a drill's score if it is a new best. Returns whether it is, and the best."""
        best = self.best_in_drill(name)
        if score > best:
            self._write({"do": "drill", "name": name, "score": score})
        return score > best, max(score, best)

    def daily_results(self) -> dict[DailyId, DailyResult]:
        rows = self._rows("SELECT day, won, time_ms, later FROM daily_results ORDER BY day", ())
        return dict(readable(_daily_result, rows))

    def daily_streak(self, today: date) -> Streak:
        return streak(self.daily_results(), today)

    def begin_daily(self, daily: DailyId) -> None:
        """Notes that a try was begun: the first, or a later one if that was lost."""
        self._write({"do": "begin-daily", "day": daily.name})

    def reset(self) -> None:
        """Moves all progress to the trash. The games stay, but none gives a puzzle again."""
        self._write({"do": "reset-training"})

    def _figures(self) -> dict[str, float]:
        rows = self._rows("SELECT name, value FROM puzzle_figures", ())
        return dict(readable(lambda row: (row[0], float(row[1])), rows))


def _daily_result(row: Sequence[Any]) -> tuple[DailyId, DailyResult]:
    name, won, time_ms, later = row
    first_try = DailyResult(None, None) if won is None else DailyResult(bool(won), int(time_ms))
    return DailyId.from_name(str(name)), first_try._replace(later=LaterTry(later))
