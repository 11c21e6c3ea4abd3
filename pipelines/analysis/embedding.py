"""One vector a song, from MERT: the mean of all its layers over the whole song."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import torch
from transformers import HubertConfig, HubertModel, Wav2Vec2FeatureExtractor

from pipelines.analysis.hardware import Hardware
from pipelines.analysis.material import Material
from pipelines.analysis.mert_layers import quicken
from pipelines.analysis.results import Embedding
from pipelines.analysis.setup import Setup
from pipelines.analysis.weights import loading, pretrained
from pipelines.sound import Samples

WINDOW_SECONDS = 5  # the length of the clips that MERT was trained on
# Windows in one pass, by `shrink`.
CPU_BATCH = (4, 2, 1)
GPU_BATCH = (32, 8, 1)


def windows(mono: Samples, rate: int) -> list[Samples]:
    """Equal windows that cover a song. They overlap a little, because padding would be heard."""
    size = WINDOW_SECONDS * rate
    if len(mono) < size:
        return [np.resize(mono, size)]  # repeated to fill one
    starts = np.linspace(0, len(mono) - size, -(-len(mono) // size)).astype(int)
    return [mono[start : start + size] for start in starts]


class Embedder:
    def __init__(self, setup: Setup) -> None:
        self.hardware = Hardware.of(setup)
        with loading(setup.embed_model, "CAIMAP_EMBED_MODEL"):
            extractor = Wav2Vec2FeatureExtractor.from_pretrained(setup.embed_model)
            self.rate, self.normalises = extractor.sampling_rate, extractor.do_normalize
            self.model = _load(setup.embed_model)
            quicken(self.model, self.hardware)
            self.model.to(self.hardware.device)

    def run(self, songs: Sequence[Material], shrink: int) -> Iterator[Embedding]:
        batch = (CPU_BATCH if self.hardware.is_cpu else GPU_BATCH)[shrink]
        with ThreadPoolExecutor(torch.get_num_threads()) as pool, self.hardware.reusing_memory():
            for mono in pool.map(lambda song: song.mono(self.rate), songs):
                cut = windows(mono, self.rate)
                parts = [self._hear(cut[at : at + batch]) for at in range(0, len(cut), batch)]
                vector = torch.nn.functional.normalize(torch.stack(parts).sum(0), dim=0)
                if not vector.isfinite().all():
                    raise ValueError("MERT gave values that are not numbers.")
                yield Embedding(vector=vector.tolist())

    @torch.inference_mode()
    def _hear(self, batch: list[Samples]) -> torch.Tensor:
        heard = torch.from_numpy(np.stack(batch)).to(self.hardware.device)
        if self.normalises:
            heard = torch.nn.functional.layer_norm(heard, heard.shape[1:], eps=1e-7)
        layers = self.model(heard, output_hidden_states=True).hidden_states
        return torch.stack([layer.sum((0, 1), dtype=torch.float32) for layer in layers]).sum(0)


def _load(name: str) -> Any:
    """MERT is HuBERT but for three options, so none of the code that comes with it is run."""
    settings, _ = HubertConfig.get_config_dict(name)
    for option in ("feature_extractor_cqt", "deepnorm", "attention_relax"):
        if (settings.get(option) or 0) > 0:
            raise ValueError(f"it uses {option}, which MERT-v1 and HuBERT do not")
    config = HubertConfig.from_dict(settings | {"mask_time_prob": 0.0, "mask_feature_prob": 0.0})
    return pretrained(HubertModel, name, config=config, dtype=torch.float32)
