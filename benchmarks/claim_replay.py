"""Campaigns of album-ordered songs, worked through by an uneven team with the real claim."""

import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from django.db import connection, transaction
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone

from annotation.campaigns import open_campaign
from annotation.models import Assignment, Campaign, Membership, Person, Role, Song, Task
from annotation.tasks.claiming import claim
from annotation.tasks.opening import new_task
from pipelines.clusters.spread import spreads
from tests.corpus import add_songs, catalogue, cluster, embed

WIDTH = 64
TEAM = {"structure": (Role.PROFESSIONAL, 120), "description": (Role.AMATEUR, 60)}
AT_WORK = 8
SHIFT = 100  # claims, after which other people are at work
ORDERS = ("import order", "ranks", "ranks and look-ahead")


def spread_by_order(songs: int) -> dict[str, dict[str, Any]]:
    """By kind and order. Each order starts from the same clusters and has the same shifts."""
    campaign, staff = _campaign("spread", songs)
    _analyse()
    figures: dict[str, dict[str, Any]] = {kind: {} for kind in TEAM}
    for order in ORDERS:
        with transaction.atomic():
            if order == ORDERS[0]:
                campaign.songs.update(rank=F("pk"))
                Task.objects.filter(campaign=campaign).update(rank=F("song"))
            _look_ahead(campaign, order == ORDERS[2])
            Task.objects.bulk_create(
                new_task(song, "description", Role.AMATEUR, "description")
                for song in campaign.songs.all()
            )
            for kind, people in staff.items():
                left = Task.objects.filter(campaign=campaign, kind=kind).count()
                turns = _turns(people)
                while left:
                    if part := claim(next(turns), campaign.name, kind):
                        _finish(part)
                        left -= 1
            for spread in spreads(campaign):
                figures[spread.kind][order] = dict(spread.actual)
                if order == ORDERS[2]:
                    figures[spread.kind]["random"] = dict(spread.random)
            transaction.set_rollback(True)
    return figures


def claim_cost(songs: int, claims: int = 150) -> dict[str, dict[str, float]]:
    """In a campaign that is half done, with and without the look-ahead, turn by turn."""
    campaign, staff = _campaign(f"cost-{songs}", songs)
    turns = _turns(staff["structure"])
    _fill_first_half(campaign, turns)
    _analyse()
    samples: dict[str, list[tuple[float, float, int]]] = {order: [] for order in ORDERS[1:]}
    waits: list[float] = []

    def timed(execute: Callable[..., Any], *query: Any) -> Any:
        start = time.perf_counter()
        result = execute(*query)
        waits.append(time.perf_counter() - start)
        return result

    for n in range(2 * claims):
        order = ORDERS[1 + n // 2 % 2]  # two by two, so that each gets first and second seats
        _look_ahead(campaign, order == ORDERS[2])
        person, start = next(turns), time.process_time()
        waits.clear()
        with connection.execute_wrapper(timed):
            part = claim(person, campaign.name, "structure")
        samples[order].append((1000 * (time.process_time() - start), 1000 * sum(waits), len(waits)))
        assert part
        _finish(part)
    figures = {}
    for order, rows in samples.items():
        cpu, database, queries = np.transpose(rows)
        figures[order] = {
            "CPU ms, mean": round(float(cpu.mean()), 2),
            "database ms, median": round(float(np.median(database)), 2),
            "queries, mean": round(float(queries.mean()), 1),
        }
    return figures


def _campaign(name: str, songs: int) -> tuple[Campaign, dict[str, list[Person]]]:
    campaign, staff = open_campaign(name), {}
    embed(add_songs(campaign, songs), catalogue(songs, WIDTH))
    cluster(campaign)
    for kind, (role, size) in TEAM.items():
        people = (Person(username=f"{name}-{role}-{n}") for n in range(size))
        staff[kind] = Person.objects.bulk_create(people)
        Membership.objects.bulk_create(
            Membership(campaign=campaign, person=person, roles=[role]) for person in staff[kind]
        )
    return campaign, staff


def _turns(people: list[Person]) -> Iterator[Person]:
    """A few are at work at a time. People differ in how often they come and how fast they are."""
    random = np.random.default_rng(0)
    keenness, speed = random.lognormal(0, 0.7, (2, len(people)))
    while True:
        here = random.choice(len(people), AT_WORK, replace=False, p=keenness / keenness.sum())
        yield from (people[n] for n in random.choice(here, SHIFT, p=speed[here] / sum(speed[here])))


def _look_ahead(campaign: Campaign, on: bool) -> None:
    Campaign.objects.filter(pk=campaign.pk).update(clustered=on)


def _finish(part: Assignment) -> None:
    Assignment.objects.filter(pk=part.pk).update(state=Assignment.State.SUBMITTED)


@transaction.atomic
def _fill_first_half(campaign: Campaign, turns: Iterator[Person]) -> None:
    tasks = Task.objects.filter(campaign=campaign, rank__lt=0.5)
    same = {"state": Assignment.State.SUBMITTED, "expires_at": timezone.now()}
    Assignment.objects.bulk_create(
        (
            Assignment(
                task=t, song_id=t.song_id, track=t.track, person=p, policy=campaign.version, **same
            )
            for t, p in zip(tasks, turns, strict=False)
        ),
        ignore_conflicts=True,  # someone drew both seats
    )
    own = Song.objects.filter(pk=OuterRef("song")).values("cluster")
    Assignment.objects.filter(song__campaign=campaign).update(cluster=Subquery(own))
    tasks.update(state=Task.State.DONE)


def _analyse() -> None:
    if connection.vendor == "postgresql":  # as autovacuum would have by now
        connection.cursor().execute("VACUUM ANALYZE")
