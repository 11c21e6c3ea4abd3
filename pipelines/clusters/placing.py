"""Giving each embedded song its cluster and its rank.

Clusters are written first, and songs then join the nearest in short batches, so a run that is
cut short and repeated puts every song in the same cluster.
"""

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from django.db import transaction
from django.db.models import Avg, Count, OuterRef, Subquery
from django.utils.translation import gettext as _

from annotation.locks import lock_campaign, lock_songs
from annotation.models import Assignment, Campaign, Cluster, Role, Song, Task
from annotation.models.work import NOBODY
from annotation.refusals import Refused
from annotation.tasks.eligibility import pool
from pipelines.analysis import cluster_map, clustering
from pipelines.analysis.clustering import Labels, Vectors
from pipelines.clusters import schedule
from pipelines.jobs import Progress

MOST_VECTORS = 30_000  # in memory at a time
BATCH = 100
PAUSE_SECONDS = 0.02  # SQLite has no queue of writers: the others need a gap to get in


def place_songs(campaign: Campaign, progress: Progress) -> int:
    """Returns how many songs joined a cluster."""
    if not (leading := schedule.leading(campaign)):
        return 0
    model, done = leading["model"], 0
    if campaign.clusters.exclude(model=model).exists():
        _dissolve(campaign)
    rows = schedule.embedded(campaign).filter(model=model, song__cluster=None)
    waiting = list(rows.order_by("song").values_list("song", flat=True))
    random.Random(0).shuffle(waiting)  # so that the first wave stands for them all
    for wave in _batches(waiting, MOST_VECTORS):
        songs, vectors = _read(campaign, model, sorted(wave))
        if not songs:
            continue
        clusters, labels, distances = _grow(campaign, model, vectors, leading["songs"])
        front = _front(campaign)
        ranks = front + (1 - front) * clustering.interleave(labels, seed=len(clusters) + done)
        for batch in _batches(range(len(songs)), BATCH):
            done += _join(
                campaign,
                {songs[n]: (clusters[labels[n]].pk, distances[n], ranks[n]) for n in batch},
            )
            progress(done, len(waiting))
    return done


def _batches(items: Sequence[int], size: int) -> Iterator[Sequence[int]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _read(campaign: Campaign, model: str, wanted: Sequence[int]) -> tuple[list[int], Vectors]:
    songs: list[int] = []
    vectors = np.empty((0, 0), np.float32)
    for batch in _batches(wanted, BATCH):
        rows = schedule.embedded(campaign).filter(model=model, song__in=batch).order_by("song")
        for song, result in rows.values_list("song", "result"):
            assert result
            if not songs:
                vectors = np.empty((len(wanted), len(result["vector"])), np.float32)
            _require_length(len(result["vector"]), vectors.shape[1])
            vectors[len(songs)] = result["vector"]
            songs.append(song)
    return songs, np.nan_to_num(vectors[: len(songs)], copy=False)


def _require_length(length: int, expected: int) -> None:
    if length != expected:
        message = _("Vectors of one model differ in length. Embed every song again.")
        raise Refused("vectors", message)


def _grow(
    campaign: Campaign, model: str, vectors: Vectors, total: int
) -> tuple[list[Cluster], Labels, Vectors]:
    """Found the clusters that these vectors call for, and make room for them on the map."""
    clusters = list(campaign.clusters.order_by("number"))
    before = {cluster.pk for cluster in clusters}
    members = campaign.songs.exclude(cluster=None)
    counts = dict(members.values_list("cluster").annotate(Count("pk")))
    old = np.array([np.frombuffer(cluster.centre, np.float32) for cluster in clusters])
    if clusters:
        _require_length(vectors.shape[1], old.shape[1])
    centres, labels, distances = clustering.join(
        vectors,
        old,
        room=clustering.cluster_count(total) - len(clusters),
        reach=members.aggregate(mean=Avg("cluster_distance"))["mean"] or 0,
    )
    sizes = np.bincount(labels, minlength=len(centres))
    sizes[: len(old)] += np.array([counts.get(cluster.pk, 0) for cluster in clusters], int)
    if len(centres) > len(old):
        places = cluster_map.arrange(centres, sizes)
    else:
        places = cluster_map.make_room(np.array([(c.x, c.y) for c in clusters]), sizes)
    clusters += [
        Cluster(campaign=campaign, number=n + 1, model=model, centre=centres[n].tobytes())
        for n in range(len(old), len(centres))
    ]
    for cluster, size, (x, y) in zip(clusters, sizes.tolist(), places.tolist(), strict=True):
        cluster.size, cluster.x, cluster.y = size, x, y
    with transaction.atomic():
        lock_campaign(campaign.pk)
        if before != set(campaign.clusters.values_list("pk", flat=True)):
            raise RuntimeError("Another run has changed the campaign's clusters.")
        _save(clusters[: len(old)], ["size", "x", "y"])
        Cluster.objects.bulk_create(clusters[len(old) :])
        Campaign.objects.filter(pk=campaign.pk).update(clustered=True)
    return clusters, labels, distances


def _front(campaign: Campaign) -> float:
    """How far people have come through the ranks. Latecomers are mixed into what is left."""
    fresh = pool(campaign.pk, "structure", Role.PROFESSIONAL).filter(barred=NOBODY)
    ranks = fresh.exclude(song__cluster=None).order_by("rank").values_list("rank", flat=True)
    return ranks.first() or 0


def _join(campaign: Campaign, places: dict[int, tuple[int, float, float]]) -> int:
    """`places` has a cluster, a distance and a rank by song."""
    with _holding(campaign, list(places)) as locked:
        songs = [song for song in locked if song.cluster_id is None]
        for song in songs:
            song.cluster_id, song.cluster_distance, song.rank = places[song.pk]
        _save(songs, ["cluster", "cluster_distance", "rank"])
        own = Song.objects.filter(pk=OuterRef("song"))
        untaken = Task.objects.filter(song__in=songs, state__in=Task.UNTAKEN)
        untaken.update(rank=Subquery(own.values("rank")))
        Assignment.objects.filter(song__in=songs).update(cluster=Subquery(own.values("cluster")))
    return len(songs)


def _dissolve(campaign: Campaign) -> None:
    """Songs keep their ranks until they are placed again."""
    campaign.clusters.update(model="")  # so that a run that is cut short is finished by the next
    members = campaign.songs.exclude(cluster=None)
    for batch in _batches(list(members.values_list("pk", flat=True)), BATCH):
        with _holding(campaign, batch):
            Song.objects.filter(pk__in=batch).update(cluster=None, cluster_distance=0)
            Assignment.objects.filter(song__in=batch).update(cluster=None)
    with transaction.atomic():
        lock_campaign(campaign.pk)
        campaign.clusters.all().delete()
        Campaign.objects.filter(pk=campaign.pk).update(clustered=False)


@contextmanager
def _holding(campaign: Campaign, songs: Sequence[int]) -> Iterator[list[Song]]:
    with transaction.atomic():
        lock_campaign(campaign.pk)
        yield lock_songs(songs)
    time.sleep(PAUSE_SECONDS)


def _save(rows: Sequence[Song] | Sequence[Cluster], fields: list[str]) -> None:
    """An upsert of rows that exist: `bulk_update` would hold the locks several times as long."""
    if rows:
        type(rows[0]).objects.bulk_create(
            rows,  # type: ignore[arg-type]
            update_conflicts=True,
            unique_fields=["pk"],
            update_fields=fields,
        )
