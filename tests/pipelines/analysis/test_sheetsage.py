"""Sheet Sage itself needs Docker and its own models, so these run a stand-in."""

import pytest

pytest.importorskip("swift_f0", reason="needs the extra ml: make install-all")

import shlex

import numpy as np
from music21 import converter
from pretty_midi import PrettyMIDI

from pipelines.analysis.leadsheet.engine import Transcriber
from pipelines.analysis.leadsheet.sheetsage import SheetSageFailed
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Unavailable
from tests.pipelines.analysis.performance import RATE, write_song
from tests.pipelines.analysis.sheetsage_stand_in import BEATS, COMMAND, MELODY


@pytest.fixture
def song(tmp_path):
    silence = np.zeros(7 * RATE)
    return write_song(tmp_path / "a song; $(x)", silence, silence, stems=False, title="圆舞曲")


def transcribe(command, song):
    return next(Transcriber(Setup(sheetsage=command)).run([song], 0))


def test_its_output_becomes_the_same_two_files_and_summary(song):
    summary = transcribe(COMMAND, song)

    assert (summary.key, summary.beats_a_bar, summary.notes) == ("C minor", 3, 5)
    assert summary.tempo_bpm == pytest.approx(117, abs=1)
    assert summary.chords == ["Cm", "Bb7", "Eb"]
    midi = PrettyMIDI(str(song.folder / "leadsheet.mid"))
    played = [(note.start, note.end, note.pitch) for note in midi.instruments[0].notes]
    np.testing.assert_allclose(played, MELODY, atol=0.005)
    np.testing.assert_allclose(midi.get_downbeats()[-3:], BEATS[:-1:3], atol=0.005)
    score = converter.parse(song.folder / "leadsheet.musicxml", forceSource=True)
    written = [(note.name, note.quarterLength) for note in score["Note"]]
    assert written == [("G", 1), ("G", 2), ("F", 0.5), ("D", 0.5), ("D", 2), ("E-", 3)]
    left = {file.name for file in song.folder.iterdir()}
    assert left == {"recording", "leadsheet.mid", "leadsheet.musicxml"}


def test_a_song_too_slow_for_it_is_given_again_in_shorter_stretches(song):
    assert transcribe(f"{COMMAND} --act ballad", song).notes == 5


def test_a_run_that_hears_nothing_is_an_error(song):
    with pytest.raises(SheetSageFailed, match="neither notes nor chords"):
        transcribe(f"{COMMAND} --act deaf", song)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo 'CUDA out of memory' >&2; exit 3", "status 3. It said: CUDA out of memory"),
        ("echo 'no such image'", "wrote no output.midi. It said: no such image"),
        ("mkdir output/1; touch output/1/output.midi", "cannot be read: it is cut short"),
        ("mkdir output/1; cp song.flac output/1/output.midi", "cannot be read: MThd not found"),
    ],
)
def test_a_failed_run_names_its_cause(song, script, cause):
    with pytest.raises(SheetSageFailed, match=cause):
        transcribe(shlex.join(["sh", "-c", script]), song)
    assert [file.name for file in song.folder.iterdir()] == ["recording"]


@pytest.mark.parametrize("command", ["./no-sheetsage.sh -j", "'unclosed", " "])
def test_a_command_that_cannot_run_is_said_at_the_start(command):
    with pytest.raises(Unavailable, match="CAIMAP_SHEETSAGE"):
        Transcriber(Setup(sheetsage=command))
