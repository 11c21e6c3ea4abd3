"""Grouping songs by their vectors, so that later songs can join and earlier ones never move.

Every distance here is a squared Euclidean one.
"""

import warnings
from math import ceil, sqrt

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import pairwise_distances_argmin

Vectors = NDArray[np.float32]
Labels = NDArray[np.intp]

MOST_CLUSTERS = 1000
SONGS_A_CLUSTER = 28
FEWEST_FOUNDERS = 4  # uncovered songs for each new cluster
ROUNDING = 1e-6  # unit vectors this near each other are the same
# k-means runs on this many principal components. Centres and membership use the whole vector.
COMPONENTS = 96
CHUNK = 2048


def cluster_count(songs: int) -> int:
    return min(MOST_CLUSTERS, max(round(sqrt(songs / 2)), songs // SONGS_A_CLUSTER))


def nearest(vectors: Vectors, centres: Vectors) -> tuple[Labels, Vectors]:
    """Each vector's nearest centre, and its distance from it."""
    labels, distances = np.empty(len(vectors), np.intp), np.empty(len(vectors), np.float32)
    for start in range(0, len(vectors), CHUNK):
        part = slice(start, start + CHUNK)
        labels[part] = pairwise_distances_argmin(vectors[part], centres)
        distances[part] = np.square(vectors[part] - centres[labels[part]]).sum(1)
    return labels, distances


def join(
    vectors: Vectors, centres: Vectors, room: int, reach: float
) -> tuple[Vectors, Labels, Vectors]:
    """Place new songs, founding up to `room` clusters for those beyond `reach` of every centre.

    Returns the old centres followed by the new, and what `nearest` makes of them.
    """
    if not len(centres):
        grown = _found(vectors, np.ones(len(vectors), np.float32), room)
    else:
        labels, distances = nearest(vectors, centres)
        uncovered = distances > reach + ROUNDING
        if room <= 0 or not uncovered.any():
            return centres, labels, distances
        founded = _found(vectors[uncovered], distances[uncovered] - reach, room)
        grown = np.concatenate([centres, founded])
    labels, distances = nearest(vectors, grown)
    kept = np.union1d(np.arange(len(centres)), labels)
    return grown[kept], np.searchsorted(kept, labels), distances


def _found(vectors: Vectors, weights: Vectors, room: int) -> Vectors:
    """Weighted k-means, so that the songs that are covered worst draw the new centres."""
    count = min(room, ceil(len(vectors) / FEWEST_FOUNDERS))
    if count <= 1 or np.square(np.ptp(vectors, axis=0)).sum() <= ROUNDING:
        return np.stack([_centre(vectors, weights)])
    reduced = PCA(min(COMPONENTS, *vectors.shape), random_state=0).fit_transform(vectors)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # identical songs leave some empty
        labels = KMeans(count, max_iter=30, random_state=0).fit(reduced, None, weights).labels_
    groups = (labels == label for label in np.unique(labels))
    return np.stack([_centre(vectors[group], weights[group]) for group in groups])


def _centre(vectors: Vectors, weights: Vectors) -> Vectors:
    return np.asarray(weights @ vectors / weights.sum(), np.float32)


def interleave(labels: Labels, seed: int) -> NDArray[np.float64]:
    """Ranks from 0 to 1 that space each cluster's songs evenly, in no order of their own."""
    random = np.random.default_rng(seed)
    sizes = np.bincount(labels)
    order = np.lexsort((random.random(len(labels)), labels))
    places = np.empty(len(labels))
    places[order] = np.arange(len(labels)) - (sizes.cumsum() - sizes)[labels[order]]
    # Each cluster starts at its own moment, or all the small ones would come up together.
    return (places + random.random(len(sizes))[labels]) / sizes[labels]
