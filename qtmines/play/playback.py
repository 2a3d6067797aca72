"""A recording laid out in time, so that any moment of it can be shown at once."""

from array import array
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from qtmines.engine.board import Cell, View, without_marks
from qtmines.engine.game import Status
from qtmines.engine.gestures import Clicks
from qtmines.engine.metrics import Metrics
from qtmines.errors.refusal import Cause, Refusal
from qtmines.play.figures import BoardProgress, Figures, Odometer, summarize
from qtmines.play.recording import PLACELESS, InputEvent, Recording
from qtmines.play.runner import GameRunner

_TRAIL_MS = 700


class Frame(NamedTuple):
    """What a replay shows at one step."""

    view: View
    pressed: frozenset[Cell]
    is_about_to_open: bool
    status: Status
    counter: int
    clicks: Clicks
    useful_clicks: int


class Playback:
    """Gives the board at any step. A `step` is the number of inputs played so far, from 0."""

    def __init__(self, recording: Recording) -> None:
        if recording.layout is None:
            raise Refusal(Cause.NO_LAYOUT)
        self.recording, self.layout = recording, recording.layout
        self._metrics = metrics = Metrics(recording.layout)
        # The slow figures are counted now, since this is built in a worker.
        self._progress = BoardProgress(
            self.layout, metrics.bbbv, 0, 0, metrics.openings, metrics.islands, metrics.zini
        )
        self.move_steps: list[int] = []
        self._times, self._xs, self._ys = array("q"), array("l"), array("l")
        self._paths = array("d", [0])
        runner = GameRunner(recording)
        # Most inputs only move the pointer, so a frame is kept with the step at which it begins.
        self._frames, self._frame_steps = [_frame(runner, runner.game.view())], array("l", [0])
        self._build_frames(runner)
        self.summary = summarize(recording, runner)
        self.last_step = len(self._times)
        self.duration_ms = runner.time_ms if runner.game.status.is_over else recording.elapsed_ms

    def frame(self, step: int) -> Frame:
        return self._frames[bisect_right(self._frame_steps, step) - 1]

    def position_at(self, step: int) -> View | None:
        """Returns the view to analyse: after a loss the one before it, and after a win None."""
        place = bisect_right(self._frame_steps, step) - 1
        while place and self._frames[place].status is Status.LOST:
            place -= 1
        frame = self._frames[place]
        return None if frame.status is Status.WON else without_marks(frame.view)

    def figures(self, step: int, time_ms: int) -> Figures:
        frame = self.frame(step)
        solved = self._metrics.solved(frame.view, self.recording.view)
        progress = self._progress._replace(solved=solved, useful_clicks=frame.useful_clicks)
        return Figures(time_ms, frame.clicks, self._paths[step], progress)

    def step_at(self, time_ms: int) -> int:
        return self.last_step if time_ms >= self.duration_ms else bisect_right(self._times, time_ms)

    def time_at(self, step: int) -> int:
        return min(self._times[step - 1], self.duration_ms) if step else 0

    def next_move(self, step: int) -> int:
        place = bisect_right(self.move_steps, step)
        return self.move_steps[place] if place < len(self.move_steps) else self.last_step

    def previous_move(self, step: int) -> int:
        place = bisect_left(self.move_steps, step)
        return self.move_steps[place - 1] if place else 0

    def trail(self, step: int) -> list[tuple[float, float]]:
        """Returns the pointer's recent path as (x, y) in cells, ending where it is now."""
        first = min(bisect_left(self._times, self.time_at(step) - _TRAIL_MS), max(step - 1, 0))
        pixels = self.recording.cell_pixels
        return [(self._xs[i] / pixels, self._ys[i] / pixels) for i in range(first, step)]

    def _build_frames(self, runner: GameRunner) -> None:
        frame = self._frames[0]
        odometer = Odometer(self.layout.size, self.recording.cell_pixels)
        x = y = 0
        for step, item in enumerate(self.recording.inputs, 1):
            pointer = runner.gestures.pointer
            result = runner.feed(item)
            view = frame.view
            if result is not None:
                self.move_steps.append(step)
                # Unchanged rows are shared between frames, which keeps a long replay small.
                rows = {row for row, _ in result.before}
                if rows:
                    view = tuple(
                        runner.game.row(r) if r in rows else old for r, old in enumerate(view)
                    )
            was_dragged = frame.is_about_to_open and pointer != runner.gestures.pointer
            if item.event is not InputEvent.POINT or was_dragged:
                frame = _frame(runner, view)
                self._frames.append(frame)
                self._frame_steps.append(step)
            if item.event not in PLACELESS:
                x, y = item.x, item.y
            odometer.feed(item)
            self._paths.append(odometer.path)
            self._times.append(item.time_ms)
            self._xs.append(x)
            self._ys.append(y)


def _frame(runner: GameRunner, view: View) -> Frame:
    gestures, game = runner.gestures, runner.game
    return Frame(
        view,
        gestures.pressed(),
        gestures.is_about_to_open,
        game.status,
        game.counter,
        gestures.clicks,
        runner.useful_clicks,
    )
