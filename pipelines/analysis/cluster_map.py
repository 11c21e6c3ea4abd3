"""Laying clusters out as discs on a plane, with those that sound alike near each other.

A song takes an area of π, so a cluster's radius is the square root of its size.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree
from sklearn.manifold import TSNE

from pipelines.analysis.clustering import Labels, Vectors

Places = NDArray[np.float64]

MARGIN = 1.2  # around each disc
FILLED = 0.45  # of the map, before the discs push each other apart
SLACK = 0.2
SWELL = 1.001


def arrange(centres: Vectors, sizes: Labels) -> Places:
    if len(centres) == 1:
        return np.zeros((1, 2))
    tsne = TSNE(perplexity=min(30, len(centres) / 4), max_iter=500, random_state=0)
    places = tsne.fit_transform(centres).astype(np.float64)
    places -= places.mean(0)
    # An evenly filled circle's mean squared radius is half of its own squared.
    wanted = np.square(np.sqrt(sizes) + MARGIN).sum() / FILLED / 2
    return make_room(places * np.sqrt(wanted / np.square(places).sum(1).mean()), sizes)


def make_room(places: Places, sizes: Labels) -> Places:
    """Move discs apart until none overlaps another."""
    radii = np.sqrt(sizes) + MARGIN
    places = places + np.random.default_rng(0).normal(0, 1e-3, places.shape)  # none coincide
    while True:
        one, other = KDTree(places).query_pairs(2 * radii.max(), output_type="ndarray").T
        between = places[one] - places[other]
        gaps = np.hypot(*between.T)
        overlaps = np.maximum(radii[one] + radii[other] - gaps, 0)
        if not (overlaps > SLACK).any():
            return places
        pushes = between * (overlaps / gaps / 2)[:, None]
        np.add.at(places, one, pushes)
        np.add.at(places, other, -pushes)
        places *= SWELL  # so that a crowd in the middle cannot jostle for ever
