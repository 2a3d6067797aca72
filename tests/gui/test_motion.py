"""The real setting is changed only on a private bus, in a private home, or under Wine."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from qtmines.gui.look import motion
from qtmines.gui.look.confetti import Confetti
from qtmines.gui.look.motion import Animation
from qtmines.gui.look.reduced_motion import is_motion_reduced
from tests.commands import ROOT
from tests.gui.driver import keys, wait_for, wait_for_message, win
from tests.x_display import missing_tools, x_display

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="a setting of Linux desktops")


@pytest.fixture
def button(qtbot):
    qtbot.addWidget(button := QPushButton("Press"))
    with qtbot.waitActive(button):
        button.show()
        button.activateWindow()
    return button


def played(widget, lasts_ms):
    frames = []
    animation = Animation(widget, lasts_ms, lambda: frames.append(animation.progress))
    animation.play()
    return animation, frames


def test_an_animation_goes_from_start_to_end(button):
    animation, frames = played(button, 60)
    wait_for(lambda: not animation.is_running)
    assert (frames[0], frames[-1], frames) == (0, 1, sorted(frames))


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_press_ends_an_animation_and_still_does_its_work(button, qtbot, device):
    animation, frames = played(button, 60_000)
    with qtbot.waitSignal(button.clicked, timeout=1000):
        if device == "mouse":
            QTest.mouseClick(button.windowHandle(), Qt.MouseButton.LeftButton)
        else:
            keys(button, "Space")
    assert (animation.is_running, frames[-1]) == (False, 1)


def test_with_reduced_motion_only_the_end_shows(button, monkeypatch):
    monkeypatch.setattr(motion, "is_motion_reduced", lambda: True)
    animation, frames = played(button, 60_000)
    assert (animation.is_running, frames) == (False, [1])


def test_with_reduced_motion_a_best_time_has_no_confetti(quiet_window, monkeypatch):
    monkeypatch.setattr(motion, "is_motion_reduced", lambda: True)
    win(quiet_window)
    wait_for_message(quiet_window, "best time")
    assert not quiet_window.findChild(Confetti).isVisible()


@linux_only
def test_kde_s_animation_speed_is_followed(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "KDE")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path))
    assert not is_motion_reduced()
    for factor, is_reduced in (("0", True), ("0.5", False)):
        (tmp_path / "kdeglobals").write_text(f"[KDE]\nAnimationDurationFactor={factor}\n")
        assert is_motion_reduced() is is_reduced


FOLLOW_GNOME = """
import subprocess, sys
from PySide6.QtWidgets import QApplication
from qtmines.gui.look import reduced_motion
from tests.gui.driver import wait_for

def turn(value):
    key = "org.gnome.desktop.interface", "enable-animations"
    subprocess.run(["gsettings", "set", *key, value], check=True)

reduced_motion._QT_KNOWS &= sys.argv[1] == "as installed"
turn("false")
app = QApplication([])
wait_for(reduced_motion.is_motion_reduced)
turn("true")
wait_for(lambda: not reduced_motion.is_motion_reduced())
"""


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize("qt", ["as installed", "before 6.12"])
def test_gnome_s_setting_is_followed(tmp_path, qt):
    has_portal = Path("/usr/share/xdg-desktop-portal/portals/gtk.portal").exists()
    if missing_tools() or not (has_portal and shutil.which("dbus-run-session")):
        pytest.skip("needs Xvfb, dbus and xdg-desktop-portal-gtk")
    private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    with x_display() as display:
        variables = os.environ | display | private | {"XDG_CURRENT_DESKTOP": "GNOME"}
        command = ["dbus-run-session", sys.executable, "-c", FOLLOW_GNOME, qt]
        subprocess.run(command, env=variables, cwd=ROOT, check=True, timeout=90)


def test_the_animation_effects_of_windows_are_followed(qapp):
    if sys.platform != "win32" or not hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("changes a setting of the whole system, so it runs only under Wine")
    spi_setclientareaanimation = 0x1043
    for is_on in (False, True):
        assert ctypes.windll.user32.SystemParametersInfoW(spi_setclientareaanimation, 0, is_on, 0)
        assert is_motion_reduced() is not is_on
