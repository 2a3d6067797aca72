"""Runs `qtmines terminal`, and opens the FILE or CODE argument that it shares with the window."""

import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from qtmines.cli.output import Failure, naming_file
from qtmines.cli.values import chosen_kind, has_game_options
from qtmines.engine.kinds import DEFAULT_SIZE, Kind
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import read_file
from qtmines.formats.opening import (
    FILE_NAME,
    OpenedContent,
    ToAnalyse,
    code_in,
    open_file,
    open_replay,
    setup_for,
)
from qtmines.formats.replays.containers import games_in
from qtmines.play.modes import GameSetup
from qtmines.play.recording import Recording
from qtmines.storage.store import Store
from qtmines.terminal.prompts import Quit, ask_size
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def run_terminal(options: Namespace, store: Store) -> None:
    from qtmines.terminal.game import play_games  # the window does not need it

    with suppress(Quit):
        play_games(store, _first_game(options, store))


def _first_game(options: Namespace, store: Store) -> GameSetup:
    if options.source:
        opened = _open_source(options)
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


def opened_for_the_window(options: Namespace) -> GameSetup | Recording | list[Path] | ToAnalyse:
    """Returns the game, the replays or the position that the window starts with."""
    if replays := _replay_list(options):
        return replays
    opened = _open_source(options)
    return opened if isinstance(opened, Recording | list) else setup_for(opened)


def _replay_list(options: Namespace) -> list[Path]:
    """Returns the files if several are named. All must exist, and one must be a replay or set."""
    if not _names_several_files(options):
        return []
    paths = [*map(Path, options.source)]
    for path in paths:
        if not os.path.exists(path):
            with naming_file(path):
                read_file(path)  # which names the cause
    failures = []
    for path in paths:
        try:
            with naming_file(path):
                if not games_in(path, read_file(path)):
                    open_replay(path)
        except Failure as failure:
            failures.append(failure)
        else:
            return paths
    raise failures[0]


def _open_source(options: Namespace) -> OpenedContent:
    if _names_several_files(options):
        raise Failure(tr("Only the window opens several files. Name one."))
    # A code may come in several words.
    text = " ".join(options.source)
    if code := code_in(text):
        return code
    if text.isalpha() and not os.path.exists(text):
        message = tr("“{word}” is not a command, a file or a code (see “qtmines --help”)")
        raise Failure(message.format(word=one_line(text)))
    with naming_file(text):
        return open_file(Path(text))


def _names_several_files(options: Namespace) -> bool:
    """Tells several files from a code in several words, or a path with spaces and no quotes."""
    if has_game_options(options):
        raise Failure(tr("A file or code brings its own board: leave out the game options."))
    words = options.source
    if len(words) < 2 or os.path.exists(" ".join(words)):
        return False
    return any(map(os.path.isfile, words)) or all(map(FILE_NAME.search, words))
