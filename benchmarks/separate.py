"""Separation beside one `demucs --shifts 0` call, with HTDemucs at its released size."""

from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import sphn
import torch
from demucs.htdemucs import HTDemucs
from demucs.pretrained import SOURCES

from benchmarks import race
from benchmarks.resident import song_of
from pipelines.analysis.material import STEMS


def measure(
    seconds: float = race.SECONDS, music: Path = race.MUSIC, model: Path | None = None
) -> race.Figures:
    """`model` is a `.th` file. The stock program's output is the reference in full precision."""
    with TemporaryDirectory() as scratch:
        songs = race.Race.prepare(Path(scratch), seconds, music)
        weights = model or save_random_model(songs.folder / "random.th")
        name, out = weights.stem.rsplit("-", 1)[0], songs.folder / "stock"
        stock = ["-m", "demucs", "--shifts", 0, "--repo", weights.parent, "-n", name, "-o", out]
        figures, _ = songs.run("separate", weights, [*stock, "-d", songs.device])
        agreement = [
            _decibels(out / name / file.stem / f"{stem}.wav", song_of(file).stem_file(stem))
            for file in songs.recordings
            for stem in STEMS[:4]
        ]
    return figures | {
        "weights": str(model or "random, at the released size"),
        "median_db_above_error": float(np.median(agreement)),
        "worst_db_above_error": min(agreement),
    }


def save_random_model(file: Path) -> Path:
    torch.manual_seed(0)
    shape = {"bottom_channels": 512, "dconv_mode": 3, "segment": Fraction(39, 5)}
    state = HTDemucs(SOURCES, **shape).state_dict()
    for name, weight in state.items():
        if name.endswith(".scale"):  # These start near 0, which would hide their branches' error.
            weight.fill_(0.3)
    torch.save({"klass": HTDemucs, "args": (SOURCES,), "kwargs": shape, "state": state}, file)
    return file


def _decibels(stock: Path, ours: Path) -> float:
    """Scale is left out, because each side turns its stems down in its own way."""
    wanted, got = (sphn.read(str(file))[0].ravel().astype(np.float64) for file in (stock, ours))
    wanted *= (wanted @ got) / (wanted @ wanted)
    return float(20 * np.log10(np.linalg.norm(wanted) / np.linalg.norm(got - wanted)))


if __name__ == "__main__":
    race.report(measure, race.options(__doc__))
