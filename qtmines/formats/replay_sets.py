"""Files that hold several games: any EVFS, and some RAWVF."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.evfs import split_evfs
from qtmines.formats.rawvf import split_rawvf
from qtmines.formats.replay_kinds import labelled_format, readable_format, replay_format

MOST_GAMES = 10_000
_SET_FORMATS = ("EVFS", "RAWVF")


class Member(NamedTuple):
    """One game of a set, as a file of its own."""

    name: str
    content: bytes | Refusal
    """A refusal, which has no name, stands for all that follows the damage."""


class GameInSet(NamedTuple):
    """Where to find one, for a list that reads only the game that shows."""

    path: Path
    place: int
    name: str


def may_be_a_set(path: PurePath) -> bool:
    return labelled_format(path) in (None, *_SET_FORMATS)


def members_of(path: PurePath, data: bytes) -> list[Member]:
    """Empty if it is no set."""
    if (replay_format(data) or labelled_format(path)) not in _SET_FORMATS:
        return []
    format_name = readable_format(path, data)
    members: list[Member] = []
    try:
        for name, content in islice(_files_in(format_name, data, path.stem), MOST_GAMES + 1):
            members.append(Member(name, content))
    except Refusal:
        if not members:
            raise
        members.append(Member("", Refusal(Cause.SET_DAMAGED, number=len(members))))
    if len(members) > MOST_GAMES:
        raise Refusal(Cause.TOO_MANY_GAMES, most=f"{MOST_GAMES:,}")
    return [] if format_name == "RAWVF" and len(members) == 1 else members


def games_in(path: Path, data: bytes) -> list[GameInSet]:
    """Empty unless there are several."""
    members = members_of(path, data)
    if len(members) < 2:
        return []
    return [GameInSet(path, place, member.name) for place, member in enumerate(members)]


def _files_in(format_name: str, data: bytes, stem: str) -> Iterator[tuple[str, bytes]]:
    if format_name == "RAWVF":
        for number, content in enumerate(split_rawvf(data), 1):
            yield f"{stem}-{number}.rawvf", content
        return
    for number, (name, content) in enumerate(split_evfs(data), 1):
        own_stem = re.split(r"[/\\]", name)[-1].removesuffix(".evf")
        yield f"{own_stem or f'{stem}-{number}'}.evf", content
