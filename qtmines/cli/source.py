"""Opens the FILE or CODE argument of the window and of the terminal game."""

import os
from argparse import Namespace
from pathlib import Path

from qtmines.cli.output import Failure, naming_file
from qtmines.cli.values import has_game_options
from qtmines.formats.files import read_file
from qtmines.formats.opening import FILE_NAME, OpenedContent, code_in, open_file, open_replay
from qtmines.formats.replays.containers import games_in
from qtmines.text.language import tr
from qtmines.text.refusals import one_line


def replay_list(options: Namespace) -> list[Path]:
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


def open_source(options: Namespace) -> OpenedContent:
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
