"""From a file or a stored game to a playback, as one job for a worker."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import read_file
from qtmines.formats.opening import open_replay
from qtmines.formats.recordings import decode_past_game
from qtmines.formats.replays.containers import GameInSet, games_in, may_be_a_set, members_of
from qtmines.formats.replays.reading import read_member
from qtmines.play.playback import Playback


def sets_among(paths: Sequence[Path]) -> dict[Path, list[GameInSet]]:
    """A file that cannot be read is left to be refused in its turn."""
    sets = {}
    for path in filter(may_be_a_set, paths):
        with suppress(Refusal):
            if games := games_in(path, read_file(path)):
                sets[path] = games
    return sets


def playback_of_file(source: Path | GameInSet) -> Playback:
    if isinstance(source, Path):
        return Playback(open_replay(source))
    members = members_of(source.path, read_file(source.path))
    if source.place >= len(members):  # the file has changed since
        raise Refusal(Cause.DAMAGED)
    return Playback(read_member(members[source.place]))


def playback_of_past_game(stored: tuple[Any, ...]) -> Playback:
    """Takes what `History.stored_recording` gives."""
    return Playback(decode_past_game(*stored))
