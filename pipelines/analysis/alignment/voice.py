"""A vocal track with its long silences cut short, and the way back to the song's clock."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pipelines.sound import Samples

RATE = 16_000
FRAME_MS = 10
_HOP = RATE * FRAME_MS // 1000
_QUIET_BELOW_LOUD = 10 ** (-35 / 20)
_LOUDEST_BACKGROUND = 10 ** (-15 / 20)
_ABOVE_FLOOR = 10 ** (9 / 20)
_INAUDIBLE = 10 ** (-70 / 20)
_PADDING_FRAMES = 30
_LEVEL = 4000
_NOISE = 4


@dataclass(frozen=True)
class Voice:
    """Interludes would skew the mean of the features, and would take time to search."""

    pcm: bytes
    starts: NDArray[np.int64]
    """When each frame that was kept starts in the song, in milliseconds."""
    audible: NDArray[np.int64]
    """The same for the frames that are not quiet."""

    @classmethod
    def of(cls, samples: Samples) -> Self:
        frames = samples[: len(samples) // _HOP * _HOP].reshape(-1, _HOP)
        levels = np.sqrt(np.einsum("ij,ij->i", frames, frames) / _HOP)
        sounding = levels[levels > _INAUDIBLE]
        if len(sounding) < 10:
            return cls(b"", np.zeros(0, np.int64), np.zeros(0, np.int64))
        loud = float(np.percentile(sounding, 98))
        background = min(_ABOVE_FLOOR * np.percentile(levels, 10), loud * _LOUDEST_BACKGROUND)
        audible = levels > max(loud * _QUIET_BELOW_LOUD, background, _INAUDIBLE)
        near = np.convolve(audible, np.ones(2 * _PADDING_FRAMES + 1))
        kept = near[_PADDING_FRAMES:-_PADDING_FRAMES] > 0
        wave = frames[kept] * np.float32(_LEVEL / loud)
        # No model has been trained on digital silence.
        wave += _NOISE * np.random.default_rng(0).standard_normal(wave.shape, np.float32)
        pcm = wave.clip(-32768, 32767, out=wave).astype(np.int16).tobytes()
        return cls(pcm, np.flatnonzero(kept) * FRAME_MS, np.flatnonzero(audible) * FRAME_MS)

    def frame(self, ms: int) -> int:
        return int(np.searchsorted(self.starts, ms))

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Frames as milliseconds. Of those that straddle a cut, the longest unbroken run."""
        starts = self.starts[start:end]
        run = max(np.split(starts, np.flatnonzero(np.diff(starts) > FRAME_MS) + 1), key=len)
        return int(run[0]), int(run[-1]) + FRAME_MS
