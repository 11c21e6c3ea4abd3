from collections import defaultdict
from functools import partial

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from annotation.models import Campaign, Role, Song, Task
from annotation.tasks import spreading
from annotation.tasks.opening import new_task
from pipelines.clusters import placing
from tests.corpus import add_songs, cluster, embed, styled
from tests.races import at_once


@pytest.fixture
def albums(team):
    """Four clusters of eight songs, queued one cluster after another."""
    team.policy(tasks={"max_held": 100})
    songs = add_songs(team.campaign, 32)
    embed(songs, styled(sorted([0, 1, 2, 3] * 8)))
    cluster(team.campaign)
    Task.objects.update(rank=F("song"))
    return songs


def offer_descriptions(songs):
    Task.objects.filter(state__in=Task.UNTAKEN).update(state="cancelled")
    Song.objects.update(instrumental=True)
    tasks = [new_task(song, "description", Role.PROFESSIONAL, "description") for song in songs]
    Task.objects.bulk_create(tasks)
    Task.objects.update(rank=F("song"))


def next_clusters(person, songs, count):
    album = {song.pk: place // 8 for place, song in enumerate(songs)}
    return [album[person.claim()["song"]["number"]] for _ in range(count)]


def test_a_person_gets_the_cluster_they_have_had_least_in_each_kind(team, albums, monkeypatch):
    monkeypatch.setattr(spreading, "LOOK_AHEAD", 32)
    person = team.hire("professional")
    assert next_clusters(person, albums, 6) == [0, 1, 2, 3, 0, 1]
    offer_descriptions(albums)
    assert next_clusters(person, albums, 5) == [0, 1, 2, 3, 0]


def test_the_look_ahead_is_bounded(team, albums, monkeypatch):
    monkeypatch.setattr(spreading, "LOOK_AHEAD", 4)
    assert next_clusters(team.hire("professional"), albums, 6) == [0, 0, 0, 0, 0, 1]


def test_a_half_done_song_comes_first_even_from_a_cluster_that_the_person_has_had(team, albums):
    first, second = team.hire("professional"), team.hire("professional")
    own = first.claim()["song"]["id"]
    assert second.claim()["song"]["id"] == own
    team.hire("professional").claim()
    assert next_clusters(first, albums, 2) == [0, 1]


def test_spreading_adds_no_query_and_nothing_at_all_without_clusters(team, albums):
    person = team.hire("professional")
    person.claim()

    def claim():
        with CaptureQueriesContext(connection) as queries:
            person.claim("structure")
        return len(queries), any('"annotation_cluster"' in query["sql"] for query in queries)

    count, looked = claim()
    Campaign.objects.update(clustered=False)
    assert looked
    assert claim() == (count, False)


def test_the_admin_sees_the_spread_beside_chance(team, albums):
    admin = team.hire("admin")
    assert admin.get("clusters/spread/")["items"] == []
    assert next_clusters(team.hire("professional"), albums, 2) == [0, 1]
    (spread,) = admin.get("clusters/spread/")["items"]
    assert (spread["kind"], spread["annotators"], spread["tasks"]) == ("structure", 1, 2)
    assert list(spread["actual"].values()) == [0.5, 2, 0]
    # The second of two songs drawn by lot shares the first one's cluster 7 times in 31.
    assert spread["random"]["repeats"] == pytest.approx(7 / 31 / 2, abs=1e-4)


@pytest.mark.parametrize("look_ahead", [1, 16])
def test_twenty_people_claiming_at_once_all_get_work_in_pairs(team, monkeypatch, look_ahead):
    monkeypatch.setattr(spreading, "LOOK_AHEAD", look_ahead)
    embed(add_songs(team.campaign, 10), styled([0, 1] * 5))
    cluster(team.campaign)
    people, holders = [team.hire("professional") for _ in range(20)], defaultdict(set)
    for person, task in zip(people, at_once(*(p.claim for p in people)), strict=True):
        holders[task["song"]["id"]].add(person.id)
    assert [len(pair) for pair in holders.values()] == [2] * 10


def test_claims_during_clustering_lose_nothing(team, monkeypatch):
    monkeypatch.setattr(placing, "BATCH", 2)
    team.policy(tasks={"max_held": 100})
    songs = add_songs(team.campaign, 24)
    embed(songs, styled([0] * 24)[[0] * 24])
    people = [team.hire("professional") for _ in range(4)]

    def shift(person):
        while person.claim():
            pass

    at_once(partial(cluster, team.campaign), *(partial(shift, person) for person in people))
    taken = Task.objects.filter(state="leased", assignments__cluster=F("song__cluster"))
    assert taken.filter(song__frozen=True).count() == 48
