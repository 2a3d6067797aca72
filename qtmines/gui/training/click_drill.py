"""The drill of fewest clicks: real play on a few small boards, each against its par."""

from collections.abc import Callable
from functools import partial

from qtmines.engine.board import Cell, Symbol
from qtmines.engine.game import Move, Status
from qtmines.engine.kinds import Kind
from qtmines.gui.board.explainer import Explanation
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.gui.training.double_clicks import MISS_STAYS_MS
from qtmines.play import events
from qtmines.play.clock import Clock
from qtmines.play.modes import exercise_on
from qtmines.text import drills
from qtmines.text.language import tr
from qtmines.text.pages import Page
from qtmines.training.click_drill import BOARDS, DRILL_NAME, Cleared, ClickBoard, click_round


class ClickDrill(Activity):
    """A board that is cleared in par gives way to the next at once. Any other stays, to learn from.

    Only the first try at a board scores.
    """

    def __init__(self, exercise: ExercisePage, again: Callable[[], object]) -> None:
        super().__init__(exercise)
        self._again = again
        self._boards: list[ClickBoard] = []
        self._place = 0
        self._clocks = [Clock(self.controller.now) for _ in range(BOARDS)]
        self._first_tries: list[Cleared] = []
        self._last_try: Cleared | None = None
        """The latest try at the board before the first that is still to be cleared."""
        self._is_playing = self._is_away = self._shows_the_score = self._has_celebrated = False
        self._task: tuple[Page, bool] | None = None
        """What the card shows during play, and whether it offers the board before."""
        self._kept: tuple[bool, int] | None = None
        """Whether the score is a new best, and the best, once it is stored."""
        exercise.away_changed.connect(self._on_away_changed)

    @property
    def board(self) -> ClickBoard:
        return self._boards[self._place]

    def start(self) -> None:
        self.exercise.begin(tr("Fewest Clicks"))
        self.run_job(click_round, self.controller.new_rng(), then=self._on_round_made)

    def stop(self) -> None:
        super().stop()
        self._is_playing = False

    def on_game_event(self, event: events.GameEvent) -> None:
        if not self._is_playing:
            return
        match event:
            case events.Replaced():
                self._follow_the_clock()
                self._ask()
            case events.PressChanged():
                self._show_clicks()
                if self._task and self._task[1] and self._clicks:
                    self._ask()
            case events.Opened() | events.Marked():
                self._ask()
            case events.MoveRejected(tuple(mines)):
                self._ask(mines)
                self.exercise.signal_answer(mines, is_right=False)
            case events.Won():
                self._on_cleared()

    @property
    def _clicks(self) -> int:
        return self.controller.display_state.clicks.total

    @property
    def _score(self) -> int:
        return sum(each.points for each in self._first_tries)

    @property
    def _is_a_first_try(self) -> bool:
        return self._place == len(self._first_tries)

    def _on_round_made(self, boards: list[ClickBoard]) -> None:
        self._boards = boards
        self._go_on()

    def _go_on(self) -> None:
        if len(self._first_tries) < BOARDS:
            self._play(len(self._first_tries))
        else:
            self._show_score()

    def _play(self, place: int) -> None:
        self._place, self._is_playing, self._task = place, True, None
        layout, view = self.board.layout, self.board.view
        self.exercise.set_up(exercise_on(Kind(layout.size), layout, view, self.board.mines_hit))
        self.exercise.grace.begin()
        self.card.left_note.setText(drills.board_number(place))
        self._show_standing()

    def _ask(self, hit: tuple[Cell, ...] = ()) -> None:
        """Until the first click, the card still says how the board before went."""
        wrong_flags = self.controller.board.flags() - self.board.layout.mines
        page = drills.click_task(hit, wrong_flags)
        last = self._last_try if self._is_a_first_try and not self._clicks else None
        if (task := (page, last is not None)) == self._task:
            return
        self._task = task
        if last is not None and last.is_in_par:
            self.card.show_verdict(drills.against_par(last), is_right=True)
        elif self._is_a_first_try:
            self.card.show_verdict(tr("Your turn"))
        else:
            self.card.show_verdict(drills.par_to_make(self.board.par))
        self._show_clicks()
        explanation = Explanation(lambda: [page], picker=lambda _: self.exercise.grace.is_running)
        explanation.extra = lambda: last and self._previous_button()
        explanation.detail = lambda: "" if self._first_tries else drills.click_drill_rules()
        self.exercise.explainer.start(explanation)

    def _previous_button(self) -> PaneButton:
        return PaneButton(tr("Previous Board"), self._show_last_try)

    def _on_cleared(self) -> None:
        self._leave_the_board()
        clicks, time_ms = self.controller.display_state.clicks, self._clocks[self._place].read()
        self._last_try = cleared = Cleared(clicks, self.board.par, time_ms)
        if self._is_a_first_try:
            self._first_tries.append(cleared)
            if len(self._first_tries) == BOARDS:
                score = self._score
                self.read(lambda training: training.finish_drill(DRILL_NAME, score), self._on_kept)
        self.exercise.sounds.play("right" if cleared.is_in_par else "wrong")
        if cleared.is_in_par:
            self._go_on()
        else:
            self._show_last_try()

    def _show_last_try(self) -> None:
        """The first page is on the cleared board, and each of the others is a click of the way."""

        def show_board(place: int) -> None:
            view = views[place - 1]
            exercise.model.show_earlier_view(view)
            left = self.board.layout.size.mines - "".join(view).count(Symbol.FLAG)
            status = Status.PLAYING if place else Status.WON
            exercise.board.header.show_state(left, 0, status, is_worried=False)

        def way_button() -> PaneButton | None:
            text = tr("Next Click (Y)") if explainer.place else tr("Shortest Way (Y)")
            return PaneButton(text, explainer.turn) if explainer.place < self.board.par else None

        def pick(_move: Move) -> bool:
            if not exercise.grace.is_running:
                (explainer.turn if explainer.place else explainer.forward)()
            return True

        self._leave_the_board()
        self._place, cleared = len(self._first_tries) - 1, self._last_try
        assert cleared is not None
        exercise, explainer, views = self.exercise, self.exercise.explainer, self.board.views()
        pages = [drills.comparison(cleared, self.board), *drills.way_pages(self.board)]
        points = drills.points_won(self._first_tries[-1])
        text = tr("Show the Score (H)") if self._place == BOARDS - 1 else tr("Next Board (H)")
        self.card.show_verdict(drills.against_par(cleared), is_right=cleared.is_in_par or None)
        self.card.left_note.setText(drills.board_number(self._place))
        self.card.right_note.clear()
        self._show_standing()
        exercise.grace.begin(MISS_STAYS_MS)
        self._shows_the_score = False
        explanation = Explanation(
            lambda: pages,
            main_button=lambda _place: PaneButton(text, self._go_on),
            extra=way_button,
            retry=PaneButton(tr("Try Again (T)"), partial(self._play, self._place)),
            asks_why=False,
            detail=lambda: "" if explainer.place else points,
            picker=pick,
            on_page=show_board,
        )
        explainer.start(explanation)

    def _on_kept(self, kept: tuple[bool, int]) -> None:
        self._kept = kept
        if self._shows_the_score:
            self._show_score()

    def _show_score(self) -> None:
        is_best, best = self._kept or (False, 0)
        self._shows_the_score = True
        self._show_standing()
        self.card.left_note.clear()
        self.card.right_note.clear()
        self.card.show_verdict(drills.final_score(self._score, is_best), is_right=is_best or None)
        again = PaneButton(tr("Another Round (H)"), self._again if self._kept else None)
        explanation = Explanation(
            lambda: [drills.round_in_words(self._first_tries)],
            main_button=lambda _place: again,
            extra=self._previous_button,
            detail=lambda: drills.board_by_board(self._first_tries, best),
            picker=lambda _move: True,
        )
        self.exercise.explainer.start(explanation)
        if is_best and not self._has_celebrated:
            self._has_celebrated = True
            self.exercise.celebrate()

    def _show_clicks(self) -> None:
        self.card.right_note.setText(drills.clicks_so_far(self._clicks))

    def _show_standing(self) -> None:
        self.exercise.show_figures(drills.points_so_far(self._score))
        self.exercise.show_progress(len(self._first_tries), BOARDS)

    def _leave_the_board(self) -> None:
        self._is_playing = False
        self._clocks[self._place].stop(self.controller.now())

    def _on_away_changed(self, is_away: bool) -> None:
        self._is_away = is_away
        if self._is_playing:
            self._follow_the_clock()

    def _follow_the_clock(self) -> None:
        """The game's own clock would leave out the time before the first open."""
        clock = self._clocks[self._place]
        (clock.stop if self._is_away else clock.start)(self.controller.now())
        self.exercise.model.set_concealed(self._is_away)
