"""The notes of the tune, from SwiftF0's pitch curve."""

import numpy as np
from swift_f0 import SwiftF0, segment_notes

from pipelines.analysis.leadsheet.sheet import Note
from pipelines.analysis.leadsheet.spectra import RATE
from pipelines.sound import Samples

LEAK_DB = -30


def find_melody(
    detector: SwiftF0, sound: Samples, loudness: float, tuning: float, alone: bool
) -> list[Note]:
    curve = detector.detect(sound * (0.1 / loudness), RATE, fmin=65 if alone else 130)
    curve.confidence[curve.loudness_db < -20 + LEAK_DB] = 0
    return [
        Note(note.start, note.end, round(69 + 12 * np.log2(note.pitch_hz / 440) - tuning))
        for note in segment_notes(curve)
    ]
