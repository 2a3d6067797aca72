"""Plays games in the terminal, by typed commands."""

from collections.abc import Callable
from functools import partial

from qtmines.engine.game import Move
from qtmines.engine.kinds import Kind, Start
from qtmines.errors.refusal import Refusal
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.play.figures import RecordedGame
from qtmines.play.jobs import Cancel, Job
from qtmines.play.modes import GameSetup
from qtmines.storage.preferences import ASK_NAME, NAME
from qtmines.storage.statistics import new_records
from qtmines.storage.store import Store
from qtmines.system.interrupts import interrupts_held_back
from qtmines.terminal.display import draw_view
from qtmines.terminal.prompts import Quit, Word, ask, ask_yes_or_no, parse_command, read_line
from qtmines.text import figures
from qtmines.text.hints import explain, winning_from_here
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name, practice_label
from qtmines.text.records import record_headline
from qtmines.text.refusals import explain_refusal
from qtmines.text.verdicts import explain_judgement

_NEVER_FROM_MS = 1000
"""So long a delay is for work that repeats while the clock runs."""


def play_games(store: Store, first: GameSetup) -> None:
    """Until `Quit` is raised. An unfinished game is not saved, so it counts as abandoned."""
    games = _TypedGames(store, first.kind)
    try:
        try:
            games.play(first)
        finally:
            games.end()
    except KeyboardInterrupt:
        games.end()  # a closing terminal ends the input, and its signal can come just after
        raise


def _usage() -> str:
    return tr("Type row and column: 3 4 opens, f 3 4 marks, c 3 4 chords; h hint, u undo, q quit.")


class _TypedGames:
    def __init__(self, store: Store, kind: Kind) -> None:
        host = TerminalHost()
        self._store, self._request = store, host.request
        self._slot = store.terminal_slot()
        self._controller = Controller(host, store, self._slot, kind, store.preferences.rules)
        self._news: list[events.GameEvent] = []
        self._controller.listen(self._news.append)

    def play(self, first: GameSetup) -> None:
        print(_usage())
        print(tr("* is covered, F is a flag, and after a loss 9 is a mine."))
        self._request(partial(self._controller.start, first))
        while True:
            self._tell_the_news()
            state = self._controller.state
            if state.is_dealing:
                self._go_on_if(
                    tr("Play a standard no-guess board instead?")
                    if state.kind.next_best.start is Start.NO_GUESS
                    else tr("Play an ordinary board instead?")
                )
                self._request(self._controller.play_the_next_best)
            elif state.status.is_over:
                self._go_on_if(tr("Play again?"))
                self._request(self._controller.new_game)
            else:
                self._obey(parse_command(ask(">")))

    def end(self) -> None:
        with interrupts_held_back():
            self._controller.close()
            self._slot.close()
            self._store.wait_for_history()

    def _go_on_if(self, question: str) -> None:
        if not ask_yes_or_no(question):
            raise Quit

    def _obey(self, command: Move | Word | None) -> None:
        controller = self._controller
        if isinstance(command, Move):
            self._request(partial(controller.play, command))
        elif command is Word.HINT and controller.state.has_hint:
            self._request(controller.play_the_hint)
        elif command is Word.HINT:
            self._request(controller.ask_for_a_hint)
        elif command is Word.UNDO:
            self._request(controller.undo)
        else:
            print(tr("Not understood."), _usage())

    def _tell_the_news(self) -> None:
        news, self._news[:] = self._news[:], []
        changes = (events.Replaced, events.Opened, events.Marked, events.Undone)
        if any(isinstance(event, changes) for event in news):
            self._show_the_board()
        for event in news:
            match event:
                case events.NothingChanged(is_out_of_flags):
                    print(tr("No flags left") if is_out_of_flags else tr("Nothing changed"))
                case events.Refused(refusal) | events.DealFailed(refusal):
                    print(explain_refusal(refusal))
                case events.HintFound(hint, winning):
                    print(*filter(None, (explain(hint), winning_from_here(winning))), sep="\n")
                    print(tr("Type h again to play it."))
                case events.Recorded(result):
                    self._show_the_result(result)
                case events.LossJudged(judgement=judgement):
                    print(explain_judgement(judgement))

    def _show_the_board(self) -> None:
        controller, state = self._controller, self._controller.state
        status = [
            kind_name(state.kind),
            tr("Mines left: {count}").format(count=controller.display_state.counter),
            *map(practice_label, state.practice[:1]),
        ]
        print(f"\n{figures.SEPARATOR.join(status)}\n{draw_view(controller.board.view())}")

    def _show_the_result(self, result: RecordedGame) -> None:
        store = self._store
        with interrupts_held_back():
            store.wait_for_history()
        print(record_headline(result, new_records(store.history, result)))
        print(figures.result_figures(result.summary))
        if result.rank is not None and store.preferences[ASK_NAME]:
            prompt = tr("Your name [{name}]:").format(name=player_name(store.preferences[NAME]))
            name = read_line(prompt)  # Q is a name too
            with interrupts_held_back():
                store.name_the_winner(result.game_id, name)


class TerminalHost:
    """Ctrl+C can stop a slow job, but not a turn, which it could leave half recorded."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []

    def request(self, turn: Callable[[], object]) -> None:
        """Returns once the jobs that the turn began are done too."""
        with interrupts_held_back():
            turn()
        while self._jobs:
            answer = _work_out(self._jobs.pop(0))
            with interrupts_held_back():
                answer()

    def run(self, job: Job) -> Cancel:
        def cancel() -> None:
            self._jobs = [other for other in self._jobs if other is not job]

        self._jobs.append(job)
        return cancel

    def after(self, delay_ms: int, then: Callable[[], object]) -> Cancel:
        if delay_ms < _NEVER_FROM_MS:
            then()
        return _too_late


def _work_out(job: Job) -> Callable[[], object]:
    try:
        return partial(job.on_result, job.function(*job.arguments))
    except Refusal as refusal:
        return partial(job.on_refusal, refusal)


def _too_late() -> None:
    pass
