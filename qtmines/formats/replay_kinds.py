"""Tells the replay formats apart, those that we cannot read included."""

from pathlib import PurePath

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.evfs import NEWEST_EVFS, is_evfs
from qtmines.formats.mvf import is_mvf
from qtmines.formats.rawvf import is_rawvf
from qtmines.formats.replay_headers import NEWEST_EVF, avf_has_a_shift_click, is_evf

FORMATS = ("AVF", "RMV", "MVF", "EVF", "EVFS", "RAWVF")
REPLAY_SUFFIXES = tuple(f".{name.lower()}" for name in FORMATS)
_UNSUPPORTED_FORMATS = ("MVR", "UMF")
_NEWEST_RMV = 2
_MAY_LACK_A_SIGNATURE = ("MVF", "EVFS", "RAWVF")
"""Our own readers judge a file that is only named so."""


def replay_format(data: bytes) -> str | None:
    """Which replay format the content has, if any."""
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
    label = path.suffix[1:].upper()
    return label if label in FORMATS + _UNSUPPORTED_FORMATS else None


def readable_format(path: PurePath, data: bytes) -> str:
    """One of `FORMATS`. Refuses all that is known to fail before ms_toollib sees it."""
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
