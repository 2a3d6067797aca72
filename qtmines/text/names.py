"""The names of levels, start modes, players, themes, and the reasons for practice."""

from qtmines.engine.kinds import Kind, Size, Start
from qtmines.play.recording import Practice
from qtmines.text.language import LANGUAGES, tr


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
        None: tr("Custom"),
    }[level]


def start_name(start: Start) -> str:
    return {
        Start.SAFE: tr("Safe Start"),
        Start.OPENING: tr("Opening Start"),
        Start.NO_GUESS: tr("No-Guess"),
    }[start]


def size_text(size: Size) -> str:
    one, many = tr("{rows}×{columns}, 1 mine"), tr("{rows}×{columns}, {mines} mines")
    return (one if size.mines == 1 else many).format(**size._asdict())


def kind_name(kind: Kind) -> str:
    name = level_name(kind.size.level) if kind.size.level else size_text(kind.size)
    return name if kind.start is Start.SAFE else f"{name} · {start_name(kind.start)}"


def player_name(name: str) -> str:
    return name or tr("Anonymous")


def practice_label(why: Practice) -> str:
    return {
        Practice.RETRY: tr("Practice: a retried board"),
        Practice.SEED: tr("Practice: a seeded board"),
        Practice.CODE: tr("Practice: a shared board"),
        Practice.LOADED: tr("Practice: a loaded board"),
        Practice.HINT: tr("Practice: a hint was used"),
        Practice.PROBABILITIES: tr("Practice: probabilities were shown"),
        Practice.UNDO: tr("Practice: a move was undone"),
        Practice.COPIED: tr("Practice: the layout was copied"),
        Practice.FLAG_WIN: tr("Practice: flags can win"),
    }[why]


def theme_name(theme: str) -> str:
    return {
        "classic": tr("Classic"),
        "light": tr("Light"),
        "dark": tr("Dark"),
        "high-contrast": tr("High Contrast"),
    }.get(theme) or tr("Follow System (Light or Dark)")


def language_name(language: str) -> str:
    return LANGUAGES.get(language) or tr("System Default")
