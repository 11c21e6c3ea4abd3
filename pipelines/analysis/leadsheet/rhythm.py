"""Tempo, beats and bar lines."""

import numpy as np
from scipy import fft, ndimage

from pipelines.analysis.leadsheet import spectra
from pipelines.analysis.leadsheet.sheet import Pulse, Values
from pipelines.analysis.leadsheet.spectra import ATTACK_BANDS, ATTACK_RATE, Pitches
from pipelines.analysis.leadsheet.viterbi import best_path

TEMPI = np.geomspace(50, 210, 400)
USUAL_TEMPO = 110
MIN_SECONDS = 3
MIN_REGULARITY = 0.1
STEADINESS = 300
ODD_BAR_COST = 6

_HERTZ = ATTACK_BANDS[1:-1]
_LOW = _HERTZ < 130
_ACCENT = np.interp(np.log(_HERTZ), np.log([130, 300, 3000, 7000]), [1.5, 1, 1, 0.3])


def find_pulse(attacks: Values, pitches: Pitches, seconds: float) -> Pulse:
    accents = attacks @ _ACCENT
    if seconds < MIN_SECONDS or not accents.any():
        return Pulse.unheard(seconds)
    period = _period(accents)
    if period is None:
        return Pulse.unheard(seconds)
    beats = _track(accents, period)
    if len(beats) < 4:
        return Pulse.unheard(seconds)
    beats_a_bar, downbeats = _bars(beats, attacks, pitches)
    return Pulse.through(beats, downbeats, beats_a_bar, seconds)


def _likeness(curve: Values) -> Values:
    """Autocorrelation by lag, less slow swells."""
    curve = ndimage.gaussian_filter1d(curve, 1.5) - ndimage.uniform_filter1d(curve, 2 * ATTACK_RATE)
    size = fft.next_fast_len(2 * len(curve))
    lagged = fft.irfft(abs(fft.rfft(curve, size)) ** 2, size)[: len(curve)]
    return np.asarray(lagged / (lagged[0] + 1e-9))


def _period(accents: Values) -> float | None:
    likeness = _likeness(accents)
    periods = 60 * ATTACK_RATE / TEMPI
    at = [np.interp(n * periods, np.arange(len(likeness)), likeness, right=0) for n in range(1, 5)]
    regularity = np.mean(at, axis=0)
    best = (regularity * np.exp(-0.5 * np.log2(TEMPI / USUAL_TEMPO) ** 2)).argmax()
    return float(periods[best]) if regularity[best] > MIN_REGULARITY else None


def _track(accents: Values, period: float) -> Values:
    """The chain of beats that best trades strong accents against even steps (Ellis, 2007)."""
    gain = ndimage.gaussian_filter1d(accents, 1.5)
    gain = (gain - ndimage.uniform_filter1d(gain, 2 * ATTACK_RATE)) / gain.std()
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


def _standard(values: Values) -> Values:
    return np.asarray((values - values.mean()) / (values.std() + 1e-9))


def _bars(beats: Values, attacks: Values, pitches: Pitches) -> tuple[int, list[int]]:
    """Beats in a bar, and the downbeats: where the harmony changes and the bass is struck."""
    strength = pitches.between(np.append(beats, 2 * beats[-1] - beats[-2]))
    change = np.zeros(len(beats))
    for register in (spectra.TREBLE, spectra.BASS):
        sums = np.pad(spectra.chroma(strength, register), ((2, 1), (0, 0)))
        pairs = spectra.unit(sums[:-1] + sums[1:])
        change += 1 - (pairs[:-2] * pairs[2:]).sum(axis=1)
    low = ndimage.maximum_filter1d(attacks[:, _LOW].sum(axis=1), 7)
    struck = low[np.round(beats * ATTACK_RATE).astype(int)]
    evidence = _standard(_standard(change) + 0.4 * _standard(struck))

    def fit(beats_a_bar: int) -> tuple[float, int, list[int]]:
        first = np.eye(beats_a_bar)[0]
        costs = np.full((beats_a_bar, beats_a_bar), np.inf)
        costs[:, 0] = ODD_BAR_COST
        costs[np.roll(np.eye(beats_a_bar, dtype=bool), 1, axis=1)] = 0
        path, total = best_path(np.outer(evidence, _standard(first)), costs, np.ones(len(beats)))
        return total, beats_a_bar, [index for index, place in enumerate(path) if place == 0]

    return max(fit(3), fit(4))[1:]
