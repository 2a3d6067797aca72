"""Lists the goals of the path, each with its steps: lessons, puzzles and real games."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from qtmines.engine.kinds import LEVELS, Guessing, Kind, Logic, Start
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Practice
from qtmines.training.course import Lesson, course
from qtmines.training.patterns import Pattern, deal_needing
from qtmines.training.topics import Topic

HELP = frozenset({Practice.HINT, Practice.PROBABILITIES, Practice.ANALYSED, Practice.COPIED})
"""A game with only these was still played by the player, at the first try."""


class TakeLesson(NamedTuple):
    """Asks the player to finish a lesson of the course."""

    lesson_id: str

    @property
    def lesson(self) -> Lesson:
        return next(each for each in course() if each.id == self.lesson_id)


class SolvePuzzles(NamedTuple):
    """Asks for so many right answers in a topic. Those in any rated puzzles count."""

    topic: Topic
    needed: int = 3


class WinGame(NamedTuple):
    """Asks for a win. `kind` is what is dealt for it, but any game as hard will do."""

    kind: Kind
    allows_hints: bool = False
    needs_chords: bool = False
    pattern: Pattern | None = None
    under_seconds: int | None = None
    least_efficiency: float | None = None
    needed: int = 1

    @property
    def is_a_mark(self) -> bool:
        """Whether it asks for a time or an efficiency."""
        return bool(self.under_seconds or self.least_efficiency)

    def setup(self) -> GameSetup:
        return GameSetup(self.kind, dealer=partial(deal_needing, self.pattern))

    def allows(self, practice: Collection[Practice]) -> bool:
        """Whether a game that is practice for these reasons can still meet it."""
        return HELP.issuperset(practice) if self.allows_hints else not practice

    def accepts(self, kind: Kind) -> bool:
        """Whether a game of this kind can meet it. A custom size never does: it may be trivial."""
        own, grade, is_no_guess = self.kind, list(Logic).index, kind.start is Start.NO_GUESS
        if kind.size.level is None or (is_no_guess and grade(kind.logic) < grade(own.logic)):
            return False
        if self.is_a_mark:
            return kind.size == own.size
        if is_no_guess and own.start is not Start.NO_GUESS:
            return False
        return self.pattern is not None or kind.size.mines >= own.size.mines


PathStep = TakeLesson | SolvePuzzles | WinGame


class Goal(NamedTuple):
    """Is reached by doing its steps, or by a win that shows the player to be past it."""

    id: str
    """It is public, in `qtmines progress`, and never changes."""
    steps: tuple[PathStep, ...]
    passed_by: tuple[WinGame, ...] = ()


class GoalProgress(NamedTuple):
    """Says how far the player is with one goal."""

    goal: Goal
    steps_done: int
    step: PathStep | None = None
    """The first step that is still to do."""
    so_far: float | None = None
    """The step's lesson steps done, its puzzles solved, or the best seconds or efficiency."""

    @property
    def is_done(self) -> bool:
        return self.step is None


class PathProgress(NamedTuple):
    """Says where the player stands on the path."""

    goals: tuple[GoalProgress, ...]

    @property
    def next(self) -> GoalProgress | None:
        return next((each for each in self.goals if not each.is_done), None)

    @property
    def done(self) -> list[Goal]:
        return [each.goal for each in self.goals if each.is_done]

    def reached_since(self, before: "PathProgress") -> list[Goal]:
        return [goal for goal in self.done if goal not in before.done]


def _no_guess(level: str, logic: Logic = Logic.STANDARD) -> Kind:
    return Kind(LEVELS[level], Start.NO_GUESS, logic)


def _forgiving(level: str) -> Kind:
    return Kind(LEVELS[level], Start.OPENING, guessing=Guessing.FORGIVING)


_FIRST_WIN = WinGame(_no_guess("beginner", Logic.SIMPLE), allows_hints=True)
_INTERMEDIATE = WinGame(_no_guess("intermediate"))
_NO_GUESS_EXPERT = WinGame(_no_guess("expert"))
_EXPERT = WinGame(_forgiving("expert"))
_REGULAR_WINS = 5
_PAST_PAIRS = _INTERMEDIATE._replace(needed=_REGULAR_WINS), _NO_GUESS_EXPERT


def _pattern_goal(pattern: Pattern, puzzles: SolvePuzzles, kind: Kind) -> Goal:
    steps = TakeLesson(pattern.value), puzzles, WinGame(kind, allows_hints=True, pattern=pattern)
    return Goal(pattern.value, steps, (_EXPERT,) if kind.logic is Logic.DEEP else _PAST_PAIRS)


def _time_goal(level: str, seconds: int) -> Goal:
    return Goal(f"{level}-{seconds}s", (WinGame(_forgiving(level), under_seconds=seconds),))


def _intermediate_time_goal(seconds: int, expert_seconds: int) -> Goal:
    """Someone who plays only Expert passes it with a time that is harder to make."""
    harder = WinGame(_forgiving("expert"), under_seconds=expert_seconds)
    return _time_goal("intermediate", seconds)._replace(passed_by=(harder,))


GOALS = (
    Goal("first-lesson", (TakeLesson("rules"),), (_FIRST_WIN,)),
    Goal("first-win", (_FIRST_WIN,)),
    Goal(
        "chords",
        (TakeLesson("flags-and-chords"), _FIRST_WIN._replace(needs_chords=True)),
        (_INTERMEDIATE,),
    ),
    Goal(
        "one-number",
        (
            TakeLesson("one-number"),
            SolvePuzzles(Topic.ONE_NUMBER),
            WinGame(_no_guess("easy", Logic.SIMPLE), allows_hints=True),
        ),
        (_INTERMEDIATE,),
    ),
    _pattern_goal(Pattern.ONE_ONE, SolvePuzzles(Topic.ONE_ONE), _no_guess("beginner")),
    _pattern_goal(Pattern.ONE_TWO, SolvePuzzles(Topic.ONE_TWO), _no_guess("beginner")),
    _pattern_goal(Pattern.ONE_TWO_ONE, SolvePuzzles(Topic.ONE_TWO, 5), _no_guess("easy")),
    _pattern_goal(Pattern.REDUCTION, SolvePuzzles(Topic.REDUCTION), _no_guess("normal")),
    Goal("intermediate", (_INTERMEDIATE,)),
    _pattern_goal(Pattern.CHAIN, SolvePuzzles(Topic.CHAIN), _no_guess("beginner", Logic.DEEP)),
    _pattern_goal(
        Pattern.MINE_COUNT, SolvePuzzles(Topic.MINE_COUNT), _no_guess("beginner", Logic.DEEP)
    ),
    Goal("no-guess-expert", (_NO_GUESS_EXPERT,)),
    Goal("safest-guess", (TakeLesson("safest-cell"), SolvePuzzles(Topic.GUESS)), (_EXPERT,)),
    Goal(
        "guessing",
        (TakeLesson("coin-flips"), TakeLesson("corners"), WinGame(_forgiving("intermediate"))),
        (_EXPERT,),
    ),
    Goal("expert", (_EXPERT,)),
    Goal(
        "saving-clicks",
        (TakeLesson("saving-clicks"), WinGame(_forgiving("intermediate"), least_efficiency=0.6)),
        (_NO_GUESS_EXPERT._replace(needed=_REGULAR_WINS),),
    ),
    _intermediate_time_goal(90, expert_seconds=200),
    _time_goal("expert", 200),
    _intermediate_time_goal(45, expert_seconds=120),
    _time_goal("expert", 100),
    _time_goal("expert", 70),
    Goal("expert-75-percent", (WinGame(_forgiving("expert"), least_efficiency=0.75),)),
    _time_goal("expert", 50),
    Goal("expert-100-percent", (WinGame(_forgiving("expert"), least_efficiency=1),)),
)
