"""Names levels, start modes, players and themes, and says what the game's terms mean."""

import json
from functools import cache
from math import inf
from pathlib import Path
from typing import Any

from qtmines.engine.kinds import Guessing, Kind, Logic, Size, Start
from qtmines.play.recording import Practice
from qtmines.storage.preferences import SYSTEM
from qtmines.system.installation import resource, themes
from qtmines.text.language import native_name, tr

STARTS = (
    (Start.SAFE, Logic.STANDARD),
    (Start.OPENING, Logic.STANDARD),
    *((Start.NO_GUESS, logic) for logic in Logic),
)
"""Every way to lay the mines, in the order of the menu."""


def level_name(level: str | None) -> str:
    return {
        "beginner": tr("Beginner"),
        "intermediate": tr("Intermediate"),
        "expert": tr("Expert"),
        "beginner-8x8": tr("Beginner 8×8"),
        "easy": tr("Easy"),
        "normal": tr("Normal"),
        "hard": tr("Hard"),
        "expert-light": tr("Expert Light"),
        "evil": tr("Evil"),
        None: tr("Custom"),
    }[level]


def start_name(start: Start, logic: Logic) -> str:
    return {
        Start.SAFE: tr("Safe Start"),
        Start.OPENING: tr("Opening Start"),
        Start.NO_GUESS: {
            Logic.SIMPLE: tr("Simple No-Guess"),
            Logic.STANDARD: tr("No-Guess"),
            Logic.DEEP: tr("Deep No-Guess"),
        }[logic],
    }[start]


def guessing_name(guessing: Guessing) -> str:
    return {
        Guessing.CLASSIC: tr("Classic", context="guessing"),
        Guessing.FORGIVING: tr("Forgiving"),
        Guessing.STRICT: tr("Strict"),
    }[guessing]


def size_text(size: Size) -> str:
    text = tr("{rows}×{columns}, {count} mines", one="{rows}×{columns}, 1 mine", count=size.mines)
    return text.format(rows=size.rows, columns=size.columns)


def board_name(size: Size) -> str:
    return level_name(size.level) if size.level else size_text(size)


def kind_name(kind: Kind) -> str:
    return " · ".join([board_name(kind.size), *option_names(kind)])


def kind_with_size(kind: Kind) -> str:
    """Names the kind by its size, even if that is a level's."""
    return " · ".join([size_text(kind.size), *option_names(kind)])


def option_names(kind: Kind) -> list[str]:
    """Names the options that are not the classic ones."""
    names = [] if kind.start is Start.SAFE else [start_name(kind.start, kind.logic)]
    return names if kind.guessing is Guessing.CLASSIC else [*names, guessing_name(kind.guessing)]


def player_name(name: str) -> str:
    return name or tr("Anonymous")


def mode_badge(is_ranked: bool) -> str:
    """Returns what the window says of a game that will not rank."""
    return "" if is_ranked else tr("Practice")


def game_was_analysed() -> str:
    return tr("This position is from your unfinished game, which is now practice.")


def practice_label(why: Practice) -> str:
    return {
        Practice.RETRY: tr("Practice: a retried board"),
        Practice.SEED: tr("Practice: a seeded board"),
        Practice.CODE: tr("Practice: a shared board"),
        Practice.LOADED: tr("Practice: a loaded board"),
        Practice.HINT: tr("Practice: a hint was used"),
        Practice.SOLVER: tr("Practice: the solver played"),
        Practice.PROBABILITIES: tr("Practice: probabilities were shown"),
        Practice.ANALYSED: tr("Practice: Analysis was used"),
        Practice.UNDO: tr("Practice: a move was undone"),
        Practice.COPIED: tr("Practice: the board was copied"),
        Practice.FLAG_WIN: tr("Practice: flags can win"),
        Practice.RACE: tr("Practice: a race"),
        Practice.BBBV_MAXIMUM: tr("Practice: 3BV has a maximum"),
        Practice.GUESSING_RULES: tr("Practice: its mode changes what a guess does"),
    }[why]


def theme_names() -> dict[str, str]:
    """Names each choice of theme, in the order of the menu."""
    ordered = sorted(themes(), key=lambda theme: _theme_file(theme).get("place_in_menu", inf))
    return {theme: theme_name(theme) for theme in (*ordered, SYSTEM)}


def theme_name(theme: str) -> str:
    if theme == SYSTEM:
        return tr("Follow System")
    return tr(_theme_file(theme).get("name", theme), context="theme")


@cache
def _theme_file(theme: str) -> Any:
    return json.loads(Path(resource("themes", f"{theme}.json")).read_bytes())


def language_name(language: str) -> str:
    return tr("System Default") if language == SYSTEM else native_name(language)


def start_meaning(start: Start, logic: Logic) -> str:
    if start is Start.SAFE:
        return tr("The first cell is never a mine")
    if start is Start.OPENING:
        return tr("The first click opens an area")
    return {
        Logic.SIMPLE: tr("One number at a time always wins"),
        Logic.STANDARD: tr("One or two numbers at a time always win"),
        Logic.DEEP: tr("Logic always wins, but takes long proofs"),
    }[logic]


def guessing_meaning(guessing: Guessing) -> str:
    return {
        Guessing.CLASSIC: tr("Any guess can hit a mine"),
        Guessing.FORGIVING: tr("When you must guess, the guess is safe"),
        Guessing.STRICT: tr("A forced guess is safe, but a needless one always loses"),
    }[guessing]


def chosen_guessing_meaning(kind: Kind) -> str:
    """Says what the rule that was chosen means on this kind of board."""
    if kind.chosen_guessing is not kind.guessing:
        return tr("Not needed on a no-guess board")
    return guessing_meaning(kind.guessing)


def kind_meaning(kind: Kind) -> str:
    """Says what the start mode and any fair guessing rule mean, on a line each."""
    lines = [start_meaning(kind.start, kind.logic)]
    if kind.guessing is not Guessing.CLASSIC:
        lines.append(guessing_meaning(kind.guessing))
    return "\n".join(lines)


def term_meanings() -> dict[str, str]:
    return {
        "3BV": tr("The fewest left clicks that clear the board."),
        "3BV/s": tr("Your speed, in 3BV solved per second."),
        tr("Efficiency"): tr("3BV solved per click."),
        "NF": tr("A game played with no flags."),
        "ZiNi": tr("An estimate of the fewest clicks, with flags and chords."),
    }


def explain_terms(*terms: str) -> list[str]:
    meanings = term_meanings()
    return [explained(term, meanings[term]) for term in terms]


def explained(term: str, meaning: str) -> str:
    return tr("{term}: {meaning}").format(term=term, meaning=meaning)
