import gc
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from qtmines.engine.kinds import Kind
from qtmines.gui.app.start import open_main_window
from qtmines.gui.look import motion
from qtmines.gui.statistics.window import StatisticsWindow
from qtmines.gui.support import speech
from qtmines.gui.training import window as training_window
from qtmines.play.clock import monotonic_ms
from qtmines.play.modes import GameSetup
from qtmines.storage.preferences import ASK_NAME
from qtmines.storage.store import Store
from tests.games import SMALL, Laying
from tests.gui.analyst import Analyst
from tests.gui.driver import open_dialogs, run_events, wait_for
from tests.gui.trainee import MONDAY
from tests.gui.virtual_time import VirtualTime


@pytest.fixture(autouse=True)
def _full_motion(monkeypatch):
    """Whatever the desktop that runs the tests is set to."""
    monkeypatch.setattr(motion, "is_motion_reduced", lambda: False)


@pytest.fixture
def virtual_time(monkeypatch):
    return VirtualTime(monkeypatch)


@pytest.fixture
def launch(qtbot, request):
    """Opens a main window as the command does, each time with a store of its own."""
    windows = []
    is_virtual = "virtual_time" in request.fixturenames
    now = request.getfixturevalue("virtual_time") if is_virtual else monotonic_ms

    def open_window(first=None, new_rng=lambda: Random(1)):
        windows.append(window := open_main_window(Store(), first, new_rng, now))
        with qtbot.waitActive(window):
            window.activateWindow()
        return window

    yield open_window
    for window in windows:
        window.shut_down()
        window.close()
        window.store.close()
    run_events(0)
    for dialog in open_dialogs():
        dialog.reject()
    for window in windows:
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()  # or its widgets would go in the middle of a later test, on any thread


@pytest.fixture
def window(launch):
    """As `--size 5x7 --mines 4` opens it. Each first click on that size deals the small layout."""
    return launch(GameSetup(Kind(SMALL.size)), Laying)


@pytest.fixture
def quiet_window(window):
    """The same, with no name prompt."""
    window.store.preferences[ASK_NAME] = False
    return window


@pytest.fixture
def analyst(virtual_time, window):
    yield Analyst(window, virtual_time)
    QApplication.clipboard().clear()


@pytest.fixture
def said(qapp, monkeypatch):
    """What a screen reader is told, where that goes by announcements."""
    phrases, real, before = [], speech.QAccessibleAnnouncementEvent, qapp.children()

    def note(widget, text):
        phrases.append(text)
        return real(widget, text)

    with monkeypatch.context() as patch:
        patch.setattr(speech, real.__name__, note)
        patch.setattr(QAccessible, "isActive", lambda: True)
        yield phrases
    for child in qapp.children():
        if child not in before and type(child).__module__ == speech.__name__:
            delete(child)  # its timers may be this test's virtual ones


@pytest.fixture
def dialog():
    def the_one(kind):
        wait_for(lambda: len(open_dialogs(kind)) == 1)
        return open_dialogs(kind)[0]

    return the_one


@pytest.fixture
def tab(window, dialog):
    """Shows a tab of the statistics, and gives it once it is up to date."""

    def show(which):
        if not window.findChildren(StatisticsWindow):
            window.menus.statistics.trigger()
        statistics = dialog(StatisticsWindow)
        page = statistics.show_tab(which)
        wait_for(lambda: page.is_up_to_date)
        return page

    return show


@pytest.fixture
def calendar(monkeypatch):
    """The last of its days is today in the Training window."""
    days = [MONDAY]
    monkeypatch.setattr(training_window, "today", lambda: days[-1])
    return days
