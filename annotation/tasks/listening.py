"""The server's listening clock, which gates writing and submitting a description."""

from math import ceil

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.locks import lock_person
from annotation.lyrics.structure import Shape
from annotation.models import Assignment, Person
from annotation.prepared import prepared
from annotation.refusals import Conflict, invalid
from annotation.tasks.kinds import KINDS
from annotation.tasks.leases import held_by, hold, lock_part, require_workable


class Listening(Shape):
    elapsed_ms: int | None = Field(description="Null until the listening starts.")
    write_after_ms: int
    submit_after_ms: int


def clock(part: Assignment) -> Listening:
    since = part.listening_since
    write_after = part.rules.description.write_after_seconds * 1000
    return Listening(
        elapsed_ms=since and int((timezone.now() - since).total_seconds() * 1000),
        write_after_ms=write_after,
        submit_after_ms=max(write_after, part.song.duration_ms),
    )


@prepared
def _started(person_id: int) -> QuerySet[Assignment]:
    return held_by(person_id).filter(listening_since__isnull=False).select_related("song")


@transaction.atomic
def listen(person: Person, task_id: int) -> Listening:
    """Start the clock, or read it if it is running."""
    lock_person(person.pk)
    part = lock_part(person.pk, task_id)
    require_workable(part)
    if not KINDS[part.task.kind].listens:
        raise Conflict("no_listening", _("This kind of task has no listening clock."))
    if part.listening_since is None:
        for other in map(clock, _started(person.pk)):
            if (left := other.submit_after_ms - (other.elapsed_ms or 0)) > 0:
                message = _("Another song is playing for %(n)s more seconds. Hear one at a time.")
                raise Conflict("listening", message % {"n": ceil(left / 1000)})
        part.listening_since = timezone.now()
        hold(part)
    return clock(part)


def require_heard(part: Assignment, *, whole: bool) -> None:
    if not KINDS[part.task.kind].listens:
        return
    now = clock(part)
    if now.elapsed_ms is None:
        raise invalid("listening", _("Start listening first."))
    if (left := (now.submit_after_ms if whole else now.write_after_ms) - now.elapsed_ms) > 0:
        raise invalid("listening", _("Listen for %(n)s more seconds.") % {"n": ceil(left / 1000)})
