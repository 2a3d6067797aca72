"""Plays a daily board. It has no hints and cannot be copied, so its mines stay hidden."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QApplication

from qtmines.gui.board.explainer import Explanation, MoveExplainer
from qtmines.gui.support.message_pane import PaneButton
from qtmines.gui.training.activity import Activity, ExercisePage
from qtmines.play import events
from qtmines.play.figures import Summary
from qtmines.play.modes import DAILY, GameSetup
from qtmines.storage.training import Training
from qtmines.text import figures
from qtmines.text.daily import daily_line, daily_size_name, play_size_text, streak_change
from qtmines.text.language import join_sentences, tr
from qtmines.text.names import kind_name
from qtmines.text.pages import Page
from qtmines.text.verdicts import loss_verdict
from qtmines.training.daily import DailyBoard, daily_board
from qtmines.training.daily_id import DailyId, DailySize
from qtmines.training.streak import DailyResults, board_state, next_board, streak, would_count


class DailyGame(Activity):
    """Plays a try that counts and is saved, be it the first or a later one, or else practice."""

    def __init__(
        self,
        exercise: ExercisePage,
        daily: DailyId,
        today: Callable[[], date],
        play: Callable[[DailyId], object],
    ) -> None:
        super().__init__(exercise)
        self._daily, self._today, self._play = daily, today, play
        self._counts = self._is_first_try = False
        self._save = exercise.store.saved_daily(daily)
        self._before: DailyResults = {}
        self._after: DailyResults | None = None
        """The results once this try has ended, and they have been read."""
        self._loss: events.LossJudged | None = None
        self._move_explainer = MoveExplainer(exercise.view, exercise.explainer)

    def start(self) -> None:
        exercise, (day, size) = self.exercise, self._daily
        title = tr("Daily Board: {day}").format(day=day.isoformat())
        exercise.begin(title, is_timed=True)
        exercise.show_figures(
            daily_size_name(size) + figures.SEPARATOR + kind_name(self._daily.kind)
        )
        self.controller.set_rules(exercise.store.preferences.rules._replace(flags_win=False))
        self.run_job(daily_board, self._daily, then=partial(self._on_board_made, self._today()))

    def on_game_event(self, event: events.GameEvent) -> None:
        if self.controller.state.practice:
            self._counts = self._is_first_try = False
        match event:
            case events.Won() | events.Lost():
                self._finish()
            case events.LossJudged():
                self._loss = event
                self._show_result()
            case events.Paused() | events.Resumed():
                self._show_status()
            case events.BecamePractice() if self.controller.summary is None:
                self._show_status()

    def stop(self) -> None:
        super().stop()
        self._move_explainer.end()
        self.controller.set_paused(True)  # which saves a try that counts
        self.controller.save_in(None)
        self._save.close()

    def _on_board_made(self, today: date, board: DailyBoard) -> None:
        """Resumes a try that was left, even on a later day, or else begins a new one."""
        daily, saved = self._daily, self._save.claim()
        counts = partial(would_count, daily=daily, today=today, is_saved=saved is not None)

        def note_the_try(training: Training) -> DailyResults:
            if counts(training.daily_results()):
                training.begin_daily(daily)
            return training.daily_results()

        def begin(results: DailyResults) -> None:
            self._before, self._counts, exercise = results, counts(results), self.exercise
            has_ended_once = daily in results and results[daily].won is not None
            self._is_first_try = self._counts and not has_ended_once
            if not self._counts:
                self._save.discard()  # it was won on another computer
            new = GameSetup(board.kind, DAILY, layout=board.layout, first=board.first)
            exercise.set_up((saved or new._replace(day=daily.day)) if self._counts else new)
            self.controller.save_in(self._save if self._counts else None)
            exercise.view.move_cursor(board.first)  # where a stray Space opens nothing
            self._show_status()

        if saved is None and self._save.is_in_another_window:
            self.exercise.release_board_room()
            self.conclude(tr("Your try at this board is open in another window."), self._back())
        else:
            self.read(note_the_try, begin)

    def _show_status(self) -> None:
        is_paused = self.controller.state.is_paused
        if self._is_first_try:
            words = tr("Logic alone wins this board. Your first try has a time to share.")
        elif self._counts:
            words = tr("A win at this try counts for your streak, but has no time to share.")
        else:
            words = tr("Logic alone wins this board. This try is practice.")
        pause = PaneButton(
            tr("Resume (P)") if is_paused else tr("Pause (P)"),
            lambda: self.controller.set_paused(not is_paused),
        )
        self.exercise.explainer.start(
            Explanation(lambda: [Page({}, (words,))], extra=lambda: pause)
        )

    def _finish(self) -> None:
        def on_read(results: DailyResults) -> None:
            self._after = results
            self._show_result()

        game = self.controller.summary
        assert game is not None
        self.exercise.explainer.stop()
        self.card.show_verdict(self._verdict(game), is_right=game.won)
        if game.won:
            self.exercise.celebrate()
        self.read(Training.daily_results, on_read)

    def _verdict(self, game: Summary) -> str:
        if not game.won:
            return tr("You hit a mine.")
        if not self._counts:
            return tr("You won! This try was practice.")
        if self._is_first_try:
            return tr("You won in {time}!").format(time=figures.seconds(game.time_ms))
        return tr("You won!")

    def _show_result(self) -> None:
        """No key but H goes on, since a stray Space would start the clock of another try."""
        game, loss, results, today = self.controller.summary, self._loss, self._after, self._today()
        if game is None or results is None:
            return
        before, after = streak(self._before, today), streak(results, today)
        if self._counts or self._daily.day == today or before != after:
            news = streak_change(before, after)
        else:
            news = tr("Practice does not change your streak.")
        extra, words, detail = None, news, ""
        if loss is not None:
            words = join_sentences(loss_verdict(loss.judgement), news)
            extra = PaneButton(tr("Show Me"), partial(self._show_loss, loss))
        elif game.won and self._counts:
            extra = PaneButton(tr("Copy Result"), partial(self._copy, results))
        elif game.won and not would_count(results, self._daily, today, is_saved=False):
            extra = PaneButton(tr("Play Again"), partial(self._play, self._daily))
        if game.won and self._daily.size is not DailySize.SMALL:
            detail = figures.result_figures(game)
        main = self._what_next(results, today, has_won=game.won)
        pages = [Page({}, (words,))]
        self.exercise.explainer.start(
            Explanation(lambda: pages, 0, lambda _: main, lambda: extra, detail=lambda: detail)
        )

    def _what_next(self, results: DailyResults, today: date, *, has_won: bool) -> PaneButton:
        daily, todays = self._daily, self._daily._replace(day=today)
        if would_count(results, daily, today, is_saved=False):
            return PaneButton(tr("Try Again"), partial(self._play, daily))
        if self._counts and daily != todays and not board_state(results, todays).is_won:
            return PaneButton(tr("Today's Board"), partial(self._play, todays))
        if not has_won:
            return PaneButton(tr("Play Again"), partial(self._play, daily))
        if daily == todays and (other := next_board(results, daily)):
            return PaneButton(play_size_text(other.size), partial(self._play, other))
        return self._back()

    def _back(self) -> PaneButton:
        return PaneButton(tr("Calendar"), self.exercise.back_requested.emit)

    def _show_loss(self, loss: events.LossJudged) -> None:
        self.card.set_brief(False)
        self.exercise.model.show_earlier_view(loss.view_before)
        self._move_explainer.begin(loss.judgement, self._close_loss)

    def _close_loss(self) -> None:
        self._move_explainer.end()
        self.exercise.model.show_earlier_view(None)
        self.card.set_brief(True)
        self._show_result()

    def _copy(self, results: DailyResults) -> None:
        QApplication.clipboard().setText(daily_line(results, self._daily, self._today()))
        self.card.show_verdict(tr("Result copied."), is_right=True)
