"""What the real `aplay` sends to its device is recorded, by ALSA's own file plugin."""

import shutil
import struct
import threading
import wave

import pytest

from qtmines.engine.game import Status
from qtmines.storage import preferences as known
from qtmines.system.installation import resource
from scripts.make_sounds import sounds
from tests.gui.driver import click


def samples_in(data):
    return struct.unpack(f"<{len(data) // 2}h", data)


def stored(name):
    with wave.open(resource("sounds", f"{name}.wav")) as file:
        return samples_in(file.readframes(file.getnframes()))


@pytest.fixture
def hear(tmp_path, monkeypatch, virtual_time):
    if not (aplay := shutil.which("aplay")):
        pytest.skip("needs alsa-utils")
    (tmp_path / "aplay").symlink_to(aplay)
    monkeypatch.setenv("PATH", str(tmp_path))  # so that no real speaker is reached
    heard = tmp_path / "heard.raw"
    (settings := tmp_path / "alsa.conf").write_text(
        f'pcm.!default {{ type file slave.pcm {{ type null }} file "{heard}" format raw }}'
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(settings))

    def listen():
        others = set(threading.enumerate())
        virtual_time.run(1)
        for thread in set(threading.enumerate()) - others:
            if thread.daemon:
                thread.join()
        data = heard.read_bytes() if heard.exists() else b""
        heard.unlink(missing_ok=True)
        return samples_in(data)

    return listen


def test_each_event_has_its_sound(quiet_window, hear):
    window = quiet_window
    window.store.preferences.update({known.SOUND: True, known.VOLUME: 100})
    for name, cell, button in [
        ("open", (4, 0), "left"),
        ("flag", (2, 2), "right"),
        ("loss", (0, 0), "left"),
    ]:
        click(window.view, cell, button)
        assert hear()[: len(stored(name))] == stored(name)
    window.controller.new_game()
    for cell in ((4, 0), (0, 3), (0, 6)):
        click(window.view, cell)
    assert hear()[: len(stored("win"))] == stored("win")


def test_sound_is_off_at_first_and_follows_the_volume(window, hear):
    click(window.view, (4, 0))
    assert hear() == ()
    window.store.preferences.update({known.SOUND: True, known.VOLUME: 50})
    click(window.view, (0, 3))
    assert max(hear()) == round(max(stored("open")) / 4)


@pytest.mark.parametrize("missing", ["alsa.conf", "aplay"])
def test_with_no_device_or_no_player_the_game_plays_on(quiet_window, hear, tmp_path, missing):
    (tmp_path / missing).unlink()
    quiet_window.store.preferences[known.SOUND] = True
    click(quiet_window.view, (4, 0))
    assert hear() == ()
    for cell in ((0, 3), (0, 6)):
        click(quiet_window.view, cell)
    assert quiet_window.controller.state.status is Status.WON


def test_the_files_are_what_the_script_makes():
    for name, samples in sounds().items():
        assert [each / 32767 for each in stored(name)] == pytest.approx(samples, abs=1e-4)
