"""What the built-in transcriber hears."""

import pytest

pytest.importorskip("swift_f0", reason="needs the extra ml: make install-all")

from statistics import fmean

import numpy as np
from music21 import converter
from pretty_midi import PrettyMIDI

from pipelines.analysis.leadsheet.engine import Transcriber
from pipelines.analysis.leadsheet.listening import Listener
from pipelines.analysis.leadsheet.theory import Key
from pipelines.analysis.material import Material
from pipelines.analysis.results import LeadSheet
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES
from tests.pipelines.analysis.performance import RATE, perform, play, write_song, write_sound
from tests.pipelines.analysis.sheet_scores import score
from tests.pipelines.analysis.tunes import DRUMS, compose

TUNES = [
    compose(2001, 16, tempo=72, beats_a_bar=4, key=Key(3), drums=True),
    compose(2002, 12, tempo=112, beats_a_bar=3, key=Key(6, minor=True), drums=False),
    compose(2003, 12, tempo=150, beats_a_bar=4, key=Key(9), drums=True),
]
NOTHING = LeadSheet(key=None, tempo_bpm=None, beats_a_bar=None, notes=0, chords=[])

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(scope="module")
def takes():
    return [perform(tune) for tune in TUNES]


def summary_of(song):
    """The files must be readable, whatever was heard."""
    (summary,) = Transcriber(Setup()).run([song], 0)
    PrettyMIDI(str(song.folder / "leadsheet.mid"))
    assert converter.parse(song.folder / "leadsheet.musicxml", forceSource=True)["Measure"]
    return summary


def summary_of_sound(folder, sound):
    folder.mkdir(exist_ok=True)
    song = Material(folder, len(sound) / RATE)
    write_sound(song.recording, sound)
    return summary_of(song)


@pytest.mark.parametrize(
    ("stems", "notes", "chords"), [(True, 0.9, 0.85), (False, 0.55, 0.75)], ids=["stems", "mix"]
)
def test_it_hears_known_songs(tmp_path, takes, stems, notes, chords):
    scores = [
        score(tune.truth, Listener().transcribe(write_song(tmp_path / str(n), *take, stems)))
        for n, (tune, take) in enumerate(zip(TUNES, takes, strict=True))
    ]
    floors = {"note_f1": notes, "chords": chords, "key": 0.75, "beat_f": 0.9, "downbeat_f": 0.85}
    floors |= {"tempo": 1, "metre": 1}
    means = {name: fmean(each[name] for each in scores) for name in floors}
    assert all(means[name] >= floor for name, floor in floors.items()), means


def test_the_measures_fail_a_sheet_of_another_song():
    assert min(score(TUNES[0].truth, TUNES[0].truth).values()) == pytest.approx(1)
    assert max(score(TUNES[0].truth, TUNES[1].truth).values()) < 0.4


def test_a_batch_gives_each_song_its_summary_and_the_same_files_every_time(tmp_path, takes, capfd):
    songs = [write_song(tmp_path / str(n), *takes[take]) for n, take in enumerate((2, 1, 2))]
    first, waltz, again = Transcriber(Setup()).run(songs, 0)

    assert (first.key, first.beats_a_bar, waltz.beats_a_bar) == ("A major", 4, 3)
    assert first.tempo_bpm == pytest.approx(150, rel=0.04)
    assert first == again
    for name in STAGES["leadsheet"].files:
        assert (songs[0].folder / name).read_bytes() == (songs[2].folder / name).read_bytes()
    assert capfd.readouterr() == ("", "")


def test_an_instrumental_has_its_melody_taken_from_the_accompaniment(tmp_path):
    tune = compose(2004, 12, sung=False)
    _, band = perform(tune)
    song = write_song(tmp_path, 0 * band, band)
    write_sound(song.stem_file("vocals"), np.random.default_rng(0).normal(0, 0.001, len(band)))
    assert score(tune.truth, Listener().transcribe(song))["note_f1"] > 0.5


def test_what_leaks_into_the_vocals_of_an_introduction_is_not_melody(tmp_path, takes):
    vocals, band = takes[0]
    late = vocals * (np.arange(len(vocals)) > 8 * RATE)
    tone = 0.1 * np.sin(2 * np.pi * 330 * np.arange(len(band)) / RATE)
    sheet = Listener().transcribe(write_song(tmp_path, late, band + tone))
    assert sheet.melody[0].start == pytest.approx(8, abs=1)


def test_a_voice_alone_has_a_melody_and_no_chords(tmp_path, takes):
    vocals, _ = takes[2]
    sheet = Listener().transcribe(write_song(tmp_path, vocals, 0 * vocals))
    assert score(TUNES[2].truth, sheet)["note_f1"] > 0.9
    assert sheet.chords == []


def test_drums_alone_have_a_tempo_and_no_chords(tmp_path):
    kit = [part for part in TUNES[2].band if part.program == DRUMS]
    summary = summary_of_sound(tmp_path, 0.1 * play(kit, TUNES[2]))
    assert summary.tempo_bpm == pytest.approx(150, rel=0.04)
    assert summary.chords == []


def test_a_quiet_recording_in_opposite_phase_is_heard_like_any_other(tmp_path, takes):
    mix = sum(takes[2])
    usual = summary_of_sound(tmp_path / "usual", mix)
    odd = summary_of_sound(tmp_path / "odd", 0.05 * np.column_stack([mix, -mix]))
    assert usual.chords
    assert (odd.key, odd.tempo_bpm, odd.chords) == (usual.key, usual.tempo_bpm, usual.chords)


@pytest.mark.parametrize(("seconds", "noise"), [(5, 0), (0.2, 0), (0.01, 0.1), (8, 0.1)])
def test_silence_and_noise_give_an_empty_sheet(tmp_path, seconds, noise):
    sound = np.random.default_rng(0).normal(0, noise, int(seconds * RATE))
    assert summary_of_sound(tmp_path, sound) == NOTHING


@pytest.mark.parametrize(("seconds", "silence"), [(0.2, 0), (8, 0), (0.3, 12)])
def test_a_held_tone_is_one_note_with_no_tempo(tmp_path, seconds, silence):
    tone = 0.3 * np.sin(2 * np.pi * 440 * np.arange(int(seconds * RATE)) / RATE)
    summary = summary_of_sound(tmp_path, np.pad(tone, (silence * RATE, 0)))
    assert (summary.notes, summary.tempo_bpm, summary.chords) == (1, None, [])
