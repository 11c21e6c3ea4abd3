"""The personal tasks of a course: which comes next, and withdrawing them.

Every step of a course holds the campaign's lock.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from annotation.locks import lock_song, lock_songs
from annotation.models import Answer, Assignment, Membership, Song, Task
from annotation.tasks.opening import cancel, new_task


class Lesson(NamedTuple):
    song_id: int
    track: str
    subject: Answer | None = None


def claimable(member: Membership, lessons: Sequence[Lesson]) -> list[tuple[Lesson, Task | None]]:
    """Those that the member does not hold, each with the task that they let go of, if any.

    One that lapsed comes first, since it may have a draft, and one that was released last.
    """
    parts = Assignment.objects.filter(
        person=member.person_id,
        song__in={lesson.song_id for lesson in lessons},
        track__in={lesson.track for lesson in lessons},
    )
    had = {(p.song_id, p.track): p for p in parts.select_related("task").defer("draft")}
    lapsed: list[tuple[Lesson, Task | None]] = []
    fresh: list[tuple[Lesson, Task | None]] = []
    released: list[tuple[Lesson, Task | None]] = []
    for lesson in lessons:
        part = had.get((lesson.song_id, lesson.track))
        if part is None or part.state == Assignment.State.CANCELLED:
            fresh.append((lesson, None))
        elif part.state not in Assignment.BINDING:
            queue = lapsed if part.state == Assignment.State.LAPSED else released
            queue.append((lesson, part.task))
    return lapsed + fresh + released


def next_task(member: Membership, kind: str, role: str, lessons: Sequence[Lesson]) -> Task | None:
    for lesson, task in claimable(member, lessons):
        song = lock_song(lesson.song_id)
        if task is None:
            task = new_task(song, kind, role, lesson.track, lesson.subject)
            task.state = Task.State.WAITING
            task.save()
        task.song = song
        return task
    return None


def keep(song: Song) -> None:
    """A freed lesson waits for its person's next claim, and changes nothing for its song."""


def withdraw(song_ids: Collection[int], **which: object) -> None:
    """Cancel these songs' unfinished tasks that match `which`."""
    tasks = Task.objects.filter(song__in=song_ids, state__in=Task.LIVE).filter(**which)
    if affected := set(tasks.values_list("song", flat=True)):
        lock_songs(affected)
        cancel(tasks)
