"""The game in progress, kept on disk for the next start and for an analysis to recognise."""

import os
import threading
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from qtmines.engine.board import OPEN, Cell, Symbol, View
from qtmines.engine.game import Game, Status
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.files import read_file
from qtmines.formats.recordings import decode_recording, encode_recording
from qtmines.play.recording import Recording
from qtmines.play.runner import GameRunner
from qtmines.storage.files import BackgroundThread, files_in, place_aside, replace_file
from qtmines.storage.notices import IoFailure, Notice, Notices, StorageProblem, io_failure_of

ANALYSED = ".analysed"
"""The suffix of an empty file beside a save, which says that its position was analysed."""
MOST_INPUTS = 1_000_000
MOST_ACTIONS = 100_000
"""This limits inputs other than pointer moves. Resuming plays each before the window shows."""


class _LockedSave:
    """A save, and the lock that says whose it is. A lock file that is not empty voids the save."""

    def __init__(self, path: Path) -> None:
        """Raises OSError, as when another window has it."""
        from filelock import lock_descriptor

        self.path, self._lock_path = path.with_suffix(".qtmr"), path.with_suffix(".lock")
        self.mark_path = path.with_suffix(ANALYSED)
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = os.open(self._lock_path, os.O_RDWR | os.O_CREAT, 0o666)
        is_ours = True  # some network disks have no locks, and saving matters more
        with suppress(OSError):
            # Its last holder may have removed it since we opened it.
            is_ours = lock_descriptor(self._lock, blocking=False) and self._lock_path.exists()
        if not is_ours:
            os.close(self._lock)
            raise TimeoutError(path)
        self.is_void = os.fstat(self._lock).st_size > 0

    def void(self) -> None:
        self.is_void = True
        # The lock is open already, so neither a read-only folder nor another program can stop
        # this, and lengthening a file takes no room on the disk.
        with suppress(OSError):
            os.ftruncate(self._lock, 1)
        with suppress(OSError):
            self.path.unlink()

    def release(self) -> None:
        """Unlocks, and deletes a voided save. If that fails, the lock file stays to void it."""
        if os.name == "nt":  # which removes no open file; elsewhere it must go while it is held
            os.close(self._lock)
        with suppress(OSError):
            for draft in files_in(self.path.parent, f"{self.path.name}.??????"):
                draft.unlink()
            if self.is_void:
                self.path.unlink(missing_ok=True)
                self.mark_path.unlink(missing_ok=True)
            self._lock_path.unlink()
        if os.name != "nt":
            os.close(self._lock)


class SavedGame:
    """One window's unfinished game."""

    def __init__(self, folder: Path, notices: Notices, *, is_resumed: bool = True) -> None:
        self._folder, self._notices, self.is_resumed = folder, notices, is_resumed
        self._slot: _LockedSave | None = None
        self._may_hold_ranked = False
        self._writer = BackgroundThread()
        # Lets `discard` overtake a write that is under way, without waiting for the disk.
        self._discard_lock = threading.Lock()
        self._discards = 0
        self.is_in_another_window = False
        """Whether the last `claim` found a save that another window has."""

    @property
    def was_analysed(self) -> bool:
        slot = self._slot
        return slot is not None and not slot.is_void and os.path.exists(slot.mark_path)

    def claim(self) -> Recording | None:
        """Takes over the latest unfinished game that no open window has."""
        for path in sorted(files_in(self._folder, "*.qtmr"), key=_saved_at, reverse=True):
            try:
                slot = _LockedSave(path)
            except OSError as error:
                self.is_in_another_window |= isinstance(error, TimeoutError)
                continue
            if not slot.is_void and (recording := self._read(path)):
                self._slot, self._may_hold_ranked = slot, not recording.practice
                return recording
            slot.release()
        return None

    def save(self, snapshot: Recording) -> None:
        """Saves in the background, and returns at once."""
        if snapshot.practice and self._may_hold_ranked:
            self.discard()  # now, since the write could fail or come too late
        self._may_hold_ranked = not snapshot.practice
        self._writer.submit(partial(self._write, snapshot, self._discards))

    def discard(self) -> None:
        """Voids the save. When this returns, it will never be resumed."""
        self._may_hold_ranked = False
        with self._discard_lock:
            self._discards += 1
            if self._slot is not None:
                self._slot.void()

    def wait_for_writes(self) -> None:
        self._writer.finish()

    def close(self) -> None:
        self.wait_for_writes()
        if self._slot is not None:
            self._slot.release()
            self._slot = None
        for lock in files_in(self._folder, "*.lock"):
            with suppress(OSError):  # one that can be taken is a dead window's
                _LockedSave(lock).release()
        with suppress(OSError):
            self._folder.rmdir()

    def _read(self, path: Path) -> Recording | None:
        try:
            return read_saved_game(path)[0]
        except Refusal as refusal:
            self._refuse(path, refusal)
        return None

    def _refuse(self, path: Path, refusal: Refusal) -> None:
        if refusal.cause is Cause.NEWER_VERSION:
            self._notices.report(Notice(StorageProblem.FROM_NEWER_VERSION, path))
        elif isinstance(error := refusal.details.get("error"), OSError):
            if not isinstance(error, FileNotFoundError):
                self._notices.report(Notice(StorageProblem.CANNOT_READ, path, io_failure_of(error)))
        else:
            is_long = refusal.cause in (Cause.REPLAY_TOO_LONG, Cause.TOO_BIG)
            with suppress(OSError):
                path = path.replace(place_aside(path, "too-long" if is_long else "damaged"))
            problem = (
                StorageProblem.SAVED_GAME_TOO_LONG if is_long else StorageProblem.SAVED_GAME_DAMAGED
            )
            self._notices.report(Notice(problem, path))

    def _write(self, snapshot: Recording, discards_then: int, tries_left: int = 2) -> None:
        try:
            if self._slot is None or self._slot.is_void:
                new = _LockedSave(self._folder / os.urandom(6).hex())
                with self._discard_lock:
                    old, self._slot = self._slot, new
                if old is not None:
                    old.release()
            if discards_then == self._discards:
                replace_file(self._slot.path, encode_recording(snapshot))
                if self._slot.is_void:  # it was overtaken
                    self._slot.void()
        except OSError as error:
            if io_failure_of(error) is not IoFailure.HELD or not tries_left:
                why = Notice(StorageProblem.CANNOT_SAVE, self._folder.parent, io_failure_of(error))
                self._notices.report(why)
                return
            if self._slot is not None:
                self._slot.void()  # first, or a kill could leave two tries at one game
            self._write(snapshot, discards_then, tries_left - 1)


def read_saved_game(path: Path) -> tuple[Recording, Game]:
    """Returns the recording, and the game as it stands. Raises Refusal."""
    recording = decode_recording(read_file(path), most_inputs=MOST_INPUTS)
    if recording.inputs.action_count > MOST_ACTIONS:
        raise Refusal(Cause.REPLAY_TOO_LONG)
    can_be_played = recording.mode and recording.kind.size.fits()
    if can_be_played and (game := GameRunner.through(recording).game).status is Status.PLAYING:
        return recording, game
    raise Refusal(Cause.DAMAGED)


def _saved_at(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


_FEWEST_NUMBERS = 12
"""A part of a board with fewer numbers can be found in many games."""
_SHARE_ALIKE = 0.9
"""A screenshot may have a few cells misread."""


def games_showing(position: View, saves: Path) -> list[Path]:
    """Returns the saves, of any process, that show the position and are not yet practice."""
    found = []
    for path in files_in(saves, "**/*.qtmr"):
        with suppress(Refusal):
            recording, game = read_saved_game(path)
            counts = not (recording.practice or path.with_suffix(ANALYSED).exists())
            if counts and (_was_shown(position, recording) or is_part_of(position, game.view())):
                found.append(path)
    return found


def mark_as_analysed(position: View, saves: Path) -> bool:
    """Marks the saves that show the position, and returns whether there were any.

    The game's own controller finds the mark at its next save, and before it records a result.
    """
    return mark_saves(games_showing(position, saves))


def mark_saves(paths: list[Path]) -> bool:
    """Marks these saves as analysed, and returns whether any could be."""
    has_marked = False
    for path in paths:
        with suppress(OSError):
            path.with_suffix(ANALYSED).touch()
            has_marked = True
    return has_marked


def _was_shown(position: View, recording: Recording) -> bool:
    """Whether the position's open cells are exactly those of some moment of the game."""
    seen = _open_cells(position)
    if not seen or (len(position), len(position[0])) != recording.kind.size[:2]:
        return False
    run, opened = GameRunner(recording), 0
    for item in recording.inputs.actions():
        effect = run.feed(item)
        if (opened := opened + (effect.opened if effect else 0)) >= len(seen):
            break
    return _open_cells(run.game.view()) == seen


def is_part_of(position: View, game: View) -> bool:
    """Whether the position's open cells are found in the game, at any place on the board."""
    seen, shown = _open_cells(position), _open_cells(game)
    needed = _SHARE_ALIKE * len(seen)
    if sum(s != Symbol.ZERO for s in seen.values()) < _FEWEST_NUMBERS or len(shown) < needed:
        return False
    shifts = Counter(
        (row - r, column - c)
        for (r, c), symbol in seen.items()
        for (row, column), other in shown.items()
        if symbol == other
    )
    return max(shifts.values(), default=0) >= needed


def _open_cells(view: View) -> dict[Cell, str]:
    return {(r, c): s for r, row in enumerate(view) for c, s in enumerate(row) if s in OPEN}
