"""Steps through an explanation: its marks on the board, and its words and buttons in a pane."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject

from qtmines.engine.board import Cell
from qtmines.engine.game import Action, Move
from qtmines.gui.board.cursor_view import CursorBoardView
from qtmines.gui.board.marks import placed
from qtmines.gui.coach.words import illustrated
from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.jobs import Jobs
from qtmines.gui.support.message_pane import Message, PaneButton
from qtmines.play.advice import proof_of
from qtmines.play.jobs import Job, LatestJob
from qtmines.solver.hints import Hint
from qtmines.text.hints import answer_pages
from qtmines.text.language import tr
from qtmines.text.pages import Page, Role

Post = Callable[[Callable[[], Message] | None], object]
Prove = Callable[[Cell, list[Cell]], Hint | None]


def _no_button(*_: object) -> PaneButton | None:
    return None


@dataclass
class Story:
    """All are functions, so that it can be told again in another language."""

    pages: Callable[[], list[Page]]
    place: int = 0
    go_on: Callable[[int], PaneButton | None] = _no_button
    """For a page, a button in place of “Next”."""
    extra: Callable[[], PaneButton | None] = _no_button
    close: Callable[[], object] | None = None
    detail: Callable[[], str] = str
    picker: Callable[[Move], bool] | None = None
    asks_why: bool = True
    """Whether a mine that a page takes as known can be asked about."""


class Explainer(QObject):
    def __init__(
        self,
        view: CursorBoardView,
        appearance: Appearance,
        jobs: Jobs,
        post: Post,
        prover: Callable[[], Prove] | None = None,
    ) -> None:
        """`prover` is for a board that does not tell all that is known of its position."""
        super().__init__(view)
        self._prover = prover or self._prover_of_the_board
        self._view, self._appearance, self._jobs, self._post = view, appearance, jobs, post
        self._stories: list[Story] = []
        """The one that was begun, then each mine that was asked about in turn."""
        self._asked: list[Cell] = []
        self._asking = LatestJob()
        self._marks = view.cells.marks

    @property
    def page(self) -> Page | None:
        return self._stories[-1].pages()[self._stories[-1].place] if self._stories else None

    @property
    def can_go_on(self) -> bool:
        return bool(self._stories and self._main_button())

    def tell(self, story: Story) -> None:
        self._stories, self._asked = [story], []
        self._show()

    def stop(self) -> None:
        if self._stories:
            self._stories = []
            self._show()

    def forward(self) -> None:
        """As its main button does."""
        if self._stories and (button := self._main_button()) and button.do:
            button.do()

    def turn(self, pages: int = 1) -> None:
        """Past either end of a mine's proof, it returns to the page that asked about it."""
        if not self._stories:
            return
        story = self._stories[-1]
        if 0 <= story.place + pages < len(story.pages()):
            story.place += pages
        elif len(self._stories) > 1:
            self._stories.pop()
        self._show()

    def dismiss(self) -> bool:
        """Whether there was something to close."""
        close = self._stories[0].close if self._stories else None
        if close:
            close()
        return close is not None

    def _show(self) -> None:
        self._asking.cancel()
        page = self.page
        cells = self._view.cells
        if page or cells.marks is self._marks:  # a new game may have marked its safe start
            self._marks = placed(page.marks) if page else {}
            cells.set_marks(self._marks)
        self._view.picker = self._pick if page else None
        self._post(self._message if page else None)

    def _message(self) -> Message:
        story, first, page = self._stories[-1], self._stories[0], self.page
        assert page is not None
        can_go_back = story.place > 0 or story is not first
        back = PaneButton("‹", partial(self.turn, -1), tr("Previous step (Shift+H)"))
        buttons = (
            back if can_go_back else None,
            PaneButton(tr("Why a Mine?"), self._ask_about_the_next)
            if self._known_mines()
            else None,
            story.extra(),
            self._main_button(),
            PaneButton("×", first.close, tr("Close (Esc)")) if first.close else None,
        )

        def words(text_size: int) -> str:
            ratio = self._view.devicePixelRatio()
            return illustrated(page.words, self._appearance.theme, text_size, ratio)

        return Message(page.spelled_out(), story.detail(), buttons, words)

    def _main_button(self) -> PaneButton | None:
        story = self._stories[-1]
        if own := story.go_on(story.place):
            return own
        if story.place + 1 < len(story.pages()):
            return PaneButton(tr("Next (H)"), self.turn)
        return PaneButton(tr("Go Back (H)"), self.turn) if len(self._stories) > 1 else None

    def _known_mines(self) -> list[Cell]:
        marks = self.page.marks if self.page and self._stories[-1].asks_why else {}
        return sorted(c for c, m in marks.items() if m.role is Role.KNOWN_MINE and not m.faded)

    def _pick(self, move: Move) -> bool:
        if move.action is Action.OPEN and move.cell in self._known_mines():
            self._ask_about(move.cell)
            return True
        own = self._stories[-1].picker or self._stories[0].picker
        return own is not None and own(move)

    def _ask_about_the_next(self) -> None:
        """Each in turn, as the button is pressed again. It may outlast its page by a moment."""
        if mines := self._known_mines():
            self._ask_about(min(mines, key=self._asked.count))

    def _prover_of_the_board(self) -> Prove:
        board = self._view.cells.board
        return partial(proof_of, board.view(), board.size.mines)

    def _ask_about(self, mine: Cell) -> None:
        def tell(proof: Hint | None) -> None:
            if proof is not None:
                self._asked.append(mine)
                self._stories.append(Story(partial(answer_pages, proof)))
                self._show()

        # What is being proven must not be used to prove it.
        ends = (story.pages()[-1].marks for story in self._stories)
        trail = [cell for marks in ends for cell in marks if marks[cell].role is Role.MINE]
        job = Job(self._prover(), (mine, trail), tell, lambda _: None)
        self._asking.run(self._jobs.run, job)
