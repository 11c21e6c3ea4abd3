"""Where the songs and the tasks stand."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count

from annotation.lyrics.structure import Shape
from annotation.models import Campaign, Song, Task
from annotation.tasks.kinds import shared_kinds
from qa.reports.figures import figures_by, tallies


class Queue(Shape):
    kind: str
    waiting: int
    held: int
    done: int


class Place(NamedTuple):
    kind: str
    role: str
    held: bool


def songs_by_phase(campaign: Campaign) -> dict[str, int]:
    counts = campaign.songs.values_list("phase").annotate(Count("pk"))
    return dict.fromkeys(Song.Phase.values, 0) | dict(counts)


def live_tasks(campaign: Campaign) -> Counter[Place]:
    counts: Counter[Place] = Counter()
    for state in Task.LIVE:  # one at a time, to fit the partial indexes
        tasks = Task.objects.filter(campaign=campaign, state=state).values_list("kind", "role")
        for kind, role, count in tasks.annotate(n=Count("*")):
            counts[Place(kind, role, state == Task.State.LEASED)] += count
    return counts


def queues(campaign: Campaign) -> list[Queue]:
    live: Counter[tuple[str, bool]] = Counter()
    for place, count in live_tasks(campaign).items():
        live[place.kind, place.held] += count
    done = figures_by(tallies(campaign).filter(gold=False), "kind")
    return [
        Queue(
            kind=kind, waiting=live[kind, False], held=live[kind, True], done=done[kind,].submitted
        )
        for kind in shared_kinds()
    ]
