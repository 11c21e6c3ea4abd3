"""A large campaign whose first half is annotated, described and paid, written in bulk."""

from copy import copy
from itertools import cycle
from pathlib import Path, PurePosixPath

from django.db import connection, transaction

from annotation import people
from annotation.campaigns import open_campaign
from annotation.models import Answer, Assignment, Campaign, Lyrics, Person, Song, Task
from annotation.tasks.opening import new_task
from pipelines.intake.admitting import admit
from pipelines.intake.importing import import_files
from pipelines.intake.pairing import Candidate
from pipelines.intake.preparing import Arrival
from pipelines.intake.report import Report
from pipelines.intake.sources import sources_at
from qa.models import Description
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome
from tests import answers
from tests.recordings import LYRICS, write_song

STAFF = {"professional": 120, "amateur": 60, "inspector": 19, "admin": 1}
PARTS = [("structure", "professional")] * 2 + [
    ("description", "amateur"),
    ("description", "professional"),
]
BATCH = 500


def build(name: str, songs: int, folder: Path) -> dict[str, list[str]]:
    """Returns the people's tokens, by role. Every song has the same 40 lines and recording."""
    campaign = open_campaign(name)
    staff = {role: [_hire(campaign, role, n) for n in range(size)] for role, size in STAFF.items()}
    lyrics = "".join(LYRICS.replace("[00:", f"[0{minute}:") for minute in range(4))
    import_files(campaign, sources_at(write_song(folder / "songs", "pattern", lyrics)))
    pattern = campaign.songs.select_related("lyrics").get()
    for start in range(0, songs, BATCH):
        arrivals = []
        for n in range(start, min(start + BATCH, songs)):
            song = copy(pattern)
            song.pk, song.key, song.digest, song.rank = None, f"song-{n}", f"{n:064}", n / songs
            text = Lyrics(raw=lyrics, suggestion=pattern.lyrics.suggestion)
            arrivals.append(Arrival(Candidate(song.key, PurePosixPath(song.key)), song, text))
        admit(campaign, arrivals, Report(), None)
        _finish([arrival.song for arrival in arrivals[::2]], pattern, staff)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # as autovacuum would have by now
            cursor.execute("VACUUM ANALYZE")
    return {role: list(map(people.issue_token, members)) for role, members in staff.items()}


def _hire(campaign: Campaign, role: str, n: int) -> Person:
    person = Person.objects.create(username=f"{role}-{n}")
    people.set_membership(campaign, person, [role], acting=None)
    return person


@transaction.atomic
def _finish(songs: list[Song], pattern: Song, staff: dict[str, list[Person]]) -> None:
    data = {"structure": {"sections": pattern.lyrics.suggestion["sections"], "skip": []}}
    for role in ("amateur", "professional"):
        questions = [q.model_dump() for q in pattern.rules.questions_for(role, instrumental=False)]
        blank = {"tags": [], "text": "", "choice": None, "none": False}
        fields = answers.described({"questions": questions})["fields"]
        data[role] = {"fields": {name: blank | field for name, field in fields.items()}}
    turns = {role: cycle(members) for role, members in staff.items()}
    Task.objects.filter(song__in=songs).delete()
    made, parts = [], []
    for song in songs:
        for kind, role in PARTS:
            track = song.structure_track if kind == "structure" else kind
            task, person = new_task(song, kind, role, track), next(turns[role])
            task.state, task.holder = Task.State.DONE, person.pk
            shared = {
                "task": task,
                "song": song,
                "person": person,
                "track": track,
                "policy": song.policy,
            }
            parts.append(Assignment(**shared, state="submitted", expires_at=song.created_at))
            content = data.get(kind) or data[role]
            made.append(
                Answer(**shared, campaign=song.campaign, kind=kind, role=role, data=content)
            )
    Task.objects.bulk_create(part.task for part in parts)
    Assignment.objects.bulk_create(parts)
    Answer.objects.bulk_create(made)
    Description.objects.bulk_create(
        Description(answer=a, song=a.song, role=a.role, status="accepted")
        for a in made
        if a.kind == "description"
    )
    outcomes = {"structure": Outcome.AGREED, "description": Outcome.ACCEPTED}
    judge(*(Finding(answer, outcomes[answer.kind], True) for answer in made))
    for song, first in zip(songs, made[:: len(PARTS)], strict=True):
        song.structure, song.phase, song.frozen = first, Song.Phase.DONE, True
    Song.objects.bulk_update(songs, ["structure", "phase", "frozen"])
