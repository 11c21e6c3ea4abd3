"""What assigning songs at random would give."""

from collections.abc import Sequence

import numpy as np


def clusters_met(sizes: Sequence[int], loads: Sequence[int]) -> float:
    """The expected number of clusters met, summed over people who each draw `load` songs."""
    songs = sum(sizes)
    distinct, clusters = np.unique(sizes, return_counts=True)
    draws = np.arange(max(loads, default=0))
    met = 0.0
    for size, count in zip(distinct, clusters, strict=True):
        missed = np.cumprod(np.maximum(1 - size / np.maximum(songs - draws, 1), 0))
        met += count * (1 - missed[np.array(loads, int) - 1]).sum()
    return float(met)
