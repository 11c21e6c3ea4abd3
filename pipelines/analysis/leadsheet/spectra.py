"""What beats and chords are heard in: the attacks in a recording, and the pitches that sound."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft, ndimage

from pipelines.analysis.leadsheet.sheet import Note, Values
from pipelines.sound import Samples

RATE = 16_000
ATTACK_RATE = 100
"""Frames a second."""
ATTACK_BANDS = np.geomspace(35, 7800, 42)
"""Their centres in Hz, and one more at each end."""
PITCH_RATE = 20
PITCHES = np.arange(28, 96)
_PARTIALS = np.arange(28, 108)
_THIRDS = np.array([-1, 0, 1]) / 3


def hertz(pitch: Values | float) -> Values:
    return np.asarray(440 * 2 ** ((pitch - 69) / 12))


def level(sound: Samples) -> float:
    """The RMS of the louder tenths of a second."""
    tenths = np.array_split(sound, max(1, len(sound) * 10 // RATE))
    powers = [float(tenth @ tenth) / max(1, len(tenth)) for tenth in tenths]
    # The floor is for a recording that is nearly all silence.
    return float(np.sqrt(max(np.quantile(powers, 0.95), max(powers) / 1000)))


def _spectra(sound: Samples, size: int, frame_rate: int) -> Iterator[Samples]:
    """Magnitudes as [frame, bin], a few seconds at a time. A sine of amplitude 1 peaks at 1."""
    window = (np.hanning(size) * 4 / size).astype(np.float32)
    frames = sliding_window_view(np.pad(sound, size // 2), size)[:: RATE // frame_rate]
    for start in range(0, len(frames), 512):
        yield np.abs(fft.rfft(frames[start : start + 512] * window))


def _bands(sound: Samples, size: int, frame_rate: int, centres: Values) -> Samples:
    """Triangular bands around all but the first and last centre, none narrower than a bin."""
    bins = fft.rfftfreq(size, 1 / RATE)[:, None]
    widths = np.maximum((centres[2:] - centres[:-2]) / 2, RATE / size)
    bank = np.maximum(0, 1 - abs(bins - centres[1:-1]) / widths).astype(np.float32)
    powers = np.concatenate([part**2 @ bank for part in _spectra(sound, size, frame_rate)])
    return np.asarray(np.sqrt(powers))


def attacks(sound: Samples, loudness: float) -> Values:
    """How much louder each band has just become, as [frame, band]."""
    bands = np.log1p(_bands(sound, 640, ATTACK_RATE, ATTACK_BANDS) * (10 / loudness))
    padded = np.pad(bands, ((1, 1), (0, 0)))
    return np.asarray(np.maximum(0, padded[2:] - padded[:-2]), np.float64)


@dataclass(frozen=True)
class Pitches:
    strength: Values
    """As [frame, one of `PITCHES`], with overtones and noise taken out."""
    tuning: float
    """Semitones above A = 440 Hz."""

    @classmethod
    def of(cls, sound: Samples, loudness: float) -> Self:
        centres = (np.arange(_PARTIALS[0] - 1, _PARTIALS[-1] + 2)[:, None] + _THIRDS).ravel()
        bands = _bands(sound, 4096, PITCH_RATE, hertz(centres[1:-1])) / loudness
        # What lasts is a note and what stands above its neighbours is a partial: drums are neither.
        bands = np.sqrt(ndimage.median_filter(bands, (3, 1)))
        peaks = np.maximum(0, bands - 1.15 * ndimage.uniform_filter1d(bands, 19, axis=1) - 0.02)
        turns = np.exp(2j * np.pi * centres[2:-2])
        tuning = float(np.angle((peaks**2).sum(axis=0) @ turns) / (2 * np.pi))
        tuned = np.maximum(0, 1 - 2 * abs(centres[2:-2, None] - _PARTIALS - tuning))
        return cls(_fundamentals(peaks @ tuned), tuning)

    def with_melody(self, melody: list[Note]) -> "Pitches":
        """Adds a separated tune back, softly: it may hold the only third of a chord."""
        strength = self.strength.copy()
        for start, end, pitch in melody:
            frames = slice(int(start * PITCH_RATE), int(end * PITCH_RATE))
            band = self.strength[frames].sum(axis=1)
            strength[frames, 60 + pitch % 12 - PITCHES[0]] += 0.17 * band
        return Pitches(strength, self.tuning)

    def between(self, times: Values) -> Values:
        """The mean strength from each time to the next."""
        total = np.pad(self.strength.cumsum(axis=0), ((1, 0), (0, 0)))
        edges = np.clip(np.round(times * PITCH_RATE + 0.5).astype(int), 0, len(total) - 1)
        return np.asarray(np.diff(total[edges], axis=0) / np.maximum(1, np.diff(edges))[:, None])

    def change(self, times: Values) -> Values:
        """How unlike the harmony is in the 0.4 s before and the 0.4 s after each time."""
        span = round(0.4 * PITCH_RATE)
        classes = np.pad(chroma(self.strength, np.ones(len(PITCHES))), ((span, span), (0, 0)))
        means = unit(sliding_window_view(classes, span, axis=0).mean(axis=2) + 0.02)
        unlike = 1 - (means[:-span] * means[span:]).sum(axis=1)
        return np.asarray(np.interp(times, (np.arange(len(unlike)) - 0.5) / PITCH_RATE, unlike))


def _fundamentals(partials: Values) -> Values:
    """The notes whose overtones best add up to each frame, by non-negative least squares."""
    overtones = np.zeros((len(PITCHES), len(_PARTIALS)))
    for number in range(1, 9):
        overtones += 0.6 ** (number - 1) * np.eye(*overtones.shape, round(12 * np.log2(number)))
    heard, overlap = partials @ overtones.T, overtones @ overtones.T
    notes = heard.copy()
    for _ in range(20):
        notes *= heard / (notes @ overlap + 1e-9)
    return np.asarray(notes)


def chroma(strength: Values, weights: Values) -> Values:
    """Folds the last axis, weighted by pitch, into the twelve pitch classes."""
    return np.asarray((strength * weights) @ np.eye(12)[PITCHES % 12])


BASS = np.interp(PITCHES, [28, 32, 45, 57], [0.5, 1, 1, 0])
TREBLE = np.interp(PITCHES, [36, 52, 72, 96], [0, 1, 1, 0])


def unit(vectors: Values) -> Values:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))
