"""Opens the window when no command is given. Launch loads this, so it imports late."""

from typing import TYPE_CHECKING

from qtmines.cli.output import Failure
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.store import Store

if TYPE_CHECKING:
    from argparse import Namespace
    from pathlib import Path

    from qtmines.formats.opening import ToAnalyse


def run_window(options: "Namespace", store: Store) -> int:
    from qtmines.cli.values import chosen_kind, has_game_options

    if options.source:
        from qtmines.cli.source import open_source, replay_list
        from qtmines.formats.opening import setup_for

        if replays := replay_list(options):
            return open_window(store, replays)
        opened = open_source(options)
        first = opened if isinstance(opened, Recording | list) else setup_for(opened)
        return open_window(store, first)
    if has_game_options(options):
        kind = chosen_kind(options, store.preferences.kind)
        store.preferences.remember_kind(kind)
        return open_window(store, GameSetup(kind, seed=options.seed))
    return open_window(store)


def open_window(
    store: Store, first: "GameSetup | Recording | list[Path] | ToAnalyse | None" = None
) -> int:
    try:
        from qtmines.gui.app.start import run_app
    except ImportError as error:
        from qtmines.gui.app.diagnosis import explain_load_error

        raise Failure(explain_load_error(str(error))) from error
    return run_app(store, first)
