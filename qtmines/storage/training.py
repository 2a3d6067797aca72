"""The player's progress in training. It lives in the history's file, and is as safe as that."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from qtmines.engine.board import Symbol
from qtmines.engine.layout import Layout
from qtmines.play.verdicts import Verdict
from qtmines.storage.history import History
from qtmines.storage.past_game import readable
from qtmines.storage.studies import Studies
from qtmines.training.daily_id import DailyId
from qtmines.training.mistakes import DueMistake, ReviewSchedule, reoriented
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


class MistakeCounts(NamedTuple):
    """How many of the player's own mistakes are due, waiting and retired."""

    due: int = 0
    waiting: int = 0
    retired: int = 0
    next_due: datetime | None = None
    """When the first of those that are waiting is due."""


class Training:
    """Reads and writes training progress, from any thread.

    A change is on disk when its call returns, or else a notice says why.
    """

    def __init__(self, history: History) -> None:
        self._rows, self._write = history.rows, history.file.write
        self.studies = Studies(history)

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
        rows = self._rows("SELECT name, value FROM puzzle_figures", ())
        figures = dict(readable(lambda row: (row[0], float(row[1])), rows))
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

    def daily_results(self) -> dict[DailyId, DailyResult]:
        rows = self._rows("SELECT day, won, time_ms, later FROM daily_results ORDER BY day", ())
        return dict(readable(_daily_result, rows))

    def daily_streak(self, today: date) -> Streak:
        return streak(self.daily_results(), today)

    def begin_daily(self, daily: DailyId) -> None:
        """Notes that a try was begun: the first, or a later one if that was lost."""
        self._write({"do": "begin-daily", "day": daily.name})

    def due(self, now: datetime, most: int = 20) -> list[DueMistake]:
        """Returns the mistakes to drill: those being learned, then the newest, fatal one first."""
        query = """SELECT mistakes.id, topic, layout, view, verdict, fatal, ended_at_ms, streak,
            answers FROM mistakes JOIN games ON games.id = game WHERE due_at_ms <= ?
            ORDER BY answers = 0, due_at_ms, order_ms DESC, game DESC, fatal DESC, mistakes.id
            LIMIT ?"""
        return list(readable(_due_mistake, self._rows(query, (_ms(now), most))))

    def mistake_counts(self, now: datetime) -> MistakeCounts:
        query = """SELECT total(due_at_ms <= ?), total(due_at_ms > ?), total(due_at_ms IS NULL),
            min(CASE WHEN due_at_ms > ? THEN due_at_ms END) FROM mistakes"""
        rows = self._rows(query, [_ms(now)] * 3)
        return next(readable(_mistake_counts, rows), MistakeCounts())

    def answered(self, mistake_id: int, right: bool, now: datetime) -> ReviewSchedule | None:
        """Schedules a mistake anew. Returns None if it is gone, with its game or by a reset."""
        query = """SELECT CAST(streak AS INTEGER), CAST(due_at_ms AS INTEGER) FROM mistakes
            WHERE id = ?"""
        for row in self._rows(query, (mistake_id,)):
            standing = ReviewSchedule(*row).after(right=right, now_ms=_ms(now))
            self._write({"do": "answer", "id": mistake_id, **standing._asdict()})
            return standing
        return None

    def reset(self) -> None:
        """Moves all progress to the trash. The games stay, but none gives a puzzle again."""
        self._write({"do": "reset-training"})


def _ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def _daily_result(row: Sequence[Any]) -> tuple[DailyId, DailyResult]:
    name, won, time_ms, later = row
    first_try = DailyResult(None, None) if won is None else DailyResult(bool(won), int(time_ms))
    return DailyId.from_name(str(name)), first_try._replace(later=LaterTry(later))


def _mistake_counts(row: Sequence[Any]) -> MistakeCounts:
    due, waiting, retired, next_ms = row
    next_due = datetime.fromtimestamp(next_ms / 1000).astimezone() if next_ms else None
    return MistakeCounts(int(due), int(waiting), int(retired), next_due)


def _due_mistake(row: Sequence[Any]) -> DueMistake:
    mistake_id, topic, mines, shown, verdict, fatal, played_at_ms, streak, answers = row
    mines, shown = str(mines).split("/"), str(shown).split("/")
    if len(mines) != len(shown) or len(set(map(len, mines + shown))) != 1:
        raise ValueError("the grids do not fit each other")
    return DueMistake(
        mistake_id,
        Topic(topic),
        Layout.from_rows(list(reoriented(mines, int(answers)))),
        tuple("".join(map(Symbol, line)) for line in reoriented(shown, int(answers))),
        Verdict(verdict),
        bool(fatal),
        int(played_at_ms),
        int(streak),
    )
