"""Runs a command or the window, importing it late, and turns every failure into one line."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from qtmines.cli.output import Failure, PipeClosed, checked_output, log_unexpected
from qtmines.errors.refusal import Refusal
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.notices import HistoryUnavailable, Notice
from qtmines.storage.preferences import LANGUAGE, SYSTEM
from qtmines.storage.store import Store
from qtmines.system.console import complain
from qtmines.system.startup import end_loading
from qtmines.text.language import set_language

if TYPE_CHECKING:
    from argparse import Namespace

    from qtmines.formats.opening import ToAnalyse

_MODULES = {
    "playing": ["terminal"],
    "positions": ["analyze", "read"],
    "generating": ["generate", "puzzles", "autoplay"],
    "replays": ["inspect", "review", "timing"],
    "clicks": ["clicks"],
    "results": ["scores", "history", "progress"],
    "importing": ["import"],
    "backups": ["backup", "restore", "deleted"],
    "launcher": ["launcher"],
}
"""Each of these modules has a function `run_COMMAND(options, store)` for each of its commands."""


def run(arguments: Sequence[str]) -> int:
    """Runs the command that the arguments name, or the window, and returns the exit status."""
    store = Store()
    language = store.preferences[LANGUAGE]
    set_language(None if language == SYSTEM else language)
    try:
        with checked_output():
            return _run_command(arguments, store)
    except Failure as failure:
        complain(str(failure))
    except Refusal as refusal:
        from qtmines.text.refusals import explain_refusal

        complain(explain_refusal(refusal))
    except HistoryUnavailable as unavailable:
        _print_notice(unavailable.notice)
    except PipeClosed:
        return 0
    except Exception as error:
        complain(log_unexpected(error, store))
        return 1
    finally:
        store.close()
        store.notices.listen(_print_notice)  # any that nobody has heard
    return 2


def _run_command(arguments: Sequence[str], store: Store) -> int:
    if not arguments:  # the usual launch need not build a parser
        return open_window(store)
    from qtmines.cli.arguments import parse_arguments

    command, options = parse_arguments(arguments)
    if command == "window":
        return _run_window(options, store)
    (module,) = (module for module, commands in _MODULES.items() if command in commands)
    run_command = getattr(import_module(f"qtmines.cli.{module}"), f"run_{command}")
    end_loading()
    store.notices.listen(_print_notice)
    run_command(options, store)
    return 0


def _run_window(options: "Namespace", store: Store) -> int:
    from qtmines.cli.values import chosen_kind, has_game_options

    if options.source:
        from qtmines.cli.playing import opened_for_the_window

        return open_window(store, opened_for_the_window(options))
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


def _print_notice(notice: Notice) -> None:
    from qtmines.text.notices import explain_notice

    complain(explain_notice(notice))
