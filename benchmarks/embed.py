"""Embedding beside plain transformers, with MERT-v1-95M's architecture at its released size."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
import transformers
from transformers import HubertConfig, HubertModel, Wav2Vec2FeatureExtractor

from benchmarks import race


def measure(
    seconds: float = race.SECONDS,
    music: Path = race.MUSIC,
    model: Path | None = None,
    stock_batch: int = 1,
) -> race.Figures:
    """`model` is a folder. The stock program's output is the reference in full precision."""
    with TemporaryDirectory() as scratch:
        songs = race.Race.prepare(Path(scratch), seconds, music)
        weights = model or save_random_model(songs.folder / "random")
        stock = ["-m", "benchmarks.stock_mert", weights, songs.device, stock_batch]
        figures, results = songs.run("embed", weights, stock)
        wanted = np.stack([np.load(file.with_suffix(".npy")) for file in songs.recordings])
    wanted /= np.linalg.norm(wanted, axis=1, keepdims=True)
    errors = np.linalg.norm(wanted - [result["vector"] for result in results], axis=1)
    apart = np.linalg.norm(wanted[:, None] - wanted, axis=2)[np.triu_indices(len(wanted), 1)]
    return figures | {
        "weights": str(model or "random, at the released size"),
        "stock_batch": stock_batch,
        "worst_distance_from_fp32": float(errors.max()),
        "least_distance_between_songs": float(apart.min()),
    }


def save_random_model(folder: Path) -> Path:
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    HubertModel(HubertConfig()).save_pretrained(folder)
    Wav2Vec2FeatureExtractor(sampling_rate=24_000).save_pretrained(folder)
    return folder


if __name__ == "__main__":
    parser = race.options(__doc__)
    parser.add_argument("--stock-batch", type=int, default=1, help="windows in a stock pass")
    race.report(measure, parser)
