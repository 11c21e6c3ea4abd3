"""Opening and cancelling tasks. The caller holds the song's lock."""

from django.db.models import QuerySet

from annotation.models import Answer, Assignment, Role, Song, Task
from annotation.models.work import NOBODY
from annotation.prepared import prepared


def new_task(song: Song, kind: str, role: str, track: str, subject: Answer | None = None) -> Task:
    return Task(
        campaign_id=song.campaign_id,
        song=song,
        kind=kind,
        role=role,
        track=track,
        rank=song.rank,
        subject=subject,
        barred=(subject and subject.person_id) or NOBODY,
    )


def new_seats(song: Song) -> list[Task]:
    """A song's two structure tasks. The second opens when the first is taken."""
    first, second = (
        new_task(song, "structure", Role.PROFESSIONAL, song.structure_track) for _ in range(2)
    )
    second.state = Task.State.WAITING
    return [first, second]


@prepared
def _seats(song_id: int, track: str) -> QuerySet[Task]:
    seats = Task.objects.filter(song=song_id, kind="structure", track=track)
    return seats.exclude(state=Task.State.CANCELLED).order_by("pk")


def arrange_seats(song: Song) -> None:
    """Offer one free seat at a time, marked with the partner who holds the other."""
    current = _seats(song.pk, song.structure_track)
    free = [seat for seat in current if seat.state in Task.UNTAKEN]
    partner = max((seat.holder for seat in current), default=NOBODY)
    # Offer the seat that is open already: the other may still get its lapsed holder's answer.
    free.sort(key=lambda seat: seat.state != Task.State.OPEN)
    for place, seat in enumerate(free):
        state = Task.State.WAITING if place or song.aside else Task.State.OPEN
        if (seat.state, seat.barred) != (state, partner):
            Task.objects.filter(pk=seat.pk).update(state=state, barred=partner)


def cancel(tasks: QuerySet[Task]) -> None:
    """Withdraw those of `tasks` that are not done, from their holders too."""
    if ids := list(tasks.filter(state__in=Task.LIVE).values_list("pk", flat=True)):
        Task.objects.filter(pk__in=ids).update(state=Task.State.CANCELLED, holder=NOBODY)
        Assignment.objects.filter(task__in=ids).update(state=Assignment.State.CANCELLED)
