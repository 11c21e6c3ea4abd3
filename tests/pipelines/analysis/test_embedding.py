import pytest

pytest.importorskip("torch", reason="needs the extra ml: make install-all")

import numpy as np
import torch
from transformers import HubertModel, Wav2Vec2FeatureExtractor

from pipelines.analysis.embedding import Embedder, windows
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Unavailable
from tests.pipelines.analysis.listening import DEVICES, ODD_SONGS, error, peaks_of, song_in, tune
from tests.pipelines.analysis.small_models import save_mert

RATE = 24_000


@pytest.fixture(scope="module")
def mert(tmp_path_factory):
    return save_mert(tmp_path_factory.mktemp("mert"))


def embedder(model, device="cpu", precision="fp32"):
    return Embedder(Setup(embed_model=str(model), device=device, precision=precision))


def vectors(engine, *songs, shrink=0):
    return [result.vector for result in engine.run(songs, shrink)]


@torch.no_grad()
def plain_vector(folder, song):
    model = HubertModel.from_pretrained(folder)
    extractor = Wav2Vec2FeatureExtractor.from_pretrained(folder)
    total = 0
    for clip in windows(song.mono(RATE), RATE):
        inputs = extractor(clip, sampling_rate=RATE, return_tensors="pt")
        total += torch.cat(model(**inputs, output_hidden_states=True).hidden_states).mean((0, 1))
    return (total / total.norm()).numpy()


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    "variant",
    [{}, {"conv_bias": True, "do_stable_layer_norm": True}, {"feat_extract_norm": "layer"}],
    ids=str,
)
def test_the_vector_is_what_transformers_gives_window_by_window(tmp_path, variant, device):
    folder = save_mert(tmp_path / "mert", **variant)
    song = song_in(tmp_path, tune(22))
    wanted = plain_vector(folder, song)
    [full], [reduced] = (vectors(embedder(folder, device, each), song) for each in ("fp32", "bf16"))
    assert error(full, wanted) < (1e-5 if device == "cpu" else 1e-3)
    assert 1e-4 < error(reduced, wanted) < 0.02


@pytest.mark.parametrize("length", [50, 51, 100, 149, 18_000])
def test_equal_windows_cover_the_whole_song(length):
    cut = np.stack(windows(np.arange(length), rate=10))
    assert cut.shape == (np.ceil(length / 50), 50)
    assert set(cut.ravel()) == set(range(length))


def test_a_vector_does_not_depend_on_the_other_songs_or_on_shrinking(mert, tmp_path, capfd):
    capfd.readouterr()
    engine = embedder(mert)
    songs = [song_in(tmp_path / str(seed), tune(11 + seed, seed)) for seed in range(2)]
    together = vectors(engine, *songs)
    assert together == [vectors(engine, song)[0] for song in songs]
    assert error(*together) > 0.01
    assert error(vectors(engine, *songs, shrink=2), together) < 1e-5
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("kind", ODD_SONGS)
def test_odd_songs_have_a_vector_of_length_one(mert, tmp_path, kind):
    [vector] = vectors(embedder(mert), song_in(tmp_path, ODD_SONGS[kind]))
    assert np.linalg.norm(vector) == pytest.approx(1)


@pytest.mark.parametrize("device", DEVICES)
def test_memory_does_not_grow_with_a_song_and_shrinks_when_asked(mert, tmp_path, device):
    seconds = 20 if device == "cpu" else 240
    whole, less, least, longer = peaks_of(embedder(mert, device), tmp_path, seconds)
    assert longer < 1.02 * whole
    assert least < 0.7 * less < 0.49 * whole


def test_the_old_weight_norm_names_are_read(mert):
    saved = torch.load(mert / "pytorch_model.bin")
    gain, direction = (saved[f"encoder.pos_conv_embed.conv.weight_{part}"] for part in "gv")
    wanted = gain * direction / direction.norm(dim=(0, 1), keepdim=True)
    torch.testing.assert_close(embedder(mert).model.encoder.pos_conv_embed.conv.weight, wanted)


def test_a_checkpoint_that_lacks_a_weight_is_refused(tmp_path):
    file = save_mert(tmp_path) / "pytorch_model.bin"
    weights = torch.load(file)
    del weights["encoder.layer_norm.weight"]
    torch.save(weights, file)
    with pytest.raises(Unavailable, match=r"lacks 1 .*encoder\.layer_norm\.weight.*EMBED_MODEL"):
        embedder(tmp_path)


@pytest.mark.parametrize(
    "option", [{"feature_extractor_cqt": True}, {"deepnorm": True}, {"attention_relax": 32.0}]
)
def test_a_mert_that_is_not_hubert_is_refused(tmp_path, option):
    with pytest.raises(Unavailable, match=f"uses {next(iter(option))}"):
        embedder(save_mert(tmp_path, **option))
