import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from qtmines.gui.app import open_main_window
from qtmines.storage.preferences import ASK_NAME
from qtmines.storage.store import Store
from tests.games import session_on
from tests.gui.driver import open_dialogs, run_events, wait_for


@pytest.fixture
def launch(qtbot):
    """Opens a main window as the command does, each time with a store of its own."""
    windows = []

    def open_window(first=None):
        windows.append(window := open_main_window(Store(), first))
        with qtbot.waitActive(window):
            window.activateWindow()
        return window

    yield open_window
    for window in windows:
        window.close()
    run_events(0)
    for dialog in open_dialogs():
        dialog.reject()
    for window in windows:
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(launch):
    """A ranked game on the small known layout."""
    window = launch()
    window.live.start(session_on())
    return window


@pytest.fixture
def quiet_window(window):
    """The same, with no name prompt."""
    window.store.preferences[ASK_NAME] = False
    return window


@pytest.fixture
def dialog():
    def the_one(kind):
        wait_for(lambda: len(open_dialogs(kind)) == 1)
        return open_dialogs(kind)[0]

    return the_one
