"""The two files, as pretty_midi and music21 read them."""

import pytest

pytest.importorskip("swift_f0", reason="needs the extra ml: make install-all")

from itertools import accumulate, pairwise
from random import Random
from xml.etree import ElementTree

import mido
import numpy as np
from music21 import converter
from music21.key import Key as TheirKey
from pretty_midi import PrettyMIDI, key_number_to_key_name

from pipelines.analysis.leadsheet import theory
from pipelines.analysis.leadsheet.engine import write_files
from pipelines.analysis.leadsheet.sheet import Held, Note, Pulse, Sheet
from pipelines.analysis.leadsheet.theory import Chord, Key
from pipelines.analysis.material import Material
from tests.pipelines.analysis.tunes import compose

C_MAJOR = Key(0)


@pytest.fixture
def written(tmp_path):
    def write(sheet, title=""):
        write_files(sheet, Material(tmp_path, 0, title))
        score = converter.parse(tmp_path / "leadsheet.musicxml", forceSource=True)
        return PrettyMIDI(str(tmp_path / "leadsheet.mid")), score

    return write


def sheet_of(melody, chords=(), key=C_MAJOR, downbeats=(0, 4, 8)):
    """A beat lasts a second."""
    pulse = Pulse(np.arange(downbeats[-1] + 1.0), list(downbeats), 4, 60)
    return Sheet(pulse, [Note(*note) for note in melody], [Held(*held) for held in chords], key)


def rhythm(score):
    return [
        (note.name, float(note.quarterLength), note.tie and note.tie.type)
        for note in score.recurse().getElementsByClass(["Note", "Rest"])
    ]


@pytest.mark.parametrize("first_beat", [0.01, 0.05, 0.3, 1.9])
def test_the_midi_plays_in_time_with_a_recording_that_slows_down(written, first_beat):
    beats = first_beat + np.append(0, np.linspace(0.45, 0.7, 400).cumsum())
    pulse = Pulse.through(beats, list(range(1, 401, 3)), 3, beats[-1])
    melody = [Note(beat + 0.1, beat + 0.4, 60 + n % 12) for n, beat in enumerate(beats[:-1])]
    midi, _ = written(Sheet(pulse, melody[::20] + melody[-1:], [], Key(3, minor=True)))

    played = [(note.start, note.end, note.pitch) for note in midi.instruments[0].notes]
    np.testing.assert_allclose(played, melody[::20] + melody[-1:], atol=0.002)
    np.testing.assert_allclose(midi.get_downbeats()[-133:], beats[1:400:3], atol=0.002)
    assert midi.time_signature_changes[-1].numerator == 3
    assert key_number_to_key_name(midi.key_signature_changes[0].key_number) == "Eb minor"


def test_chords_are_played_and_named(written):
    chords = [(0, 2, Chord(3, theory.MAJOR)), (2, 4, Chord(0, theory.MINOR_SEVENTH))]
    midi, score = written(sheet_of([(0, 4, 67)], [*chords, (6, 8, chords[0][2])], Key(3)))

    assert [track.name for track in midi.instruments] == ["Melody", "Chords"]
    second = {
        note.pitch % 12 for note in midi.instruments[1].notes if (note.start, note.end) == (2, 4)
    }
    assert second == {0, 3, 7, 10}
    assert [event.text for event in midi.text_events] == ["Eb", "Cm7", "Eb"]
    symbols = [(symbol.offset, symbol.figure) for symbol in score.flatten()["ChordSymbol"]]
    assert symbols == [(0, "E-"), (2, "Cm7"), (4, "N.C."), (6, "E-")]


def test_loose_timing_is_written_plainly_with_ties_and_rests(written):
    _, score = written(sheet_of([(0.04, 0.9, 60), (1.45, 2.9, 62), (3.07, 4.93, 64)]))
    assert rhythm(score) == [
        *(("C", 1, None), ("rest", 0.5, None), ("D", 0.5, "start"), ("D", 1, "stop")),
        *(("E", 1, "start"), ("E", 1, "stop"), ("rest", 1, None), ("rest", 2, None)),
    ]


def test_triplets_and_sixteenths_are_told_apart(written):
    starts = [0, 0.34, 0.66, 1, 1.26, 1.5, 2, 2.74, 3, 4]
    _, score = written(sheet_of([(a, b, 67) for a, b in pairwise(starts)]))
    lengths = [length for _, length, _ in rhythm(score)]
    assert lengths == pytest.approx([1 / 3, 1 / 3, 1 / 3, 0.25, 0.25, 0.5, 0.75, 0.25, 1])


def test_a_short_bar_changes_the_time_signature_and_a_pick_up_is_filled_out(written):
    midi, score = written(sheet_of([(0, 11, 60)], downbeats=(1, 5, 7, 11)))
    assert [time.ratioString for time in score["TimeSignature"]] == ["4/4", "2/4", "4/4"]
    assert [bar.duration.quarterLength for bar in score["Measure"]] == [4, 4, 2, 4]
    assert list(midi.get_downbeats()) == [0, 1, 5, 7]


@pytest.mark.parametrize("minor", [False, True])
@pytest.mark.parametrize("tonic", range(12))
def test_every_scale_is_spelt_as_its_key_has_it(written, tmp_path, tonic, minor):
    key = Key(tonic, minor)
    theirs = TheirKey(key.tonic_name[0] + key.tonic_name[1:].replace("b", "-"), key.mode)
    scale = theirs.pitches
    _, score = written(sheet_of([(n, n + 1, p.midi) for n, p in enumerate(scale)], key=key))
    assert theirs.tonic.pitchClass == tonic
    assert score["KeySignature"].first().sharps == theirs.sharps
    assert [note.nameWithOctave for note in score["Note"]] == [p.nameWithOctave for p in scale]
    assert "<accidental" not in (tmp_path / "leadsheet.musicxml").read_text()


def test_a_foreign_note_is_spelt_by_its_chord_and_marked_once_a_bar(written, tmp_path):
    chords = [(0, 4, Chord(4, theory.DOMINANT)), (4, 8, Chord(5, theory.MINOR))]
    melody = [(0, 1, 68), (1, 2, 68), (2, 4, 67), (4, 8, 68)]
    _, score = written(sheet_of(melody, chords))
    assert [note.name for note in score["Note"]] == ["G#", "G#", "G", "A-"]
    notes = ElementTree.parse(tmp_path / "leadsheet.musicxml").iter("note")
    assert [note.findtext("accidental") for note in notes] == ["sharp", None, "natural", "flat"]


@pytest.mark.parametrize("seed", range(6))
def test_any_timing_fills_every_bar_with_values_that_add_up(written, tmp_path, seed):
    draw = Random(seed)
    edges = list(accumulate(draw.choice((0.1, 0.3, 1, 3)) * draw.random() for _ in range(120)))
    melody = [(edges[n], edges[n + 1], 60 + n % 11) for n in range(119) if draw.random() < 0.8]
    lines = list(accumulate([draw.choice((1, 2, 3, 4, 4, 4)) for _ in range(60)]))
    _, score = written(sheet_of(melody, downbeats=lines))

    for bar in score["Measure"]:
        assert bar.duration.quarterLength == bar.barDuration.quarterLength
    for note in score["Note"]:
        assert note.duration.linked, "its type and dots agree with its length"
    struck = [n for n in score.flatten()["Note"] if not n.tie or n.tie.type == "start"]
    pitches = iter(pitch for _, _, pitch in melody)
    assert all(note.pitch.midi in pitches for note in struck), "in their order"
    assert len(struck) > 0.7 * len(melody)


def test_a_composed_tune_is_written_as_it_was_composed(written):
    truth = compose(3, seconds=20, tempo=84).truth
    _, score = written(truth)
    notes = score.stripTies().flatten()["Note"]
    composed = [(round(4 * truth.pulse.position(s)) / 4, pitch) for s, _, pitch in truth.melody]
    assert [(note.offset, note.pitch.midi) for note in notes] == composed


def test_a_title_stays_text(written, tmp_path):
    _, score = written(sheet_of([(0, 1, 60)]), "河边的<b>灯</b> & 𠮷\x00\udcff祥")
    assert score.metadata.bestTitle == "河边的<b>灯</b> & 𠮷 祥"
    midi = mido.MidiFile(tmp_path / "leadsheet.mid", charset="utf-8")
    assert midi.tracks[0].name == "河边的<b>灯</b> & 𠮷 祥"
