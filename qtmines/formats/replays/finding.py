"""Finds the replays among files, folders and zip archives."""

import os
import re
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipInfo

from qtmines.errors.refusal import Cause, Refusal, real_cause
from qtmines.formats.files import decode_text, read_file
from qtmines.formats.replays.containers import REPLAY_SUFFIXES, may_be_a_set, members_of
from qtmines.formats.zips import MOST_MEMBERS, Zip, modified_at_s

MOST_UNPACKED_GIB = 2
MOST_NESTING = 3
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".gz")
_ARCHIVES = (".zip", *_OTHER_ARCHIVES)
_WANTED = (*REPLAY_SUFFIXES, *_ARCHIVES)


class FoundFile(NamedTuple):
    """One file that a search came upon."""

    name: str
    """It is for showing. An archive or a set appears in it as if it were a folder."""
    content: Callable[[], bytes] | Refusal | None
    """Call it before the next file is found. None means a file of some other kind."""
    modified_at_s: float = 0


def holds_files(path: Path) -> bool:
    """Whether it is a folder or an archive, which can be imported but not opened."""
    return path.name.lower().endswith(_ARCHIVES) or os.path.isdir(path)


def shown_path(path: Path) -> str:
    """Decodes the names in GBK that a Chinese archive leaves when it is unpacked on Linux."""
    not_utf8 = "[^/]*[\udc80-\udcff][^/]*"
    return re.sub(
        not_utf8, lambda name: decode_text(os.fsencode(name[0]), has_names=True), str(path)
    )


def find_replays(paths: Sequence[Path], scratch: Path) -> Generator[FoundFile, None, None]:
    """Yields every game under the paths. Nested archives are unpacked in the folder `scratch`."""
    seen: set[str] = set()
    for path in paths:
        files = _in_folder(path, scratch, seen) if os.path.isdir(path) else _in_file(path, scratch)
        for file in files:
            yield from _games_of(file)


def _games_of(file: FoundFile) -> list[FoundFile]:
    path = PurePath(file.name)
    if not (callable(file.content) and may_be_a_set(path)):
        return [file]
    try:
        members = members_of(path, file.content())
    except Refusal as refusal:
        return [file._replace(content=refusal)]
    return [
        file._replace(content=content)
        if isinstance(content, Refusal)
        else FoundFile(f"{file.name}/{name}", partial(bytes, content), file.modified_at_s)
        for name, content in members
    ] or [file]


def _in_folder(top: Path, scratch: Path, seen: set[str]) -> Iterator[FoundFile]:
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        if (real := os.path.realpath(folder)) in seen:  # a link may lead in a circle
            continue
        seen.add(real)
        try:
            names = sorted(os.listdir(folder))
        except OSError as error:
            yield FoundFile(shown_path(folder), Refusal(Cause.CANNOT_READ, error=error))
            continue
        within = []
        for path in map(folder.joinpath, names):
            if os.path.isdir(path):
                within.append(path)
            elif _is_wanted(path.name):
                yield from _in_file(path, scratch)
            else:
                yield FoundFile(shown_path(path), None)
        waiting += reversed(within)


def _in_file(path: Path, scratch: Path) -> Iterator[FoundFile]:
    name = shown_path(path)
    try:
        modified = path.stat().st_mtime
        if not (path.is_file() and _is_an_archive(path)):
            yield FoundFile(name, partial(read_file, path), modified)
            return
        with path.open("rb") as file:
            yield from _ArchiveWalker(scratch).members(name, file, depth=1)
    except OSError as error:
        yield FoundFile(name, Refusal(Cause.CANNOT_READ, error=real_cause(error)))


def _is_an_archive(path: Path) -> bool:
    if path.name.lower().endswith(_ARCHIVES):
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(4) == b"PK\3\4"
    return False


def _is_wanted(name: str) -> bool:
    # macOS puts a `._` file of attributes beside each real one.
    return name.lower().endswith(_WANTED) and not PurePosixPath(name).name.startswith("._")


class _ArchiveWalker:
    """Goes through one archive, which shares its limits with the archives that it holds."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._bytes_left = MOST_UNPACKED_GIB * 2**30
        self._members_left = MOST_MEMBERS

    def members(self, name: str, file: IO[bytes], depth: int) -> Iterator[FoundFile]:
        try:
            archive = self._open(name, file)
        except Refusal as refusal:
            yield FoundFile(name, refusal)
            return
        for member, info in archive.members():
            whole = f"{name}/{member}"
            if not _is_wanted(member):
                yield FoundFile(whole, None)
            elif member.lower().endswith(_ARCHIVES):
                yield from self._nested(whole, archive, info, depth + 1)
            else:
                yield FoundFile(whole, partial(archive.read, info), modified_at_s(info))

    def _open(self, name: str, file: IO[bytes]) -> Zip:
        if name.lower().endswith(_OTHER_ARCHIVES):
            raise Refusal(Cause.ARCHIVE_UNSUPPORTED)
        archive = Zip(file, self._members_left)
        if archive.unpacked_size > self._bytes_left:
            raise Refusal(Cause.ZIP_TOO_BIG, most=MOST_UNPACKED_GIB)
        self._bytes_left -= archive.unpacked_size
        self._members_left -= len(archive)
        return archive

    def _nested(self, name: str, outer: Zip, info: ZipInfo, depth: int) -> Iterator[FoundFile]:
        try:
            if depth > MOST_NESTING:
                raise Refusal(Cause.ZIP_TOO_DEEP, most=MOST_NESTING)
            self._scratch.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=self._scratch) as file:
                outer.unpack(info, file)
                yield from self.members(name, file, depth)
        except Refusal as refusal:
            yield FoundFile(name, refusal)
        except OSError as error:
            yield FoundFile(name, Refusal(Cause.CANNOT_WRITE, error=error))
