"""Plays a sound through the system's own player. With none that works, it stays silent."""

import io
import struct
import subprocess
import sys
import wave
from contextlib import suppress
from functools import lru_cache
from threading import Semaphore, Thread

from qtmines.system.installation import resource

_TIMEOUT_S = 5
_free_channels = Semaphore(4)
"""Limits how many sounds play at once."""


def play_sound(name: str, volume: int) -> None:
    """Returns at once. The volume is in percent."""

    def play() -> None:
        try:
            # Half the volume sounds half as loud at about a quarter of the amplitude.
            _play(resource("sounds", f"{name}.wav"), (volume / 100) ** 2)
        finally:
            _free_channels.release()

    if volume and _free_channels.acquire(blocking=False):
        Thread(target=play, daemon=True).start()


if sys.platform == "win32":

    def _play(path: str, gain: float) -> None:
        import winsound

        with suppress(RuntimeError):  # no audio device
            winsound.PlaySound(_scaled(path, gain), winsound.SND_MEMORY | winsound.SND_NODEFAULT)
else:

    def _play(path: str, gain: float) -> None:
        players = (
            ["paplay"],
            ["pw-play", f"--volume={gain:.4f}", path],
            ["aplay", "--quiet"],
            ["afplay", "--volume", f"{gain:.4f}", path],
        )
        for command in players:
            with suppress(OSError, subprocess.SubprocessError):
                sound = b"" if path in command else _scaled(path, gain)
                subprocess.run(
                    command, input=sound, capture_output=True, check=True, timeout=_TIMEOUT_S
                )
                return


@lru_cache(maxsize=8)
def _scaled(path: str, gain: float) -> bytes:
    result = io.BytesIO()
    with wave.open(path) as original, wave.open(result, "wb") as scaled:
        layout = struct.Struct(f"<{original.getnframes()}h")
        samples = layout.unpack(original.readframes(original.getnframes()))
        scaled.setparams(original.getparams())
        scaled.writeframes(layout.pack(*(round(sample * gain) for sample in samples)))
    return result.getvalue()
