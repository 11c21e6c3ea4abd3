"""A lead sheet as MIDI that plays in time with the recording."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from mido import Message, MetaMessage, MidiFile, MidiTrack

from pipelines.analysis.leadsheet.sheet import Note, Pulse, Sheet

TICKS = 480
SIXTEENTH = TICKS // 4
FLUTE, PIANO = 73, 0
CHORD_OCTAVE = 48

Event = tuple[int, Message | MetaMessage]


class _Clock:
    """Beats are quarter notes. The time before the first is a bar of a few sixteenths."""

    def __init__(self, pulse: Pulse) -> None:
        first, second = pulse.beats[:2]
        self.lead_in = max(1, round(4 * first / (second - first))) if first else 0
        self.times = pulse.beats
        self.ticks = self.at_beat(0) + TICKS * np.arange(len(pulse.beats))
        if self.lead_in:
            self.times, self.ticks = np.append(0, self.times), np.append(0, self.ticks)

    def at_beat(self, beat: int) -> int:
        return self.lead_in * SIXTEENTH + beat * TICKS

    def at_time(self, seconds: float) -> int:
        return round(float(np.interp(seconds, self.times, self.ticks)))


def write_midi(sheet: Sheet, title: str, file: Path) -> None:
    clock = _Clock(sheet.pulse)
    symbols = [
        (clock.at_time(start), MetaMessage("text", text=sheet.written_key.symbol(chord)))
        for start, _, chord in sheet.chords
    ]
    voicings = [
        Note(start, end, CHORD_OCTAVE + chord.root + step)
        for start, end, chord in sheet.chords
        for step in chord.quality.semitones
    ]
    tracks = [
        _track(title, _conducting(sheet, clock)),
        _track("Melody", _playing(sheet.melody, clock, channel=0, program=FLUTE, velocity=96)),
        _track(
            "Chords", [*_playing(voicings, clock, channel=1, program=PIANO, velocity=60), *symbols]
        ),
    ]
    MidiFile(ticks_per_beat=TICKS, charset="utf-8", tracks=tracks).save(file)


def _conducting(sheet: Sheet, clock: _Clock) -> Iterable[Event]:
    if key := sheet.key:
        yield 0, MetaMessage("key_signature", key=key.tonic_name + "m" * key.minor)
    if clock.lead_in:
        yield 0, MetaMessage("time_signature", numerator=clock.lead_in, denominator=16)
    length = None
    for start, end in sheet.pulse.bars:
        if end - start != length:
            length = end - start
            yield clock.at_beat(start), MetaMessage("time_signature", numerator=length)
    tempi = np.diff(np.round(clock.times * 1e6)) * TICKS / np.diff(clock.ticks)
    for tick, tempo in zip(clock.ticks[:-1], tempi, strict=True):
        yield int(tick), MetaMessage("set_tempo", tempo=round(tempo))


def _playing(
    notes: list[Note], clock: _Clock, channel: int, program: int, velocity: int
) -> Iterable[Event]:
    yield 0, Message("program_change", channel=channel, program=program)
    for start, end, pitch in notes:
        on, off = clock.at_time(start), clock.at_time(end)
        yield on, Message("note_on", channel=channel, note=pitch, velocity=velocity)
        yield off, Message("note_off", channel=channel, note=pitch)


def _track(name: str, events: Iterable[Event]) -> MidiTrack:
    """Events at one tick keep their order, so a note ends before the next of its pitch begins."""
    track, now = MidiTrack([MetaMessage("track_name", name=name)]), 0
    for tick, message in sorted(events, key=lambda event: event[0]):
        message.time, now = tick - now, tick
        track.append(message)
    return track
