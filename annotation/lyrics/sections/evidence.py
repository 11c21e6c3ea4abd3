"""What the section model sees of a song: numbers about each line, pair of lines and span."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from annotation.lyrics.rhyme import DEFAULT_GROUPS, rhyme_group, rhyme_table
from annotation.lyrics.structure import Line

Array = NDArray[np.float32]

LONGEST_SECTION = 16
_SYLLABLE = re.compile(r"[aeiouyà-æè-ïò-öù-üаеёиоуыэюя]+|[\u2e80-\ud7ff\U00020000-\U0003ffff]")


class Evidence(NamedTuple):
    lines: Array
    """[line, feature]"""
    pairs: Array
    """[line, other line, feature]"""
    spans: Array
    """[last line, length - 1, feature]: each run of lines that could be a section."""


def observe(lines: Sequence[Line]) -> Evidence:
    """Measure one or more lines."""
    words = _Words(lines)
    clock = _Clock([line.start_ms for line in lines], words.syllables)
    shape = words.same_length * (0.3 + 0.7 * clock.same_duration if clock.known else 1)
    pairs = _pairs(words, clock, shape)
    return Evidence(
        _stack(_of_words(words) + _of_repeats(words, pairs) + _of_time(words, clock)),
        _stack(list(pairs.values())),
        _stack(_of_spans(words, clock, pairs)),
    )


class _Words:
    def __init__(self, lines: Sequence[Line]) -> None:
        spaced = [
            re.sub(r"[^\w\u2e80-\u2fdf]+", " ", unicodedata.normalize("NFKC", line.text).lower())
            for line in lines
        ]
        texts = [text.replace(" ", "") for text in spaced]
        self.syllables = _floats(
            [len(_SYLLABLE.findall(text)) or 1 + len(text) // 3 for text in spaced]
        )
        self.pauses = _floats([len(re.findall(r"[\u2e80-\u9fff] \w", text)) for text in spaced])
        self.variety = _floats(
            [len(set(text)) / max(len(text), 1) if not text.isascii() else 0.95 for text in texts]
        )
        # Unrelated lines of an alphabet share letters by chance, so they are compared by word.
        tokens = [re.findall(r"[^\s\u2e80-\ud7ff]+|\S", text) for text in spaced]
        self.same_text = process.cdist(tokens, tokens, scorer=fuzz.ratio, dtype=np.float32) / 100
        self.same_opening = _equal([tuple(line[:2]) for line in tokens])
        self.same_close = _equal([tuple(line[-2:]) for line in tokens])
        table = rhyme_table(DEFAULT_GROUPS)
        groups = [rhyme_group(line, table) for line in lines]
        self.same_rhyme = _equal(
            [text[-2:] if g is None else g for g, text in zip(groups, texts, strict=True)]
        )
        self.same_length = _closeness(self.syllables, 1.5)
        self.contained = _containment(tokens)


class _Clock:
    def __init__(self, starts: list[int | None], syllables: Array) -> None:
        n = len(starts)
        stamped = [i for i, start in enumerate(starts) if start is not None]
        self.known = len({starts[i] for i in stamped}) > max(n / 2, 1)
        seconds = [(starts[i] or 0) / 1000 for i in stamped]
        self.start = _floats(
            np.interp(range(n), stamped, seconds) if self.known else 4.0 * np.arange(n)
        )
        steps = np.diff(self.start).clip(0.1)
        self.period = float(np.median(steps)) if n > 1 else 4.0
        # Nothing says when the last line ends; a song's end is taken as a long rest.
        self.duration = _floats([*steps, 20 + 2 * self.period])
        self.pace = float(np.median(self.duration / syllables))
        self.rest = (self.duration > 2 * self.period + 4) & (self.duration > 9)
        self.sung = np.where(self.rest, np.float32(1.3 * self.period), self.duration)
        either_rests = self.rest[:, None] | self.rest
        self.same_duration = np.where(
            either_rests, np.float32(0.6), _closeness(np.log(self.duration), 0.15)
        )
        # A block is the lines between two instrumental passages.
        self.block: NDArray[np.intp] = np.cumsum(self.rest) - self.rest
        self.first = np.searchsorted(self.block, self.block)
        self.last = np.searchsorted(self.block, self.block, "right") - 1

    def onset_near(self, times: Array) -> Array:
        """How nearly a line starts at each of these times, from 0 to 1."""
        after = np.searchsorted(self.start, times).clip(0, len(self.start) - 1)
        before = (after - 1).clip(0)
        return _floats(
            np.exp(-np.minimum(abs(self.start[after] - times), abs(self.start[before] - times)) * 2)
        )


def _pairs(words: _Words, clock: _Clock, shape: Array) -> dict[str, Array]:
    at = np.arange(len(shape), dtype=np.float32)
    since = clock.start - clock.start[clock.first]
    until = clock.start[clock.last] - clock.start
    other_block = (clock.block[:, None] != clock.block) * clock.known
    repeat = ((words.same_text - 0.4) / 0.5).clip(0, 1)
    return {
        "text": words.same_text,
        "repeat": repeat,
        "contained": words.contained,
        "opening": words.same_opening,
        "close": words.same_close,
        "rhyme": words.same_rhyme,
        "length": words.same_length,
        "duration": clock.same_duration * clock.known,
        "shape": shape,
        "shape ahead": _along(shape, range(4)),
        "shape behind": _along(shape, range(-4, 0)),
        "text ahead": _along(words.same_text, range(1, 4)),
        "text behind": _along(words.same_text, range(-3, 0)),
        "into block": _closeness(since, 1.5) * other_block,
        "left of block": _closeness(until, 1.5) * other_block,
        "other block": other_block,
        "earlier": _floats(at[:, None] > at),
        "distance": np.log1p(abs(at[:, None] - at).clip(0, 60)) / 2,
    }


def _of_words(words: _Words) -> list[Array]:
    n = len(words.syllables)
    at = np.arange(n, dtype=np.float32)
    length = np.log(words.syllables)
    return [
        _floats(2 * (length - 2.2)),
        3 * (length - np.median(length)),
        2 * (length - _shifted(length, -1, length[0])),
        words.pauses.clip(0, 3),
        4 * (1 - words.variety),
        _floats(2 * at / n - 1),
        np.full_like(at, np.log(min(max(n, 8), 120) / 42)),
        np.full_like(at, np.median(length) - 2.2),
        np.exp(-at / 8),
        np.exp(-at[::-1] / 8),
        *(_floats(at == k) for k in (0, 2, 4, 8)),
        *(_floats(at[::-1] == k) for k in (0, 1, 3)),
        _floats(at % 2),
        _floats(at % 4 == 0),
        words.same_rhyme.mean(1),
    ]


def _of_repeats(words: _Words, pairs: dict[str, Array]) -> list[Array]:
    n = len(words.syllables)
    earlier = pairs["earlier"]
    repeat = pairs["repeat"] * (earlier + earlier.T)
    count = np.log1p(repeat.sum(1))
    found = [count, 2 * (count - count.mean()), count / max(count.max(), 0.1)]
    before, after = _along(repeat, [-1]), _along(repeat, [1])
    for side in (earlier, earlier.T):
        found += [
            np.log1p((repeat * side).sum(1)),
            (words.contained * side).max(1),
            (pairs["shape ahead"] * (1 - repeat) * side).max(1),
            (repeat * (1 - before) * side).max(1),
            (repeat * (1 - after) * side).max(1),
        ]
    found += [
        np.log1p((repeat * (1 - before) * _along(repeat, [1, 2])).sum(1)),
        np.log1p((repeat * (1 - after) * _along(repeat, [-1, -2])).sum(1)),
        np.log1p(pairs["opening"].sum(1) - 1),
        np.log1p(pairs["close"].sum(1) - 1),
        repeat[0],
        repeat[-1],
        pairs["shape ahead"][0],
        np.cumsum(count) / max(count.sum(), 0.1),
    ]
    for name in ("text", "rhyme", "shape", "opening"):
        for lag in (-4, -2, -1, 1, 2, 4):
            found.append(_cells(pairs[name], np.arange(n), np.arange(n) + lag))
    return found


def _of_time(words: _Words, clock: _Clock) -> list[Array]:
    at = np.arange(len(clock.start))
    duration = np.log(clock.duration / clock.period)
    pace = np.log(clock.sung / words.syllables / clock.pace)
    repeats = words.same_text > 0.8
    shortest = np.where(repeats, clock.duration, clock.duration[:, None]).min(1)
    longest = np.where(repeats, clock.duration, clock.duration[:, None]).max(1)
    nearby = np.median([_shifted(duration, k, 0) for k in (-3, -2, -1, 1, 2)], axis=0)
    ending = [
        duration,
        np.tanh(4 * duration),
        np.tanh(4 * (duration - nearby)),
        np.tanh(4 * (duration - _shifted(duration, -2, 0))),
        np.tanh((clock.duration - words.syllables * clock.pace) / 2),
        2 * pace,
        np.tanh((clock.duration - shortest) / 2),
        np.log(longest / clock.duration),
        clock.rest,
    ]
    since = clock.start - clock.start[clock.first]
    until = clock.start[clock.last] - clock.start + clock.period
    found = [
        np.ones(len(at)),
        np.full(len(at), 2 * np.log(clock.period / 3.7)),
        *ending,
        *(_shifted(_floats(feature), -1, 0) for feature in ending),
        clock.start.clip(0, 360) / 100 - 1.2,
        np.exp(-clock.start / 12),
        np.exp(-(clock.start[-1] - clock.start) / 20),
        *(np.exp(-seconds / scale) for seconds in (since, until) for scale in (10, 40)),
        since / (since + until),
        np.log((since + until) / 70),
        clock.block == 0,
        clock.block == 1,
        clock.block == clock.block[-1],
        (at - clock.first) % 2,
        (at - clock.first) % 4 == 0,
        (clock.last - at) % 4 == 3,
    ]
    return [_floats(feature) * clock.known for feature in found]


def _of_spans(words: _Words, clock: _Clock, pairs: dict[str, Array]) -> list[Array]:
    n = len(clock.start)
    last, extra = np.indices((n, LONGEST_SECTION))
    first = (last - extra).clip(0)
    length = last - first + 1

    def total(values: Array) -> Array:
        sums = np.concatenate([[0], np.cumsum(values)])
        return _floats(sums[last + 1] - sums[first])

    found = [np.log(total(words.syllables) / 36), np.log(length / 4)]
    for name in ("text", "shape", "rhyme"):
        sums = _diagonal_sums(pairs[name])
        half = length // 2
        found += [
            _diagonal_mean(sums, first, first + length, length),
            _diagonal_mean(sums, first, first - length, length),
            _diagonal_mean(sums, first, first + length - half, half),
            _diagonal_mean(sums, first, first + 1, length - 1),
        ]
    for name in ("text", "opening", "shape ahead"):
        found.append(_cells(pairs[name], first, last + 1))
    for name in ("text", "close", "rhyme"):
        found.append(_cells(pairs[name], first - 1, last))
    found.append(_cells(pairs["rhyme"], first, last))

    seconds = total(clock.sung)
    start = clock.start[first]
    octave = np.log2(seconds / clock.period)
    timing = [
        2 * np.log(seconds / 16),
        *(np.exp(-((np.log(seconds / usual) / 0.25) ** 2)) for usual in (8, 14, 20, 28)),
        np.cos(2 * np.pi * octave),
        np.exp(-4 * abs(octave - 2)),
        total(_floats(clock.rest)) > clock.rest[last],
        clock.onset_near(start + 2 * seconds),
        clock.onset_near(start - seconds),
        clock.onset_near(start + seconds / 2),
        np.tanh(np.log(clock.duration[last] * length / seconds) * 3),
    ]
    return [_floats(f) for f in found] + [_floats(f) * clock.known for f in timing]


def _floats(values: object) -> Array:
    return np.asarray(values, dtype=np.float32)


def _stack(features: list[Array]) -> Array:
    """Features side by side, bounded so that an odd song cannot drive the model to extremes."""
    return np.stack(features, axis=-1, dtype=np.float32).clip(-4, 4)


def _equal(keys: Sequence[object]) -> Array:
    seen: dict[object, int] = {}
    codes = np.array([seen.setdefault(key, len(seen)) for key in keys])
    return _floats(codes[:, None] == codes)


def _closeness(values: Array, scale: float) -> Array:
    return _floats(np.exp(-abs(values[:, None] - values) / scale))


def _containment(tokens: list[list[str]]) -> Array:
    """The share of a line's token pairs that another has, which survives other line breaks."""
    columns: dict[tuple[str, str], int] = {}
    held = [[columns.setdefault(pair, len(columns)) for pair in pairwise(line)] for line in tokens]
    holds = np.zeros((len(tokens), len(columns)), np.float32)
    for row, found in zip(holds, held, strict=True):
        row[found] = 1
    shared = holds @ holds.T
    return _floats(shared / shared.diagonal().clip(1)[:, None])


def _shifted(values: Array, by: int, fill: float) -> Array:
    """At each line, the value `by` lines later."""
    margin = np.full(abs(by), fill, np.float32)
    return np.concatenate([margin, values, margin])[abs(by) + by :][: len(values)]


def _cells(matrix: Array, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Array:
    """Look cells up, with zero for those off the edge."""
    n = len(matrix)
    inside = (np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < n)
    return _floats(matrix[rows % n, columns % n] * inside)


def _along(matrix: Array, steps: Sequence[int]) -> Array:
    """For each pair of lines, the mean likeness of the pairs that are `steps` further on."""
    n, margin = len(matrix), max(map(abs, steps))
    padded = np.zeros((n + 2 * margin, n + 2 * margin), np.float32)
    padded[margin:-margin, margin:-margin] = matrix
    return _floats(np.mean([padded[margin + k :, margin + k :][:n, :n] for k in steps], axis=0))


def _diagonal_sums(matrix: Array) -> Array:
    sums = np.zeros((len(matrix) + 1, len(matrix) + 1), np.float32)
    for i, row in enumerate(matrix):
        sums[i + 1, 1:] = sums[i, :-1] + row
    return sums


def _diagonal_mean(
    sums: Array, one: NDArray[np.intp], other: NDArray[np.intp], length: NDArray[np.intp]
) -> Array:
    """The mean likeness, line for line, of two runs; lines off the edge count as unlike."""
    skip = (-other).clip(0, length)
    keep = np.minimum(length, len(sums) - 1 - other).clip(skip)
    inside = _cells(sums, one + keep, other + keep) - _cells(sums, one + skip, other + skip)
    return _floats(inside / length.clip(1))
