"""Real MFA, on synthetic speech in a voice that its small model was not trained on."""

import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from praatio.textgrid import openTextgrid

from annotation.lyrics.structure import Structure
from pipelines import sound
from pipelines.analysis.alignment.engine import Aligner
from pipelines.analysis.material import Material
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Unavailable
from tests.pipelines.analysis import speech
from tests.pipelines.analysis.speech import RATE, lyrics_of, recite

pytestmark = pytest.mark.skipif(bool(speech.missing()), reason=speech.missing())

TEXTS = list(speech.LINES[:5])
UNSUNG = speech.LINES[7]
both_ways = pytest.mark.parametrize("timed", [True, False], ids=["timed", "untimed"])


@pytest.fixture(scope="module")
def setup():
    return replace(Setup.from_environment(), align_model=str(speech.trained_model()))


@pytest.fixture(scope="module")
def aligner(setup):
    return Aligner(setup)


@pytest.fixture(scope="module")
def recital(tmp_path_factory):
    """A long interlude comes before the fourth line."""
    return recite(tmp_path_factory.mktemp("recital"), TEXTS, pauses=(1.5, 0.4, 0.1, 20))


@pytest.fixture
def align(aligner, tmp_path):
    return lambda recital, lyrics=None: run(aligner, recital.material(tmp_path / "song", lyrics))


@pytest.fixture
def unpacked(setup, tmp_path):
    shutil.unpack_archive(setup.align_model, tmp_path / "unpacked")
    return tmp_path / "unpacked" / "model"


def run(aligner, song, shrink=0):
    """Every alignment has all the lines, in order and within the song."""
    [alignment] = aligner.run([song], shrink)
    wanted = song.lyrics.lines() if song.lyrics else ()
    assert [(a.id, a.text) for a in alignment.lines] == [(a.id, a.text) for a in wanted]
    times = [0]
    for line in alignment.lines:
        times.append(line.start_ms)
        for unit in line.units:
            assert line.text[unit.index :].startswith(unit.text)
            inner = [t for phone in unit.phones for t in (phone.start_ms, phone.end_ms)]
            times += [unit.start_ms, *inner, unit.end_ms]
        times.append(line.end_ms)
    assert times == sorted(times)
    assert times[-1] <= song.seconds * 1000
    assert len(read_textgrid(song).tiers) == 4
    return alignment


def read_textgrid(song, empty=False):
    return openTextgrid(str(song.folder / "alignment.TextGrid"), empty, reportingMode="error")


def starts(recital):
    return [line.start_ms for line in recital.lyrics.lines()]


def estimated(alignment):
    return [n for n, line in enumerate(alignment.lines) if line.estimated]


def assert_close(lines, times):
    found = [(unit.start_ms, unit.end_ms) for line in lines for unit in line.units]
    errors = np.abs(np.array(found) - np.concatenate(times))
    assert np.median(errors) <= 20
    assert np.percentile(errors, 90) <= 80
    assert errors.max() <= 500


@pytest.mark.parametrize(
    "stamps",
    [
        pytest.param(lambda true: true, id="timed"),
        pytest.param(lambda true: [t + 1200 * (-1) ** n for n, t in enumerate(true)], id="loose"),
        pytest.param(lambda true: [None] * 5, id="untimed"),
        pytest.param(lambda true: [None, true[1], None, None, true[4]], id="partly timed"),
        pytest.param(lambda true: [t + 8000 for t in true], id="another cut"),
        pytest.param(lambda true: [0] * 5, id="all zero"),
        pytest.param(lambda true: [true[0], 10**7, true[2], 5, true[4]], id="mistyped"),
    ],
)
def test_characters_are_found_where_they_are_spoken(align, recital, stamps):
    alignment = align(recital, recital.stamped(stamps(starts(recital))))
    assert estimated(alignment) == []
    assert_close(alignment.lines, recital.times)


def test_a_stamp_chooses_between_two_singings_of_a_line(align, tmp_path):
    thrice = recite(tmp_path, [TEXTS[0]] * 3, pauses=(3,))
    for start, times in zip(starts(thrice), thrice.times, strict=True):
        assert_close(align(thrice, lyrics_of(TEXTS[:1], [start])).lines, [times])


def test_the_vocal_stem_is_heard_and_not_the_mix(aligner, recital, tmp_path):
    song = recital.material(tmp_path)
    with (
        sound.open_recording(recital.file) as voice,
        sound.writing(song.stem_file("vocals")) as put,
    ):
        for block in sound.blocks(voice):
            put(block)
    speech.write_wav(song.recording, np.zeros(round(song.seconds * RATE)))
    assert_close(run(aligner, song).lines, recital.times)


def test_a_persons_reading_changes_the_phones(align, tmp_path):
    spoken = recite(tmp_path, [TEXTS[0], "把昨天写进一封长信"])
    corrected = spoken.lyrics.model_copy(deep=True)
    heard = []
    for reading in ("chang2", "zhang3"):
        corrected.sections[0].lines[1].pinyin[7] = reading
        heard.append([phone.phone for phone in align(spoken, corrected).lines[1].units[7].phones])
    assert heard == [["ʈʂʰ", "a˧˥", "ŋ"], ["ʈʂ", "a˨˩˦", "ŋ"]]


@both_ways
def test_unknown_words_are_reported_and_the_rest_still_aligns(align, tmp_path, timed):
    texts = [TEXTS[0], "我们 hello baby 慢慢走", "don't go tonight", TEXTS[3], TEXTS[4]]
    spoken = recite(tmp_path, texts)
    lyrics = spoken.stamped(starts(spoken) if timed else [None] * 5)
    lyrics.sections[0].lines[4].pinyin[3] = "blorf4"
    alignment = align(spoken, lyrics)
    lines = alignment.lines
    unknown = [[], ["hello", "baby"], ["don't", "go", "tonight"], [], ["后"]]
    assert [line.unknown for line in lines] == unknown
    assert estimated(alignment) == [1, 2, 4]
    assert [bool(unit.phones) for unit in lines[1].units] == [1, 1, 0, 0, 1, 1, 1]
    assert_close([lines[0], lines[3]], [spoken.times[0], spoken.times[3]])
    assert spoken.errors(alignment).max() < 700


@both_ways
def test_a_line_that_is_not_sung_is_an_estimate_between_its_neighbours(align, recital, timed):
    stamps = [*starts(recital)[:3], 20_000, *starts(recital)[3:]] if timed else [None] * 6
    alignment = align(recital, lyrics_of([*TEXTS[:3], UNSUNG, *TEXTS[3:]], stamps))
    assert estimated(alignment) == [3]
    guess = alignment.lines.pop(3)
    assert guess.unknown == []
    assert guess.end_ms - guess.start_ms > 1000
    assert guess.start_ms == 20_000 or not timed
    assert_close(alignment.lines, recital.times)


@both_ways
def test_singing_that_is_not_in_the_lyrics_is_passed_over(align, recital, timed):
    written = [0, 3, 4]
    stamps = [starts(recital)[n] if timed else None for n in written]
    alignment = align(recital, lyrics_of([TEXTS[n] for n in written], stamps))
    assert_close(alignment.lines, [recital.times[n] for n in written])


def test_another_songs_lyrics_are_all_estimates(align, recital):
    alignment = align(recital, lyrics_of(speech.random_lines(12, 99), [None] * 12))
    assert estimated(alignment) == list(range(12))


def test_alignments_at_once_give_what_they_give_alone(setup, aligner, recital, tmp_path):
    other = recite(tmp_path, [speech.LINES[5], "火车 baby 穿过田野", speech.LINES[7]])
    recitals = [recital, other, other]
    songs = [each.material(tmp_path / str(n)) for n, each in enumerate(recitals)]
    alone = [run(aligner, song) for song in songs]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(run, [aligner, aligner, Aligner(setup)], songs))
    assert together == alone
    assert [line.unknown for line in together[2].lines] == [[], ["baby"], []]


def test_the_textgrid_says_what_the_result_says(aligner, recital, tmp_path):
    texts = [f'"{TEXTS[0]}"，', "♪", f"𠮷{TEXTS[1][1:-1]} oh", *TEXTS[2:]]
    song = recital.material(tmp_path, lyrics_of(texts, [None] * 6))
    lines = [line for line in run(aligner, song).lines if line.units]
    units = [unit for line in lines for unit in line.units]
    assert [(unit.index, unit.text) for unit in lines[1].units[:2]] == [(0, "𠮷"), (1, "们")]
    wanted = {
        "lines": [(line, line.text) for line in lines],
        "characters": [(unit, unit.text) for unit in units],
        "phones": [(phone, phone.phone) for unit in units for phone in unit.phones],
        "estimates": [(lines[1], "estimated")],
    }
    assert {tier.name: list(map(tuple, tier.entries)) for tier in read_textgrid(song).tiers} == {
        name: [(span.start_ms / 1000, span.end_ms / 1000, label) for span, label in spans]
        for name, spans in wanted.items()
    }
    for tier in read_textgrid(song, empty=True).tiers:
        assert sum(end - start for start, end, _ in tier.entries) == pytest.approx(
            song.seconds, abs=0.002
        )


@both_ways
@pytest.mark.parametrize(
    ("seconds", "level"), [(10, 0), (0.2, 0), (0.2, 0.1), (0.005, 1), (5, 0.1)]
)
def test_silence_or_noise_of_any_length_gives_estimates(aligner, tmp_path, seconds, level, timed):
    lyrics = lyrics_of(TEXTS, range(0, 5000, 1000) if timed else [None] * 5)
    song = Material(tmp_path, seconds, lyrics=lyrics)
    speech.write_wav(song.recording, np.random.default_rng(0).normal(0, level, int(seconds * RATE)))
    assert estimated(run(aligner, song)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("lyrics", [None, Structure()])
def test_an_instrumental_has_no_lines(aligner, tmp_path, lyrics):
    assert run(aligner, Material(tmp_path, 3, lyrics=lyrics)).lines == []


def test_the_smallest_retry_still_aligns(aligner, recital, tmp_path):
    song = recital.material(tmp_path, recital.untimed())
    assert_close(run(aligner, song, shrink=2).lines, recital.times)


def test_a_model_is_used_with_or_without_speaker_adaptation(setup, align, recital, unpacked):
    adapted = align(recital)
    (unpacked / "final.alimdl").replace(unpacked / "final.mdl")
    meta = json.loads((unpacked / "meta.json").read_bytes())
    meta["features"]["uses_speaker_adaptation"] = False
    (unpacked / "meta.json").write_text(json.dumps(meta))
    aligner = Aligner(replace(setup, align_model=str(unpacked)))
    plain = run(aligner, recital.material(unpacked.parent / "song"))
    assert_close(plain.lines, recital.times)
    assert plain != adapted


def test_a_downloaded_model_is_found_by_name(setup, recital, tmp_path, monkeypatch):
    monkeypatch.setenv("MFA_ROOT_DIR", str(tmp_path / "root"))
    default = Setup(mfa=setup.mfa)
    with pytest.raises(Unavailable, match="mfa model download acoustic mandarin_mfa"):
        Aligner(default)
    folder = tmp_path / "root" / "pretrained_models" / "acoustic"
    folder.mkdir(parents=True)
    shutil.copy(setup.align_model, folder / "mandarin_mfa.zip")
    assert estimated(run(Aligner(default), recital.material(tmp_path / "song"))) == []
    assert list((tmp_path / "root").rglob("*.*")) == [folder / "mandarin_mfa.zip"]


@pytest.mark.parametrize(
    ("files", "old", "new", "message"),
    [
        (["meta.json", "phones.txt"], "ʈʂʰ", "ch", "lacks 1 of the phones .* ʈʂʰ"),
        (["meta.json"], '"use_pitch": true', '"use_pitch": false', "does not name the features"),
        (["meta.json"], '"frame_shift": 10', '"frame_shift": 5', "steps of 10 ms"),
    ],
)
def test_an_unfit_model_is_refused_at_the_start(setup, unpacked, files, old, new, message):
    for name in files:
        (unpacked / name).write_text(
            (unpacked / name).read_text("utf-8").replace(old, new), "utf-8"
        )
    with pytest.raises(Unavailable, match=message):
        Aligner(replace(setup, align_model=str(unpacked)))


def test_a_missing_program_or_a_file_that_is_no_model_is_said_plainly(setup, recital, tmp_path):
    with pytest.raises(Unavailable, match=r"micromamba create .* CAIMAP_MFA"):
        Aligner(replace(setup, mfa=str(tmp_path / "mfa")))
    with pytest.raises(Unavailable, match="not a zip file"):
        Aligner(replace(setup, align_model=str(recital.file)))


def test_the_model_stays_loaded_and_is_loaded_again_if_its_process_dies(aligner, align, recital):
    process = aligner.server.process
    first = align(recital)
    assert aligner.server.process is process
    process.kill()
    process.wait()
    assert align(recital) == first


def test_the_models_process_ends_when_its_parent_is_killed(setup):
    # The server alone keeps the pipe `held` open, so the pipe closes when the server ends.
    program = """if True:
        import functools, os, signal, subprocess, sys
        from pipelines.analysis.alignment.engine import Aligner, Setup
        held = os.dup(1)
        subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[held])
        aligner = Aligner(Setup(mfa=sys.argv[1], align_model=sys.argv[2]))
        os.kill(os.getpid(), signal.SIGKILL)
    """
    command = [sys.executable, "-c", program, setup.mfa, setup.align_model]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, stdout=subprocess.PIPE, env=environment, timeout=120)
    assert done.returncode == -signal.SIGKILL
