"""Signals of careless or copied work, for admins alone."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from pydantic import Field, WithJsonSchema

from annotation.lyrics.structure import Shape
from annotation.models import Membership
from caimap.api.access import ADMINS
from caimap.api.endpoints import LARGEST_ID, Input, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from qa.flags import partners, review
from qa.flags.evidence import FlagEvidence, evidence_for
from qa.models.flags import Flag, Partners

Id = Annotated[int, Field(ge=1, le=LARGEST_ID)]
SignalName = Annotated[Flag.Signal, WithJsonSchema({"enum": Flag.Signal.values})]


class Watched(Shape):
    person: PersonRef
    suspended: bool


class FlaggedPerson(Watched):
    signals: dict[str, review.SignalRate]


class PairMember(Watched):
    agreed: int = Field(description="With everyone but the other of the pair.")
    songs: int


class FlaggedPair(Shape):
    id: int
    people: list[PairMember]
    agreed: int
    songs: int = Field(description="On which both changed the suggestion, since any dismissal.")
    chance: float = Field(description="The p-value, before allowing for the number of pairs.")


class SignalsOverview(Shape):
    people: list[FlaggedPerson]
    pairs: list[FlaggedPair]
    pairs_tested: int


class SignalsQuery(Input):
    signal: SignalName | None = Field(None, description="Rank by this, not by each one's worst.")


class FlagRow(FlagEvidence):
    id: int
    signal: SignalName
    dismissed: bool
    answer: int
    kind: str
    created_at: datetime
    person: PersonRef
    song: SongRef


class FlagPage(Page[FlagRow]):
    pass


class FlagQuery(Paging):
    limit: int = Field(20, ge=1, le=100)
    person: Id | None = None
    answer: Id | None = None
    signal: SignalName | None = None
    dismissed: bool | None = None


class FlagChange(Input):
    dismissed: bool


class FlagDismissal(Input):
    person: Id
    signal: SignalName | None = None
    through: Id = Field(description="The newest flag that the admin has seen. Later ones stay.")


class MeetingRow(Shape):
    id: int
    song: SongRef
    agreed: bool
    answers: list[int] = Field(description="In the order of the pair's people.")
    submitted: list[datetime]


class MeetingPage(Page[MeetingRow]):
    pass


@endpoint(ADMINS)
def signals(member: Membership, query: SignalsQuery) -> SignalsOverview:
    """People with open flags, the most suspect first, and pairs who agree too well."""
    watched = {
        one.person_id: {"person": person_ref(one.person), "suspended": one.suspended}
        for one in member.campaign.members.select_related("person")
    }
    totals = partners.totals_of(member.campaign)
    pairs = [
        FlaggedPair(
            id=pair.id,
            people=[
                PairMember.model_validate(watched[person] | record._asdict())
                for person, record in zip((pair.first, pair.second), apart, strict=True)
            ],
            chance=chance,
            **together._asdict(),
        )
        for pair, together, apart, chance in partners.suspects(totals)
    ]
    people = [
        FlaggedPerson.model_validate(watched[person] | {"signals": rates})
        for person, rates in review.ranked(member.campaign, query.signal).items()
    ]
    return SignalsOverview(people=people, pairs=pairs, pairs_tested=len(totals))


@endpoint(ADMINS)
def list_flags(member: Membership, query: FlagQuery) -> FlagPage:
    filters = query.model_dump(exclude={"before", "limit"}, exclude_none=True)
    flags = _flags(member).filter(**filters).prefetch_related("person", "answer__song")
    found, cursor = query.cut(flags)
    rows = [
        FlagRow(
            **dict(evidence),
            id=flag.pk,
            signal=Flag.Signal(flag.signal),
            dismissed=flag.dismissed,
            answer=flag.answer_id,
            kind=flag.answer.kind,
            created_at=flag.answer.created_at,
            person=person_ref(flag.person),
            song=song_ref(flag.answer.song),
        )
        for flag, evidence in zip(found, evidence_for(found), strict=True)
    ]
    return FlagPage(items=rows, next=cursor)


@endpoint(ADMINS)
def change_flag(member: Membership, id: int, body: FlagChange) -> None:
    """Dismiss or restore a flag. A flagged description is scored either way."""
    one = _flags(member).filter(pk=id)
    detail = one.values("person", "answer", "signal").get()
    review.set_dismissed(one, body.dismissed, member.campaign, acting=member.person, **detail)


@endpoint(ADMINS)
def dismiss_flags(member: Membership, body: FlagDismissal) -> None:
    """Dismiss a person's flags, of one signal or of all."""
    detail = body.model_dump(mode="json", exclude={"through"}, exclude_none=True)
    flags = _flags(member).filter(pk__lte=body.through, **detail)
    review.set_dismissed(flags, True, member.campaign, acting=member.person, **detail)


@endpoint(ADMINS)
def pair_songs(member: Membership, id: int, query: Paging) -> MeetingPage:
    """The songs on which both of a pair changed the suggestion."""
    pair = Partners.objects.get(campaign=member.campaign, pk=id)
    meetings = pair.meetings.select_related("earlier", "later__song")
    found, cursor = query.cut(meetings.defer("earlier__data", "later__data"))
    rows = []
    for meeting in found:
        both = sorted((meeting.earlier, meeting.later), key=lambda one: one.person_id or 0)
        rows.append(
            MeetingRow(
                id=meeting.pk,
                song=song_ref(meeting.later.song),
                agreed=meeting.agreed,
                answers=[answer.pk for answer in both],
                submitted=[answer.created_at for answer in both],
            )
        )
    return MeetingPage(items=rows, next=cursor)


@endpoint(ADMINS)
def dismiss_pair(member: Membership, id: int) -> None:
    """The pair is named again only if its later songs stand out by themselves."""
    review.dismiss_pair(Partners.objects.get(campaign=member.campaign, pk=id), acting=member.person)


def _flags(member: Membership) -> QuerySet[Flag]:
    return Flag.objects.filter(campaign=member.campaign)
