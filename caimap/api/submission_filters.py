"""Finding submissions by any mix of filters. Every figure on a dashboard is one such mix."""

from datetime import date
from typing import Annotated, Literal

from django.db.models import Exists, OuterRef, Q, QuerySet
from pydantic import Field, WithJsonSchema

from annotation.models import Answer, Membership, Role
from caimap.api.endpoints import LARGEST_ID, Input
from caimap.api.songs import songs_matching
from qa.models import Description
from qa.models.tallies import Summary
from qa.reports.figures import group_of
from qa.reports.tallying import catch_up
from qa.settlement.pay import Outcome

# The schema of a query parameter cannot refer to a component.
OutcomeName = Annotated[Outcome, WithJsonSchema({"enum": [one.value for one in Outcome]})]
RoleName = Annotated[Role, WithJsonSchema({"enum": Role.values})]


class SubmissionFilters(Input):
    person: int | None = Field(None, ge=1, le=LARGEST_ID)
    group: str | None = Field(None, description="A person without one is under their first role.")
    role: RoleName | None = Field(None, description="The one that the work was done in.")
    song: int | None = Field(None, ge=1, le=LARGEST_ID, description="A song's number.")
    q: str = Field("", max_length=200, description="Part of the song's ID, title or artist.")
    kind: str | None = None
    since: date | None = Field(None, description="Handed in on this day or later.")
    until: date | None = Field(None, description="Handed in on this day or earlier.")
    gold: bool | None = None
    imported: bool | None = None
    outcome: OutcomeName | None = Field(None, description="Of the verdict that stands now.")
    pending: bool | None = Field(None, description="Paid work that waits for its verdict.")
    judged: bool | None = Field(None, description="It counts towards the pass rate.")
    passed: bool | None = Field(None, description="Of those that count towards the pass rate.")
    checked: bool | None = Field(None, description="An inspector's work that was judged again.")
    failing: bool | None = Field(None, description="Of scorings: under the pass mark.")
    status: Literal["pending", "accepted", "rejected"] | None = Field(
        None, description="Of descriptions, as are all that follow."
    )
    flagged: bool | None = None
    sampled: bool | None = Field(None, description="It fell in its lot's random sample.")
    scored: bool | None = None
    retired: bool | None = Field(None, description="An admin has had it done again.")


MANY_SONGS = 500  # from here on, a page is found sooner by reading the summaries in order
_AS_GIVEN = {"person", "role", "kind", "gold", "outcome", "pending", "passed", "checked", "failing"}
_OF_DESCRIPTIONS = {"status", "flagged", "sampled", "retired"}


def matching(member: Membership, filters: SubmissionFilters) -> QuerySet[Summary]:
    catch_up()
    wanted = filters.model_dump(include=_AS_GIVEN) | {
        "day__gte": filters.since,
        "day__lte": filters.until,
        "person__isnull": filters.imported,
        "passed__isnull": None if filters.judged is None else not filters.judged,
    }
    found = Summary.objects.filter(
        campaign=member.campaign, **{name: v for name, v in wanted.items() if v is not None}
    )
    if filters.group is not None:
        members = member.campaign.members.all()
        found = found.filter(
            person__in=[one.person_id for one in members if group_of(one) == filters.group]
        )
    if filters.song:
        found = found.filter(_of_songs([filters.song]))
    if filters.q.strip():
        songs = songs_matching(member, filters.q).values_list("pk", flat=True)
        few = list(songs[:MANY_SONGS])
        found = found.filter(_of_songs(few) if len(few) < MANY_SONGS else Q(song__in=songs))
    described = Q(**filters.model_dump(include=_OF_DESCRIPTIONS, exclude_none=True))
    if filters.scored is not None:
        described &= Q(score__isnull=not filters.scored)
    if described:
        description = Description.objects.filter(described, pk=OuterRef("pk"))
        found = found.filter(Exists(description), kind="description")
    return found


def _of_songs(song_ids: list[int]) -> Q:
    return Q(pk__in=Answer.objects.filter(song__in=song_ids).values("pk"))
