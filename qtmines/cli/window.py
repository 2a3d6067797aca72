"""`qtmines`: the window."""

from argparse import Namespace
from typing import TYPE_CHECKING

from qtmines.cli.output import Failure
from qtmines.play.session import Session
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from qtmines.formats.opening import Opened


def run(options: Namespace, store: Store) -> int:
    from qtmines.cli.values import chosen_kind, names_a_game

    if options.source:
        from qtmines.cli.source import open_source

        return open_window(store, open_source(options))
    if names_a_game(options):
        kind = chosen_kind(options, store.preferences.kind)
        return open_window(store, Session.new(kind, store.preferences.rules, options.seed))
    return open_window(store)


def open_window(store: Store, first: "Session | Opened | None" = None) -> int:
    try:
        from qtmines.gui.app import run_app
    except ImportError as error:
        from qtmines.gui.diagnosis import explain_load_error

        raise Failure(explain_load_error(str(error))) from error
    return run_app(store, first)
