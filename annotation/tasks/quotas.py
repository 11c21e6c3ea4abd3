"""How many paid tasks a person may take in a day."""

from copy import copy
from datetime import datetime, time, timedelta

from django.db.models import Value
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.models import Answer, Assignment, Membership, Role
from annotation.refusals import Conflict
from annotation.tasks.leases import held_by

MAX_QUOTA = 10_000


def quota_of(member: Membership) -> int:
    """0 for no limit."""
    own = member.daily_quota
    return member.campaign.rules.tasks.daily_quota if own is None else own


def midnight(days: int = 0) -> datetime:
    """The start of today, or of a later day."""
    return timezone.make_aware(datetime.combine(timezone.localdate() + timedelta(days), time.min))


def taken_today(member: Membership) -> tuple[int, int]:
    """Paid tasks submitted and held. One statement, so that one being submitted counts once."""
    submitted = Answer.objects.filter(
        campaign=member.campaign_id, person=member.person_id, paid=True, created_at__gte=midnight()
    )
    held = held_by(member.person_id).filter(task__campaign=member.campaign_id, paid=True)
    marks = submitted.values_list(Value(0)).union(held.values_list(Value(1)), all=True)
    found = [mark for (mark,) in marks]
    return found.count(0), found.count(1)


def within_quota(members: list[Membership]) -> list[Membership]:
    """Those who may claim, with the roles that they may claim under. An admin's work is unpaid."""
    free = []
    for member in members:
        if _has_room(member):
            free.append(member)
        elif member.is_admin:
            unpaid = copy(member)
            unpaid.roles = [Role.ADMIN]
            free.append(unpaid)
    if members and not free:
        raise _reached(members[0])
    return free


def bars_resuming(lapsed: Assignment) -> Conflict | None:
    """A lapsed task left the count, so taking it up again is like a claim."""
    member = Membership.objects.get(campaign=lapsed.task.campaign_id, person=lapsed.person_id)
    return _reached(member) if lapsed.paid and not _has_room(member) else None


def _has_room(member: Membership) -> bool:
    quota = quota_of(member)
    return not quota or sum(taken_today(member)) < quota


def _reached(member: Membership) -> Conflict:
    message = _("You have reached today's quota of %(n)d, counting the tasks that you hold.")
    return Conflict("quota", message % {"n": quota_of(member)})
