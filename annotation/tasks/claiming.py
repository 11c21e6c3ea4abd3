"""Finding the next task for a person."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from annotation.locks import lock_person, lock_song
from annotation.models import Assignment, Membership, Person
from annotation.prepared import prepared
from annotation.refusals import Conflict, Forbidden
from annotation.tasks.eligibility import courses, queues
from annotation.tasks.kinds import KINDS
from annotation.tasks.leases import held_by, lease
from annotation.tasks.quotas import within_quota
from annotation.tasks.seeking import any_song, lock_next, survey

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
    takers = {queue: m for m in within_quota(members) for queue in queues(m, kind)}
    waiting = survey(list(takers))
    # A song that the person released comes back only when there is nothing else.
    for unless in (FRESH, Assignment.BINDING):
        for queue, marks in waiting.items():
            member, rules = takers[queue], KINDS[queue.kind]
            spread = member.campaign.clustered and rules.spreads
            if task := lock_next(person.pk, queue, marks, unless, spread=spread):
                return (rules.instead and rules.instead(task, member)) or lease(task, member)
        for queue in waiting:
            if songs := any_song(person.pk, *queue, unless=unless):
                raise _Busy(songs[0])
    return None


@prepared
def _memberships(person_id: int) -> QuerySet[Membership]:
    return Membership.objects.filter(person=person_id).select_related("campaign").order_by("pk")


@prepared
def _held(person_id: int) -> QuerySet[Assignment, tuple[int]]:
    return held_by(person_id).values_list("pk")


def _members_with_room(person: Person, campaign: str | None, kind: str | None) -> list[Membership]:
    members = [m for m in _memberships(person.pk) if campaign in (None, m.campaign.name)]
    working = [member for member in members if any(courses(member, kind)) or queues(member, kind)]
    if not working:
        if any(member.suspended for member in members):
            raise Forbidden("suspended", _("You are suspended from this campaign."))
        if any(not member.active for member in members):
            raise Forbidden("deactivated", _("You no longer work in this campaign."))
        if kind and any(set(member.trainee) & set(KINDS[kind].roles) for member in members):
            raise Forbidden("training", _("Finish the practice set and qualify first."))
        raise Forbidden("role", _("Your role does not take this kind of task."))
    held = len(_held(person.pk))
    with_room = [member for member in working if held < member.campaign.rules.tasks.max_held]
    if not with_room:
        message = _("You already hold %(n)s tasks. Submit or release one first.")
        raise Conflict("limit", message % {"n": held})
    return with_room
