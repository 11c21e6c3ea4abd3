"""Music whose notes or beats are known, in a half for tuning and a half for reporting."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pretty_midi
import soxr
from music21 import corpus

from pipelines import sound
from pipelines.analysis.leadsheet.sheet import Held, Note, Pulse, Sheet, Values
from pipelines.analysis.leadsheet.theory import QUALITIES, Chord, Key
from tests.pipelines.analysis.performance import RATE, perform
from tests.pipelines.analysis.tunes import DRUMS, Part, Tune, compose, moment, performed_pulse

SOUNDFONT = Path("/usr/share/sounds/sf2/TimGM6mb.sf2")
FRETS_ON_FIRE = Path("/usr/share/games/fretsonfire/data/songs")
CHORALE_PROGRAMS = (0, 19, 48, 24, 52)

Known = tuple[Sheet, Values, Values]
"""The truth, the vocals (silence if they cannot be had apart) and the rest."""


def synthetic(tuning: bool, sung: bool) -> Iterator[Known]:
    first = (0 if tuning else 1000) + (0 if sung else 500)
    for seed in range(first, first + (40 if sung else 16)):
        tune = compose(seed, sung=sung)
        yield tune.truth, *perform(tune, fluidsynth)


def chorales(tuning: bool) -> Iterator[Known]:
    """The twenty by Bach that music21 has analyses of, less those that do not fit the score."""
    for number in range(1 if tuning else 2, 21, 2):
        if tune := _chorale(number):
            yield tune.truth, *perform(tune, fluidsynth)


def recordings(tuning: bool) -> Iterator[Known]:
    """Real rock and metal, all in 4/4. Each game chart gives the tempo and the beats."""
    for chart in sorted(FRETS_ON_FIRE.glob(f"{'sectoid' if tuning else 'muldjord'}/*/notes.mid")):
        tracks = [_decode(chart.with_name(name)) for name in ("song.ogg", "guitar.ogg")]
        length = min(map(len, tracks))
        midi = pretty_midi.PrettyMIDI(str(chart))
        beats = midi.get_beats()
        pulse = Pulse(beats, list(range(0, len(beats), 4)), 4, 60 / np.median(np.diff(beats)))
        mix = (tracks[0][:length] + tracks[1][:length]) / 2
        yield Sheet(pulse, [], [], None), 0 * mix, mix


def fluidsynth(parts: list[Part], tune: Tune) -> Values:
    midi = pretty_midi.PrettyMIDI(resolution=960)
    draw = Random(tune.seed)
    for part in parts:
        player = pretty_midi.Instrument(max(0, part.program), is_drum=part.program == DRUMS)
        player.pitch_bends = [pretty_midi.PitchBend(round(tune.tuning * 4096), 0)]
        player.notes = [
            pretty_midi.Note(part.velocity + draw.randint(-10, 10), pitch, start, end)
            for start, end, pitch in part.notes
        ]
        midi.instruments.append(player)
    with TemporaryDirectory() as folder:
        score, raw = Path(folder, "band.mid"), Path(folder, "band.raw")
        midi.write(str(score))
        options = ["-niq", "-r", str(RATE), "-T", "raw", "-O", "float", "-F", str(raw)]
        subprocess.run(["fluidsynth", *options, SOUNDFONT, score], check=True, capture_output=True)
        mono = np.fromfile(raw, np.float32).reshape(-1, 2).mean(axis=1, dtype=float)
    length = int(tune.seconds * RATE)
    return np.pad(mono, (0, length))[:length]


def _decode(file: Path) -> Values:
    with sound.open_recording(file) as container:
        mono = np.concatenate([block.mean(axis=0) for block in sound.blocks(container)])
    return np.asarray(soxr.resample(mono, sound.RATE, RATE), float)


def _chorale(number: int) -> Tune | None:
    """The soprano is sung, and an instrument plays the three lower voices."""
    analysis: Any = corpus.parse(f"bach/choraleAnalyses/riemenschneider{number:03}.rntxt")
    bwv = corpus.chorales.ChoraleListRKBWV().byRiemenschneider[number]["bwv"]  # type: ignore[no-untyped-call]
    score: Any = corpus.parse(f"bach/bwv{bwv}")
    numerals = list(analysis.flatten().getElementsByClass("RomanNumeral"))
    if len(score.parts) != 4 or abs(analysis.highestTime - score.highestTime) > 1:
        return None

    draw = Random(number)
    meter = score["TimeSignature"].first().numerator
    bars = score.parts[0].getElementsByClass("Measure")
    downbeats = [int(bar.offset) for bar in bars if not bar.paddingLeft]
    pulse = performed_pulse(draw, draw.uniform(66, 100), meter, [int(score.highestTime)])
    pulse = Pulse(pulse.beats, downbeats, meter, pulse.tempo)

    def span(event: Any) -> tuple[float, float]:
        return moment(pulse, float(event.offset)), moment(
            pulse, float(event.offset + event.quarterLength)
        )

    voices = [
        [Note(*span(note), note.pitch.midi) for note in part.stripTies().flatten().notes]
        for part in score.parts
    ]
    qualities = {frozenset(quality.semitones): quality for quality in QUALITIES}
    chords = []
    for numeral in numerals:
        root = numeral.root().pitchClass
        steps = frozenset((pitch - root) % 12 for pitch in numeral.pitchClasses)
        if steps in qualities:
            chords.append(Held(*span(numeral), Chord(root, qualities[steps])))
    bass = {note.start: note.pitch % 12 for note in voices[-1]}
    if np.mean([bass[at] in chord.pitch_classes for at, _, chord in chords if at in bass]) < 0.8:
        return None
    key = Key(numerals[-1].key.tonic.pitchClass, numerals[-1].key.mode == "minor")
    program = draw.choice(CHORALE_PROGRAMS)
    band = [Part(program, voice, 80) for voice in voices[1:]]
    return Tune(number, Sheet(pulse, voices[0], chords, key), band)
