"""The real command, which also answers each line on standard input with its board's state."""

import json
import sys

from PySide6.QtCore import QPoint, QSocketNotifier
from PySide6.QtWidgets import QApplication

from qtmines.__main__ import main
from qtmines.gui.app import start as app
from tests.gui.driver import open_dialogs, session_behind, shown

open_main_window = app.open_main_window


def observed(*arguments):
    window = open_main_window(*arguments)

    def answer():
        sys.stdin.readline()
        session = session_behind(window)
        state = {
            "corner": window.view.mapToGlobal(QPoint()).toTuple(),
            "side": window.view.side,
            "is_active": window.isActiveWindow(),
            "window": window.winId(),
            "view": shown(window.view),
            "layout": session.game.layout and session.game.layout.to_rows(),
            "status": session.game.status.value,
            "clicks": session.runner.gestures.clicks,
            "pressed": len(window.model.pressed),
            "is_paused": session.is_paused,
            "is_ranked": session.is_ranked,
            "pointer": session.runner.gestures.pointer,
            "cursor": window.view.cursor_cell,
            "has_hint": window.controller.state.has_hint,
            "area": window.area.size().toTuple(),
            "area_corner": window.area.mapToGlobal(QPoint()).toTuple(),
            "menu_height": window.menuBar().height(),
            "holds_pointer": bool(window.competition and window.competition.pointer.fence.is_up),
            "platform": QApplication.platformName(),
            "dialogs": [dialog.windowTitle() for dialog in open_dialogs()],
        }
        print(json.dumps(state), flush=True)

    QSocketNotifier(0, QSocketNotifier.Type.Read, window).activated.connect(answer)
    return window


app.open_main_window = observed
sys.exit(main())
