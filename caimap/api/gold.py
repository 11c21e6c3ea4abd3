"""Hidden gold, for the admin: the songs that serve, and how people did on them."""

from datetime import datetime
from typing import Any, Literal

from django.db.models import Count, F, Q, QuerySet
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Membership, Person, Song
from caimap.api.access import ADMINS
from caimap.api.endpoints import LARGEST_ID, Input, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from caimap.api.songs import songs_matching
from qa.gold import references
from qa.gold.planting import Plant
from qa.gold.references import usable
from qa.models.gold import Probe

RESULTS = {
    "judged": Q(passed__isnull=False),
    "failed": Q(passed=False),
    "planted": Q(left__isnull=False),
    "left": Q(left=True),
}
COUNTS = {f"{name}_count": Count("person", filter=rule) for name, rule in RESULTS.items()}
FEWEST_TO_DOUBT = 3


class GoldCounts(Shape):
    judged_count: int = 0
    failed_count: int = 0
    planted_count: int = Field(0, description="Judged tasks that carried a planted error.")
    left_count: int = Field(0, description="Those in which it was left.")


class GoldTaker(GoldCounts):
    person: PersonRef


class GoldSummary(GoldCounts):
    songs: int = Field(description="Those that can be served now.")
    people: list[GoldTaker] = Field(description="Most failures first.")


class GoldSong(GoldCounts):
    song: SongRef


class GoldSongPage(Page[GoldSong]):
    pass


class GoldSongQuery(Paging):
    state: Literal["serving", "doubtful", "withdrawn", "other"] = Field(
        "serving",
        description=f"`doubtful`: at least {FEWEST_TO_DOUBT} people, and most of those who tried, "
        "failed it for something other than a planted error. `other`: could be made gold.",
    )
    q: str = Field("", max_length=200, description="Part of the ID, title or artist.")


class GoldTask(Shape):
    submission: int
    person: PersonRef
    song: SongRef
    created_at: datetime
    passed: bool | None = Field(description="Null while its verdict is held back.")
    plant: Plant | None
    left: bool | None
    reference: int = Field(description="The submission that it is judged against.")


class GoldTaskPage(Page[GoldTask]):
    pass


class GoldTaskQuery(Paging):
    person: int | None = Field(None, ge=1, le=LARGEST_ID)
    song: int | None = Field(None, ge=1, le=LARGEST_ID)
    submission: int | None = Field(None, ge=1, le=LARGEST_ID)
    result: Literal["judged", "failed", "planted", "left"] | None = None


class GoldChoice(Input):
    gold: bool


@endpoint(ADMINS)
def gold_summary(member: Membership) -> GoldSummary:
    rows: list[Any] = list(_probes(member).values("person").annotate(**COUNTS))
    people = Person.objects.in_bulk([row["person"] for row in rows])
    takers = [GoldTaker(**row | {"person": person_ref(people[row["person"]])}) for row in rows]
    return GoldSummary(
        **{name: sum(row[name] for row in rows) for name in COUNTS},
        songs=usable(member.campaign).count(),
        people=sorted(takers, key=lambda one: (-one.left_count, -one.failed_count)),
    )


@endpoint(ADMINS)
def gold_songs(member: Membership, query: GoldSongQuery) -> GoldSongPage:
    songs = usable(member.campaign)
    if query.state == "withdrawn":
        songs = member.campaign.songs.exclude(use="").filter(use=Song.Use.NEVER)
    elif query.state == "other":
        songs = references.fit(member.campaign.songs.filter(use=""))
    elif query.state == "doubtful":
        missed = F("failed_count") - F("left_count")
        counted = _by_song(_probes(member)).alias(missed=missed).filter(missed__gte=FEWEST_TO_DOUBT)
        most = counted.filter(missed__gt=F("judged_count") - F("failed_count"))
        songs = songs.filter(pk__in=most.values("song"))
    found, cursor = query.cut(songs & songs_matching(member, query.q))
    counts = {row["song"]: row for row in _by_song(Probe.objects.filter(song__in=found))}
    items = [GoldSong(**counts.get(song.pk, {}) | {"song": song_ref(song)}) for song in found]
    return GoldSongPage(items=items, next=cursor)


@endpoint(ADMINS)
def choose_gold(member: Membership, number: int, body: GoldChoice) -> None:
    """Make a settled song gold, or withdraw it. Verdicts already given stay."""
    references.choose(member.campaign.songs.get(pk=number), body.gold, acting=member.person)


@endpoint(ADMINS)
def gold_tasks(member: Membership, query: GoldTaskQuery) -> GoldTaskPage:
    """The gold tasks that have been handed in."""
    probes = _probes(member).exclude(stage=Probe.Stage.UNANSWERED)
    probes = probes.filter(**query.model_dump(include={"person", "song"}, exclude_none=True))
    if query.submission:
        probes = probes.filter(task__answer=query.submission)
    if query.result:
        probes = probes.filter(RESULTS[query.result])
    keys, cursor = query.cut(probes.only("pk"))
    found = Probe.objects.filter(pk__in=[key.pk for key in keys]).select_related(
        "person", "song", "task__answer"
    )
    items = [
        GoldTask(
            submission=probe.task.answer.pk,
            person=person_ref(probe.person),
            song=song_ref(probe.song),
            created_at=probe.task.answer.created_at,
            passed=probe.passed,
            plant=probe.plant,
            left=probe.left,
            reference=probe.reference_id,
        )
        for probe in found.defer("suggestion", "task__answer__data").order_by("-pk")
    ]
    return GoldTaskPage(items=items, next=cursor)


def _probes(member: Membership) -> QuerySet[Probe]:
    return Probe.objects.filter(campaign=member.campaign_id)


def _by_song(probes: QuerySet[Probe]) -> QuerySet[Probe, Any]:
    return probes.values("song").annotate(**COUNTS)
