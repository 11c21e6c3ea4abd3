"""The built-in transcriber: which part of a song each thing is heard in."""

from swift_f0 import SwiftF0

from pipelines.analysis.leadsheet import harmony, spectra
from pipelines.analysis.leadsheet.melody import find_melody
from pipelines.analysis.leadsheet.rhythm import find_pulse
from pipelines.analysis.leadsheet.sheet import Note, Pulse, Sheet
from pipelines.analysis.leadsheet.spectra import RATE, Pitches
from pipelines.analysis.material import Material
from pipelines.sound import Samples

SILENCE = 1e-4
LEAK = 0.08
"""A stem this much weaker than the other holds only what the separation let through."""


class Listener:
    def __init__(self) -> None:
        self._detector = SwiftF0(spin=False)

    def transcribe(self, song: Material) -> Sheet:
        separated = song.stem_file("vocals").exists()
        band = song.mono(RATE, "accompaniment")
        voice = song.mono(RATE, "vocals") if separated else band
        band_level, voice_level = spectra.level(band), spectra.level(voice)
        if max(band_level, voice_level) < SILENCE:
            return Sheet(Pulse.unheard(song.seconds), [], [], None)
        accompanied = band_level > LEAK * voice_level
        sung = separated and voice_level > LEAK * band_level
        if not accompanied:
            band, band_level = voice, voice_level

        pitches = Pitches.of(band, band_level)
        melody = find_melody(self._detector, voice if sung else band, pitches.tuning, alone=sung)
        if sung:
            melody = [n for n in melody if _energy(voice, n) > LEAK**2 * _energy(band, n)]
        pulse = find_pulse(spectra.attacks(band, band_level), pitches, melody, len(band) / RATE)
        if not accompanied:
            return Sheet(pulse, melody, [], harmony.find_key([], melody))
        if sung:
            pitches = pitches.with_melody(melody)
        key = harmony.find_key(harmony.find_chords(pitches, pulse), melody)
        return Sheet(pulse, melody, harmony.find_chords(pitches, pulse, key) if key else [], key)


def _energy(sound: Samples, note: Note) -> float:
    during = sound[int(note.start * RATE) : int(note.end * RATE)]
    return float(during @ during)
