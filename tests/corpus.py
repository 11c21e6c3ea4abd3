"""Synthetic vectors, and songs in bulk to carry them."""

from collections.abc import Sequence

import numpy as np
from django.db import transaction
from django.utils import timezone
from numpy.typing import NDArray

from annotation.models import Campaign, Lyrics, Song, Task
from annotation.tasks.opening import new_seats
from pipelines.models import Analysis

Vectors = NDArray[np.float32]


def styled(styles: Sequence[int], width: int = 24) -> Vectors:
    """A vector for each entry, close to others of its style and far from the rest."""
    noise = np.random.default_rng(len(styles)).normal(0, 0.02, (len(styles), width))
    return _unit(np.eye(width)[list(styles)] + noise)


def catalogue(songs: int, width: int) -> Vectors:
    """Albums of 12 in a row, by artists with three each, in 30 genres of uneven popularity.

    As with MERT, all vectors point much the same way, and a few directions hold most variance.
    """
    random = np.random.default_rng(0)
    spectrum = (np.arange(1, width + 1) ** -0.5).astype(np.float32)

    def draw(count: int) -> Vectors:
        return random.standard_normal((count, width), np.float32) * spectrum

    album = np.arange(songs) // 12
    artist = album // 3
    popularity = 1 / np.arange(1, 31)
    genre = random.choice(30, artist[-1] + 1, p=popularity / popularity.sum())[artist]
    vectors = 0.8 * draw(songs) + 4 * draw(1)
    for groups, weight in ((genre, 1), (artist, 0.6), (album, 0.4)):
        vectors += weight * draw(groups.max() + 1)[groups]
    return _unit(vectors)


def _unit(vectors: NDArray[np.floating]) -> Vectors:
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)


@transaction.atomic
def add_songs(campaign: Campaign, count: int) -> list[Song]:
    """Songs with no audio that wait for their structure, ranked in the order of their IDs."""
    first = campaign.songs.count()
    songs = Song.objects.bulk_create(
        Song(campaign=campaign, policy=campaign.version, key=f"bulk-{first + n}", rank=n / count)
        for n in range(count)
    )
    blank = {"sections": [], "model": "none"}
    Lyrics.objects.bulk_create(Lyrics(song=song, suggestion=blank) for song in songs)
    Task.objects.bulk_create(seat for song in songs for seat in new_seats(song))
    return songs


def embed(songs: Sequence[Song], vectors: Vectors, model: str = "mert") -> None:
    """Leave these vectors as an analysis worker would."""
    done = {"stage": "embed", "state": "done", "model": model, "finished_at": timezone.now()}
    for start in range(0, len(songs), 500):
        part = zip(songs[start : start + 500], vectors[start : start + 500].tolist(), strict=True)
        Analysis.objects.bulk_create(
            [Analysis(song=song, result={"vector": vector}, **done) for song, vector in part],
            update_conflicts=True,
            unique_fields=["song", "stage"],
            update_fields=["state", "model", "finished_at", "result"],
        )


def cluster(campaign: Campaign) -> int:
    from pipelines.clusters.placing import place_songs

    return place_songs(campaign, lambda done, total: None)
