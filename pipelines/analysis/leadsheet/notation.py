"""From times to written rhythm: bars of notes and rests with values that can be read."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pipelines.analysis.leadsheet.sheet import Sheet
from pipelines.analysis.leadsheet.theory import Chord

BEAT = 12
"""Positions and lengths are in twelfths of a beat, which hold sixteenths and triplets."""
SIXTEENTH, TRIPLET, EIGHTH = 3, 4, 6
GRID_COSTS = {EIGHTH: 0.0, SIXTEENTH: 0.8, TRIPLET: 1.6}
"""A finer grid must bring a beat's notes this much nearer to where they were heard."""


class Written(NamedTuple):
    start: int
    end: int
    pitch: int | None
    """None for a rest."""


@dataclass(frozen=True)
class Symbol:
    """One note head or rest."""

    start: int
    length: int
    of: Written
    triplet: bool

    @property
    def end(self) -> int:
        return self.start + self.length


@dataclass(frozen=True)
class Bar:
    start: int
    end: int
    symbols: list[Symbol]
    chords: dict[int, Chord | None]
    """By the position of each change. None where the chords stop."""


def notate(sheet: Sheet) -> list[Bar]:
    """The bars from the first with a note or chord to the last. Rests fill out a pick-up."""
    pulse = sheet.pulse
    notes, triplets = _quantise(sheet)
    changes: dict[int, Chord | None] = {}
    for start, end, chord in sheet.chords:
        changes[SIXTEENTH * round(4 * pulse.position(start))] = chord
        changes.setdefault(SIXTEENTH * round(4 * pulse.position(end)), None)

    lines = [BEAT * beat for beat in (pulse.downbeats[0] - pulse.beats_a_bar, *pulse.downbeats)]
    used = [edge for note in notes for edge in note[:2]] + list(changes) or [0, 1]
    first = bisect_right(lines, min(used)) - 1
    lines = lines[first : max(first + 1, bisect_left(lines, max(used))) + 1]

    edges = sorted({lines[0], lines[-1], *(edge for note in notes for edge in note[:2])})
    pitches = {note.start: note.pitch for note in notes}
    line = [Written(start, end, pitches.get(start)) for start, end in pairwise(edges)]
    if changes:
        del changes[max(changes)]  # the end of the last chord needs no mark
    bars = []
    for start, end in pairwise(lines):
        within = line[bisect_right(edges, start) - 1 : bisect_left(edges, end)]
        symbols = [symbol for each in within for symbol in _split(each, start, end, triplets)]
        chords = {at: chord for at, chord in changes.items() if start <= at < end}
        bars.append(Bar(start, end, symbols, chords))
    return bars


def _quantise(sheet: Sheet) -> tuple[list[Written], set[int]]:
    """The melody on the grid, and the beats that are divided in three."""
    position = sheet.pulse.position
    heard = [(BEAT * position(s), BEAT * position(e), pitch) for s, e, pitch in sheet.melody]
    starts: dict[int, list[float]] = defaultdict(list)
    for start, _, _ in heard:
        starts[int((start + 1) // BEAT)].append(start)
    grids = defaultdict(lambda: EIGHTH, {beat: _grid(times) for beat, times in starts.items()})

    def snap(at: float) -> int:
        grid = grids[int((at + 1) // BEAT)]
        return grid * round(at / grid)

    # Of two notes on one place the longer stays.
    placed = {snap(s): (e, pitch) for s, e, pitch in sorted(heard, key=lambda n: n[1] - n[0])}
    last = BEAT * sheet.pulse.downbeats[-1]
    notes = []
    for at, following in pairwise(sorted({*placed, last})):
        end, pitch = placed[at]
        # A breath or a consonant before the next note is not a rest, and singers let go early.
        until = following if following - end < EIGHTH - 1 else snap(end + 1)
        notes.append(Written(at, min(following, max(until, at + grids[at // BEAT])), pitch))
    thirds = {edge // BEAT for note in notes for edge in note[:2] if edge % SIXTEENTH}
    return notes, thirds


def _grid(starts: list[float]) -> int:
    def cost(grid: int) -> float:
        places = [grid * round(start / grid) for start in starts]
        moved = sum(abs(place - start) for place, start in zip(places, starts, strict=True))
        return GRID_COSTS[grid] + moved + BEAT * (len(places) - len(set(places)))

    return min(GRID_COSTS, key=cost)


def _split(written: Written, bar: int, bar_end: int, triplets: set[int]) -> Iterator[Symbol]:
    """The part of a note or rest that is in one bar, in values that leave the beats plain."""
    at, end = max(written.start, bar), min(written.end, bar_end)
    while at < end:
        if triplet := at // BEAT in triplets:
            length = min(end - at, BEAT - at % BEAT)
        else:
            values = _values(at - bar, bar_end - bar, rest=written.pitch is None)
            length = next(value for value in values if _may_stop(at, at + value, end, triplets))
        yield Symbol(at, length, written, triplet)
        at += length


def _may_stop(start: int, stop: int, end: int, triplets: set[int]) -> bool:
    """Never inside a triplet. From off the beat, only the last value of a note crosses a beat."""
    if stop > end or (stop % BEAT and stop // BEAT in triplets):
        return False
    return start % BEAT == 0 or stop == end or start // BEAT == (stop - 1) // BEAT


def _values(offset: int, bar: int, rest: bool) -> tuple[int, ...]:
    """The lengths that may begin at a place in a bar, the longest first."""
    if offset % EIGHTH:
        return (9, 6, 3) if offset % BEAT == SIXTEENTH and not rest else (3,)
    if offset % BEAT:
        crosses_middle = bar == 4 * BEAT and offset == BEAT + EIGHTH
        return (6, 3) if rest or crosses_middle else (18, 12, 6, 3)
    if rest:
        return (*((bar,) if offset == 0 else ()), *((24,) if offset % 24 == 0 else ()), 12, 6, 3)
    if bar == 4 * BEAT and offset == BEAT:
        return (36, 24, 12, 9, 6, 3)
    return (48, 36, 24, 18, 12, 9, 6, 3)
