"""Reporting a task to the admin, and the admin's inbox."""

from datetime import datetime

from django.db.models import QuerySet
from pydantic import Field

from annotation import feedback
from annotation.lyrics.structure import Shape
from annotation.models import Feedback, Membership, Person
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


class InboxQuery(Paging):
    unanswered: bool = False


@endpoint(SIGNED_IN)
def report_task(person: Person, id: int, body: Note) -> None:
    feedback.report(person, id, body.text)


@endpoint(MEMBERS)
def my_feedback(member: Membership, query: Paging) -> FeedbackPage:
    return _page(Feedback.objects.filter(campaign=member.campaign, person=member.person), query)


@endpoint(ADMINS)
def inbox(member: Membership, query: InboxQuery) -> FeedbackPage:
    notes = Feedback.objects.filter(campaign=member.campaign)
    return _page(notes.filter(replied_at=None) if query.unanswered else notes, query)


@endpoint(ADMINS)
def reply(member: Membership, id: int, body: Note) -> None:
    note = Feedback.objects.get(campaign=member.campaign, pk=id)
    feedback.reply(note, body.text, acting=member.person)


def _page(notes: QuerySet[Feedback], paging: Paging) -> FeedbackPage:
    found, cursor = paging.cut(notes.select_related("person", "task__song"))
    rows = [
        FeedbackRow(
            id=note.pk,
            person=person_ref(note.person),
            song=song_ref(note.task.song),
            kind=KINDS[note.task.kind].shown,
            note=note.note,
            created_at=note.created_at,
            reply=note.reply,
            replied_at=note.replied_at,
        )
        for note in found
    ]
    return FeedbackPage(items=rows, next=cursor)
