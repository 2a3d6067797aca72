"""The real window under Weston, played through the X display that Weston draws on."""

import os
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.gui.real_player import CHORDS, LEFT, RIGHT, first_click, playing
from tests.x_display import running, wait_until, x_display

pytestmark = pytest.mark.skipif(not shutil.which("weston"), reason="needs weston")
WIDTH, HEIGHT = 1366, 768
PANEL = 0xC0C0C0


@pytest.fixture
def screen(tmp_path):
    return tmp_path / "Xvfb_screen0"


@pytest.fixture
def start(screen):
    # In a short path, since a socket's name has a limit.
    with x_display(frames_in=screen.parent) as display, tempfile.TemporaryDirectory() as runtime:
        environment = os.environ | display | {"XDG_RUNTIME_DIR": runtime}
        weston = "weston --backend=x11-backend.so --use-pixman --socket=game --no-config"
        size = f"--fullscreen --width={WIDTH} --height={HEIGHT}"
        with running(f"{weston} {size}".split(), env=environment, stderr=subprocess.DEVNULL):
            wait_until(Path(runtime, "game").exists)
            yield partial(
                playing, environment | {"WAYLAND_DISPLAY": "game", "QT_QPA_PLATFORM": "wayland"}
            )


def panel_on(screen):
    """Left, top, right and bottom of the game's grey, in what the display really shows."""
    pixels = screen.read_bytes()[-WIDTH * HEIGHT * 4 :]
    image = QImage(pixels, WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    run = PANEL.to_bytes(3, "little")
    rows = {}
    for y in range(HEIGHT):
        line = bytes(image.constScanLine(y))
        line = b"".join(line[x : x + 3] + b"." for x in range(0, len(line), 4))
        if (left := line.find((run + b".") * 8)) >= 0:
            rows[y] = left // 4, line.rfind((run + b".") * 8) // 4 + 8
    if not rows:
        return None
    lefts, rights = zip(*rows.values(), strict=True)
    return min(lefts), min(rows), max(rights), max(rows) + 1


def find_the_window(player, screen):
    """Once all of it is on the screen."""

    def offset():
        state, box = player.look(), panel_on(screen)
        (width, height), (left, top) = state["area"], state["area_corner"]
        if box and (box[2] - box[0], box[3] - box[1]) == (width, height):
            return box[0] - left, box[1] - top
        return None

    def follows_the_pointer():
        player.offset = wait_until(offset)
        # Weston adds up the pointer's steps, so the two agree only once both have met an edge.
        player.xdotool("mousemove", WIDTH - 1, HEIGHT - 1, "mousemove", 0, 0)
        player.play([((1, 1), "")])
        return player.look()["pointer"] == [1, 1]

    wait_until(follows_the_pointer)


@pytest.mark.slow
def test_a_game_is_won_with_a_real_pointer(start, screen):
    with start("--level", "intermediate") as player:
        find_the_window(player, screen)
        assert player.look()["platform"] == "wayland"
        layout = first_click(player)
        steps = [(mine, RIGHT) for mine in layout.mines]
        for number, cell in enumerate(layout.numbers):
            steps += [(cell, LEFT), (cell, CHORDS[number % len(CHORDS)])]
        player.play(steps)
        player.until(status="won", pressed=0)
    assert player.process.returncode == 0


@pytest.mark.slow
def test_minimising_pauses_and_restoring_resumes(start, screen):
    with start("--level", "intermediate") as player:
        find_the_window(player, screen)
        first_click(player)
        _, top, right, _ = panel_on(screen)
        title_bar = top - player.look()["menu_height"] - 15
        player.xdotool("mousemove", right - 58, title_bar, "click", 1)
        wait_until(lambda: panel_on(screen) is None)
        player.until(is_paused=True)
        player.xdotool("key", "super+Tab")
        player.until(is_paused=False, status="playing")


@pytest.mark.slow
def test_a_larger_level_is_wholly_on_the_screen(start, screen):
    with start() as player:
        for key, rows in (("ctrl+3", 16), ("ctrl+1", 9)) * 3:
            player.until(is_active=True)
            player.xdotool("key", key)
            wait_until(lambda rows=rows: len(player.look()["view"]) == rows)
            find_the_window(player, screen)
