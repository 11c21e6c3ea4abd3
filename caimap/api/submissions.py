"""Reading what was handed in, with its verdict: one's own, or anyone's for an admin."""

from datetime import datetime
from typing import Annotated, Any

from django.db.models import Prefetch, QuerySet
from pydantic import Field, WithJsonSchema

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Membership, Role
from annotation.questionnaire import Question
from annotation.tasks.submitting import Signals
from caimap.api.access import ADMINS, MEMBERS
from caimap.api.endpoints import LARGEST_ID, Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from caimap.api.songs import songs_matching
from caimap.api.tasks import HeldTask, held_task
from qa import interventions, spot_checks
from qa.models import Verdict
from qa.scores import Score, description_under, rubric
from qa.settlement.pay import Outcome

# The schema of a query parameter cannot refer to a component.
OutcomeName = Annotated[Outcome, WithJsonSchema({"enum": [one.value for one in Outcome]})]


class SubmissionRow(Shape):
    id: int
    kind: str
    role: Role
    song: SongRef
    person: PersonRef | None
    source: str = Field(description="Where an imported answer came from.")
    created_at: datetime
    paid: bool = Field(description="False for imported answers and admins' work.")
    outcome: Outcome | None = Field(description="Null while it is pending, or if it is unpaid.")
    amount_minor: int | None
    corrected: bool = Field(description="An earlier verdict paid another amount.")
    score: Score | None = Field(description="The score that a description was given.")
    signals: Signals


class SubmissionPage(Page[SubmissionRow]):
    pass


class SubmissionDetail(SubmissionRow):
    data: dict[str, Any] = Field(description="The answer, in the shape of its kind.")
    policy_id: int
    questions: list[Question] | None = Field(description="For descriptions and scores.")
    rubric: dict[str, int] | None
    scored_id: int | None = Field(description="For an admin: the description that a score is of.")
    can_check: bool
    can_return: bool


class SubmissionQuery(Paging):
    person: int | None = Field(None, ge=1, le=LARGEST_ID)
    song: int | None = Field(None, ge=1, le=LARGEST_ID, description="A song's number.")
    kind: str | None = None
    outcome: OutcomeName | None = Field(None, description="Of the verdict that stands now.")
    q: str = Field("", max_length=200, description="Part of the song's ID, title or artist.")


@endpoint(MEMBERS)
def my_submissions(member: Membership, query: Paging) -> SubmissionPage:
    """What the caller handed in, what each earned, and why."""
    return _page(_answers(member).filter(person=member.person), query)


@endpoint(ADMINS)
def submissions(member: Membership, query: SubmissionQuery) -> SubmissionPage:
    filters = query.model_dump(include={"person", "song", "kind"}, exclude_none=True)
    if query.q:
        filters["song__in"] = songs_matching(member, query.q)
    if query.outcome:
        filters |= {"verdicts__current": True, "verdicts__outcome": query.outcome}
    return _page(_answers(member).filter(**filters), query)


@endpoint(MEMBERS)
def submission(member: Membership, id: int) -> SubmissionDetail:
    """An admin reads anyone's; the others read their own."""
    admin = Role.ADMIN in member.roles
    answer = _answers(member).filter(**{} if admin else {"person": member.person}).get(pk=id)
    described = answer if answer.kind == "description" else None
    if answer.task and answer.kind in ("scoring", "score_check"):
        described = description_under(answer.task)
    return SubmissionDetail(
        **dict(_row(answer)),
        data=answer.data,
        policy_id=answer.policy_id,
        questions=described
        and [q for q in described.rules.questions if q.id in described.data["fields"]],
        rubric=described and rubric(described),
        scored_id=described.pk if admin and described and described != answer else None,
        can_check=admin and spot_checks.checkable(answer, answer.song),
        can_return=admin and interventions.returnable(answer, answer.song),
    )


@endpoint(ADMINS)
def spot_check(member: Membership, id: int) -> HeldTask:
    """Lease a check of this piece of an inspector's work."""
    return held_task(spot_checks.check_now(_answers(member).get(pk=id), member))


@endpoint(ADMINS)
def return_to_writer(member: Membership, id: int) -> None:
    interventions.return_to_writer(_answers(member).get(pk=id), acting=member.person)


def _answers(member: Membership) -> QuerySet[Answer]:
    verdicts = Verdict.objects.select_related("basis").order_by("pk")
    answers: QuerySet[Answer] = Answer.objects.filter(campaign=member.campaign)
    return answers.select_related("song", "person").prefetch_related(Prefetch("verdicts", verdicts))


def _page(answers: QuerySet[Answer], paging: Paging) -> SubmissionPage:
    found, cursor = paging.cut(answers.defer("data"))
    return SubmissionPage(items=list(map(_row, found)), next=cursor)


def _row(answer: Answer) -> SubmissionRow:
    verdicts = list(answer.verdicts.all())
    last = verdicts[-1] if verdicts else None
    scoring = last.basis if last and answer.kind == "description" else None
    return SubmissionRow(
        id=answer.pk,
        kind=answer.kind,
        role=Role(answer.role),
        song=song_ref(answer.song),
        person=person_ref(answer.person) if answer.person else None,
        source=answer.source,
        created_at=answer.created_at,
        paid=answer.paid,
        outcome=Outcome(last.outcome) if last else None,
        amount_minor=last.amount_minor if last else None,
        corrected=len({verdict.amount_minor for verdict in verdicts}) > 1,
        score=Score.model_validate(scoring.data) if scoring else None,
        signals=Signals(**answer.signals),
    )
