"""Plays in the real window without end, and prints each result as the player is shown it."""

import sys
from itertools import count

from PySide6.QtWidgets import QApplication

from qtmines.engine.game import Rules
from qtmines.engine.kinds import Kind, Size
from qtmines.gui.app import open_main_window
from qtmines.play.session import Session
from qtmines.storage.preferences import ASK_NAME
from qtmines.storage.store import Store
from tests.gui.driver import click, run_events, win

app = QApplication([])
store = Store()
store.preferences[ASK_NAME] = False
window = open_main_window(store)
window.results.shown.connect(
    lambda result: print(result.game_id, result.rank, result.recording.started_at_ms, flush=True)
)
for number in count(int(sys.argv[1])):
    # Many kinds of board, so that no entry is pushed out of its table.
    size = Size(5 + number % 7, 5 + number // 7 % 9, 8 + number // 63 % 9)
    window.live.start(Session.new(Kind(size), Rules()))
    click(window.view, (0, 0))
    window.autosave.save_now()
    run_events(number % 4)
    win(window)
