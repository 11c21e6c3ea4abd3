"""Tunes as sound: a synthetic singer, a plain band, and a song's folder with or without stems."""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soxr
from scipy import ndimage, signal

from pipelines.analysis.leadsheet.sheet import Values
from pipelines.analysis.leadsheet.spectra import hertz
from pipelines.analysis.material import Material
from pipelines.sound import RATE as FILE_RATE
from tests.pipelines.analysis.tunes import DRUMS, HAT, KICK, Part, Tune

RATE = 22_050
FORMANTS = ((750, 1200, 2600), (500, 1800, 2500), (320, 2200, 3000), (450, 850, 2600))
LEAK = 0.05
"""How much of each stem is left in the other."""

Band = Callable[[list[Part], Tune], Values]


def sing(tune: Tune) -> Values:
    """Vowels with glides, vibrato and faults of pitch. Most notes begin with a consonant."""
    draw = np.random.default_rng(tune.seed)
    time = np.arange(int(tune.seconds * RATE)) / RATE
    notes = tune.truth.melody
    starts = np.array([note.start for note in notes])
    current = np.maximum(0, np.searchsorted(starts, time) - 1)
    aimed = np.array([note.pitch for note in notes]) + draw.normal(tune.tuning, 0.12, len(notes))
    pitch = ndimage.uniform_filter1d(aimed[current], int(draw.uniform(0.03, 0.09) * RATE))
    depth = draw.uniform(0.1, 0.8) * np.clip((time - starts[current] - 0.1) / 0.25, 0, 1)
    pitch += depth * np.sin(2 * np.pi * draw.uniform(4.8, 6.5) * time)
    phase = np.cumsum(hertz(pitch)) / RATE
    breath = np.diff(draw.normal(0, 0.02, len(time) + 1))

    vowels, gate, hiss = np.zeros((3, len(time)))
    cycle = np.linspace(0, 1, 512)
    for index, note in enumerate(notes):
        span = slice(int(note.start * RATE), int(note.end * RATE))
        numbers = np.arange(1, int(5000 / hertz(aimed[index])))
        partials = numbers * hertz(aimed[index])
        formants = FORMANTS[draw.integers(len(FORMANTS))]
        gains = (0.3 + sum(1 / (1 + ((partials - f) / 110) ** 2) for f in formants)) / numbers
        shape = gains @ np.sin(2 * np.pi * np.outer(numbers, cycle)) / np.linalg.norm(gains)
        vowels[span], gate[span] = np.interp(phase[span] % 1, cycle, shape), draw.uniform(0.6, 1)
        if draw.random() < 0.7 or note.pitch == notes[index - 1].pitch:
            consonant = slice(max(0, span.start - int(draw.uniform(0.03, 0.07) * RATE)), span.start)
            gate[consonant] *= draw.uniform(0, 0.3)
            hiss[consonant] = draw.uniform(0, 4)
    return np.asarray(vowels * ndimage.uniform_filter1d(gate, 400) + breath * (hiss + gate / 2))


def play(parts: list[Part], tune: Tune) -> Values:
    """Decaying overtones and three drums, which need no synthesiser."""
    out = np.zeros(int(tune.seconds * RATE))
    noise = np.random.default_rng(tune.seed).normal(size=RATE // 5)
    for part in parts:
        for start, end, pitch in part.notes:
            time = np.arange(len(noise) if part.program == DRUMS else (end - start) * RATE) / RATE
            if part.program != DRUMS:
                turns = (2 * np.pi * hertz(pitch + tune.tuning) * time).astype(np.float32)
                tone = sum(np.sin(n * turns) / n**1.3 for n in range(1, 6)) * np.exp(-1.5 * time)
                tone *= np.clip(np.minimum(time, time[-1] - time) / 0.008, 0, 1)
            elif pitch == KICK:
                tone = 3 * np.sin(2 * np.pi * (50 * time - 2 * np.exp(-40 * time)))
                tone *= np.exp(-25 * time)
            elif pitch == HAT:
                tone = 0.3 * np.diff(noise, prepend=0) * np.exp(-80 * time)
            else:
                tone = (noise + 2 * np.sin(2 * np.pi * 190 * time)) * np.exp(-30 * time)
            at = int(start * RATE)
            out[at : at + len(tone)] += tone[: len(out) - at] * (part.velocity / 100) ** 2
    return out


def perform(tune: Tune, band: Band = play) -> tuple[Values, Values]:
    """The vocals and the accompaniment. The melody is within 3 dB of the band, in a small room."""
    draw = np.random.default_rng(tune.seed)
    backing = band(tune.band, tune)
    lead = sing(tune) if tune.lead is None else band([Part(tune.lead, tune.truth.melody, 95)], tune)
    room = 0.008 * draw.normal(size=RATE // 2) * np.exp(-np.linspace(0, 6, RATE // 2))
    room[0] = 1
    lead = signal.oaconvolve(lead, room)[: len(lead)]
    lead *= 0.06 * 10 ** (draw.uniform(-3, 3) / 20) / lead.std()
    backing *= 0.06 / backing.std()
    return (lead, backing) if tune.lead is None else (0 * lead, backing + lead)


def write_song(
    folder: Path, vocals: Values, accompaniment: Values, stems: bool = True, title: str = ""
) -> Material:
    folder.mkdir(parents=True, exist_ok=True)
    song = Material(folder, len(vocals) / RATE, title)
    write_sound(song.recording, vocals + accompaniment)
    if stems:
        write_sound(song.stem_file("vocals"), vocals + LEAK * accompaniment)
        write_sound(song.stem_file("accompaniment"), accompaniment + LEAK * vocals)
    return song


def write_sound(file: Path, sound: Values) -> None:
    """Mono, or [sample, channel]. It is WAV under any name: the decoder goes by content."""
    samples = soxr.resample(sound.astype(np.float32), RATE, FILE_RATE)
    with wave.open(str(file), "wb") as out:
        out.setparams((sound.ndim, 2, FILE_RATE, 0, "NONE", ""))
        out.writeframes((samples.clip(-1, 1) * 32_767).astype("<i2").tobytes())
