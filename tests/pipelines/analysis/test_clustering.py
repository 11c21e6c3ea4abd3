from itertools import combinations, product

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from pipelines.analysis import cluster_map
from pipelines.analysis.chance import clusters_met
from pipelines.analysis.clustering import cluster_count, interleave, join
from tests.corpus import styled

NONE = np.empty(0, np.float32)


def test_the_number_of_clusters_follows_the_campaign():
    songs = (1, 2, 20, 200, 2800, 28_000, 10**6)
    assert [cluster_count(n) for n in songs] == [1, 1, 3, 10, 100, 1000, 1000]


def test_styles_are_found():
    styles = [0] * 30 + [1] * 8 + [2] * 5
    centres, labels, _distances = join(styled(styles), NONE, room=3, reach=0)
    assert len(centres) == len(set(zip(styles, labels, strict=True))) == 3


def test_room_goes_to_what_the_old_clusters_do_not_cover():
    old, _labels, distances = join(styled([0, 1] * 20), NONE, room=2, reach=0)
    styles = np.array([0, 1] * 40 + [2, 3] * 5)
    centres, labels, _distances = join(styled(styles), old, room=2, reach=distances.mean())
    assert np.array_equal(centres[:2], old)
    assert np.array_equal(centres.argmax(1)[labels], styles)


def test_with_no_room_a_new_style_joins_the_nearest():
    old = styled([0, 1])
    centres, labels, _distances = join(styled([5] * 8) + old[1] / 2, old, room=0, reach=0)
    assert (len(centres), set(labels)) == (2, {1})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("different", "copies"), [(1, 1), (1, 50), (2, 25)])
def test_identical_vectors_share_one_cluster(different, copies):
    vectors = np.repeat(styled(range(different)), copies, axis=0)
    centres, labels, _distances = join(vectors, NONE, room=5, reach=0)
    assert np.bincount(labels).tolist() == [copies] * different
    assert len(join(vectors, centres, room=5, reach=0)[0]) == different


def test_any_stretch_of_the_ranks_has_each_cluster_in_proportion():
    labels = np.repeat([0, 1, 2], [60, 30, 10])
    ranks = interleave(labels, seed=1)
    for tenth in range(10):
        assert np.bincount(labels[(ranks * 10).astype(int) == tenth]).tolist() == [6, 3, 1]


@pytest.mark.parametrize("count", [2, 3, 60])
def test_no_disc_covers_another_and_like_clusters_are_neighbours(count):
    styles = np.arange(count) % 3
    sizes = np.random.default_rng(0).integers(1, 200, count)
    places = cluster_map.arrange(styled(styles), sizes)
    gaps = pdist(places)
    assert (gaps > [a + b for a, b in combinations(np.sqrt(sizes), 2)]).all()
    if count > 3:
        alike = pdist(styles[:, None]) == 0
        assert gaps[alike].mean() < gaps[~alike].mean() / 1.5


def test_chance_is_the_mean_over_every_possible_draw():
    songs, loads = [0, 0, 0, 1, 1, 2], [1, 3, 6]
    draws = product(*(combinations(songs, load) for load in loads))
    met = [sum(len(set(own)) for own in draw) for draw in draws]
    assert clusters_met([3, 2, 1], loads) == pytest.approx(np.mean(met))
