"""Plays games by typed commands."""

from qtmines.engine.game import Action, Effect, Move
from qtmines.play.coaching import Question, first_click_hint, hint_for, moves_for
from qtmines.play.recording import Practice
from qtmines.play.review import judge_loss
from qtmines.play.session import Session
from qtmines.refusal import Cause, Refusal
from qtmines.solver.dealing import deal
from qtmines.solver.hints import Hint
from qtmines.storage.preferences import ASK_NAME, NAME
from qtmines.storage.store import Store
from qtmines.terminal.commands import Word, parse_command
from qtmines.terminal.grid import draw_view
from qtmines.terminal.prompts import Quit, ask, ask_yes_or_no
from qtmines.text import figures
from qtmines.text.hints import explain
from qtmines.text.language import tr
from qtmines.text.names import kind_name, player_name, practice_label
from qtmines.text.refusals import explain_refusal
from qtmines.text.verdicts import loss_verdict


def play_games(store: Store, session: Session) -> None:
    """Until `Quit` is raised."""
    kind = session.recording.kind
    print(_usage())
    print(tr("* is covered, F is a flag, and after a loss 9 is a mine."))
    while True:
        _TypedGame(store, session).play()
        if not ask_yes_or_no(tr("Play again?")):
            raise Quit
        session = Session.new(kind, store.preferences.rules)


def _usage() -> str:
    return tr("Type row and column: 3 4 opens, f 3 4 marks, c 3 4 chords; h hint, u undo, q quit.")


class _TypedGame:
    def __init__(self, store: Store, session: Session) -> None:
        self._store = store
        self._session = session
        self._game = session.game
        self._hint: Hint | None = None

    def play(self) -> None:
        self._show()
        while not self._game.status.is_over:
            try:
                if self._obey(parse_command(ask(">"))):
                    self._hint = None
                    if not self._game.status.is_over:
                        self._show()
            except Refusal as refusal:
                print(explain_refusal(refusal))
        self._finish()

    def _obey(self, command: Move | Word | None) -> bool:
        """Whether the board changed."""
        if isinstance(command, Move):
            return self._move(command)
        if command is Word.HINT:
            return self._follow(self._hint) if self._hint else self._give_hint()
        if command is Word.UNDO:
            return self._report(self._session.undo())
        print(tr("Not understood."), _usage())
        return False

    def _move(self, move: Move) -> bool:
        size = self._game.size
        if move.cell not in self._game.symbols:
            raise Refusal(Cause.CELL_OFF_BOARD, cell=move.cell, **size._asdict())
        on_a_number = move.action is Action.OPEN and self._game.is_open(move.cell)
        if on_a_number and self._game.rules.click_chords:
            move = Move(Action.CHORD, move.cell)
        effect = self._session.play(move)
        if first := self._session.awaiting_deal:
            try:
                layout = deal(self._session.recording.kind, first, self._session.rng)
            except Refusal as refusal:
                print(explain_refusal(refusal))
                if not ask_yes_or_no(tr("Play an ordinary board instead?")):
                    raise Quit from None
                effect = self._session.deal_ordinary_board()
            else:
                effect = self._session.dealt(layout)
        return self._report(effect)

    def _report(self, effect: Effect | None) -> bool:
        if effect is None or not effect.before:
            print(tr("No flags left") if effect and effect.out_of_flags else tr("Nothing changed"))
        return bool(effect and effect.before)

    def _give_hint(self) -> bool:
        self._hint = first_click_hint(self._session) or hint_for(Question.about(self._session))
        self._session.make_practice(Practice.HINT)
        print(explain(self._hint))
        print(tr("Type h again to play it."))
        return False

    def _follow(self, hint: Hint) -> bool:
        for move in moves_for(hint, self._game):
            if not self._game.status.is_over:
                self._move(move)
        return True

    def _show(self) -> None:
        recording = self._session.recording
        status = [
            kind_name(recording.kind),
            tr("Mines left: {count}").format(count=self._game.counter),
            *map(practice_label, recording.practice[:1]),
        ]
        print(f"\n{figures.SEPARATOR.join(status)}\n{draw_view(self._game.view())}")

    def _finish(self) -> None:
        store, session = self._store, self._session
        result = store.record(session.summary(), session.snapshot())
        store.wait_for_history()
        self._show()
        print(figures.result_headline(result.summary, result.rank))
        print(figures.result_figures(result.summary))
        if not result.summary.won and (judgement := judge_loss(result.recording)):
            print(loss_verdict(judgement, with_highlights=False))
        if result.rank is not None and store.preferences[ASK_NAME]:
            prompt = tr("Your name [{name}]:").format(name=player_name(store.preferences[NAME]))
            store.name_the_winner(result.game_id, ask(prompt))
