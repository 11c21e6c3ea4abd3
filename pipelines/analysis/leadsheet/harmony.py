"""Chords and key."""

from itertools import groupby

import numpy as np

from pipelines.analysis.leadsheet import spectra, theory
from pipelines.analysis.leadsheet.sheet import Held, Note, Pulse, Values
from pipelines.analysis.leadsheet.spectra import Pitches
from pipelines.analysis.leadsheet.theory import Chord, Key
from pipelines.analysis.leadsheet.viterbi import best_path

HANDICAPS = {
    theory.MAJOR: 0.0,
    theory.MINOR: 0.0,
    theory.DOMINANT: 0.07,
    theory.MAJOR_SEVENTH: 0.1,
    theory.MINOR_SEVENTH: 0.08,
    theory.SUSPENDED: 0.14,
    theory.DIMINISHED: 0.11,
}
"""How much better than a plain triad each must fit."""
BASS_WEIGHT = 0.2
CHANGE_COST = 0.3
FOREIGN_COST = 0.07
NO_CHORD_FIT = 0.65
FAINT = 0.1
"""Of `Pitches.strength`, which adds up to about 1 when a band plays."""

_CHORDS = [Chord(root, quality) for quality in HANDICAPS for root in range(12)]
_NOTES = np.array([np.isin(range(12), chord.pitch_classes) for chord in _CHORDS], float)
_ROOTS = np.eye(12)[[chord.root for chord in _CHORDS]]
_KEYS = [Key(tonic, minor) for minor in (False, True) for tonic in range(12)]
_DEGREES = {
    False: np.array([5, 0, 3, 0, 4, 2.5, 0.3, 4.5, 0.2, 3, 0.5, 2.3]),
    True: np.array([5, 0.2, 2.7, 4, 0.2, 3, 0.1, 4.5, 2.2, 0.6, 2.2, 1.3]),
}
"""How much each semitone above the tonic is heard, in a major and in a minor key."""


def find_chords(pitches: Pitches, pulse: Pulse, key: Key | None = None) -> list[Held]:
    """A chord for each beat. Knowing the key settles close calls."""
    strength = pitches.between(pulse.beats)
    treble, bass = (spectra.chroma(strength, part) for part in (spectra.TREBLE, spectra.BASS))
    fits = spectra.unit(treble) @ spectra.unit(_NOTES).T
    fits += BASS_WEIGHT * spectra.unit(bass) @ (0.7 * _ROOTS + 0.3 * _NOTES).T
    fits -= [HANDICAPS[chord.quality] for chord in _CHORDS]
    if key:
        fits -= FOREIGN_COST * (_NOTES @ (np.roll(_DEGREES[key.minor], key.tonic) < 1))
    fits[strength.sum(axis=1) < FAINT] = -1
    unison = spectra.unit(treble + bass).max(axis=1) ** 8
    scores = np.column_stack([fits, np.maximum(NO_CHORD_FIT, unison)])

    reluctance = np.ones(len(pulse.beats))
    for start, end in pulse.bars:
        reluctance[start] = 0.4
        if end - start == 4:
            reluctance[start + 2] = 0.7
    path, _ = best_path(scores, CHANGE_COST * (1 - np.eye(len(_CHORDS) + 1)), reluctance)

    chords, beat = [], 0
    for state, run in groupby(path):
        start, beat = beat, beat + len(list(run))
        if state < len(_CHORDS):
            chords.append(Held(float(pulse.beats[start]), float(pulse.beats[beat]), _CHORDS[state]))
    return chords


def find_key(chords: list[Held], melody: list[Note]) -> Key | None:
    """The key whose scale fits the notes, and whose own chord is dwelt on, begun and ended on."""
    if not chords and not melody:
        return None
    sung, played, homes = np.zeros(12), np.zeros(12), np.zeros(len(_KEYS))
    for start, end, pitch in melody:
        sung[pitch % 12] += end - start
    for index, (start, end, chord) in enumerate(chords):
        played[chord.pitch_classes] += end - start
        share = (end - start) / (chords[-1].end - chords[0].start)
        homes[chord.root + 12 * chord.minor] += share + 0.2 * (index in (0, len(chords) - 1))
    profiles = np.array([np.roll(_DEGREES[key.minor], key.tonic) for key in _KEYS])
    heard = spectra.unit(played) + 0.7 * spectra.unit(sung)
    return _KEYS[int((_centred(profiles) @ _centred(heard) + 0.3 * homes).argmax())]


def _centred(profiles: Values) -> Values:
    return spectra.unit(profiles - profiles.mean(axis=-1, keepdims=True))
