"""Tempo, beats and bar lines.

A recording repeats at half and twice its tempo too, and its off-beats may be its loudest. So beats
are tracked at several tempi, on and off the accents, and the most musical reading is kept.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from scipy import fft, ndimage

from pipelines.analysis.leadsheet import spectra
from pipelines.analysis.leadsheet.sheet import Note, Pulse, Values
from pipelines.analysis.leadsheet.spectra import ATTACK_BANDS, ATTACK_RATE, Pitches
from pipelines.analysis.leadsheet.viterbi import best_path

TEMPI = np.geomspace(50, 210, 400)
TEMPI_TRIED = 4
USUAL_TEMPO = 105
USUAL_NOTE = 0.7
"""In beats."""
MIN_SECONDS = 3
STEADINESS = 500
ODD_BAR_COST = 6

_HERTZ = ATTACK_BANDS[1:-1]
_LESS_CYMBALS = np.interp(np.log(_HERTZ), np.log([130, 300, 3000, 7000]), [1.5, 1, 1, 0.3])


@dataclass(frozen=True)
class Cues:
    """Signs of a beat in each frame, in standard deviations above the seconds around it."""

    attack: Values
    bass: Values
    harmony: Values
    melody: Values

    @classmethod
    def of(cls, attacks: Values, pitches: Pitches, melody: list[Note]) -> Self:
        times = np.arange(len(attacks)) / ATTACK_RATE
        sung = np.zeros(len(attacks))
        for start, end, _ in melody:
            sung[int(start * ATTACK_RATE)] = min(end - start, 0.5)
        return cls(
            attack=_standing_out(attacks @ _LESS_CYMBALS, ripple=0.05),
            bass=_standing_out(attacks[:, _HERTZ < 130].sum(axis=1), ripple=0.02),
            harmony=_standing_out(pitches.change(times), ripple=0.01),
            melody=_standing_out(ndimage.gaussian_filter1d(sung, 2), ripple=0.001),
        )

    @property
    def together(self) -> Values:
        return self.attack + 0.4 * self.bass + 0.7 * (self.harmony + self.melody)


class Reading(NamedTuple):
    merit: float
    beats: Values
    downbeats: list[int]
    beats_a_bar: int


def find_pulse(attacks: Values, pitches: Pitches, melody: list[Note], seconds: float) -> Pulse:
    if seconds < MIN_SECONDS:
        return Pulse.unheard(seconds)
    cues = Cues.of(attacks, pitches, melody)
    accents = cues.together / max(1, cues.together.std())
    chains = [_track(accents, period) for period in _periods(accents)]
    readings = [
        _read(beats, cues, pitches, melody)
        for chain in chains
        if len(chain) > 4
        for beats in (chain, _within(chain, 1 / 2))
    ]
    if not readings:
        return Pulse.unheard(seconds)
    best = max(readings, key=lambda reading: reading.merit)
    return Pulse.through(best.beats, best.downbeats, best.beats_a_bar, seconds)


def _standing_out(curve: Values, ripple: float) -> Values:
    """A curve that varies by less than `ripple`, as those of a held tone do, stays small."""
    curve = ndimage.gaussian_filter1d(curve, 1.5) - ndimage.uniform_filter1d(curve, 2 * ATTACK_RATE)
    return np.asarray(curve / max(ripple, curve.std()))


def _periods(accents: Values) -> Values:
    """In frames: the steps at which the accents repeat best, and more than chance makes them."""
    size = fft.next_fast_len(2 * len(accents))
    likeness = fft.irfft(abs(fft.rfft(accents, size)) ** 2, size)[: len(accents)] / len(accents)
    periods = 60 * ATTACK_RATE / TEMPI
    lags = np.outer(periods, [1, 2, 3, 4])
    regularity = np.interp(lags, np.arange(len(likeness)), likeness, right=0).mean(axis=1)
    peaks = np.flatnonzero(regularity == ndimage.maximum_filter1d(regularity, 25))
    if regularity.max() < 0.02 + 5 / np.sqrt(len(accents)):
        return np.zeros(0)
    return np.asarray(periods[peaks[np.argsort(-regularity[peaks])[:TEMPI_TRIED]]])


def _track(gain: Values, period: float) -> Values:
    """The chain of beats that best trades strong accents against even steps (Ellis, 2007)."""
    steps = np.arange(round(0.7 * period), round(1.4 * period))
    costs = STEADINESS * np.log(steps / period) ** 2
    totals, previous = gain.copy(), np.full(len(gain), -1)
    # No beat follows another within the shortest step, so that many frames are done at once.
    for start in range(steps[0], len(gain), steps[0]):
        frames = np.arange(start, min(start + steps[0], len(gain)))
        earlier = frames[:, None] - steps
        ways = np.where(earlier >= 0, totals[np.maximum(earlier, 0)], 0) - costs
        totals[frames] += ways.max(axis=1)
        previous[frames] = frames - steps[ways.argmax(axis=1)]
    tail = len(gain) - round(period)
    chain = [tail + int(totals[tail:].argmax())]
    while previous[chain[-1]] >= 0:
        chain.append(int(previous[chain[-1]]))
    beats = np.array(chain[::-1])
    struck = np.flatnonzero(gain[beats] > 0.2 * np.quantile(gain[beats], 0.75))
    return beats[struck[0] : struck[-1] + 1] / ATTACK_RATE if len(struck) else np.zeros(0)


def _read(beats: Values, cues: Cues, pitches: Pitches, melody: list[Note]) -> Reading:
    """The weights were fitted on the benchmark's tuning half, and rounded."""
    period = float(np.median(np.diff(beats)))
    fit, beats_a_bar, downbeats = _bars(beats, cues, pitches)
    sixteenths = np.append(_within(beats, 1 / 4), _within(beats, 3 / 4))
    triplets = np.append(_within(beats, 1 / 3), _within(beats, 2 / 3))
    merit = (
        5 * fit
        + _at(cues.attack, beats).mean()
        - 2.5 * _at(cues.attack, sixteenths).mean()
        - _at(cues.attack, triplets).mean()
        + 1.4 * (_at(cues.harmony, beats).mean() - _at(cues.harmony, _within(beats, 1 / 2)).mean())
        - 2 * np.log2(60 / period / USUAL_TEMPO) ** 2
    )
    # The stray notes of a passage with no clear tune say nothing about the tempo.
    gaps = np.diff([note.start for note in melody])
    if len(in_phrases := gaps[gaps < 1.5]) > (beats[-1] - beats[0]) / 3:
        merit -= 1.7 * np.log2(np.median(in_phrases) / period / USUAL_NOTE) ** 2
    return Reading(float(merit), beats, downbeats, beats_a_bar)


def _within(beats: Values, share: float) -> Values:
    return beats[:-1] + share * np.diff(beats)


def _at(cue: Values, times: Values) -> Values:
    peaks = ndimage.maximum_filter1d(cue, 5)
    return np.asarray(peaks[np.round(times * ATTACK_RATE).astype(int)])


def _standard(values: Values) -> Values:
    return np.asarray((values - values.mean()) / (values.std() + 1e-9))


def _bars(beats: Values, cues: Cues, pitches: Pitches) -> tuple[float, int, list[int]]:
    """How well bars fit, the beats in one, and the downbeats.

    A bar begins where the harmony changes and the bass is struck. It may be cut short, at a cost.
    """
    strength = pitches.between(np.append(beats, 2 * beats[-1] - beats[-2]))
    change = np.zeros(len(beats))
    for register in (spectra.TREBLE, spectra.BASS):
        sums = np.pad(spectra.chroma(strength, register), ((2, 1), (0, 0)))
        pairs = spectra.unit(sums[:-1] + sums[1:])
        change += 1 - (pairs[:-2] * pairs[2:]).sum(axis=1)
    evidence = _standard(_standard(change) + 0.4 * _standard(_at(cues.bass, beats)))

    def fit(beats_a_bar: int) -> tuple[float, int, list[int]]:
        first = np.eye(beats_a_bar)[0]
        costs = np.full((beats_a_bar, beats_a_bar), np.inf)
        costs[:, 0] = ODD_BAR_COST
        costs[np.roll(np.eye(beats_a_bar, dtype=bool), 1, axis=1)] = 0
        path, total = best_path(np.outer(evidence, _standard(first)), costs, np.ones(len(beats)))
        downbeats = [index for index, place in enumerate(path) if place == 0]
        return total / len(beats), beats_a_bar, downbeats

    return max(fit(4), fit(3), key=lambda found: found[0])
