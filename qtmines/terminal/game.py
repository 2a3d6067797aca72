"""Plays games in the terminal, by typed commands."""

import signal
from collections.abc import Callable
from functools import partial

from qtmines.engine.game import Move
from qtmines.engine.kinds import Guessing, Kind, Start
from qtmines.errors.refusal import Refusal
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.jobs import Cancel, Job
from qtmines.play.modes import GameSetup
from qtmines.storage.preferences import ASK_NAME, GUIDANCE, NAME
from qtmines.storage.statistics import new_records
from qtmines.storage.store import Store
from qtmines.system.console import on_stop_signals, uninterrupted
from qtmines.terminal.display import draw_view
from qtmines.terminal.prompts import Keyword, Quit, ask, ask_yes_or_no, parse_command, read_line
from qtmines.text import figures
from qtmines.text.hints import explain, winning_from_here
from qtmines.text.language import tr
from qtmines.text.names import (
    chosen_guessing_meaning,
    explained,
    guessing_name,
    kind_name,
    player_name,
    practice_label,
)
from qtmines.text.records import record_headline
from qtmines.text.refusals import explain_refusal
from qtmines.text.verdicts import explain_judgement


def play_games(store: Store, first: GameSetup) -> None:
    """Plays until `Quit` is raised. An unfinished game is recorded as abandoned."""
    games = _TerminalGame(store, first.kind)
    on_stop_signals(signal.default_int_handler)  # so a closed terminal records the game too
    try:
        try:
            games.play(first)
        finally:
            # A closing terminal ends the input, and its signal can come just after.
            on_stop_signals(signal.SIG_IGN)
    finally:
        games.end()


def _usage() -> str:
    return tr("Type row and column: 3 4 opens, f 3 4 marks, c 3 4 chords; h hint, u undo, q quit.")


class _TerminalGame:
    def __init__(self, store: Store, kind: Kind) -> None:
        scheduler = _BlockingScheduler()
        self._store, self._request = store, scheduler.request
        self._slot = store.terminal_slot()
        self._controller = Controller(scheduler, store, self._slot, kind, store.preferences.rules)
        self._may_mention_fair_play = store.preferences[GUIDANCE]
        self._events: list[events.GameEvent] = []
        self._controller.listen(self._events.append)

    def play(self, first: GameSetup) -> None:
        print(_usage())
        print(tr("* is covered, F is a flag, and after a loss 9 is a mine."))
        if (rule := first.kind.chosen_guessing) is not Guessing.CLASSIC:
            print(explained(guessing_name(rule), chosen_guessing_meaning(first.kind)))
        self._request(partial(self._controller.start, first))
        while True:
            self._print_events()
            state = self._controller.state
            if state.is_dealing:
                self._confirm_or_quit(
                    tr("Play a standard no-guess board instead?")
                    if state.kind.next_best.start is Start.NO_GUESS
                    else tr("Play an ordinary board instead?")
                )
                self._request(self._controller.play_the_next_best)
            elif state.status.is_over:
                self._confirm_or_quit(tr("Play again?"))
                self._request(self._controller.new_game)
            else:
                self._run_command(parse_command(ask(">")))

    def end(self) -> None:
        self._controller.close()
        self._slot.close()
        self._store.wait_for_history()

    def _confirm_or_quit(self, question: str) -> None:
        if not ask_yes_or_no(question):
            raise Quit

    def _run_command(self, command: Move | Keyword | None) -> None:
        controller = self._controller
        if isinstance(command, Move):
            self._request(partial(controller.play, command))
        elif command is Keyword.HINT and controller.state.has_hint:
            self._request(controller.play_the_hint)
        elif command is Keyword.HINT:
            self._request(controller.ask_for_a_hint)
        elif command is Keyword.UNDO:
            self._request(controller.undo)
        else:
            print(tr("Not understood."), _usage())

    def _print_events(self) -> None:
        arrived, self._events[:] = self._events[:], []
        changes = (events.Replaced, events.Opened, events.Marked, events.Undone)
        if any(isinstance(event, changes) for event in arrived):
            self._print_board()
        for event in arrived:
            match event:
                case events.NothingChanged(is_out_of_flags):
                    print(tr("No flags left") if is_out_of_flags else tr("Nothing changed"))
                case events.Refused(refusal) | events.DealFailed(refusal):
                    print(explain_refusal(refusal))
                case events.HintFound(hint, winning):
                    print(*filter(None, (explain(hint), winning_from_here(winning))), sep="\n")
                    print(tr("Type h again to play it."))
                case events.Recorded(result):
                    self._print_result(result)
                case events.LossJudged(judgement=judgement):
                    print(explain_judgement(judgement))
                    self._mention_fair_play(judgement.is_bad_luck)

    def _mention_fair_play(self, was_bad_luck: bool) -> None:
        if (
            was_bad_luck
            and self._may_mention_fair_play
            and self._controller.state.kind.luck_can_lose
        ):
            self._may_mention_fair_play = False
            print(tr("With --guessing forgiving, a forced guess never loses."))

    def _print_board(self) -> None:
        controller, state = self._controller, self._controller.state
        status = [
            kind_name(state.kind),
            tr("Mines left: {count}").format(count=controller.display_state.counter),
            *map(practice_label, state.practice[:1]),
        ]
        print(f"\n{figures.SEPARATOR.join(status)}\n{draw_view(controller.board.view())}")

    def _print_result(self, result: RecordedGame) -> None:
        store = self._store
        store.wait_for_history()
        print(record_headline(result, new_records(store.history, result)))
        print(figures.result_figures(result.summary))
        if result.rank is not None and store.preferences[ASK_NAME]:
            prompt = tr("Your name [{name}]:").format(name=player_name(store.preferences[NAME]))
            name = read_line(prompt)  # Q is a name too
            store.name_the_winner(result.game_id, name)


class _BlockingScheduler:
    """The controller's `Scheduler` where there is no event loop. It skips all waiting."""

    def __init__(self) -> None:
        self._jobs: dict[object, Callable[[], object]] = {}
        self._timers: dict[object, Callable[[], object]] = {}

    def request(self, request: Callable[[], object]) -> None:
        """Makes the request, and returns once its jobs are done and its timers have fired."""
        with uninterrupted():
            request()
        self._run_jobs()
        with uninterrupted():
            _call_each(self._timers)  # a timer that is set meanwhile fires after the next request
        self._run_jobs()

    def run(self, job: Job) -> Cancel:
        return _add(self._jobs, partial(_run_job, job))

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel:
        return _add(self._timers if delay_ms else self._jobs, then)

    def _run_jobs(self) -> None:
        while self._jobs:
            _call_each(self._jobs)


def _add(waiting: dict[object, Callable[[], object]], call: Callable[[], object]) -> Cancel:
    waiting[key := object()] = call
    return lambda: waiting.pop(key, None)


def _call_each(waiting: dict[object, Callable[[], object]]) -> None:
    for key in list(waiting):
        if key in waiting:  # an earlier one may have cancelled it
            waiting.pop(key)()


def _run_job(job: Job) -> None:
    try:
        result = job.function(*job.arguments)
    except Refusal as refusal:
        job.on_refusal(refusal)
    else:
        with uninterrupted():  # a deal's first move may end the game
            job.on_result(result)
