"""Finding the next task for a person."""

import random
from collections.abc import Iterator

from django.db import transaction
from django.db.models import Max, Min, QuerySet
from django.utils.translation import gettext as _

from annotation.locks import lock_person, lock_song
from annotation.models import Assignment, Membership, Person, Task
from annotation.models.work import NOBODY
from annotation.refusals import Conflict, Forbidden
from annotation.tasks.eligibility import courses, open_to, pools
from annotation.tasks.kinds import KINDS
from annotation.tasks.leases import held_by, lease
from annotation.tasks.quotas import within_quota
from annotation.tasks.spreading import least_had_first

FRESH = (*Assignment.BINDING, Assignment.State.RELEASED)


class _Busy(Exception):
    """There is work, but another step has its song locked."""

    def __init__(self, song_id: int) -> None:
        self.song_id = song_id


def claim(
    person: Person, campaign: str | None = None, kind: str | None = None
) -> Assignment | None:
    while True:
        try:
            with transaction.atomic():
                return _claim(person, campaign, kind)
        except _Busy as busy:
            # Wait with no other lock held. The step in progress may open a second seat.
            with transaction.atomic():
                lock_song(busy.song_id)


def _claim(person: Person, campaign: str | None, kind: str | None) -> Assignment | None:
    lock_person(person.pk)
    members = _members_with_room(person, campaign, kind)
    for member in members:
        for _name, course in courses(member, kind):
            if task := course.next_task(member):
                return lease(task, member)
    choices = [
        (member, tasks, member.campaign.clustered and KINDS[name].spreads)
        for member in within_quota(members)
        for name, tasks in pools(member, kind)
    ]
    # A song that the person released comes back only when there is nothing else.
    for unless in (FRESH, Assignment.BINDING):
        for member, tasks, spread in choices:
            for candidates in _seek(person.pk, tasks, unless):
                if spread:
                    candidates = least_had_first(person.pk, candidates)
                locked = candidates.select_related("song").select_for_update(
                    skip_locked=True, no_key=True, of=("self", "song")
                )
                if task := locked.first():
                    instead = KINDS[task.kind].instead
                    return (instead and instead(task, member)) or lease(task, member)
        for _member, tasks, _spread in choices:
            mine = open_to(person.pk, tasks, unless).values_list("song", flat=True)
            either_side = [mine.filter(barred__lt=person.pk), mine.filter(barred__gt=person.pk)]
            # One statement, so that a seat that is changing sides is seen on one of them.
            if songs := list(either_side[0].union(either_side[1], all=True)[:1]):
                raise _Busy(songs[0])
    return None


def _members_with_room(person: Person, campaign: str | None, kind: str | None) -> list[Membership]:
    memberships = person.memberships.select_related("campaign").order_by("pk")
    members = [m for m in memberships if campaign in (None, m.campaign.name)]
    working = [
        member for member in members if any(courses(member, kind)) or any(pools(member, kind))
    ]
    if not working:
        if any(member.suspended for member in members):
            raise Forbidden("suspended", _("You are suspended from this campaign."))
        if any(not member.active for member in members):
            raise Forbidden("deactivated", _("You no longer work in this campaign."))
        if kind and any(set(member.trainee) & set(KINDS[kind].roles) for member in members):
            raise Forbidden("training", _("Finish the practice set and qualify first."))
        raise Forbidden("role", _("Your role does not take this kind of task."))
    held = held_by(person.pk).count()
    with_room = [member for member in working if held < member.campaign.rules.tasks.max_held]
    if not with_room:
        message = _("You already hold %(n)s tasks. Submit or release one first.")
        raise Conflict("limit", message % {"n": held})
    return with_room


def _seek(me: int, tasks: QuerySet[Task], unless: tuple[str, ...]) -> Iterator[QuerySet[Task]]:
    """Slices of the index to try: half-done songs first, starting at a random partner.

    No slice includes one's own mark, so a fast annotator's backlog is never scanned.
    """
    marks = tasks.filter(barred__gt=NOBODY).aggregate(low=Min("barred"), high=Max("barred"))
    mine = open_to(me, tasks, unless).order_by("barred", "rank")
    if marks["low"]:
        start = random.randint(marks["low"], marks["high"])
        for low, high in ((start, marks["high"]), (marks["low"], start - 1)):
            for first, last in ((low, min(high, me - 1)), (max(low, me + 1), high)):
                if first <= last:
                    yield mine.filter(barred__range=(first, last))
    yield mine.filter(barred=NOBODY)
