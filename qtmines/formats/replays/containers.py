"""Tells the replay formats apart, and splits the files that hold several games.

Such a file is called a set. Any EVFS file is one, and some RAWVF files are.
"""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replays.headers import NEWEST_EVF, avf_has_a_shift_click, is_evf
from qtmines.formats.replays.mvf import is_mvf
from qtmines.formats.replays.rawvf import is_rawvf, split_rawvf

FORMATS = ("AVF", "RMV", "MVF", "EVF", "EVFS", "RAWVF")
REPLAY_SUFFIXES = tuple(f".{name.lower()}" for name in FORMATS)
_UNSUPPORTED_FORMATS = ("MVR", "UMF")
_NEWEST_RMV = 2
_MAY_LACK_A_SIGNATURE = ("MVF", "EVFS", "RAWVF")
"""Our own readers judge a file that is only named so."""

MOST_GAMES = 10_000
_SET_FORMATS = ("EVFS", "RAWVF")

NEWEST_EVFS = 0
_HEAD_BYTES = 3
"""An EVFS begins with its version, and the length of the checksum after each game."""
_GAME_HEAD = re.compile(rb"([^\0]{0,1000})\0(\0...)", re.DOTALL)
"""Each game in it begins with its file's name, and its length, which is under 16 MiB."""


def replay_format(data: bytes) -> str | None:
    """Returns the replay format that the content has, if any."""
    if data.startswith(b"*rmv"):
        return "RMV"
    if is_mvf(data):
        return "MVF"
    if is_evfs(data):
        return "EVFS"
    if is_evf(data):
        return "EVF"
    if is_rawvf(data):
        return "RAWVF"
    return "AVF" if b"Minesweeper Arbiter" in data[-400:] and b"\0" in data else None


def labelled_format(path: PurePath) -> str | None:
    """Returns the replay format that the file's suffix claims, if any."""
    label = path.suffix[1:].upper()
    return label if label in FORMATS + _UNSUPPORTED_FORMATS else None


def readable_format(path: PurePath, data: bytes) -> str:
    """Returns one of `FORMATS`. What is known to fail is refused before ms_toollib sees it."""
    if not data:
        raise Refusal(Cause.EMPTY)
    found, label = replay_format(data), labelled_format(path)
    name = found or label
    if name is None:
        raise Refusal(Cause.NOT_A_REPLAY)
    if name not in FORMATS:
        raise Refusal(Cause.UNSUPPORTED_FORMAT, format=name)
    if label in FORMATS and name != label:
        raise Refusal(Cause.MISLABELLED, found=name, label=label)
    _check_version(name, data, is_recognised=found is not None)
    if found is None and name not in _MAY_LACK_A_SIGNATURE:
        raise Refusal(Cause.REPLAY_UNREADABLE, format=name)
    if name == "AVF" and avf_has_a_shift_click(data):
        raise Refusal(Cause.UNSUPPORTED_SHIFT_CLICK)
    return name


def _check_version(name: str, data: bytes, *, is_recognised: bool) -> None:
    if (
        (name == "EVF" and NEWEST_EVF < data[0] < 9)
        or (name == "EVFS" and NEWEST_EVFS < data[0] < 9)
        or (data.startswith(b"*rmv") and int.from_bytes(data[4:6], "big") > _NEWEST_RMV)
        # Arbiter before 0.47 names no skin, by which ms_toollib finds the player.
        or (name == "AVF" and is_recognised and 0 < data[0] < 47 and b"Skin:" not in data[-1000:])
    ):
        raise Refusal(Cause.UNSUPPORTED_VERSION, format=name)


class SetMember(NamedTuple):
    """One game of a set, as a file of its own."""

    name: str
    content: bytes | Refusal
    """A refusal stands for all that follows the damage in a set, and has no name."""


class GameInSet(NamedTuple):
    """Says where a game is in a set, so that a playlist need read only the game that shows."""

    path: Path
    place: int
    name: str


def may_be_a_set(path: PurePath) -> bool:
    return labelled_format(path) in (None, *_SET_FORMATS)


def members_of(path: PurePath, data: bytes) -> list[SetMember]:
    """Returns the games of a set, and none if the file is no set."""
    if (replay_format(data) or labelled_format(path)) not in _SET_FORMATS:
        return []
    format_name = readable_format(path, data)
    members: list[SetMember] = []
    try:
        for name, content in islice(_files_in(format_name, data, path.stem), MOST_GAMES + 1):
            members.append(SetMember(name, content))
    except Refusal:
        if not members:
            raise
        members.append(SetMember("", Refusal(Cause.SET_DAMAGED, number=len(members))))
    if len(members) > MOST_GAMES:
        raise Refusal(Cause.TOO_MANY_GAMES, most=f"{MOST_GAMES:,}")
    return [] if format_name == "RAWVF" and len(members) == 1 else members


def games_in(path: Path, data: bytes) -> list[GameInSet]:
    """Returns the place of each game, and none unless there are several."""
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


def is_evfs(data: bytes) -> bool:
    first = _GAME_HEAD.match(data, _HEAD_BYTES)
    if first is None or data[0] > NEWEST_EVFS:
        return False
    end = first.end() + int.from_bytes(first[2], "big")
    return end <= len(data) and is_evf(data[first.end() : end])


def split_evfs(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Yields the name and content of each EVF in Metasweeper's set, up to any damage."""
    checksum_length, place = int.from_bytes(data[1:_HEAD_BYTES], "big"), _HEAD_BYTES
    while True:
        head = _GAME_HEAD.match(data, place)
        if head is None:
            raise Refusal(Cause.REPLAY_UNREADABLE, format="EVFS")
        end = head.end() + int.from_bytes(head[2], "big")
        place = end + checksum_length
        if place > len(data):
            raise Refusal(Cause.REPLAY_UNREADABLE, format="EVFS")
        yield head[1].decode(errors="replace"), data[head.end() : end]
        if place == len(data):
            return
