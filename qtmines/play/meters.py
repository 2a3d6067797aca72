"""Takes a game's figures as it goes."""

from math import dist

from qtmines.engine.kinds import Size
from qtmines.engine.layout import Layout
from qtmines.engine.metrics import Metrics
from qtmines.engine.symbols import View
from qtmines.play.figures import BoardProgress, Figures
from qtmines.play.inputs import PLACELESS, Input, InputEvent, InputLog
from qtmines.play.recording import CELL_PIXELS, cell_at
from qtmines.play.run import GameRunner

_PATH_PIXELS_A_CELL = 16


class Odometer:
    """How far the pointer has gone over the board since the first open."""

    def __init__(self, size: Size, cell_pixels: int = CELL_PIXELS) -> None:
        self._size, self._cell_pixels = size, cell_pixels
        self._last: tuple[int, int] | None = None
        self._has_begun = False
        self.path = 0.0

    def feed(self, item: Input) -> None:
        # Up to the first open, a recording holds only clicks, all at time 0.
        self._has_begun |= item.time_ms > 0 or item.event is InputEvent.POINT
        place = item.x, item.y
        if item.event in PLACELESS or cell_at(*place, self._size, self._cell_pixels) is None:
            return
        if self._has_begun and self._last is not None:
            self.path += dist(self._last, place) * _PATH_PIXELS_A_CELL / self._cell_pixels
        self._last = place


class LiveMeter:
    """It works only when it is read, so a click pays nothing for it."""

    def __init__(self, run: GameRunner, inputs: InputLog, first_view: View | None) -> None:
        self._run, self._inputs, self._first_view = run, inputs, first_view
        self._odometer = Odometer(run.game.size)
        self._measured = 0

    def read(self, time_ms: int) -> Figures:
        """With no progress until the game is over."""
        for item in self._inputs.since(self._measured):
            self._odometer.feed(item)
        self._measured = len(self._inputs)
        run, game, path = self._run, self._run.game, self._odometer.path
        if not game.status.is_over or game.layout is None:
            return Figures(time_ms, run.gestures.clicks, path)
        metrics = Metrics(game.layout)
        solved = metrics.solved(game.view(), self._first_view)
        progress = BoardProgress(
            game.layout, metrics.bbbv, solved, run.useful_clicks, metrics.openings, metrics.islands
        )
        return Figures(run.time_ms, run.gestures.clicks, path, progress)


def count_zini(layout: Layout) -> int:
    return Metrics(layout).zini
