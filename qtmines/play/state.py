"""All that a front end may know about the live game, besides its visible board."""

from typing import NamedTuple

from qtmines.engine.game import Status
from qtmines.engine.gestures import Clicks
from qtmines.engine.grid import Cell
from qtmines.engine.kinds import Kind
from qtmines.play.modes import GameMode
from qtmines.play.recording import Practice


class GameState(NamedTuple):
    kind: Kind
    mode: GameMode
    status: Status
    practice: tuple[Practice, ...]
    is_ranked: bool
    is_paused: bool
    is_clock_running: bool
    is_dealing: bool
    takes_moves: bool
    can_undo: bool
    can_retry: bool
    can_restore: bool
    has_share_code: bool
    has_hint: bool
    is_watching: bool
    shows_chances: bool

    @property
    def sharing_costs_the_rank(self) -> bool:
        return self.is_ranked and self.status is Status.PLAYING


class DisplayState(NamedTuple):
    """What changes with every press and every second."""

    counter: int
    time_ms: int
    status: Status
    clicks: Clicks
    pressed: frozenset[Cell]
    is_about_to_open: bool
