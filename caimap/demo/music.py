"""Small synthesised songs: a hummed note for each character, over chords, bass and drums."""

import wave
from collections.abc import Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16)
CHORDS = ((0, 4, 7), (-3, 0, 4), (-7, -3, 0), (-5, -1, 2))
BEATS_A_LINE = 8

Samples = NDArray[np.float64]


def compose(lines: Sequence[tuple[str, str]], file: Path) -> list[int]:
    """Write a WAV for (section label, text) lines, and return when each starts, in ms."""
    rng = np.random.default_rng(crc32("".join(text for _, text in lines).encode()))
    beat, key = 60 / rng.uniform(108, 132), int(rng.integers(55, 62))
    bar = beat * BEATS_A_LINE
    mix = np.zeros(int((len(lines) + 1.5) * bar * RATE))

    def add(start: float, sound: Samples) -> None:
        span = mix[int(start * RATE) :][: len(sound)]
        span += sound[: len(span)]

    for n, (label, text) in enumerate([("intro", ""), *lines]):
        chord, force = CHORDS[n % len(CHORDS)], 1.0 if label == "chorus" else 0.55
        for b in range(BEATS_A_LINE):
            at = n * bar + b * beat
            add(at, 0.16 * force * _pluck(key + chord[b % 3], beat * 2))
            if b % 2 == 0:
                add(at, 0.3 * force * _pluck(key - 12 + chord[0], beat * 2))
            elif label != "intro":
                add(at, 0.1 * force * rng.standard_normal(2000) * np.geomspace(1, 0.01, 2000))
        syllables = text.replace(" ", "")
        steps = np.random.default_rng(crc32(text.encode())).integers(-1, 2, len(syllables))
        length = (bar - beat) / max(len(syllables), 1)
        for i, degree in enumerate(np.clip(2 + 2 * (force == 1) + steps.cumsum(), 0, 7)):
            add(n * bar + i * length, 0.4 * force * _hum(key + PENTATONIC[degree], length))

    with wave.open(str(file), "wb") as output:
        output.setparams((1, 2, RATE, 0, "NONE", ""))
        output.writeframes((mix / np.abs(mix).max() * 28_000).astype("<i2").tobytes())
    return [round(n * bar * 100) * 10 for n in range(1, len(lines) + 1)]


def _phase(pitch: int, seconds: float) -> tuple[Samples, Samples]:
    time = np.arange(int(seconds * RATE)) / RATE
    return time, 2 * np.pi * 440 * 2 ** ((pitch - 69) / 12) * time


def _pluck(pitch: int, seconds: float) -> Samples:
    time, phase = _phase(pitch, seconds)
    envelope = np.exp(-5 * time / seconds) * np.minimum(time * 300, 1)
    return np.asarray((np.sin(phase) + 0.3 * np.sin(2 * phase)) * envelope)


def _hum(pitch: int, seconds: float) -> Samples:
    time, phase = _phase(pitch, seconds)
    phase += 0.35 * np.sin(2 * np.pi * 5.5 * time)
    envelope = np.minimum(np.minimum(time, seconds - time) * 25, 1)
    return np.asarray(sum(np.sin(k * phase) / k**1.6 for k in range(1, 6)) * envelope)
