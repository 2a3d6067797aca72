"""Reads the course from resources/lessons/course.json: its lessons, and the board of each step."""

import json
from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from qtmines.engine.board import Cell, Symbol, View
from qtmines.engine.game import Rules
from qtmines.engine.layout import Layout
from qtmines.system.installation import resource
from qtmines.training.topics import Topic

VERSION = 1
_COVER = str.maketrans(".*f", Symbol.COVERED * 2 + Symbol.FLAG)
_MINES_ONLY = str.maketrans("Ff", "*.")


class Task(Enum):
    """Says what a step asks the player to do. The values are those of course.json."""

    WATCH = "watch"
    OPEN_ONE = "open-one"
    OPEN_ALL = "open-all"
    """Open every cell that is proven safe at the start."""
    FLAG_ONE = "flag-one"
    FLAG_ALL = "flag-all"
    """Flag every mine that is proven at the start."""
    UNFLAG = "unflag"
    """Leave no mark on the cell that has a wrong flag."""
    CLEAR = "clear"
    CHORD = "chord"
    """As OPEN_ALL, by flags and chords alone."""
    PAR = "par"
    """Clear the board in `par` clicks."""
    SAFEST = "safest"
    COIN_FLIP = "coin-flip"
    CORNER = "corner"

    @property
    def is_a_guess(self) -> bool:
        return self in (Task.SAFEST, Task.COIN_FLIP, Task.CORNER)


class Pointer(NamedTuple):
    """Holds cells that a step's words can point at. A page draws those that it names."""

    role: str
    """A mark's role, like “known-mine”, or “at-most-one”, “at-least-one” or “reduced-number”."""
    cells: tuple[Cell, ...]


class LessonStep(NamedTuple):
    """Holds one board of a lesson, with its task."""

    id: str
    """Its form is “lesson/step”."""
    task: Task
    layout: Layout
    view: View
    pointers: Mapping[str, Pointer]
    proofs: tuple[Cell, ...] = ()
    """The cells whose proofs a step to watch shows."""
    par: int | None = None
    answer: Cell | None = None
    """Where the words ask for one cell, no other right move finishes the step."""
    rules: Rules = Rules()
    """The player's own, so that the step teaches what their games will do."""

    @property
    def is_to_watch(self) -> bool:
        return self.task is Task.WATCH

    def comes_before(self, lesson_id: str) -> bool:
        """Says whether that lesson's ideas are still new to the player at this step."""
        ids = [lesson.id for lesson in course()]
        return ids.index(self.id.partition("/")[0]) < ids.index(lesson_id)


class Lesson(NamedTuple):
    """Holds the steps of one lesson, and the topic whose puzzles practise it."""

    id: str
    topic: Topic | None
    steps: tuple[LessonStep, ...]
    picture: View
    """Three by three cells, for its card."""


@cache
def course() -> tuple[Lesson, ...]:
    with open(resource("lessons", "course.json"), encoding="utf-8") as file:
        data = json.load(file)
    if data["version"] != VERSION:
        raise ValueError(f"course.json has version {data['version']}, not {VERSION}")
    return tuple(map(_lesson, data["lessons"]))


def _lesson(data: dict[str, Any]) -> Lesson:
    topic = Topic(data["topic"]) if "topic" in data else None
    steps = tuple(_step(data["id"], each) for each in data["steps"])
    return Lesson(data["id"], topic, steps, tuple(data["picture"]))


def _step(lesson: str, data: dict[str, Any]) -> LessonStep:
    """In a board, a digit is open, `.` is covered, `*` is a covered mine and `F` a flagged one.

    `f` is a wrong flag.
    """
    rows: list[str] = data["board"]
    pointers = data.get("pointers", {})
    return LessonStep(
        f"{lesson}/{data['id']}",
        Task(data["task"]),
        Layout.from_rows([row.translate(_MINES_ONLY) for row in rows]),
        tuple(row.translate(_COVER) for row in rows),
        {name: Pointer(role, _cells(cells)) for name, (role, *cells) in pointers.items()},
        _cells(data.get("proofs", [])),
        data.get("par"),
        tuple(data["answer"]) if "answer" in data else None,
    )


def _cells(pairs: list[list[int]]) -> tuple[Cell, ...]:
    return tuple((row, column) for row, column in pairs)
