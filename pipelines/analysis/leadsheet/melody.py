"""The notes of the tune, from SwiftF0's pitch curve."""

import numpy as np
from scipy import ndimage
from swift_f0 import SwiftF0, segment_notes

from pipelines.analysis.leadsheet.sheet import Note
from pipelines.analysis.leadsheet.spectra import RATE, level
from pipelines.sound import Samples

LEVEL_DB = -20
LEAK_DB = 28
"""Whatever is this far below the loud passages is not the tune."""


def find_melody(detector: SwiftF0, sound: Samples, tuning: float, alone: bool) -> list[Note]:
    """Unless the voice is `alone`, the bass is held back, and a less certain pitch is believed."""
    if not alone:
        sound = np.append(sound[:1], sound[1:] - 0.95 * sound[:-1])
    sound = sound * (10 ** (LEVEL_DB / 20) / level(sound))
    curve = detector.detect(sound, RATE, fmin=65 if alone else 130)
    curve.confidence[curve.loudness_db < LEVEL_DB - LEAK_DB] = 0
    if not alone:
        curve.confidence **= 0.4
    notes = [
        Note(note.start, note.end, round(69 + 12 * np.log2(note.pitch_hz / 440) - tuning))
        for note in segment_notes(curve)
    ]
    # Between phrases the pitch curve jumps to the accompaniment.
    around = ndimage.median_filter([note.pitch for note in notes], 21)
    return [
        note for note, usual in zip(notes, around, strict=True) if abs(note.pitch - usual) <= 12
    ]
