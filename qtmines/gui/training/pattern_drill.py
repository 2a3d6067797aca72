"""The pattern drill: a minute of the topics at which the player pauses, with each answer timed."""

from collections.abc import Callable, Sequence
from functools import partial

from qtmines.engine.board import Cell
from qtmines.engine.game import Move
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.against_the_clock import AgainstTheClock
from qtmines.gui.training.double_clicks import MISS_STAYS_MS
from qtmines.storage.training import Training
from qtmines.text import drills
from qtmines.text.language import join_sentences, tr
from qtmines.text.pages import Page
from qtmines.text.puzzles import puzzle_task
from qtmines.training.pattern_drill import (
    MISS_COSTS_MS,
    ROUND_MS,
    drill_name,
    drill_puzzle,
    topics_in_turn,
    usual_times,
)
from qtmines.training.puzzles import Answer, Puzzle
from qtmines.training.rating import TimedRun
from qtmines.training.topics import Topic


class PatternDrill(AgainstTheClock):
    """A right answer brings the next board at once. A miss stays in view, and stops the clock."""

    stock = 20

    def __init__(
        self, exercise: ExercisePage, topics: Sequence[Topic], again: Callable[[], object]
    ) -> None:
        super().__init__(exercise, TimedRun(length_ms=ROUND_MS, most_misses=None), again)
        self._topics = tuple(dict.fromkeys(topics))
        self._coming = topics_in_turn(self._topics, self.controller.new_rng())
        self._times: list[tuple[Topic, int]] = []
        self._left_when_shown_ms = ROUND_MS
        self._were_right: frozenset[Cell] = frozenset()
        """The cells that answered the board before this one, if it was solved."""

    def start(self) -> None:
        self.get_ready(drills.pattern_drill_title(self._topics), drills.pattern_drill_rules())

    def puzzle_maker(self) -> Callable[[], Puzzle]:
        topic, rng = next(self._coming), self.controller.new_rng()
        return partial(drill_puzzle, topic, not self._topics, rng)

    def task(self) -> Page:
        """The words are the same for every board, or they would give a guess away."""
        if Topic.GUESS in self._topics:
            return puzzle_task(Topic.GUESS if len(self._topics) == 1 else None)
        return puzzle_task(Topic.ONE_NUMBER)

    def show_next(self) -> None:
        if self._left_ms:
            super().show_next()
        elif not self.is_over:
            self.tick()

    def on_puzzle_shown(self) -> None:
        self._left_when_shown_ms = self._left_ms
        self.card.right_note.clear()
        if self._were_right:
            self.card.show_verdict(drills.answer_time(*self._times[-1]), is_right=True)
        super().on_puzzle_shown()

    def ignores(self, move: Move) -> bool:
        """A fast hand goes on to open the last board's other safe cells, however many they are."""
        if (is_ignored := super().ignores(move)) and move.cell in self._were_right:
            self.exercise.grace.begin()
        return is_ignored

    def judge(self, cells: tuple[Cell, ...]) -> None:
        """Most right answers need no worker, which may be busy with a later puzzle."""
        self.hold_the_clock()
        if self._right_cells.issuperset(cells):
            self._on_solved()
        else:
            super().judge(cells)

    def solve(self) -> None:
        self.hold_the_clock()
        super().solve()

    def show_answer(self, answer: Answer) -> None:
        if answer.is_right:
            self._on_solved()
        else:
            super().show_answer(answer)

    def on_answered(self, is_right: bool) -> None:
        """Gets only the misses, since a right answer is never shown."""
        assert self.puzzle is not None
        self._were_right, time_ms = frozenset(), self._left_when_shown_ms - self._left_ms
        self.card.right_note.setText(drills.answer_time(self.puzzle.topic, time_ms))
        self.run = self.run.after(is_right)._replace(used_ms=self.run.used_ms + MISS_COSTS_MS)
        self.show_figures()
        self.exercise.grace.begin(MISS_STAYS_MS)
        self.exercise.explainer.refresh()

    def goes_on_at(self, move: Move) -> bool:
        """The hand need not leave the board after a miss, but must to leave the score."""
        if self.is_over or self.exercise.explainer.place:
            return super().goes_on_at(move)
        return not self.exercise.grace.is_running

    def way_on(self) -> PaneButton:
        if self._left_ms or self.is_over:
            return super().way_on()
        return PaneButton(tr("Show the Score (H)"), self.show_next)

    def detail(self) -> str:
        return super().detail() if self.is_over else drills.after_a_miss()

    def score_so_far(self) -> str:
        return drills.solved_and_missed(self.run.solved, self.run.misses)

    def keep_score(self, training: Training, score: int) -> tuple[bool, int]:
        return training.finish_drill(drill_name(self._topics), score)

    def on_finished(self) -> None:
        self.card.right_note.clear()
        self.show_pages([Page({}, (drills.usual_times_in_words(usual_times(self._times)),))])

    def final_verdict(self, is_best: bool) -> str:
        ending = tr("A new best!") if is_best else tr("Time is up.")
        return join_sentences(ending, drills.round_count(self.run.solved, self.run.misses))

    @property
    def _left_ms(self) -> int:
        return self.run.left_ms(self.controller.now())

    @property
    def _right_cells(self) -> frozenset[Cell]:
        assert self.puzzle is not None
        return self.puzzle.safe | self.puzzle.good_guesses

    def _on_solved(self) -> None:
        assert self.puzzle is not None
        self._times.append((self.puzzle.topic, self._left_when_shown_ms - self._left_ms))
        self.run, self._were_right = self.run.after(True), self._right_cells
        self.count_in_a_row(is_right=True)
        self.exercise.sounds.play("right")
        self.show_next_unasked()
