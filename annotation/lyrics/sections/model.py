"""A fitted section model, and what it believes about a song."""

import hashlib
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import pairwise
from typing import Self

import numpy as np

from annotation.lyrics.sections.evidence import LONGEST_SECTION, Array, observe
from annotation.lyrics.sections.lattice import section_chances
from annotation.lyrics.sections.network import Parameters, score
from annotation.lyrics.structure import Line

NAME_PREFIX = "sections-"
# The work grows with the square of the lines, so a very long song is taken in overlapping parts.
_LONGEST_PART = 128


@dataclass(frozen=True)
class Beliefs:
    openings: Array
    """[line]: the probability that a section opens there."""
    labels: Array
    """[line, label]: the probability that the line is in such a section."""


@dataclass(frozen=True, eq=False)
class SectionModel:
    """A few networks fitted on different songs, whose probabilities are averaged."""

    parameters: dict[str, Array]
    """By layer, with the networks along the first axis."""

    @classmethod
    def of(cls, networks: Sequence[Parameters]) -> Self:
        return cls({name: np.stack([one[name] for one in networks]) for name in networks[0]})

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
            return cls({name: arrays[name].astype(np.float32) for name in arrays.files})

    def to_bytes(self) -> bytes:
        """An `.npz` file of plain half-precision arrays."""
        halves = {name: values.astype(np.float16) for name, values in self.parameters.items()}
        file = io.BytesIO()
        np.savez_compressed(file, allow_pickle=False, **halves)
        return file.getvalue()

    @cached_property
    def name(self) -> str:
        """Follows from the parameters, so that a suggestion says exactly what made it."""
        arrays = (self.parameters[name].astype("<f2") for name in sorted(self.parameters))
        return NAME_PREFIX + hashlib.sha256(b"".join(a.tobytes() for a in arrays)).hexdigest()[:8]

    @cached_property
    def networks(self) -> list[dict[str, Array]]:
        return [
            dict(zip(self.parameters, layers, strict=True))
            for layers in zip(*self.parameters.values(), strict=True)
        ]

    def believe(self, lines: Sequence[Line], hints: Array) -> Beliefs:
        """`hints` adds to the log odds of a section opening at each line."""
        edges = np.linspace(0, len(lines), math.ceil(len(lines) / _LONGEST_PART) + 1, dtype=int)
        openings, labels = [], []
        for start, end in pairwise(edges):
            seen = slice(max(start - LONGEST_SECTION, 0), end + LONGEST_SECTION)
            part = self._believe(lines[seen], hints[seen])
            kept = slice(start - seen.start, end - seen.start)
            openings.append(part.openings[kept])
            labels.append(part.labels[kept])
        return Beliefs(np.concat(openings), np.concat(labels))

    def _believe(self, lines: Sequence[Line], hints: Array) -> Beliefs:
        evidence, n = observe(lines), len(lines)
        scores = [score(network, evidence, np.ones(n, np.float32)) for network in self.networks]
        chances = section_chances(
            np.stack([s.spans for s in scores], axis=1),
            np.stack([s.changes + hints[:, None, None] for s in scores], axis=1),
        ).mean(1)
        # A line is in every section that ends so many lines on and is at least that long.
        reaching = chances[:, ::-1].cumsum(1)[:, ::-1]
        openings, labels = np.zeros(n, np.float32), np.zeros_like(chances[:, 0])
        for back in range(min(LONGEST_SECTION, n)):
            openings[: n - back] += chances[back:, back].sum(-1)
            labels[: n - back] += reaching[back:, back]
        return Beliefs(openings, labels)


@cache
def shipped_model() -> SectionModel:
    """Fitted on the MuChin release (Wang et al., IJCAI 2024)."""
    return SectionModel.from_bytes(files(__package__).joinpath("shipped.npz").read_bytes())
