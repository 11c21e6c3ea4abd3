"""Stems from Demucs. A song streams through the model, and is encoded while the next one does."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import numpy as np
import torch

from pipelines import sound
from pipelines.analysis.demucs_model import SOURCES, Demucs
from pipelines.analysis.hardware import Hardware
from pipelines.analysis.material import STEMS, Material
from pipelines.analysis.results import Separation
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES
from pipelines.analysis.weights import loading
from pipelines.sound import BLOCK, Samples

OVERLAP = 0.25
CEILING = 0.99
# By `shrink`: chunks in one pass, and their length as a share of the trained one.
CPU_PASS = ((1, 1.0), (1, 0.5), (1, 0.25))
GPU_PASS = ((8, 1.0), (1, 1.0), (1, 0.5))


@dataclass(frozen=True)
class Mix:
    """A song, with the level that Demucs expects to have been taken out of it."""

    stereo: Samples
    mean: float
    spread: float

    @classmethod
    def of(cls, song: Material) -> "Mix":
        stereo = song.stereo()
        total = squares = 0.0
        for start in range(0, len(stereo), BLOCK):
            left, right = stereo[start : start + BLOCK].T
            mono = (left.astype(np.float64) + right) / 2
            total, squares = total + mono.sum(), squares + np.square(mono).sum()
        mean = total / len(stereo)
        return cls(stereo, mean, max(squares / len(stereo) - mean**2, 0) ** 0.5 + 1e-8)

    def chunk(self, start: int, size: int) -> torch.Tensor:
        """As [channel, sample], with silence beyond the song's ends."""
        part = torch.tensor(self.stereo[max(start, 0) : start + size]).T
        before = max(-start, 0)
        after = size - before - part.shape[1]
        return torch.nn.functional.pad((part - self.mean) / self.spread, (before, after))


class Spool:
    """Keeps a song's stems on disk until their peak says how loud they can all be."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.sizes: list[int] = []
        self.peak = 0.0

    def add(self, stems: torch.Tensor) -> None:
        peak = float(torch.maximum(stems.abs().max(), stems[1:].sum(0).abs().max()))
        if not np.isfinite(peak):
            raise ValueError("Demucs gave samples that are not numbers.")
        self.peak = max(self.peak, peak)
        self.sizes.append(stems.numel())
        self.file.write(stems.contiguous().cpu().numpy().data)

    def encode(self, folder: Path, pool: ThreadPoolExecutor) -> "Encoding":
        self.file.flush()
        flat = np.split(
            np.memmap(self.file, np.float32, "r"), np.cumsum(self.sizes[:-1], dtype=int)
        )
        stretches = [stretch.reshape(len(SOURCES), 2, -1) for stretch in flat]
        gain = CEILING / max(self.peak, CEILING)
        files = [folder / name for name in STAGES["separate"].files]
        return Encoding(gain, [pool.submit(_encode, stretches, gain, file) for file in files])


def _encode(stretches: list[Samples], gain: float, file: Path) -> None:
    stem = STEMS.index(file.stem)
    with sound.writing(file) as write:
        for stems in stretches:
            write((stems[stem] if stem < len(SOURCES) else stems[1:].sum(0)) * gain)


@dataclass(frozen=True)
class Encoding:
    gain: float
    files: list[Future[None]]

    def is_done(self) -> bool:
        return all(file.done() for file in self.files)

    def result(self) -> Separation:
        for file in self.files:
            file.result()
        return Separation(gain=self.gain)


class Separator:
    def __init__(self, setup: Setup) -> None:
        self.hardware = Hardware.of(setup)
        with loading(setup.separate_model, "CAIMAP_SEPARATE_MODEL"):
            self.model = Demucs(setup.separate_model, self.hardware)

    def run(self, songs: Sequence[Material], shrink: int) -> Iterator[Separation]:
        waiting: deque[Encoding] = deque()
        with ThreadPoolExecutor() as pool, self.hardware.reusing_memory():
            try:
                for song, mix in zip(songs, pool.map(Mix.of, songs), strict=True):
                    with TemporaryFile(dir=song.folder) as file:
                        spool = Spool(file)
                        for stems in self.stems(mix, shrink):
                            spool.add(stems)
                            while waiting and waiting[0].is_done():
                                yield waiting[0].result()
                                waiting.popleft()
                        waiting.append(spool.encode(song.folder, pool))
            except Exception:
                # The songs before the one that failed keep their results.
                yield from map(Encoding.result, waiting)
                raise
            yield from map(Encoding.result, waiting)

    @torch.inference_mode()
    def stems(self, mix: Mix, shrink: int = 0) -> Iterator[torch.Tensor]:
        """Successive stretches as [source, channel, sample], cut and faded as Demucs does it."""
        batch, share = (CPU_PASS if self.hardware.is_cpu else GPU_PASS)[shrink]
        size, device = int(self.model.chunk * share), self.hardware.device
        stride, length = int((1 - OVERLAP) * size), len(mix.stereo)
        rising = torch.arange(1, size + 1, device=device)
        fade = torch.minimum(rising, rising.flip(0))
        spans = [min(size, length - start) for start in range(0, length, stride)]
        # A chunk that the song's end cuts short is heard in the middle of a whole one.
        starts = [index * stride - (size - span) // 2 for index, span in enumerate(spans)]
        tail = torch.zeros(len(SOURCES), 2, 0, device=device)
        for first in range(0, len(spans), batch):
            chunks = torch.stack([mix.chunk(at, size) for at in starts[first : first + batch]])
            for span, heard in zip(spans[first:], self.model(chunks.to(device)), strict=False):
                heard = heard.narrow(-1, (size - span) // 2, span)
                shared = tail.shape[-1]
                old, new = fade[stride : stride + shared], fade[:shared]
                heard[..., :shared].lerp_(tail, old / (old + new))
                tail = heard[..., stride:].clone()
                yield heard[..., :stride] * mix.spread + mix.mean
