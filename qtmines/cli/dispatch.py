"""Picks the command, imports it late, and turns every failure into one line."""

from collections.abc import Sequence
from importlib import import_module

from qtmines.cli import window
from qtmines.cli.output import Failure, PipeClosed, checked_output, log_unexpected
from qtmines.errors.refusal import Refusal
from qtmines.storage.notices import HistoryUnavailable, Notice
from qtmines.storage.preferences import LANGUAGE, SYSTEM
from qtmines.storage.store import Store
from qtmines.system.console import complain
from qtmines.system.startup import end_loading
from qtmines.text.language import set_language

_MODULES = {
    "terminal": ["terminal"],
    "positions": ["analyze", "read"],
    "generating": ["generate", "puzzles", "autoplay"],
    "replays": ["inspect", "review"],
    "results": ["scores", "history"],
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
        return window.open_window(store)
    from qtmines.cli.arguments import parse_arguments

    command, options = parse_arguments(arguments)
    if command == "window":
        return window.run_window(options, store)
    (module,) = (module for module, commands in _MODULES.items() if command in commands)
    run_command = getattr(import_module(f"qtmines.cli.{module}"), f"run_{command}")
    end_loading()
    store.notices.listen(_print_notice)
    run_command(options, store)
    return 0


def _print_notice(notice: Notice) -> None:
    from qtmines.text.notices import explain_notice

    complain(explain_notice(notice))
