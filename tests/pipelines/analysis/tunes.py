"""Synthetic songs whose notes, chords, beats and key are known, each composed from a seed."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np

from pipelines.analysis.leadsheet import theory
from pipelines.analysis.leadsheet.sheet import Held, Note, Pulse, Sheet
from pipelines.analysis.leadsheet.theory import Chord, Key

DRUMS = -1
KICK, SNARE, HAT = 36, 38, 42
SCALES = {False: (0, 2, 4, 5, 7, 9, 11), True: (0, 2, 3, 5, 7, 8, 10)}
PHRASES = {
    False: (
        *("I V vi IV", "I vi IV V", "vi IV I V", "I IV V7 I", "IVmaj7 V iii vi", "ii7 V7 I I"),
        *("I III7 vi IV", "I bVII IV I", "IV iv I V", "I iii ii Vsus4", "vi7 II7 V I"),
    ),
    True: (
        *("i bVI bIII bVII", "i iv V7 i", "i bVII bVI V", "iv7 bVII bIII bVImaj7", "i v iv i"),
        *("bVI bVII i i", "i iidim V i", "i bIII IV bVI"),
    ),
}
# Each string is one beat in sixteenths: x is struck, - is held and . is silent.
SLOW_CELLS = ("x---", "x-x-", "x-x-", "x-xx", "x--x", "xxx-", "--x-", "----")
FAST_CELLS = ("x---", "x---", "x-x-", "x-x-", "--x-", "----", "----")
GROOVES = {
    4: (
        ("x.......x.......", "....x.......x..."),
        ("x.....x.x.......", "....x.......x..."),
        ("x...x...x...x...", "....x.......x..."),
        ("x..x....x.x.....", "....x.......x..x"),
        ("x.........x.....", "....x.......x..."),
        ("x.....x.........", "........x......."),
    ),
    3: (("x...........", "....x...x..."), ("x.....x.....", "........x...")),
}
COMPING = {
    4: (
        *("x---------------", "x---x---x---x---", "x-----x-----x---", "x---x-x---x-x-x-"),
        *("..x-..x-..x-..x-", "x-x-x-x-x-x-x-x-"),
    ),
    3: ("x-----------", "....x---x---", "x---x-x-x---", "x-x-x-x-x-x-"),
}
BASS_LINES = {
    4: ("x-------x-------", "x-----x-x-------", "x-x-x-x-x-x-x-x-", "x---x---x---x---"),
    3: ("x-----------", "x-------x---"),
}
CHORD_PROGRAMS = (0, 0, 4, 16, 24, 25, 27, 46, 48)
BASS_PROGRAMS = (0, 32, 33, 34, 38)
LEAD_PROGRAMS = (0, 11, 26, 40, 56, 65, 71, 73)


@dataclass(frozen=True)
class Part:
    program: int
    """In General MIDI, or `DRUMS`."""
    notes: list[Note]
    velocity: int


@dataclass(frozen=True)
class Tune:
    seed: int
    truth: Sheet
    band: list[Part]
    lead: int | None = None
    """The program that plays the melody, or None if it is sung."""
    tuning: float = 0

    @property
    def seconds(self) -> float:
        return float(self.truth.pulse.beats[-1]) + 0.5


def compose(
    seed: int,
    seconds: float = 30,
    tempo: float | None = None,
    beats_a_bar: int | None = None,
    key: Key | None = None,
    drums: bool | None = None,
    sung: bool = True,
) -> Tune:
    """Whatever is not given is drawn from the seed."""
    draw = Random(seed)
    tempo = tempo or 60 * 3 ** draw.random()
    meter = beats_a_bar or draw.choice((3, 4, 4, 4))
    key = key or Key(draw.randrange(12), draw.random() < 0.4)
    drums = draw.random() < 0.7 if drums is None else drums
    bars = max(4, round(seconds * tempo / 60 / meter))
    pulse = performed_pulse(draw, tempo, meter, list(range(0, bars * meter + 1, meter)))

    phrases = [phrase.split() for phrase in draw.sample(PHRASES[key.minor], 3)]
    numerals = [numeral for _ in range(bars) for numeral in draw.choice(phrases)]
    rates = (2, 4, 4) if tempo < 100 else (4, 4, 4, 8)
    beats_a_chord = draw.choice(rates) if meter == 4 else 3
    harmony = [_chord(numerals[beat // beats_a_chord], key) for beat in range(bars * meter)]
    if draw.random() < 0.7:
        harmony[-meter:] = [_chord("i" if key.minor else "I", key)] * meter

    def timed(notes: list[tuple[int, int, int]], slack: float) -> list[Note]:
        """From sixteenths to seconds, a little early or late."""
        starts = [moment(pulse, note[0] / 4) + draw.gauss(0, slack) for note in notes]
        return [
            Note(max(0, start), moment(pulse, end / 4), pitch)
            for start, (_, end, pitch) in zip(starts, notes, strict=True)
        ]

    band = [
        Part(program, timed(notes, 0.005), velocity)
        for program, notes, velocity in _arrange(draw, harmony, meter, tempo, drums)
    ]
    melody = timed(_melody(draw, harmony, meter, tempo, key, sung), 0.012)
    melody[:-1] = [a._replace(end=min(a.end, b.start)) for a, b in pairwise(melody)]
    chords = [
        Held(*span, chord) for span, chord in zip(pairwise(pulse.beats), harmony, strict=True)
    ]
    lead = None if sung else draw.choice(LEAD_PROGRAMS)
    return Tune(seed, Sheet(pulse, melody, chords, key), band, lead, draw.uniform(-0.3, 0.3))


def performed_pulse(draw: Random, tempo: float, meter: int, downbeats: list[int]) -> Pulse:
    """Half are played to a click. The others sway by up to 5%."""
    sway = draw.choice((0, draw.uniform(0.02, 0.05)))
    gaps = 60 / tempo * (1 + sway * np.sin(np.arange(downbeats[-1]) / draw.uniform(3, 8)))
    return Pulse(draw.uniform(0.1, 1.2) + np.append(0, gaps.cumsum()), downbeats, meter, tempo)


def moment(pulse: Pulse, beat: float) -> float:
    return float(np.interp(beat, np.arange(len(pulse.beats)), pulse.beats))


def _chord(numeral: str, key: Key) -> Chord:
    degree = numeral.lstrip("b").rstrip("7").removesuffix("maj")
    degree = degree.removesuffix("sus4").removesuffix("dim")
    root = SCALES[False][("i", "ii", "iii", "iv", "v", "vi", "vii").index(degree.lower())]
    suffix = numeral.partition(degree)[2]
    suffix = "m" + suffix if degree.islower() and suffix != "dim" else suffix
    quality = next(quality for quality in theory.QUALITIES if quality.suffix == suffix)
    return Chord((key.tonic + root - numeral.startswith("b")) % 12, quality)


def _strokes(pattern: str) -> list[tuple[int, int]]:
    return [
        (at, len(pattern) - len(pattern[at + 1 :].lstrip("-")))
        for at, mark in enumerate(pattern)
        if mark == "x"
    ]


def _arrange(
    draw: Random, harmony: list[Chord], meter: int, tempo: float, drums: bool
) -> list[tuple[int, list[tuple[int, int, int]], int]]:
    def played(bar: str) -> list[tuple[int, int, Chord]]:
        """A held note is struck again when the chord changes."""
        marks = list(bar * (len(harmony) // meter))
        for beat in range(1, len(harmony)):
            if harmony[beat] != harmony[beat - 1] and marks[4 * beat] == "-":
                marks[4 * beat] = "x"
        return [(start, end, harmony[start // 4]) for start, end in _strokes("".join(marks))]

    lowest = draw.randrange(50, 60)
    broken = draw.random() < 0.3
    comping = []
    for start, end, chord in played("x-" * 2 * meter if broken else draw.choice(COMPING[meter])):
        voicing = sorted(lowest + (pitch - lowest) % 12 for pitch in chord.pitch_classes)
        if broken:
            rings = max(end, (start // 8 + 1) * 8) if meter == 4 else end
            comping.append((start, rings, [*voicing, voicing[1]][start // 2 % 4]))
        else:
            comping += [(start, end, pitch) for pitch in voicing]
    bass = [
        (start, end, 33 + (draw.choice([chord.root] * 5 + chord.pitch_classes) - 33) % 12)
        for start, end, chord in played(draw.choice(BASS_LINES[meter]))
    ]
    parts = [(draw.choice(CHORD_PROGRAMS), comping, 75), (draw.choice(BASS_PROGRAMS), bass, 85)]
    if drums:
        hats = draw.choice(("x.x.", "xxxx") if tempo < 100 else ("x.x.", "x.x.", "x..."))
        kit = zip((*draw.choice(GROOVES[meter]), hats * meter), (KICK, SNARE, HAT), strict=True)
        for pattern, drum in kit:
            hits = [(start, end, drum) for start, end, _ in played(pattern)]
            parts.append((DRUMS, hits, 65 if drum == HAT else 95))
    return parts


def _melody(
    draw: Random, harmony: list[Chord], meter: int, tempo: float, key: Key, sung: bool
) -> list[tuple[int, int, int]]:
    """Two-bar phrases that move mostly by step, and meet the chord on the beat."""
    cells = SLOW_CELLS if tempo < 100 else FAST_CELLS
    rhythm = "...." * meter
    while len(rhythm) < 4 * len(harmony):
        body = "".join(draw.choices(cells, k=2 * meter - 3))
        rhythm += draw.choice(("x---", "..x-", "x-x-")) + body + "x---" + "--.."
    centre = pitch = draw.randrange(52, 72) if sung else draw.randrange(66, 78)
    scale = {(key.tonic + step) % 12 for step in SCALES[key.minor]}
    notes = []
    for start, end in _strokes(rhythm[: 4 * len(harmony)]):
        tones = set(harmony[start // 4].pitch_classes)
        clashes = {(tone + step) % 12 for tone in tones - scale for step in (-1, 1)}
        allowed = tones if start % 4 == 0 and draw.random() < 0.7 else tones | (scale - clashes)
        choices = [p for p in range(centre - 7, centre + 8) if p % 12 in allowed]
        pitch = draw.choices(choices, [1 / (1 + abs(abs(p - pitch) - 2)) ** 2 for p in choices])[0]
        notes.append((start, end, pitch))
    return notes
