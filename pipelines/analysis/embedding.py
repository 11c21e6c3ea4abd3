"""One vector a song, from MERT: the mean of all its layers over the whole song."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
import transformers
from transformers import HubertConfig, HubertModel, Wav2Vec2FeatureExtractor

from pipelines.analysis.hardware import Hardware
from pipelines.analysis.material import Material
from pipelines.analysis.results import Embedding
from pipelines.analysis.setup import Setup
from pipelines.analysis.weights import loading, require_whole
from pipelines.sound import Samples

WINDOW_SECONDS = 5  # the length of the clips that MERT was trained on
# Windows in one pass, by `shrink`.
CPU_BATCH = (4, 2, 1)
GPU_BATCH = (64, 8, 1)


def windows(mono: Samples, rate: int) -> list[Samples]:
    """Equal windows that cover a song. They overlap a little, because padding would be heard."""
    size = WINDOW_SECONDS * rate
    if len(mono) < size:
        return [np.resize(mono, size)]
    starts = np.linspace(0, len(mono) - size, -(-len(mono) // size)).astype(int)
    return [mono[start : start + size] for start in starts]


class Embedder:
    def __init__(self, setup: Setup) -> None:
        self.hardware = Hardware.of(setup)
        transformers.logging.disable_progress_bar()
        with loading(setup.embed_model, "CAIMAP_EMBED_MODEL"):
            self.extractor = Wav2Vec2FeatureExtractor.from_pretrained(setup.embed_model)
            self.model = _load(setup.embed_model).to(self.hardware.device, self.hardware.dtype)

    def run(self, songs: Sequence[Material], shrink: int) -> Iterator[Embedding]:
        batch = (CPU_BATCH if self.hardware.is_cpu else GPU_BATCH)[shrink]
        with ThreadPoolExecutor() as decoders:
            for song in decoders.map(self._windows, songs):
                total = torch.stack([self._hear(part) for part in song.split(batch)]).sum(0)
                yield Embedding(vector=torch.nn.functional.normalize(total, dim=0).tolist())

    def _windows(self, song: Material) -> torch.Tensor:
        rate = self.extractor.sampling_rate
        inputs = self.extractor(windows(song.mono(rate), rate), sampling_rate=rate)
        return torch.from_numpy(np.stack(inputs["input_values"]))

    @torch.inference_mode()
    def _hear(self, batch: torch.Tensor) -> torch.Tensor:
        batch = batch.to(self.hardware.device, self.hardware.dtype)
        layers = self.model(batch, output_hidden_states=True).hidden_states
        return torch.stack([layer.sum((0, 1), dtype=torch.float32) for layer in layers]).sum(0)


def _load(name: str) -> HubertModel:
    """MERT is HuBERT but for three options, so none of the code that comes with it is run."""
    settings, _ = HubertConfig.get_config_dict(name)
    for option in ("feature_extractor_cqt", "deepnorm", "attention_relax"):
        if (settings.get(option) or 0) > 0:
            raise ValueError(f"it uses {option}, which MERT-v1 and HuBERT do not")
    config = HubertConfig.from_dict(settings | {"mask_time_prob": 0.0, "mask_feature_prob": 0.0})
    model, report = HubertModel.from_pretrained(
        name, config=config, dtype=torch.float32, output_loading_info=True
    )
    require_whole(report["missing_keys"])
    return model
