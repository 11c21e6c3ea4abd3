"""Who may take which open task."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from annotation.models import Answer, Assignment, Campaign, Membership, Role, Task
from annotation.tasks.kinds import KINDS, Course, shared_kinds

SAMPLE = 6


class Queue(NamedTuple):
    campaign_id: int
    kind: str
    role: str


def queues(member: Membership, kind: str | None = None) -> list[Queue]:
    """Those that a member takes tasks from, in the order of the workflow."""
    return [
        Queue(member.campaign_id, name, role)
        for name, candidate in shared_kinds().items()
        for role in candidate.roles
        if kind in (None, name) and member.works_as(role)
    ]


def courses(member: Membership, kind: str | None = None) -> Iterator[tuple[str, Course]]:
    for name, candidate in KINDS.items():
        if candidate.course and kind in (None, name) and any(map(member.holds, candidate.roles)):
            yield name, candidate.course


def pool(campaign_id: int, kind: str, role: str) -> QuerySet[Task]:
    return Task.objects.filter(state=Task.State.OPEN, campaign=campaign_id, kind=kind, role=role)


def open_to(
    person_id: int, tasks: QuerySet[Task], unless: Sequence[str] = Assignment.BINDING
) -> QuerySet[Task]:
    """Leave out tracks in which the person's part is in one of the states `unless`.

    Tasks that bar the person are the caller's to step over, by seeking on either side of the ID.
    """
    part = Assignment.objects.filter(
        song=OuterRef("song"), person=person_id, track=OuterRef("track"), state__in=unless
    )
    return tasks.filter(~Exists(part)).exclude(avoided=person_id)


def count_waiting(member: Membership, most: int) -> dict[str, int]:
    counts = {kind: left for kind, course in courses(member) if (left := course.left(member))}
    for queue in queues(member):
        found = counts.get(queue.kind, 0) + count_open(member.person_id, queue, most)
        counts[queue.kind] = min(most, found)
    return counts


def count_open(person_id: int, queue: Queue, most: int) -> int:
    """How many of a queue's tasks the person could take, up to `most`."""
    mine = open_to(person_id, pool(*queue)).values("pk")
    sides = (mine.filter(barred__lt=person_id), mine.filter(barred__gt=person_id))
    return min(most, sum(side[:most].count() for side in sides))


def workers(campaign_id: int, role: str) -> list[int]:
    members = Membership.objects.filter(campaign=campaign_id)
    return [member.person_id for member in members if member.works_as(role)]


def unclaimable(campaign: Campaign) -> Iterator[tuple[str, str, bool, QuerySet[Task]]]:
    """Open tasks that nobody can take, by kind and role, and whether anyone has that role."""
    for role in Role.values:
        staff = workers(campaign.pk, role)
        part = Assignment.objects.filter(
            song=OuterRef(OuterRef("song")),
            person=OuterRef("person"),
            track=OuterRef(OuterRef("track")),
            state__in=Assignment.BINDING,
        )
        takers = (
            Membership.objects.filter(~Exists(part), campaign=campaign, person__in=staff)
            .exclude(person=OuterRef("barred"))
            .exclude(person=OuterRef("avoided"))
        )
        suspect = _perhaps_closed_to(staff[-SAMPLE:], campaign)
        for kind in shared_kinds().values():
            if role in kind.roles:
                tasks = pool(campaign.pk, kind.name, role).filter(suspect).filter(~Exists(takers))
                yield kind.name, role, bool(staff), tasks


def _perhaps_closed_to(people: list[int], campaign: Campaign) -> Q:
    """A quick test that every task passes which none of these people can take."""
    if not people:
        return Q()
    answers = Answer.objects.filter(campaign=campaign, person__in=people).values("song")
    held = Assignment.objects.filter(state=Assignment.State.HELD, person__in=people).values("song")
    if len(people) <= 2:
        return Q(barred__in=people) | Q(avoided__in=people) | Q(song__in=answers.union(held))
    # A task bars two people at most, so all the others must have a part in its song.
    crowded = answers.annotate(n=Count("*")).filter(n__gte=len(people) - 2).values("song")
    return Q(song__in=crowded.union(held))
