"""The activity that drills the player's own mistakes, each in a frame."""

from datetime import datetime

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QPainter, QRegion

from qtmines.engine.board import Cell, VisibleBoard
from qtmines.engine.game import Action, Move
from qtmines.errors.refusal import Refusal
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import ExercisePage
from qtmines.gui.training.puzzles import PuzzleActivity
from qtmines.play.verdicts import Judgement
from qtmines.storage.mistakes import MistakeCounts
from qtmines.storage.training import Training
from qtmines.text.language import tr
from qtmines.text.mistakes import (
    about_a_mistake,
    about_mistakes,
    mistake_answer_pages,
    sitting_summary,
    standing_after,
    task_page,
    try_again_page,
)
from qtmines.text.pages import Page
from qtmines.text.refusals import explain_refusal
from qtmines.training.framing import BesideThePoint, FramedMistake, frame_mistake, judge_in_frame
from qtmines.training.mistakes import PUZZLES_A_SITTING, DueMistake, OldGame, TracedMistake
from qtmines.training.outcomes import Outcome
from qtmines.training.oversights import Aim
from qtmines.training.puzzles import Answer, cells_answered
from qtmines.training.study import trace_old_mistakes

_VEIL = 0.68


def _now() -> datetime:
    return datetime.now().astimezone()


class MistakePuzzles(PuzzleActivity):
    """Gives the mistakes that are due, a sitting at a time."""

    def __init__(self, exercise: ExercisePage) -> None:
        super().__init__(exercise)
        self.puzzle: FramedMistake | None = None
        self._results: list[bool] = []
        self._sitting_length = 0
        self._is_flagging = False
        self._tried: list[Judgement] = []
        """The sound moves in this puzzle that did not solve it."""
        self._traced_games: set[int] = set()
        self._shown_last: int | None = None
        self._skipped: set[int | None] = set()

    def start(self) -> None:
        self.exercise.begin(tr("My Mistakes"))
        self.exercise.view.overlays.append(self._paint_frame)
        self.show_next()

    def stop(self) -> None:
        super().stop()
        self.exercise.view.overlays.remove(self._paint_frame)

    def show_next(self) -> None:
        most = len(self._skipped) + 1

        def read(training: Training) -> tuple[list[DueMistake], MistakeCounts]:
            now = _now()
            return training.mistakes.due(now, most), training.mistakes.counts(now)

        self.read(read, self._on_mistakes_read)

    def judge(self, cells: tuple[Cell, ...]) -> None:
        self.run_job(judge_in_frame, self.puzzle, cells, self._is_flagging, then=self._on_judged)

    def solve(self) -> None:
        assert self.puzzle is not None
        self.show_solution(self.puzzle.hint)

    def show_pages(self, pages: list[Page], outcome: Outcome | None = None) -> None:
        """Shows pages of its own, which keep to the frame and add the move from the game."""
        assert self.puzzle is not None
        self._results.append(outcome is not None and outcome.answer.is_right)
        super().show_pages(mistake_answer_pages(self.puzzle, outcome), outcome)

    def detail(self) -> str:
        assert self.puzzle is not None
        return standing_after(self.puzzle.mistake, is_right=self._results[-1])

    def way_on(self) -> PaneButton:
        if len(self._results) < self._sitting_length:
            return super().way_on()
        return PaneButton(tr("Finish (H)"), self.show_next)

    def on_answered(self, is_right: bool) -> None:
        assert self.puzzle is not None
        mistake_id, now = self.puzzle.mistake.mistake_id, _now()
        self.write(lambda training: training.mistakes.answered(mistake_id, is_right, now))
        self.exercise.show_progress(len(self._results), self._sitting_length)

    def show_refusal(self, refusal: Refusal) -> None:
        """One mistake that cannot be asked must not hold up the others."""
        self._skipped.add(self._shown_last)
        self.conclude(explain_refusal(refusal), PaneButton(tr("Next Puzzle (H)"), self.show_next))

    def _on_mistakes_read(self, found: tuple[list[DueMistake], MistakeCounts]) -> None:
        due, counts = found
        mistake = next((each for each in due if each.mistake_id not in self._skipped), None)
        done = len(self._results)
        if mistake is None or done >= (self._sitting_length if done else PUZZLES_A_SITTING):
            self._end_sitting(counts, has_more=mistake is not None)
            return
        self._shown_last = mistake.mistake_id
        self._sitting_length = min(done + counts.due, PUZZLES_A_SITTING)
        game = mistake.untraced_game
        if game is None or game in self._traced_games:
            self.run_job(frame_mistake, mistake, then=self._show_framed)
        else:
            self._traced_games.add(game)
            self.read(lambda training: training.mistakes.untraced([game]), self._trace)

    def _trace(self, untraced: list[OldGame]) -> None:
        """Looks for an old mistake's move now, if the background has not come to it yet."""

        def store(traced: list[TracedMistake]) -> None:
            self.write(lambda training: training.mistakes.add_traced(traced))
            self.show_next()  # it may have turned out to be a twin

        self.run_job(trace_old_mistakes, untraced, then=store)

    def _show_framed(self, puzzle: FramedMistake) -> None:
        self.puzzle, self._tried = puzzle, []
        done, view = len(self._results), self.exercise.view
        place = tr("Puzzle {number} of {total}").format(number=done + 1, total=self._sitting_length)
        self.exercise.show_figures(place)
        self.exercise.show_progress(done, self._sitting_length)
        about = about_a_mistake(puzzle.mistake)
        self.show_puzzle(
            puzzle.mistake.layout, puzzle.view, about, self._cells_answered, task_page(puzzle)
        )
        view.move_cursor(puzzle.frame[0])
        view.viewport().update()

    def _cells_answered(self, board: VisibleBoard, move: Move) -> tuple[Cell, ...] | None:
        """A flag is an answer where a mine is to be found, and otherwise only a note."""
        assert self.puzzle is not None
        self._is_flagging = move.action is Action.MARK and self.puzzle.aim is Aim.FLAG_THE_MINE
        if self._is_flagging:
            return None if board.is_open(move.cell) else (move.cell,)
        return cells_answered(board, move)

    def _on_judged(self, answer: Answer | BesideThePoint) -> None:
        assert self.puzzle is not None
        if isinstance(answer, Answer):
            self.show_answer(answer)
            return
        self._tried.append(answer.judgement)
        self.ask(try_again_page(self.puzzle, self._tried), tr("That does not count as a miss."))
        self.card.show_verdict(tr("Try again"))

    def _end_sitting(self, counts: MistakeCounts, *, has_more: bool) -> None:
        solved, tried = sum(self._results), len(self._results)
        self.exercise.show_figures("")
        self.exercise.board.setVisible(False)
        self.exercise.release_board_room()
        self.card.left_note.clear()
        if not tried:
            self.card.show_verdict(tr("Nothing is due"))
            self.conclude_with_next(about_mistakes(counts, _now()))
            return
        self.card.show_verdict(tr("Practice done"), is_right=bool(solved) or None)
        more = PaneButton(tr("Practise More"), self._begin_sitting) if has_more else None
        self.conclude_with_next(sitting_summary(solved, tried, counts, _now()), more)

    def _begin_sitting(self) -> None:
        self._results = []
        self.show_next()

    def _paint_frame(self, painter: QPainter, area: QRect) -> None:
        """Veils each cell that is not needed, marked or under the cursor, and draws the frame."""
        if self.puzzle is None:
            return
        view = self.exercise.view
        clear = {*self.puzzle.needed, *view.cells.marks, *[view.cursor_cell] * view.shows_cursor}
        theme = view.appearance.theme
        veil = theme.colour("panel")
        veil.setAlphaF(_VEIL)
        for cell in view.cells.board.symbols.keys() - clear:
            if area.intersects(box := view.box_of(cell)):
                painter.fillRect(box, veil)
        frame = view.box_of(self.puzzle.frame[0]).united(view.box_of(self.puzzle.frame[-1]))
        width = max(2, round(view.side / 10))
        inside = frame - QMargins(width, width, width, width)
        painter.setClipRegion(QRegion(frame) - QRegion(inside))
        painter.fillRect(frame, theme.colour("mark_look"))
