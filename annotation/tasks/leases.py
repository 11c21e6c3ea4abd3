"""A lease from start to end: taking it, reaching it under lock, releasing it, letting it lapse."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign, lock_song
from annotation.models import Assignment, Membership, Person, Role, Song, Task, policy_of
from annotation.models.work import NOBODY
from annotation.prepared import only, prepared
from annotation.refusals import Conflict, Forbidden
from annotation.songs import freeze
from annotation.tasks.kinds import KINDS


def held_by(person_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.filter(person=person_id, state=Assignment.State.HELD)


@prepared
def _part_in_track(song_id: int, person_id: int, track: str) -> QuerySet[Assignment]:
    parts = Assignment.objects.filter(song=song_id, person=person_id, track=track)
    return parts.select_related("task")


@prepared
def _part_in_task(person_id: int, task_id: int) -> QuerySet[Assignment]:
    return Assignment.objects.filter(task=task_id, person=person_id).select_related("task")


@prepared
def _place_of(person_id: int, task_id: int) -> QuerySet[Assignment, tuple[int, int, str]]:
    parts = Assignment.objects.filter(task=task_id, person=person_id)
    return parts.values_list("song", "task__campaign", "task__kind")


def next_expiry(policy_id: int) -> datetime:
    return timezone.now() + timedelta(hours=policy_of(policy_id).tasks.lease_hours)


def lease(task: Task, member: Membership, *, as_admin: bool = False) -> Assignment:
    """Give an untaken task, whose song is locked, to a member."""
    song, kind = task.song, KINDS[task.kind]
    part = next(iter(_part_in_track(song.pk, member.person_id, task.track)), None)
    if member.person_id == task.barred or (part and part.state in Assignment.BINDING):
        raise Conflict("own_work", _("You have already worked on this part of the song."))
    freeze(song, member.campaign)
    if part is None or (part.task.kind, part.task.role) != (task.kind, task.role):
        policy_id = song.policy_id if kind.song_policy else member.campaign.policy_id
        fresh = Assignment(person_id=member.person_id, track=task.track, policy_id=policy_id)
        if part:
            fresh.pk, fresh._state.adding = part.pk, False
        part = fresh
    part.task, part.song, task.campaign = task, song, member.campaign
    part.paid = not (as_admin or kind.course or task.role == Role.ADMIN)
    part.listening_since, part.cluster = None, song.cluster_id
    hold(part)
    return part


def hold(part: Assignment) -> None:
    task = part.task
    part.state, part.expires_at = Assignment.State.HELD, next_expiry(part.policy_id)
    part.save()
    task.state, task.holder = Task.State.LEASED, part.person_id
    task.save(update_fields=["state", "holder"])
    if leased := KINDS[task.kind].leased:
        leased(part.song)


def lock_part(person_id: int, task_id: int) -> Assignment:
    """A person's part in a task, re-read under its locks. Anyone else's does not exist."""
    song_id, campaign_id, kind = only(_place_of(person_id, task_id))
    if KINDS[kind].spans_songs:
        lock_campaign(campaign_id)
    song = lock_song(song_id)
    part = only(_part_in_task(person_id, task_id))
    part.song = part.task.song = song
    return part


def require_workable(part: Assignment) -> None:
    """Refuse unless the part is held, or has lapsed with nobody else taking the task."""
    if part.state == Assignment.State.HELD:
        return
    if part.state == Assignment.State.SUBMITTED:
        raise Conflict("submitted", _("This task has already been submitted."))
    if part.state != Assignment.State.LAPSED or part.task.state not in Task.UNTAKEN:
        raise Conflict("lost", _("This task is no longer yours."))
    member = Membership.objects.get(campaign=part.task.campaign_id, person=part.person_id)
    if not may_work_on(member, part):
        raise Forbidden("role", _("Your role does not take this kind of task."))


def may_work_on(member: Membership, part: Assignment) -> bool:
    if KINDS[part.task.kind].course:
        return member.holds(part.task.role)
    return member.works_as(part.task.role if part.paid else Role.ADMIN)


@transaction.atomic
def release(person: Person, task_id: int, *, unseen: bool = False) -> None:
    """Hand a task back. One that was fetched ahead and never shown does not count against it."""
    part = lock_part(person.pk, task_id)
    if part.state == Assignment.State.SUBMITTED:
        raise Conflict("submitted", _("This task has already been submitted."))
    if part.state != Assignment.State.HELD:
        return
    if unseen and not part.revision and not part.listening_since:
        _free(part, Assignment.State.LAPSED)
        return
    song, kind, worn_out = part.song, KINDS[part.task.kind], False
    if not (kind.personal or kind.spares_song):
        song.releases += 1
        worn_out = song.releases >= part.rules.tasks.max_releases
        if worn_out and not song.aside:
            song.aside = Song.Aside.RELEASED
        song.save(update_fields=["releases", "aside"])
    audit("task.released", song, person, task=task_id)
    _free(part, Assignment.State.RELEASED, offer=not worn_out)


def lapse(parts: QuerySet[Assignment]) -> None:
    """End these leases, each in a transaction of its own. Their drafts stay."""
    parts = parts.filter(state=Assignment.State.HELD)
    for pk, person_id, task_id in list(parts.values_list("pk", "person", "task")):
        with transaction.atomic():
            part = lock_part(person_id, task_id)
            if parts.filter(pk=pk).exists():
                audit("task.lapsed", part.song, None, task=task_id, person=person_id)
                _free(part, Assignment.State.LAPSED)


def lapse_idle() -> None:
    lapse(Assignment.objects.filter(expires_at__lte=timezone.now()))


def _free(part: Assignment, state: str, *, offer: bool = True) -> None:
    task, kind = part.task, KINDS[part.task.kind]
    part.state = state
    part.save(update_fields=["state"])
    # Seats are offered by `arrange_seats`, which knows about the other one.
    offer = offer and not (kind.leased or kind.personal)
    task.state, task.holder = Task.State.OPEN if offer else Task.State.WAITING, NOBODY
    task.save(update_fields=["state", "holder"])
    kind.freed(part.song)
