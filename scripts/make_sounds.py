"""Makes resources/sounds from sine waves and noise: `python -m scripts.make_sounds`."""

import struct
import wave
from math import exp, pi, sin
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 22_050
_FADE_S = 0.003


def chime(hertz: float, seconds: float, decay: float, glide: float = 0) -> list[float]:
    """A struck note with a little of its octave. `glide` bends its pitch, in octaves a second."""
    samples, phase = [], 0.0
    for step in range(round(seconds * RATE)):
        time = step / RATE
        phase += 2 * pi * hertz * 2 ** (glide * time) / RATE
        samples.append((sin(phase) + 0.25 * sin(2 * phase)) * exp(-decay * time))
    return samples


def rumble(seconds: float, decay: float) -> list[float]:
    """Noise that gets duller as it dies away."""
    rng, samples, level = Random(1), [], 0.0
    for step in range(round(seconds * RATE)):
        strength = exp(-decay * step / RATE)
        level += (0.03 + 0.2 * strength) * (rng.random() * 2 - 1 - level)
        samples.append(4 * level * strength)
    return samples


def mixed(peak: float, *parts: tuple[float, list[float]]) -> list[float]:
    """Each part has its start in seconds. Both ends of each are faded, or they would click."""
    mix = [0.0] * max(round(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for step, sample in enumerate(samples):
            fade = min(1, min(step, len(samples) - 1 - step) / (_FADE_S * RATE))
            mix[round(start * RATE) + step] += sample * fade
    scale = peak / max(map(abs, mix))
    return [sample * scale for sample in mix]


def sounds() -> dict[str, list[float]]:
    rising = (523.25, 659.25, 783.99, 1046.5)
    return {
        "open": mixed(0.35, (0, chime(620, 0.06, 70, glide=-6))),
        "flag": mixed(0.4, (0, chime(880, 0.06, 55)), (0.04, chime(1320, 0.08, 50))),
        "right": mixed(0.5, (0, chime(784, 0.2, 18)), (0.08, chime(1175, 0.3, 14))),
        "wrong": mixed(0.5, (0, chime(233, 0.16, 16)), (0.13, chime(175, 0.3, 12))),
        "win": mixed(0.7, *((0.09 * n, chime(hertz, 0.6, 7)) for n, hertz in enumerate(rising))),
        "loss": mixed(0.8, (0, rumble(0.7, 7)), (0, chime(110, 0.6, 8, glide=-1.5))),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    main()
