"""A lead sheet as either transcriber hears it. Times are seconds of the recording."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pipelines.analysis import results
from pipelines.analysis.leadsheet.theory import Chord, Key

Values = NDArray[np.float64]

AT_ONCE = 0.03
"""A beat this close to the start of the recording is at the start."""


class Note(NamedTuple):
    start: float
    end: float
    pitch: int


class Held(NamedTuple):
    start: float
    end: float
    chord: Chord


@dataclass(frozen=True)
class Pulse:
    """Beats from the start of the recording to beyond its end."""

    beats: Values
    downbeats: list[int]
    """Indices of `beats`. Beats before the first are a pick-up; the last closes the last bar."""
    beats_a_bar: int
    """In most bars."""
    tempo: float | None
    """None where no beat was heard, and the beats are only something to write against."""

    @classmethod
    def through(cls, heard: Values, downbeats: list[int], beats_a_bar: int, seconds: float) -> Self:
        """Carries at least two heard beats on, back to the start and forward to a bar line."""
        gaps = np.diff(heard)
        first, last = np.median(gaps[:4]), np.median(gaps[-4:])
        before = int((heard[0] + AT_ONCE) / first)
        needed = len(heard) + max(0, int((seconds - heard[-1]) / last))
        lines = [
            *range((downbeats[0] + before) % beats_a_bar, downbeats[0] + before, beats_a_bar),
            *(before + index for index in downbeats),
        ]
        while lines[-1] < before + needed:
            lines.append(lines[-1] + beats_a_bar)
        beats = np.concatenate(
            [
                heard[0] - first * np.arange(before, 0, -1),
                heard,
                heard[-1] + last * np.arange(1, lines[-1] - before - len(heard) + 2),
            ]
        )
        beats[beats < AT_ONCE] = 0
        span = min(8, len(gaps))
        tempo = 60 * span / float(np.median(heard[span:] - heard[:-span]))
        return cls(beats, lines, beats_a_bar, tempo)

    @classmethod
    def unheard(cls, seconds: float) -> Self:
        bars = int(seconds / 2) + 1
        return cls(np.arange(4 * bars + 1) / 2, list(range(0, 4 * bars + 1, 4)), 4, None)

    @property
    def bars(self) -> list[tuple[int, int]]:
        """The first beat of each bar and of the next. A pick-up is a bar too."""
        return list(pairwise(sorted({0, *self.downbeats})))

    def position(self, time: float) -> float:
        """In beats."""
        return float(np.interp(time, self.beats, np.arange(len(self.beats))))


@dataclass(frozen=True)
class Sheet:
    pulse: Pulse
    melody: list[Note]
    chords: list[Held]
    """In order. A gap between two is a passage with no chord."""
    key: Key | None

    @property
    def written_key(self) -> Key:
        return self.key or Key(0)

    def summary(self) -> results.LeadSheet:
        held: dict[str, float] = defaultdict(float)
        for start, end, chord in self.chords:
            held[self.written_key.symbol(chord)] += end - start
        tempo = self.pulse.tempo
        return results.LeadSheet(
            key=str(self.key) if self.key else None,
            tempo_bpm=round(tempo, 1) if tempo else None,
            beats_a_bar=self.pulse.beats_a_bar if tempo else None,
            notes=len(self.melody),
            chords=sorted(held, key=lambda symbol: -held[symbol]),
        )
