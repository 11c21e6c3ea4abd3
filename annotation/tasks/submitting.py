"""Drafts, which are lenient, and submissions, which are strict."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.audit import audit
from annotation.lyrics.structure import Shape
from annotation.models import Answer, Assignment, Person, Task
from annotation.refusals import Conflict
from annotation.tasks.kinds import KINDS
from annotation.tasks.leases import held_by, hold, lock_part, next_expiry, require_workable
from annotation.tasks.listening import require_heard
from annotation.tasks.quotas import bars_resuming


class Signals(Shape):
    """Running totals for one task, reported by the browser. They gate nothing."""

    active_ms: int = Field(0, ge=0, le=2**40)
    played_ms: int = Field(0, ge=0, le=2**40)
    seeks: int = Field(0, ge=0, le=2**40)


@transaction.atomic
def save_draft(
    person: Person, task_id: int, draft: dict[str, Any], revision: int, signals: Signals
) -> int:
    part = lock_part(person.pk, task_id)
    require_workable(part)
    require_heard(part, whole=False)
    if revision != part.revision:
        if draft == part.draft:  # the reply to this very save was lost
            return part.revision
        raise Conflict("stale", _("This draft has been saved from another window."))
    part.draft, part.revision = draft, revision + 1
    _count(part, signals)
    lapsed = part.state == Assignment.State.LAPSED
    if lapsed and _may_hold_again(part):
        hold(part)
    else:
        part.expires_at = next_expiry(part.policy_id)
        part.save(update_fields=["draft", "revision", "signals", "expires_at"])
    return part.revision


@transaction.atomic
def submit(person: Person, task_id: int, data: object, signals: Signals | None = None) -> Answer:
    part = lock_part(person.pk, task_id)
    task, kind = part.task, KINDS[part.task.kind]
    if part.state == Assignment.State.SUBMITTED:
        earlier = Answer.objects.get(task=task)
        if earlier.data == kind.check(part, data).model_dump(mode="json"):
            return earlier
    require_workable(part)
    require_heard(part, whole=True)
    checked = kind.check(part, data)
    if part.state == Assignment.State.LAPSED:
        if refusal := bars_resuming(part):
            raise refusal
        hold(part)
    _count(part, signals or Signals())
    part.state, part.draft = Assignment.State.SUBMITTED, None
    part.save(update_fields=["state", "draft", "signals"])
    task.state = Task.State.DONE
    task.save(update_fields=["state"])
    answer = Answer.objects.create(
        campaign_id=task.campaign_id,
        song=part.song,
        task=task,
        person=person,
        kind=kind.shown,
        role=task.role,
        track=task.track,
        policy_id=part.policy_id,
        paid=part.paid,
        data=checked.model_dump(mode="json"),
        untouched=bool(kind.untouched and kind.untouched(part, checked)),
        signals=part.signals,
    )
    audit("task.submitted", part.song, person, task=task.pk, answer=answer.pk)
    kind.submitted(answer)
    return answer


def _may_hold_again(part: Assignment) -> bool:
    room = held_by(part.person_id).count() < part.rules.tasks.max_held
    return room and not part.song.aside and not bars_resuming(part)


def _count(part: Assignment, signals: Signals) -> None:
    part.signals = {name: max(total, part.signals.get(name, 0)) for name, total in signals}
