"""Runs `qtmines terminal`: picks the first game, and hands it to the typed game."""

from argparse import Namespace
from contextlib import suppress

from qtmines.cli.output import Failure
from qtmines.cli.source import open_source
from qtmines.cli.values import chosen_kind, has_game_options
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.opening import setup_for
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.store import Store
from qtmines.terminal.game import play_games
from qtmines.terminal.prompts import Quit, ask_size
from qtmines.text.language import tr


def run_terminal(options: Namespace, store: Store) -> None:
    with suppress(Quit):
        play_games(store, _first_game(options, store))


def _first_game(options: Namespace, store: Store) -> GameSetup:
    if options.source:
        opened = open_source(options)
        if isinstance(opened, Recording | list):
            raise Failure(tr("Replays play in the window; “qtmines inspect” prints their figures."))
        setup = setup_for(opened)
        if not isinstance(setup, GameSetup):
            raise Refusal(Cause.NO_LAYOUT)
        return setup
    if has_game_options(options):
        return GameSetup(chosen_kind(options, Kind(DEFAULT_SIZE)), seed=options.seed)
    last = store.preferences.kind
    return GameSetup(last.changed(ask_size(last.size)))
