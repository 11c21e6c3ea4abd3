import pytest

pytest.importorskip("torch", reason="needs the extra ml: make install-all")

import torch

from benchmarks import embed, separate
from pipelines.analysis.embedding import Embedder
from pipelines.analysis.hardware import Hardware
from pipelines.analysis.separation import Separator
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Unavailable
from tests.pipelines.analysis.listening import gpu_memory, needs_gpu, peak_bytes, song_in, tune


@pytest.mark.parametrize(
    ("native", "precision", "dtype"),
    [
        (True, "auto", torch.bfloat16),
        (False, "auto", torch.float32),
        (True, "fp32", torch.float32),
        (False, "bf16", torch.bfloat16),
    ],
)
def test_precision_is_reduced_only_where_that_is_faster(monkeypatch, native, precision, dtype):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: native)
    assert Hardware.of(Setup(device="cpu", precision=precision)).dtype == dtype


@pytest.mark.parametrize("wrong", [{"device": "gpu"}, {"device": "cuda:99"}, {"precision": "half"}])
def test_a_setting_that_cannot_work_is_named(wrong):
    with pytest.raises(Unavailable, match=f"CAIMAP_{next(iter(wrong)).upper()} is"):
        Hardware.of(Setup(**wrong))


@needs_gpu
def test_a_gpu_is_used_when_there_is_one():
    assert Hardware.of(Setup()).device.type == "cuda"


@needs_gpu
@pytest.mark.parametrize("stage", ["embed", "separate"])
def test_a_song_that_runs_a_gpu_out_of_memory_fits_once_shrunk(tmp_path, stage):
    if stage == "embed":
        engine = Embedder(Setup(embed_model=str(embed.save_random_model(tmp_path / "mert"))))
    else:
        engine = Separator(Setup(separate_model=str(separate.save_random_model(tmp_path / "d.th"))))
    song = song_in(tmp_path, tune(240))
    with gpu_memory(spare=peak_bytes(engine, song) * 0.6):
        with pytest.raises(torch.OutOfMemoryError):
            list(engine.run([song], 0))
        assert len(list(engine.run([song], 1))) == 1
