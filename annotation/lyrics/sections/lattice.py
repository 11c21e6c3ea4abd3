"""Sums over every division of a song into labelled sections (a semi-Markov random field)."""

import numpy as np

from annotation.lyrics.sections.evidence import LONGEST_SECTION, Array
from annotation.lyrics.sections.network import Tensor
from annotation.lyrics.structure import LABELS

# Finite, because infinity less infinity would spoil the gradients.
_IMPOSSIBLE = -1e5
BEFORE_THE_SONG = LABELS.index("ending")

Sums = tuple[Tensor, Tensor]
"""At one line, the log of the summed weight of the divisions that
- lead up to a section opened so many lines ago, [lines ago, label];
- close a section at this line, [label].
"""


def log_sum(values: Tensor, axis: int) -> Tensor:
    xp = values.__array_namespace__()
    top = values.max(axis, keepdims=True)
    return xp.log(xp.exp(values - top).sum(axis)) + top.squeeze(axis)


def first_sums(*batch: int) -> Sums:
    opened = np.full((*batch, LONGEST_SECTION, len(LABELS)), _IMPOSSIBLE, np.float32)
    closed = opened[..., 0, :].copy()
    closed[..., BEFORE_THE_SONG] = 0
    return opened, closed


def next_sums(sums: Sums, spans: Tensor, changes: Tensor) -> Sums:
    """Go on by one line, given that line's scores."""
    opened, closed = sums
    here = log_sum(closed[..., None] + changes, -2)
    opened = spans.__array_namespace__().concat([here[..., None, :], opened[..., :-1, :]], axis=-2)
    return opened, log_sum(opened + spans, -2)


def section_chances(spans: Array, changes: Array) -> Array:
    """The probability of each section, [last line, network, length - 1, label].

    The scores are laid out as in `Scores`, with an axis of networks after that of lines.
    """
    n, networks = spans.shape[:2]
    # Backwards, a section's first line is its last, and the change into it is the one out of it.
    last = (np.arange(n)[::-1, None] + np.arange(LONGEST_SECTION)).clip(max=n - 1)
    spans_back = spans[last, :, np.arange(LONGEST_SECTION)].swapaxes(1, 2)
    changes_back = np.concat([np.zeros_like(changes[:1]), changes[:0:-1].swapaxes(-1, -2)])
    both_spans = np.stack([spans, spans_back], axis=1, dtype=np.float64)
    both_changes = np.stack([changes, changes_back], axis=1, dtype=np.float64)

    sums, opened = first_sums(2, networks), np.empty_like(both_spans)
    for line in range(n):
        sums = next_sums(sums, both_spans[line], both_changes[line])
        opened[line] = sums[0]
    before, after = opened[:, 0], opened[::-1, 1, :, :1]
    everything = log_sum(sums[1][0], -1)[:, None, None]
    return np.asarray(np.exp(before + spans + after - everything), np.float32)
