import pytest

pytest.importorskip("torch", reason="needs the extra ml: make install-all")

import json
import shutil
from fractions import Fraction

import demucs.separate
import numpy as np
import sphn
import torch
from demucs.api import Separator as Library
from demucs.hdemucs import HDemucs
from safetensors.torch import save_file

from pipelines import sound
from pipelines.analysis.material import STEMS
from pipelines.analysis.separation import Separator
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES, Unavailable
from pipelines.sound import RATE
from tests.pipelines.analysis.listening import DEVICES, ODD_SONGS, error, peaks_of, song_in, tune
from tests.pipelines.analysis.small_models import DEMUCS_SOURCES, save_demucs


@pytest.fixture(scope="module")
def random_model(tmp_path_factory):
    return save_demucs(tmp_path_factory.mktemp("demucs"), audible=False)


@pytest.fixture(scope="module")
def audible(tmp_path_factory):
    return separator(save_demucs(tmp_path_factory.mktemp("demucs")))


def separator(model, device="cpu", precision="fp32"):
    return Separator(Setup(separate_model=str(model), device=device, precision=precision))


def stems_of(engine, song, shrink=0):
    [result] = engine.run([song], shrink)
    return {stem: song.stereo(stem).T / result.gain for stem in STEMS}


def library_stems(folder, name, song):
    library = Library(name, folder, device="cpu", shifts=0)
    _, stems = library.separate_tensor(torch.tensor(song.stereo()).T)
    return {name: stem.numpy() for name, stem in stems.items()}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("seconds", [0.2, 1.7, 3, 4.1])
def test_stems_match_the_librarys(random_model, tmp_path, seconds, device):
    song = song_in(tmp_path, tune(seconds))
    wanted = library_stems(random_model, "small", song)
    wanted["accompaniment"] = wanted["drums"] + wanted["bass"] + wanted["other"]
    for stem, got in stems_of(separator(random_model, device), song).items():
        # 16-bit files limit the agreement; on a GPU, so do its TF32 convolutions.
        assert error(got, wanted[stem]) < (3e-4 if device == "cpu" else 3e-3), stem


def test_stems_match_the_demucs_commands(random_model, tmp_path):
    song = song_in(tmp_path, tune(2.5) / 8)
    wav = shutil.copy(song.recording, tmp_path / "song.wav")
    arguments = ["--shifts", 0, "-d", "cpu", "--repo", random_model, "-n", "small", "-o", tmp_path]
    demucs.separate.main([*map(str, arguments), "--float32", str(wav)])
    ours = stems_of(separator(random_model), song)
    for stem in DEMUCS_SOURCES:
        assert error(ours[stem], sphn.read(str(tmp_path / f"small/song/{stem}.wav"))[0]) < 2e-3


@pytest.mark.parametrize("device", DEVICES)
def test_reduced_precision_stays_close(random_model, tmp_path, device):
    song = song_in(tmp_path, tune(1.4))
    wanted = library_stems(random_model, "small", song)
    got = stems_of(separator(random_model, device, "bf16"), song)
    assert all(3e-4 < error(got[stem], wanted[stem]) < 0.03 for stem in wanted)


def test_a_bag_is_weighted_and_extra_sources_count_as_other(tmp_path):
    for seed, name in enumerate(("one", "two")):
        save_demucs(tmp_path, name, [*DEMUCS_SOURCES, "guitar"], seed, audible=False)
    (tmp_path / "bag.yaml").write_text("models: [one, two]\nweights: [[1,0,1,3,1], [0,1,1,1,2]]")
    song = song_in(tmp_path / "song", tune(1))
    wanted = library_stems(tmp_path, "bag", song)
    wanted["other"] += wanted.pop("guitar") - song.stereo().mean()  # each holds the song's offset
    got = stems_of(separator(tmp_path), song)
    assert all(error(got[stem], wanted[stem]) < 3e-4 for stem in wanted)


def test_an_older_architecture_runs_as_it_is(tmp_path):
    settings = {"sources": DEMUCS_SOURCES, "channels": 4, "segment": 1}
    state = HDemucs(**settings).state_dict()
    torch.save(
        {"klass": HDemucs, "args": (), "kwargs": settings, "state": state}, tmp_path / "h.th"
    )
    song = song_in(tmp_path / "song", tune(1))
    got = stems_of(separator(tmp_path / "h.th", precision="bf16"), song)["bass"]
    first_chunk = np.s_[:, : RATE * 3 // 4]
    assert error(got[first_chunk], library_stems(tmp_path, "h", song)["bass"][first_chunk]) < 2e-3


def test_a_name_is_fetched_from_the_hub_and_a_copy_of_the_hubs_folder_works_too(
    random_model, tmp_path, monkeypatch
):
    package = torch.load(random_model / "small.th", weights_only=False)
    segment = Fraction(package["kwargs"]["segment"])
    fraction = {"_type": "fraction", "numerator": segment.numerator, "denominator": 1}
    about = {"klass": "demucs.htdemucs.HTDemucs", "args": "[]"}
    about["kwargs"] = json.dumps(package["kwargs"] | {"segment": fraction})
    save_file(package["state"], tmp_path / "955717e8.safetensors", about)
    (tmp_path / "htdemucs.yaml").write_text("models: ['955717e8']")
    asked = set()
    monkeypatch.setattr(
        "huggingface_hub.hf_hub_download", lambda repo, file: asked.add(repo) or tmp_path / file
    )
    vocals = [
        stems_of(separator(model), song_in(tmp_path / str(index), tune(0.5)))["vocals"]
        for index, model in enumerate((random_model, "htdemucs", tmp_path))
    ]
    assert asked == {"adefossez/HTDemucs"}
    assert np.array_equal(vocals[0], vocals[1])
    assert np.array_equal(vocals[0], vocals[2])


def test_what_is_not_a_model_is_said_plainly(tmp_path):
    with pytest.raises(Unavailable, match=r"no such file.*CAIMAP_SEPARATE_MODEL"):
        separator(tmp_path / "absent")
    with pytest.raises(Unavailable, match="holds 0 matching models"):
        separator(tmp_path)
    with pytest.raises(Unavailable, match="does not split"):
        separator(save_demucs(tmp_path, sources=["vocals", "rest"]))
    (tmp_path / "small.th").write_text("<html>")
    with pytest.raises(Unavailable, match="could not be loaded"):
        separator(tmp_path)


@pytest.mark.parametrize("kind", ODD_SONGS)
def test_odd_songs_keep_their_sound_and_length(audible, tmp_path, kind):
    song = song_in(tmp_path, ODD_SONGS[kind])
    assert np.abs(stems_of(audible, song)["vocals"] - song.stereo().T).max() < 0.05


@pytest.mark.parametrize("shrink", [0, 1, 2])
def test_a_loud_song_is_turned_down_and_not_clipped(audible, tmp_path, shrink):
    song = song_in(tmp_path, np.sign(tune(2.2)))
    [result] = audible.run([song], shrink)
    assert result.gain < 1
    assert max(np.abs(song.stereo(stem)).max() for stem in STEMS) == pytest.approx(0.99, abs=1e-3)
    assert error(song.stereo("vocals") / result.gain, song.stereo()) < 0.05


def test_each_result_comes_with_its_files_whole_even_if_a_later_song_fails(
    audible, tmp_path, capfd
):
    songs = [song_in(tmp_path / str(index), tune(0.5 + index / 2, index)) for index in range(3)]
    songs[2].recording.write_text("<html>")
    results = audible.run(songs, 0)
    for song in songs[:2]:
        next(results)
        left = {file.name for file in song.folder.iterdir()}
        assert left == {"recording", ".mix.f32", *STAGES["separate"].files}
        assert error(song.stereo("vocals"), song.stereo()) < 0.05
        with sound.open_recording(song.folder / "vocals.m4a") as container:
            playable = np.concatenate(list(sound.blocks(container)), axis=1)
        assert playable.shape[1] / RATE == pytest.approx(song.seconds, abs=0.06)
    with pytest.raises(ValueError, match="Invalid data"):
        next(results)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("device", DEVICES)
def test_memory_does_not_grow_with_a_song_and_shrinks_when_asked(random_model, tmp_path, device):
    seconds = 4 if device == "cpu" else 240
    whole, less, least, longer = peaks_of(separator(random_model, device), tmp_path, seconds)
    assert longer < 1.02 * whole
    assert least < 0.7 * less < 0.49 * whole
