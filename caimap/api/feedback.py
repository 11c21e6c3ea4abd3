"""Reporting a task to the admin, and the admin's inbox."""

from datetime import datetime

from django.db.models import QuerySet
from pydantic import AwareDatetime, Field

from annotation import feedback
from annotation.lyrics.structure import Shape
from annotation.models import Feedback, Membership, Person
from annotation.models.work import GOLD
from annotation.tasks.kinds import KINDS
from caimap.api.access import ADMINS, MEMBERS, SIGNED_IN
from caimap.api.endpoints import Input, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref


class Note(Input):
    model_config = {"str_strip_whitespace": True}

    text: str = Field(min_length=1, max_length=2000)


class FeedbackRow(Shape):
    id: int
    person: PersonRef
    song: SongRef
    kind: str
    note: str
    created_at: datetime
    reply: str
    replied_at: datetime | None


class FeedbackPage(Page[FeedbackRow]):
    pass


class OwnFeedbackQuery(Paging):
    replied_after: AwareDatetime | None = None


class InboxRow(FeedbackRow):
    gold: bool = Field(description="The task was hidden gold, which its sender must not learn.")


class Inbox(Page[InboxRow]):
    pass


class InboxQuery(Paging):
    unanswered: bool = False


@endpoint(SIGNED_IN)
def report_task(person: Person, id: int, body: Note) -> None:
    feedback.report(person, id, body.text)


@endpoint(MEMBERS)
def my_feedback(member: Membership, query: OwnFeedbackQuery) -> FeedbackPage:
    notes = _notes(member).filter(person=member.person)
    if query.replied_after:
        notes = notes.filter(replied_at__gt=query.replied_after)
    found, cursor = query.cut(notes)
    return FeedbackPage(items=list(map(_row, found)), next=cursor)


@endpoint(ADMINS)
def inbox(member: Membership, query: InboxQuery) -> Inbox:
    notes = _notes(member)
    found, cursor = query.cut(notes.filter(replied_at=None) if query.unanswered else notes)
    rows = [InboxRow(**dict(_row(note)), gold=note.task.track == GOLD) for note in found]
    return Inbox(items=rows, next=cursor)


@endpoint(ADMINS)
def reply(member: Membership, id: int, body: Note) -> None:
    note = Feedback.objects.get(campaign=member.campaign, pk=id)
    feedback.reply(note, body.text, acting=member.person)


def _notes(member: Membership) -> QuerySet[Feedback]:
    return Feedback.objects.filter(campaign=member.campaign).select_related("person", "task__song")


def _row(note: Feedback) -> FeedbackRow:
    return FeedbackRow(
        id=note.pk,
        person=person_ref(note.person),
        song=song_ref(note.task.song),
        kind=KINDS[note.task.kind].shown,
        note=note.note,
        created_at=note.created_at,
        reply=note.reply,
        replied_at=note.replied_at,
    )
