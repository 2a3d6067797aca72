"""Keeps a board's cells and its header true to a controller's game."""

from PySide6.QtCore import QObject

from qtmines.engine.board import Cell
from qtmines.gui.board.panel import BoardPanel
from qtmines.gui.support.callbacks import one_shot
from qtmines.gui.support.speech import announce
from qtmines.play import events
from qtmines.play.controller import Controller
from qtmines.text.cells import spoken_effect
from qtmines.text.language import tr


class LiveBoard(QObject):
    def __init__(self, controller: Controller, panel: BoardPanel) -> None:
        super().__init__(panel)
        self._controller, self._header = controller, panel.header
        self._view, self._model = panel.view, panel.view.cells
        self._shows_a_safe_start = False
        self._ticker = one_shot(self, 0, self._tick)
        controller.listen(self._follow)

    def _follow(self, event: events.GameEvent) -> None:
        controller, model = self._controller, self._model
        match event:
            case events.PressChanged():
                self._show_readings()
            case events.Opened(effect) | events.Marked(effect) | events.Undone(effect):
                if self._shows_a_safe_start:
                    self._shows_a_safe_start = False
                    model.set_marks({})
                model.cells_changed(effect.before)
                self._show_readings()
                if not controller.display_state.status.is_over:
                    announce(self._view, lambda: spoken_effect(effect, controller.board.symbols))
            case events.NothingChanged(is_out_of_flags=False):
                announce(self._view, lambda: tr("Nothing changed"))
            case events.Replaced(safe_start):
                model.set_board(controller.board, concealed=controller.state.is_paused)
                self._shows_a_safe_start = safe_start is not None
                if safe_start is not None:
                    self._mark_as_safe(safe_start)
                self._tick()
            case events.Paused() | events.Resumed():
                model.set_concealed(controller.state.is_paused)
                self._tick()
            case events.Began() | events.Won() | events.Lost():
                self._schedule_tick()

    def _mark_as_safe(self, cell: Cell) -> None:
        from qtmines.gui.board.marks import placed
        from qtmines.text.pages import Mark, Role

        self._model.set_marks(placed({cell: Mark(Role.SAFE)}))

    def _show_readings(self) -> None:
        readings = self._controller.display_state
        self._model.set_pressed(readings.pressed)
        self._header.show_state(
            readings.counter,
            readings.time_ms,
            readings.status,
            is_worried=readings.is_about_to_open,
        )

    def _schedule_tick(self) -> None:
        # Aimed at each second's start, so that the display neither drifts nor skips.
        if self._controller.state.is_clock_running:
            self._ticker.start(1000 - self._controller.display_state.time_ms % 1000)
        else:
            self._ticker.stop()

    def _tick(self) -> None:
        self._schedule_tick()
        self._show_readings()
