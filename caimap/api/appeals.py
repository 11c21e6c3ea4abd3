"""Appeals: one's own, and all of them for an admin."""

from datetime import datetime
from typing import Literal

from django.db.models import F, Q, QuerySet
from pydantic import AwareDatetime, Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Membership, Person, Song, Task
from annotation.models.work import GOLD
from caimap.api.access import ADMINS, MEMBERS
from caimap.api.endpoints import LARGEST_ID, Page, Paging, endpoint
from caimap.api.feedback import Note
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from caimap.api.tasks import HeldTask, held_task
from qa import cases
from qa.appeals import docket, filing
from qa.comparison import Segment, segments
from qa.gold.judging import reference_of
from qa.models.appeals import Appeal
from qa.rulings import Ruling
from qa.scores import Score
from qa.settlement.pay import Outcome

State = Literal["open", "won", "lost", "void"]
Referral = Literal["admins_verdict", "heard_before", "no_inspector", "overdue", "released", "taken"]


class OwnAppeal(Shape):
    id: int
    submission: int
    kind: str = Field(description="Of the submission.")
    song: SongRef
    outcome: Outcome = Field(description="The verdict that was appealed.")
    reason: str
    created_at: datetime
    state: State = Field(description="`void` if the writer handed in a mended description.")
    decided_at: datetime | None
    explanation: str = Field(description="The judge's reason.")
    change_minor: int = Field(description="What the decision did to the appellant's pay.")


class OwnAppeals(Page[OwnAppeal]):
    pass


class OwnAppealQuery(Paging):
    decided_after: AwareDatetime | None = None


class Appealable(Shape):
    submission: int
    kind: str
    song: SongRef
    outcome: Outcome
    deadline: datetime


class AppealablePage(Page[Appealable]):
    pass


class AppealRow(OwnAppeal):
    person: PersonRef
    gold: bool = Field(description="Of a hidden gold answer, which the appellant must not learn.")
    in_doubt: bool = Field(description="Its ruling contradicts the structure that the song has.")
    listed: bool = Field(description="Its hearing is a task that waits or is held.")
    referral: Referral | None = Field(description="Why it is for an admin.")
    judge: PersonRef | None = Field(description="Who holds its hearing, or decided it.")
    verdict_from: int | None = Field(description="The submission that the verdict rested on.")
    ruling: int | None = Field(description="The submission that decided it.")
    can_take: bool


class AppealPage(Page[AppealRow]):
    open: int = Field(description="In the whole campaign, as are the other counts.")
    for_admin: int
    in_doubt: int


class AppealQuery(Paging):
    show: Literal["open", "for_admin", "decided", "won", "lost", "in_doubt"] | None = None
    about: Literal["structure", "description"] | None = None
    person: int | None = Field(None, ge=1, le=LARGEST_ID)
    song: int | None = Field(None, ge=1, le=LARGEST_ID, description="A song's number.")
    submission: int | None = Field(
        None, ge=1, le=LARGEST_ID, description="Appeals of it, against it or decided by it."
    )


class Differences(Shape):
    """One's own structure on the left, the final one on the right."""

    own: Ruling = Field(description="Without its sections, as is `final`.")
    final: Ruling
    segments: list[Segment]


class OwnCase(Shape):
    differences: Differences | None = Field(description="For a structure or a ruling.")
    score: Score | None = Field(description="The one that stands, for a description or a score.")
    appeal: OwnAppeal | None
    deadline: datetime | None = Field(description="Set if it can be appealed now.")
    obstacle: str = Field(description="Otherwise, why not.")


SHOWN = {
    "open": Q(state=Appeal.State.OPEN),
    "for_admin": Q(state=Appeal.State.OPEN) & ~Q(referral=""),
    "decided": ~Q(state=Appeal.State.OPEN),
    "won": Q(state=Appeal.State.WON),
    "lost": Q(state=Appeal.State.LOST),
    # Until the admin reopens the song, excludes it, or makes it gold again.
    "in_doubt": Q(doubts_reference=True, song__structure=F("verdict__basis"))
    & ~Q(song__use=Song.Use.GOLD)
    & ~Q(song__phase=Song.Phase.EXCLUDED),
}


@endpoint(MEMBERS)
def my_appeals(member: Membership, query: OwnAppealQuery) -> OwnAppeals:
    appeals = _appeals(member).filter(person=member.person)
    if query.decided_after:
        appeals = appeals.filter(decided_at__gt=query.decided_after)
    found, cursor = query.cut(appeals)
    return OwnAppeals(items=list(map(_own, found)), next=cursor)


@endpoint(MEMBERS)
def my_appealable(member: Membership, query: Paging) -> AppealablePage:
    """The verdicts against the caller that are recent enough, and have not been appealed."""
    verdicts = filing.unappealed(member).select_related("answer__song").defer("answer__data")
    found, cursor = query.cut(verdicts)
    rows = [
        Appealable(
            submission=verdict.answer_id,
            kind=verdict.answer.kind,
            song=song_ref(verdict.answer.song),
            outcome=Outcome(verdict.outcome),
            deadline=filing.deadline(member, verdict),
        )
        for verdict in found
    ]
    return AppealablePage(items=rows, next=cursor)


@endpoint(MEMBERS)
def my_case(member: Membership, id: int) -> OwnCase:
    """Why the caller's submission was judged as it was, and whether they can appeal."""
    answer = Answer.objects.get(pk=id, campaign=member.campaign, person=member.person)
    verdict = answer.verdicts.filter(current=True).first()
    appeal = _appeals(member).filter(answer=answer).first()
    obstacle = filing.obstacle(member, answer, verdict)
    case = OwnCase(
        differences=None,
        score=None,
        appeal=_own(appeal) if appeal else None,
        deadline=filing.deadline(member, verdict) if verdict and not obstacle else None,
        obstacle=obstacle.detail if obstacle else "",
    )
    # After a pass, the final structure may be the partner's own answer.
    if appeal or (verdict and docket.unfavourable(verdict) and answer.kind in filing.APPEALABLE):
        if answer.track == GOLD:
            final = (appeal and appeal.ruling) or reference_of(answer)
        else:
            final = cases.judgements(answer.song, filing.track_of(answer)).latest("pk")
        if answer.kind in docket.STRUCTURE_KINDS:
            case.differences = _differences(answer, final)
        else:
            case.score = Score.model_validate(final.data)
    return case


@endpoint(MEMBERS)
def file_appeal(member: Membership, id: int, body: Note) -> OwnAppeal:
    """Appeal the verdict on the caller's submission; `text` is the reason."""
    return _own(filing.appeal(member, id, body.text))


@endpoint(ADMINS)
def list_appeals(member: Membership, query: AppealQuery) -> AppealPage:
    appeals = _appeals(member).filter(
        **query.model_dump(include={"person", "song"}, exclude_none=True)
    )
    if query.show:
        appeals = appeals.filter(SHOWN[query.show])
    if query.about:
        structures = Q(answer__kind__in=docket.STRUCTURE_KINDS)
        appeals = appeals.filter(structures if query.about == "structure" else ~structures)
    if one := query.submission:
        appeals = appeals.filter(
            Q(answer=one) | Q(verdict__basis=one) | Q(ruling=one),
            song__in=Answer.objects.filter(pk=one).values("song"),
        )
    found, cursor = query.cut(appeals.select_related("person", "task", "ruling__person"))
    holders = Person.objects.in_bulk([appeal.task.holder for appeal in found if appeal.task])
    everything = _appeals(member)
    doubts = set(everything.filter(SHOWN["in_doubt"]).values_list("pk", flat=True))
    return AppealPage(
        items=[_row(appeal, member, holders, doubts) for appeal in found],
        next=cursor,
        open=everything.filter(SHOWN["open"]).count(),
        for_admin=everything.filter(SHOWN["for_admin"]).count(),
        in_doubt=len(doubts),
    )


@endpoint(ADMINS)
def take_appeal(member: Membership, id: int) -> HeldTask:
    """Lease the hearing of an open appeal."""
    return held_task(docket.take(Appeal.objects.get(campaign=member.campaign, pk=id), member))


def _appeals(member: Membership) -> QuerySet[Appeal]:
    appeals = Appeal.objects.filter(campaign=member.campaign)
    return appeals.select_related("song", "answer", "verdict", "ruling").defer("answer__data")


def _own(appeal: Appeal) -> OwnAppeal:
    # A judge's reason is written for those whose pleas the judge read.
    heard = appeal.ruling and appeal.ruling.task_id == appeal.task_id
    return OwnAppeal.model_validate(
        {
            "id": appeal.pk,
            "submission": appeal.answer_id,
            "kind": appeal.answer.kind,
            "song": song_ref(appeal.song),
            "outcome": appeal.verdict.outcome,
            "reason": appeal.reason,
            "created_at": appeal.created_at,
            "state": appeal.state,
            "decided_at": appeal.decided_at,
            "explanation": appeal.ruling.data["reason"] if appeal.ruling and heard else "",
            "change_minor": appeal.change_minor,
        }
    )


def _row(
    appeal: Appeal, admin: Membership, holders: dict[int, Person], doubts: set[int]
) -> AppealRow:
    task = appeal.task if appeal.state == Appeal.State.OPEN else None
    judge = holders.get(task.holder) if task else appeal.ruling and appeal.ruling.person
    free = task and (task.state in Task.UNTAKEN or task.holder == admin.person_id)
    return AppealRow.model_validate(
        dict(_own(appeal))
        | {
            "person": person_ref(appeal.person),
            "gold": docket.is_gold(appeal),
            "in_doubt": appeal.pk in doubts,
            "listed": bool(task and task.state in Task.LIVE),
            "referral": appeal.referral or None,
            "judge": judge and person_ref(judge),
            "verdict_from": appeal.verdict.basis_id,
            "ruling": appeal.ruling_id,
            "can_take": bool(free) and appeal.person_id != admin.person_id,
        }
    )


def _differences(answer: Answer, final: Answer) -> Differences:
    own, ruling = (Ruling.model_validate(one.data) for one in (answer, final))
    return Differences(
        own=Ruling(skip=own.skip, too_hard=own.too_hard),
        final=Ruling(skip=ruling.skip, too_hard=ruling.too_hard),
        segments=segments(own, ruling, answer.rules.structure.time_tolerance_ms),
    )
