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

_MOST_AT_ONCE = 4
_PATIENCE_S = 5


class Speaker:
    def __init__(self) -> None:
        self._voices = Semaphore(_MOST_AT_ONCE)

    def play(self, name: str, volume: int) -> None:
        """Returns at once. The volume is in percent."""
        if volume and self._voices.acquire(blocking=False):
            Thread(target=self._play, args=(name, volume), daemon=True).start()

    def _play(self, name: str, volume: int) -> None:
        try:
            # Half the volume sounds half as loud at about a quarter of the amplitude.
            _play(resource("sounds", f"{name}.wav"), (volume / 100) ** 2)
        finally:
            self._voices.release()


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
                    command, input=sound, capture_output=True, check=True, timeout=_PATIENCE_S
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
