"""One song as the stages see it: a private folder, which their files are written to as well."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

import numpy as np
import soxr

from annotation.lyrics.structure import Structure
from pipelines import sound
from pipelines.sound import RATE, Samples

Stem = Literal["vocals", "drums", "bass", "other", "accompaniment"]
STEMS: tuple[Stem, ...] = get_args(Stem)
_MIXDOWN = np.array([0.5, 0.5], np.float32)


@dataclass(frozen=True)
class Material:
    folder: Path
    seconds: float
    title: str = ""
    lyrics: Structure | None = None
    """None for an instrumental."""

    @property
    def recording(self) -> Path:
        return self.folder / "recording"

    def stem_file(self, stem: Stem) -> Path:
        return self.folder / f"{stem}.flac"

    def stereo(self, stem: Stem | None = None) -> Samples:
        """The mix or a stem at `RATE`, as [sample, channel].

        It is decoded once, into a file that is mapped, so a long song costs no more memory.
        """
        raw = self.folder / f".{stem or 'mix'}.f32"
        if not raw.exists():
            source = self.stem_file(stem) if stem else self.recording
            partial = raw.with_suffix(".part")
            with sound.open_recording(source) as container, partial.open("wb") as file:
                for block in sound.blocks(container):
                    file.write(np.stack(list(block), axis=1).data)
            partial.replace(raw)
        return np.memmap(raw, np.float32, "r").reshape(-1, 2)

    def mono(self, rate: int, stem: Stem | None = None) -> Samples:
        """The mix stands in for a stem that has not been separated."""
        stereo = self.stereo(stem if stem and self.stem_file(stem).exists() else None)
        mono = stereo @ _MIXDOWN
        left = stereo[:, 0]
        if mono @ mono < 0.01 * (left @ left):  # channels of opposite phase cancel out
            mono = np.array(left)
        return np.asarray(soxr.resample(mono, RATE, rate), np.float32)
