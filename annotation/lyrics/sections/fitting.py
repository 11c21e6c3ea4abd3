"""Fitting a section model to labelled songs. Only this module needs the `fit` extra."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from annotation.lyrics.sections.evidence import LONGEST_SECTION, Array, Evidence, observe
from annotation.lyrics.sections.lattice import (
    BEFORE_THE_SONG,
    Sums,
    first_sums,
    log_sum,
    next_sums,
)
from annotation.lyrics.sections.model import SectionModel
from annotation.lyrics.sections.network import Parameters, Scores, Tensor, layers, score
from annotation.lyrics.sections.variations import vary
from annotation.lyrics.structure import LABELS, Structure

_BATCH = 8
# Songs are padded to one of a few lengths, as each length is compiled separately.
_LENGTHS = (42, 60, 96)
_DROPOUT = 0.2


@dataclass(frozen=True)
class Recipe:
    passes: int = 22
    least_steps: int = 60
    rate: float = 5e-3


ANEW = Recipe()
ONWARD = Recipe(passes=6, rate=1e-3)


class _Example(NamedTuple):
    evidence: Evidence
    real: Array
    truth: Scores
    """One for each thing that the song's own division scores, zero for the rest."""


def fit(
    songs: Sequence[Structure],
    recipe: Recipe,
    start: SectionModel | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> SectionModel:
    """Fit one network from nothing, or go on with those of `start`. Every song needs a line."""
    networks = list(start.networks) if start else [_unfitted(songs[0])]
    states = [_OPTIMISER.init(network) for network in networks]
    steps = max(recipe.passes * len(songs) // _BATCH, recipe.least_steps)
    for step, batch in enumerate(islice(_batches(songs), steps)):
        progress(step, steps)
        rate = recipe.rate * min((step + 1) / min(60, steps / 10), 1 - step / steps)
        for n, network in enumerate(networks):
            gradient = _gradient(network, batch, step * len(networks) + n)
            networks[n], states[n] = _descend(network, states[n], gradient, rate)
    # Rounded now, so that the model that is judged is the one that is stored.
    return SectionModel.from_bytes(SectionModel.of(networks).to_bytes())


def _unfitted(song: Structure) -> dict[str, Array]:
    chance, parameters = np.random.default_rng(0), {}
    for name, (inputs, outputs, spread) in layers(observe([next(song.lines())])).items():
        parameters[name] = chance.normal(0, spread / inputs**0.5, (inputs, outputs)).astype("f")
        parameters[f"{name}.bias"] = np.zeros(outputs, "f")
    return parameters


def _batches(songs: Sequence[Structure]) -> Iterator[_Example]:
    """Fresh variations without end, so that memory does not grow with the number of songs."""
    chance = Random(0)
    waiting: dict[int, list[_Example]] = defaultdict(list)
    while True:
        for song in chance.sample(songs, len(songs)):
            example = _example(vary(song, chance))
            waiting[length := len(example.real)].append(example)
            if len(waiting[length]) == _BATCH:
                batch = jax.tree.map(lambda *parts: np.stack(parts), *waiting.pop(length))
                yield jax.device_put(batch)


def _example(song: Structure) -> _Example:
    lines = list(song.lines())[: _LENGTHS[-1]]
    n = len(lines)
    size = next(size for size in _LENGTHS if size >= n)
    truth = Scores(
        spans=np.zeros((size, LONGEST_SECTION, len(LABELS)), "f"),
        changes=np.zeros((size, len(LABELS), len(LABELS)), "f"),
        labels=np.zeros((size, len(LABELS)), "f"),
        openings=np.zeros(size, "f"),
    )
    at, before = 0, BEFORE_THE_SONG
    for section in song.sections:
        label, places = LABELS.index(section.label), np.arange(at, n)[: len(section.lines)]
        if not len(places):
            break
        for part in np.array_split(places, -(-len(places) // LONGEST_SECTION)):
            truth.spans[part[-1], len(part) - 1, label] = truth.changes[part[0], before, label] = 1
            truth.labels[part, label] = truth.openings[part[0]] = 1
            before = label
        at += len(places)
    seen, more, none = observe(lines), (0, size - n), (0, 0)
    padded = Evidence(
        np.pad(seen.lines, (more, none)),
        np.pad(seen.pairs, (more, more, none)),
        np.pad(seen.spans, (more, none, none)),
    )
    return _Example(padded, (np.arange(size) < n).astype("f"), truth)


def _loss(parameters: Parameters, example: _Example, key: Tensor) -> Tensor:
    """How unlikely the song's own division is, and how wrong each line's own opinion."""
    keys = iter(jax.random.split(key, 8))

    def drop(values: Tensor) -> Tensor:
        return (
            values * jax.random.bernoulli(next(keys), 1 - _DROPOUT, values.shape) / (1 - _DROPOUT)
        )

    def advance(sums: Sums, line: tuple[Tensor, Tensor]) -> tuple[Sums, Tensor]:
        sums = next_sums(sums, *line)
        return sums, sums[1]

    evidence, real, truth = example
    scores = score(parameters, evidence, real, drop)
    _, closed = jax.lax.scan(advance, first_sums(), (scores.spans, scores.changes))
    everything = log_sum(closed[real.sum().astype(int) - 1], -1)
    own = (scores.spans * truth.spans).sum() + (scores.changes * truth.changes).sum()
    opinions = optax.softmax_cross_entropy(scores.labels, truth.labels)
    opinions += optax.sigmoid_binary_cross_entropy(scores.openings, truth.openings)
    return everything - own + (opinions * real).sum() / 2


@jax.jit
@jax.grad
def _gradient(parameters: Parameters, batch: _Example, seed: int) -> Tensor:
    keys = jax.random.split(jax.random.key(seed), _BATCH)
    return jnp.sum(jax.vmap(_loss, (None, 0, 0))(parameters, batch, keys)) / 300


_OPTIMISER = optax.chain(
    optax.clip_by_global_norm(1), optax.scale_by_adam(b2=0.98), optax.add_decayed_weights(0.15)
)


@jax.jit
def _descend(parameters: Parameters, state: Tensor, gradient: Tensor, rate: float) -> Tensor:
    steps, state = _OPTIMISER.update(gradient, state, parameters)
    return jax.tree.map(lambda value, step: value - rate * step, parameters, steps), state
