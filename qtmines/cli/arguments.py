"""Declares the commands and their options, and parses them in the player's language."""

import argparse
from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from qtmines import __version__
from qtmines.cli.output import Failure
from qtmines.cli.values import (
    FilesToRead,
    file_to_read,
    file_to_write,
    mine_total,
    one_of,
    pair,
    whole_number,
)
from qtmines.engine.kinds import KIND_OPTIONS, LEVELS, Guessing
from qtmines.system.installation import languages
from qtmines.text.language import set_language, tr
from qtmines.text.names import explained, guessing_meaning
from qtmines.text.refusals import one_line

_MOST_GAMES = 10**8
_MOST_JOBS = 256


def _translate(text: str) -> str:
    return {
        "usage: ": tr("usage: "),
        "options": tr("options"),
        "positional arguments": tr("arguments"),
        "show this help message and exit": tr("show this help and exit"),
        "unrecognized arguments: %s": tr("unknown arguments: %s"),
        "expected one argument": tr("needs a value"),
        "the following arguments are required: %s": tr("missing: %s"),
        "not allowed with argument %s": tr("cannot be used with %s"),
        "ignored explicit argument %r": tr("takes no value, but got %r"),
        "argument %(argument_name)s: %(message)s": "%(argument_name)s: %(message)s",
    }.get(text, text)


class Parser(argparse.ArgumentParser):
    """An ArgumentParser that speaks the player's language, and fails with one line."""

    def __init__(self, **settings: Any) -> None:
        # argparse looks its own words up through this name, and has no other hook for them.
        vars(argparse)["_"] = _translate
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings
        )

    def error(self, message: str) -> NoReturn:
        hint = tr("{message} (see “{program} --help”)")
        raise Failure(hint.format(message=one_line(message), program=self.prog))


def parse_arguments(arguments: Sequence[str]) -> tuple[str, Namespace]:
    """Returns the command's name and its options."""
    # The language comes first, since help and errors are in it.
    early = Parser(prog="qtmines", add_help=False)
    _add_language(early)
    language, rest = early.parse_known_args(arguments)
    if language.lang:
        set_language(language.lang)
    commands = _commands()
    if rest and rest[0] in commands:
        name, *rest = rest
        description, add_options = commands[name]
        parser = Parser(prog=f"qtmines {name}", description=description)
    else:
        name, add_options = "window", _window
        listed = [f"  {word:8}  {about}" for word, (about, _) in commands.items()]
        parser = Parser(
            prog="qtmines",
            usage="qtmines [COMMAND] [OPTIONS] [FILE | CODE]",
            description=tr("Minesweeper. With no command, it opens the window."),
            epilog="\n".join([tr("commands (each has its own --help):"), *listed]),
        )
    add_options(parser)
    _add_language(parser)
    return name, parser.parse_args(rest)


def _commands() -> dict[str, tuple[str, Callable[[Parser], None]]]:
    return {
        "terminal": (tr("play by typing"), _play),
        "scores": (tr("print the hero board"), _add_json),
        "analyze": (tr("exact probabilities and the best move in a position"), _analyze),
        "generate": (tr("print layouts, one JSON object a line"), _generate),
        "autoplay": (tr("let the solver play, and print its win rate"), _autoplay),
        "inspect": (tr("print a replay's figures, or convert it to EVF"), _inspect),
        "review": (tr("judge each move of a replay"), _review),
        "timing": (tr("print where a replay's time went"), _review),
        "clicks": (tr("print the shortest way found through a board"), _clicks),
        "puzzles": (tr("print training puzzles, one JSON object a line"), _puzzles),
        "read": (tr("print the position in a screenshot or a typed grid"), _read),
        "history": (tr("print or export every stored game"), _history),
        "progress": (tr("print the goals reached, and the next"), _add_json),
        "import": (tr("bring replays, folders and zip archives into the history"), _import),
        "backup": (tr("write everything that is stored into one file"), _backup),
        "restore": (tr("merge such a file in"), _restore),
        "deleted": (tr("list what was deleted, bring it back, or erase it"), _deleted),
        "launcher": (tr("add qtmines to the desktop's menu, or remove it"), _launcher),
    }


def _add_language(parser: Parser) -> None:
    choices = one_of({language: language for language in languages()})
    parser.add_argument(
        "--lang", type=choices, metavar="|".join(languages()), help=tr("the language, for this run")
    )


def _add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON"))


def _add_file(parser: Parser, about: str) -> None:
    parser.add_argument("file", type=file_to_read, metavar="FILE", help=about)


def _add_game(parser: Parser) -> None:
    add = parser.add_argument
    levels = one_of({level: level for level in LEVELS})
    add("--level", type=levels, metavar="NAME", help=", ".join(LEVELS))
    add("--size", type=pair("16x30"), metavar="ROWSxCOLUMNS", help=tr("from 2x2 to 24x30"))
    add("--mines", type=whole_number(), metavar="N", help=tr("how many mines, with --size"))
    for name, default in KIND_OPTIONS.items():
        choices = {choice.value: choice for choice in type(default)}
        about, metavar = ", ".join(choices), "MODE"
        if name == "logic":
            about, metavar = tr("with --start no-guess: {grades}").format(grades=about), "GRADE"
        elif name == "guessing":
            meanings = (explained(rule.value, guessing_meaning(rule)) for rule in Guessing)
            about, metavar = "; ".join(meanings), "RULE"
        add(f"--{name}", type=one_of(choices), metavar=metavar, help=about)
    add("--seed", type=whole_number(), metavar="N", help=tr("deal the same again; never ranked"))


def _play(parser: Parser) -> None:
    about = tr("a board file, a grid, a screenshot, a replay, a share code, a game ID or a link")
    parser.add_argument("source", nargs="*", action=FilesToRead, metavar="FILE | CODE", help=about)
    _add_game(parser)


def _window(parser: Parser) -> None:
    _play(parser)
    version = f"qtmines {__version__}"
    parser.add_argument("--version", action="version", version=version, help=tr("show the version"))


def _analyze(parser: Parser) -> None:
    _add_file(parser, tr("a board file, a typed grid or a screenshot"))
    about = tr("the mine total, or “unknown”")
    parser.add_argument("--mines", type=mine_total, metavar="N", help=about)
    about = tr("the picture shows the whole board, though not its frame")
    parser.add_argument("--whole", action="store_true", help=about)
    _add_json(parser)


def _generate(parser: Parser) -> None:
    _add_game(parser)
    about = tr("the first cell, counted from 1 (default: the centre)")
    parser.add_argument("--first", type=pair("3,4"), metavar="R,C", help=about)
    count = whole_number(1, _MOST_GAMES)
    parser.add_argument("--count", type=count, default=1, metavar="N", help=tr("how many layouts"))


def _autoplay(parser: Parser) -> None:
    _add_game(parser)
    games, jobs = whole_number(1, _MOST_GAMES), whole_number(1, _MOST_JOBS)
    add = parser.add_argument
    add("--games", type=games, required=True, metavar="N", help=tr("how many games"))
    add("--jobs", type=jobs, metavar="N", help=tr("how many processes (default: one a core)"))
    _add_json(parser)


def _inspect(parser: Parser) -> None:
    _add_file(parser, ".avf, .rmv, .mvf, .evf, .evfs, .rawvf")
    about = tr("also write it as EVF v0.4")
    parser.add_argument("--export", type=file_to_write, metavar="OUT.evf", help=about)
    _add_json(parser)


def _review(parser: Parser) -> None:
    _add_file(parser, ".avf, .rmv, .mvf, .evf, .evfs, .rawvf")
    _add_json(parser)


def _clicks(parser: Parser) -> None:
    _add_file(parser, tr("a board file with its mines, a share code, a game ID or a replay"))
    _add_json(parser)


def _puzzles(parser: Parser) -> None:
    from qtmines.training.topics import Topic

    add, topics = parser.add_argument, {topic.value: topic for topic in Topic}
    add("--topic", type=one_of(topics), required=True, metavar="NAME", help=", ".join(topics))
    count = whole_number(1, _MOST_GAMES)
    add("--count", type=count, default=1, metavar="N", help=tr("how many puzzles"))
    add("--seed", type=whole_number(), metavar="N", help=tr("make the same puzzles again"))


def _read(parser: Parser) -> None:
    _add_file(parser, ".png, .jpg, .webp, .bmp, .txt, .board, .mine")
    _add_json(parser)


def _history(parser: Parser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=tr("print JSON"))
    form.add_argument("--csv", action="store_true", help=tr("print CSV, as Excel reads it"))


def _import(parser: Parser) -> None:
    add = parser.add_argument
    about = tr("a replay, a folder or a zip archive")
    add("paths", nargs="*", action=FilesToRead, metavar="PATH", help=about)
    for flag, about in (
        ("--mine", tr("count the games under this player name as yours")),
        ("--not-mine", tr("count them as another player's")),
    ):
        add(flag, action="append", default=[], metavar="NAME", help=about)
    add("--list", action="store_true", help=tr("list the imports and their players"))
    add("--undo", type=whole_number(), metavar="N", help=tr("remove the games of this import"))
    _add_json(parser)


def _backup(parser: Parser) -> None:
    about = tr("the file to write, such as backup.zip")
    parser.add_argument("out", type=file_to_write, metavar="OUT", help=about)


def _restore(parser: Parser) -> None:
    _add_file(parser, tr("a backup, or a history file"))
    _add_json(parser)


def _deleted(parser: Parser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--undo", type=whole_number(), metavar="N", help=tr("bring this back"))
    about = tr("delete this for good, from the automatic backups too")
    add("--erase", type=whole_number(), metavar="N", help=about)
    add("--erase-all", action="store_true", help=tr("the same for all of them"))
    _add_json(parser)


def _launcher(parser: Parser) -> None:
    parser.add_argument(
        "add",
        type=one_of({"add": True, "remove": False}),
        metavar="add|remove",
        help=tr("what to do"),
    )
