"""Maps EVF's modes to kinds of game, and back. The other formats' modes are given as EVF's."""

import re
from contextlib import suppress

from qtmines.engine.kinds import Guessing, Kind, Size, Start
from qtmines.formats.replays.raw import EvfMode
from qtmines.play.recording import Practice, Recording

OWN_NAME = "qtmines"
_OPTIONS: dict[int, tuple[Start, Guessing]] = {
    EvfMode.STANDARD: (Start.SAFE, Guessing.CLASSIC),
    EvfMode.OPENING: (Start.OPENING, Guessing.CLASSIC),
    EvfMode.NO_GUESS: (Start.NO_GUESS, Guessing.CLASSIC),
    EvfMode.STRICT_NO_GUESS: (Start.NO_GUESS, Guessing.STRICT),
    EvfMode.STRICT: (Start.SAFE, Guessing.STRICT),
    EvfMode.FORGIVING: (Start.SAFE, Guessing.FORGIVING),
}
_MODES = {options: mode for mode, options in _OPTIONS.items()}
_KNOWN_BOARD = {
    *(Practice.RETRY, Practice.SEED, Practice.CODE, Practice.LOADED, Practice.COPIED),
    *(Practice.RACE, Practice.BBBV_MAXIMUM),
}
_WITH_OPTIONS = re.compile(rf"({OWN_NAME} \S+) \((\w+=[\w-]+(?: \w+=[\w-]+)*)\)")


def kind_in(mode: int, size: Size) -> Kind:
    return Kind(size).changed(*_OPTIONS.get(mode, ()))


def practice_in(mode: int) -> tuple[Practice, ...]:
    """Returns the reasons why a game of this mode belongs in no records."""
    if mode > EvfMode.FORGIVING:
        return (Practice.GUESSING_RULES,)
    if mode == EvfMode.KNOWN_BOARD:
        return (Practice.RETRY,)
    return (Practice.HINT,) if mode == EvfMode.ASSISTED else ()


def mode_of(recording: Recording) -> int:
    if recording.practice:
        is_only_known = _KNOWN_BOARD.issuperset(recording.practice)
        return EvfMode.KNOWN_BOARD if is_only_known else EvfMode.ASSISTED
    start, guessing = recording.kind.start, recording.kind.guessing
    return _MODES.get((start, guessing), _MODES[Start.SAFE, guessing])


def with_options(software: str, recording: Recording) -> str:
    """Adds to our own name what the mode cannot say, as in `qtmines 1.2.0 (logic=deep)`."""
    said = kind_in(mode_of(recording), recording.kind.size).options()
    unsaid = [f"{name}={v}" for name, v in recording.kind.options().items() if v != said[name]]
    return f"{software} ({' '.join(unsaid)})" if unsaid and is_ours(software) else software


def split_options(software: str, kind: Kind) -> tuple[str, Kind]:
    """Undoes `with_options`. Returns the bare name, and the kind with those options."""
    if match := _WITH_OPTIONS.fullmatch(software):
        options = dict(option.split("=") for option in match[2].split())
        with suppress(ValueError):
            return match[1], Kind.from_options(kind.size, kind.options() | options)
    return software, kind


def is_ours(software: str) -> bool:
    return software.startswith(OWN_NAME)
