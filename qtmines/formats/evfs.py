"""Splits EVFS, in which Metasweeper keeps a run of games, into the EVF files that it holds."""

import re
from collections.abc import Iterator

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.replay_headers import is_evf

NEWEST_EVFS = 0
_HEAD_BYTES = 3
"""The version, and the length of the checksum that follows each game."""
_GAME_HEAD = re.compile(rb"([^\0]{0,1000})\0(\0...)", re.DOTALL)
"""Its file's name, and its length, which is under 16 MiB."""


def is_evfs(data: bytes) -> bool:
    first = _GAME_HEAD.match(data, _HEAD_BYTES)
    if first is None or data[0] > NEWEST_EVFS:
        return False
    end = first.end() + int.from_bytes(first[2], "big")
    return end <= len(data) and is_evf(data[first.end() : end])


def split_evfs(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each game's name and content. Refuses only on coming to the damage."""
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
