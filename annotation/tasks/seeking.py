"""Where in the index of open tasks a claim looks."""

import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet, Subquery

from annotation.models import Campaign, Task
from annotation.models.work import NOBODY
from annotation.prepared import only, prepared
from annotation.tasks import spreading
from annotation.tasks.eligibility import Queue, open_to, pool


class Marks(NamedTuple):
    """The least and greatest ID of the people that a queue's tasks bar."""

    low: int | None
    high: int


def survey(queues: Sequence[Queue]) -> dict[Queue, Marks]:
    """Those that hold any task, in one statement."""
    found = only(_ends(queues=tuple(queues))) if queues else ()
    ends = zip(queues, found[::2], found[1::2], strict=True)
    return {queue: Marks(low, high) for queue, low, high in ends if high is not None}


@prepared
def _ends(*, queues: tuple[Queue, ...]) -> QuerySet[Campaign, tuple[Any, ...]]:
    ends = []
    for queue in queues:
        marks = pool(*queue).values("barred")
        ends += [marks.filter(barred__gt=NOBODY).order_by("barred"), marks.order_by("-barred")]
    one_row = Campaign.objects.filter(pk=queues[0].campaign_id)
    return one_row.values_list(*(Subquery(end[:1]) for end in ends))


def lock_next(
    me: int, queue: Queue, marks: Marks, unless: tuple[str, ...], *, spread: bool
) -> Task | None:
    """Half-done songs first, starting at a random partner. Locks the task and its song."""
    few = spreading.LOOK_AHEAD if spread else 0
    for first, last in _slices(me, marks):
        for task in _first(me, first, last, *queue, unless=unless, few=few):
            return task
    return None


def _slices(me: int, marks: Marks) -> Iterator[tuple[int, int]]:
    """None includes one's own mark, so a fast annotator's backlog is never scanned."""
    if marks.low:
        start = random.randint(marks.low, marks.high)
        for low, high in ((start, marks.high), (marks.low, start - 1)):
            for first, last in ((low, min(high, me - 1)), (max(low, me + 1), high)):
                if first <= last:
                    yield first, last
    yield NOBODY, NOBODY


@prepared
def _first(
    me: int, first: int, last: int, *queue: Any, unless: tuple[str, ...], few: int
) -> QuerySet[Task]:
    tasks = open_to(me, pool(*queue), unless).filter(barred__range=(first, last))
    tasks = tasks.order_by("barred", "rank")
    if few:
        tasks = spreading.least_had_first(me, tasks, few)
    locked = tasks.select_for_update(skip_locked=True, no_key=True, of=("self", "song"))
    return locked.select_related("song")[:1]


@prepared
def any_song(me: int, *queue: Any, unless: tuple[str, ...]) -> QuerySet[Task, int]:
    """One statement, so that a seat that is changing sides is seen on one of them."""
    mine = open_to(me, pool(*queue), unless).values_list("song", flat=True)
    return mine.filter(barred__lt=me).union(mine.filter(barred__gt=me), all=True)[:1]
