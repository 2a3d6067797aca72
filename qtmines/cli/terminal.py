"""`qtmines terminal`."""

from argparse import Namespace
from contextlib import suppress

from qtmines.cli.output import Failure
from qtmines.cli.source import open_source
from qtmines.cli.values import chosen_kind, names_a_game
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.formats.sessions import session_for
from qtmines.play.recording import Recording
from qtmines.play.session import Session
from qtmines.refusal import Cause, Refusal
from qtmines.storage.store import Store
from qtmines.terminal.loop import play_games
from qtmines.terminal.prompts import Quit, ask_size
from qtmines.text.language import tr


def run(options: Namespace, store: Store) -> None:
    with suppress(Quit):
        play_games(store, _first_session(options, store))


def _first_session(options: Namespace, store: Store) -> Session:
    rules = store.preferences.rules
    if options.source:
        opened = open_source(options)
        if isinstance(opened, Recording):
            raise Failure(tr("Replays play in the window; “qtmines inspect” prints their figures."))
        session = session_for(opened, rules)
        if session.is_analysis:
            raise Refusal(Cause.NO_LAYOUT)
        return session
    if names_a_game(options):
        return Session.new(chosen_kind(options, Kind(DEFAULT_SIZE)), rules, options.seed)
    last = store.preferences.kind
    return Session.new(Kind(ask_size(last.size), last.start), rules)
