"""Reading what was handed in, with its verdict: one's own, or anyone's for an admin."""

from datetime import datetime
from typing import Any

from django.db.models import Count, Prefetch, QuerySet, Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Membership, Role
from annotation.questionnaire import Question
from annotation.tasks.submitting import Signals
from caimap.api.access import ADMINS, MEMBERS
from caimap.api.endpoints import Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref, song_ref
from caimap.api.submission_filters import SubmissionFilters, matching
from caimap.api.tasks import HeldTask, held_task
from qa import interventions, spot_checks
from qa.models import Verdict
from qa.models.training import Exercise
from qa.scores import Score, description_under, rubric
from qa.settlement.pay import Outcome

DESCRIPTIONS = ("description", "description_practice")
SCORES = ("scoring", "score_check", "score_appeal", "practice_scoring", "calibration")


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


class ListedSubmission(SubmissionRow):
    """With what only an admin may know."""

    gold: bool
    points: int | None = Field(description="The total that a scoring gave.")


class ListedSubmissions(Page[ListedSubmission]):
    pass


class SubmissionTotal(Shape):
    count: int
    amount_minor: int


class SubmissionDetail(SubmissionRow):
    data: dict[str, Any] = Field(description="The answer, in the shape of its kind.")
    policy_id: int
    questions: list[Question] | None = Field(description="For descriptions and scores.")
    rubric: dict[str, int] | None
    scored_id: int | None = Field(description="For an admin: the description that a score is of.")
    can_check: bool
    can_return: bool


class SubmissionQuery(SubmissionFilters, Paging):
    pass


@endpoint(MEMBERS)
def my_submissions(member: Membership, query: Paging) -> SubmissionPage:
    """What the caller handed in, what each earned, and why."""
    found, cursor = query.cut(_answers(member).filter(person=member.person).defer("data"))
    return SubmissionPage(items=list(map(_row, found)), next=cursor)


@endpoint(ADMINS)
def submissions(member: Membership, query: SubmissionQuery) -> ListedSubmissions:
    found, cursor = query.cut(matching(member, query).only("pk"))
    answers = _with_verdicts().filter(pk__in=[one.pk for one in found]).select_related("summary")
    rows = [
        ListedSubmission(**dict(_row(one)), gold=one.summary.gold, points=one.summary.points)
        for one in answers.defer("data").order_by("-pk")
    ]
    return ListedSubmissions(items=rows, next=cursor)


@endpoint(ADMINS)
def submissions_total(member: Membership, query: SubmissionFilters) -> SubmissionTotal:
    """How many submissions match, on all pages, and what they pay."""
    sums = {"count": Count("*"), "amount_minor": Sum("amount_minor", default=0)}
    return SubmissionTotal(**matching(member, query).aggregate(**sums))


@endpoint(MEMBERS)
def submission(member: Membership, id: int) -> SubmissionDetail:
    """An admin reads anyone's; the others read their own."""
    admin = Role.ADMIN in member.roles
    answer = _answers(member).filter(**{} if admin else {"person": member.person}).get(pk=id)
    described = answer if answer.kind in DESCRIPTIONS else None
    if answer.task and answer.kind in SCORES:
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
    return _with_verdicts().filter(campaign=member.campaign)


def _with_verdicts() -> QuerySet[Answer]:
    verdicts = Verdict.objects.select_related("basis").order_by("pk")
    answers: QuerySet[Answer] = Answer.objects.select_related("song", "person")
    return answers.prefetch_related(Prefetch("verdicts", verdicts))


def _row(answer: Answer) -> SubmissionRow:
    verdicts = list(answer.verdicts.all())
    last = verdicts[-1] if verdicts else None
    scoring = last.basis if last and answer.kind == "description" else None
    if answer.kind == "description_practice":  # unpaid, so it has no verdict
        exercise = Exercise.objects.select_related("scoring").filter(answer=answer).first()
        scoring = exercise.scoring if exercise else None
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
