"""A campaign's songs, and what an admin can do about one."""

from datetime import datetime
from typing import Literal

from django.db.models import Q, QuerySet
from pydantic import Field

from annotation.answers.structure import SkipReason
from annotation.lyrics.structure import Shape, Structure
from annotation.models import Membership, Person, Role, Song, Task
from annotation.tasks.kinds import shared_kinds
from caimap.api.access import ADMINS
from caimap.api.endpoints import Input, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from caimap.api.tasks import HeldTask, held_task
from qa import interventions

PhaseName = Literal[
    "structure", "arbitration", "description", "scoring", "done", "excluded", "set_aside"
]


class SongRow(SongRef):
    phase: PhaseName
    aside: Literal["", "released", "rejected", "too_hard"]
    excluded_for: list[SkipReason]


class SongPage(Page[SongRow]):
    pass


class LiveTask(Shape):
    id: int
    kind: str
    role: Role
    holder: PersonRef | None


class QueuedTask(LiveTask):
    song: SongRef
    created_at: datetime


class TaskPage(Page[QueuedTask]):
    pass


class TaskQuery(Paging):
    kind: str | None = None
    state: Literal["waiting", "held"] | None = None


class SongDetail(SongRow):
    album: str
    genre: str
    structure: Structure | None = Field(description="The accepted structure.")
    suggestion: Structure
    tasks: list[LiveTask] = Field(description="Those that are not done.")


class SongQuery(Paging):
    phase: PhaseName | None = None
    q: str = Field("", max_length=200, description="Part of the ID, title or artist.")


class Reopening(Input):
    part: interventions.Part


class Exclusion(Input):
    reasons: list[SkipReason] = Field(min_length=1)


@endpoint(ADMINS)
def list_songs(member: Membership, query: SongQuery) -> SongPage:
    songs = songs_matching(member, query.q)
    if query.phase:
        songs = songs.filter(phase=query.phase)
    found, cursor = query.cut(songs)
    return SongPage(items=list(map(_row, found)), next=cursor)


@endpoint(ADMINS)
def song_detail(member: Membership, number: int) -> SongDetail:
    song = member.campaign.songs.select_related("lyrics", "structure").get(pk=number)
    tasks = list(
        song.tasks.filter(state__in=Task.LIVE, kind__in=shared_kinds()).order_by("created_at")
    )
    return SongDetail(
        **dict(_row(song)),
        album=song.album,
        genre=song.genre,
        structure=song.structure.data if song.structure else None,
        suggestion=song.lyrics.suggestion,
        tasks=_live(tasks),
    )


@endpoint(ADMINS)
def list_tasks(member: Membership, query: TaskQuery) -> TaskPage:
    """The tasks that are not done."""
    states = {None: Task.LIVE, "waiting": Task.UNTAKEN, "held": [Task.State.LEASED]}[query.state]
    tasks = Task.objects.filter(campaign=member.campaign, state__in=states, kind__in=shared_kinds())
    tasks = tasks.select_related("song")
    found, cursor = query.cut(tasks.filter(kind=query.kind) if query.kind else tasks)
    rows = [
        QueuedTask(**dict(live), song=song_ref(task.song), created_at=task.created_at)
        for task, live in zip(found, _live(found), strict=True)
    ]
    return TaskPage(items=rows, next=cursor)


@endpoint(ADMINS)
def resume_song(member: Membership, number: int) -> None:
    """Put a song that was set aside back in the queue, or lift its exclusion."""
    interventions.resume(member.campaign.songs.get(pk=number), acting=member.person)


@endpoint(ADMINS)
def reopen_song(member: Membership, number: int, body: Reopening) -> None:
    """Have the structure or a description done again. What was paid stays paid."""
    interventions.reopen(member.campaign.songs.get(pk=number), body.part, acting=member.person)


@endpoint(ADMINS)
def exclude_song(member: Membership, number: int, body: Exclusion) -> None:
    interventions.exclude(member.campaign.songs.get(pk=number), body.reasons, acting=member.person)


@endpoint(ADMINS)
def take_task(member: Membership, id: int) -> HeldTask:
    """Lease any untaken task of the campaign, unpaid. This resumes a song that was set aside."""
    return held_task(interventions.take(id, member))


def songs_matching(member: Membership, search: str) -> QuerySet[Song]:
    songs = member.campaign.songs.all()
    if q := search.strip():
        return songs.filter(Q(key__icontains=q) | Q(title__icontains=q) | Q(artist__icontains=q))
    return songs


def _live(tasks: list[Task]) -> list[LiveTask]:
    holders = Person.objects.in_bulk([task.holder for task in tasks])
    return [
        LiveTask(
            id=task.pk,
            kind=task.kind,
            role=Role(task.role),
            holder=person_ref(holders[task.holder]) if task.holder else None,
        )
        for task in tasks
    ]


def _row(song: Song) -> SongRow:
    state = {"phase": song.phase, "aside": song.aside, "excluded_for": song.excluded_for}
    return SongRow.model_validate(dict(song_ref(song)) | state)
