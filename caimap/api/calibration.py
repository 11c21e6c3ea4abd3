"""Calibration rounds, for the admin and for the inspectors who take part."""

from datetime import datetime

from django.utils.translation import gettext as _
from pydantic import Field

from annotation.answers.description import DescriptionAnswer
from annotation.lyrics.structure import Shape
from annotation.models import Membership, Person, Role
from annotation.questionnaire import Question
from annotation.refusals import Forbidden
from annotation.tasks.eligibility import workers
from caimap.api.access import ADMINS
from caimap.api.endpoints import Page, Paging, endpoint
from caimap.api.references import PersonRef, SongRef, person_ref
from caimap.api.studied_songs import studied_ref
from qa.models.training import CalibrationMark, CalibrationRound
from qa.scores import Score, rubric
from qa.training import calibration
from qa.training.gaps import Findings, findings

JUDGES = (Role.ADMIN, Role.INSPECTOR)


class Participant(Shape):
    person: PersonRef
    done: int
    due: int
    offset: float | None = Field(description="Mean points above the mean of all who finished.")


class RoundResult(Shape):
    gaps: int = Field(description="Descriptions whose scores are more than `gap` apart.")
    widest: int
    aligned: bool = Field(description="The round is closed, and has no gaps.")


class RoundRow(Shape):
    number: int
    size: int
    gap: int
    opened_at: datetime
    closed_at: datetime | None
    readable: bool = Field(description="The caller is an admin, or has finished this round.")
    inspectors: list[Participant] = Field(description="Only the caller, unless it is `readable`.")
    result: RoundResult | None = Field(description="Once it is `readable` and two have finished.")


class RoundPage(Page[RoundRow]):
    pass


class InspectorScore(Shape):
    person: PersonRef
    score: Score
    total: int


class ComparedDescription(Shape):
    id: int
    song: SongRef
    spread: int = Field(description="The highest total less the lowest.")
    questions: list[Question]
    rubric: dict[str, int]
    description: DescriptionAnswer
    scores: list[InspectorScore]


class RoundDetail(RoundRow):
    descriptions: list[ComparedDescription] = Field(description="The widest spread first.")


@endpoint(JUDGES)
def calibration_rounds(member: Membership, query: Paging) -> RoundPage:
    found, cursor = query.cut(CalibrationRound.objects.filter(campaign=member.campaign))
    people = _people(member)
    return RoundPage(items=[_row(one, member, people) for one in findings(found)], next=cursor)


@endpoint(JUDGES)
def calibration_round(member: Membership, number: int) -> RoundDetail:
    """The scores of those who have finished. An inspector has to finish before reading them."""
    [found] = findings([CalibrationRound.objects.get(campaign=member.campaign, number=number)])
    people = _people(member)
    row = _row(found, member, people)
    if not row.readable:
        raise Forbidden(
            "unfinished", _("Only inspectors who have finished this round can read it.")
        )
    marks = CalibrationMark.objects.filter(item__round=found.round, person__in=found.finished)
    scores: dict[int, list[InspectorScore]] = {item: [] for item in found.writers}
    columns = marks.order_by("person").values_list("item", "person", "answer__data", "total")
    for item_id, person, data, total in columns:
        score = InspectorScore(person=person_ref(people[person]), score=data, total=total)
        scores[item_id].append(score)
    descriptions = []
    for item in found.round.items.filter(pk__in=found.spreads).select_related(
        "description", "song"
    ):
        answer, most = item.description, rubric(item.description)
        descriptions.append(
            ComparedDescription(
                id=answer.pk,
                song=studied_ref(item.song),
                spread=found.spreads[item.pk],
                questions=[question for question in answer.rules.questions if question.id in most],
                rubric=most,
                description=answer.data,
                scores=scores[item.pk],
            )
        )
    descriptions.sort(key=lambda one: (-one.spread, one.id))
    return RoundDetail(**dict(row), descriptions=descriptions)


@endpoint(ADMINS)
def start_calibration(member: Membership) -> RoundRow:
    """Give every inspector the same descriptions to score."""
    [found] = findings([calibration.start_round(member.campaign, acting=member.person)])
    return _row(found, member, _people(member))


@endpoint(ADMINS)
def close_calibration(member: Membership, number: int) -> None:
    """Close a round without those who have not finished."""
    calibration.close_round(member.campaign, number, acting=member.person)


def _people(member: Membership) -> dict[int, Person]:
    return Person.objects.filter(memberships__campaign=member.campaign).in_bulk()


def _row(found: Findings, member: Membership, people: dict[int, Person]) -> RoundRow:
    current = found.round
    readable = Role.ADMIN in member.roles or member.person_id in found.finished
    expected = (
        current.inspectors if current.closed_at else workers(member.campaign_id, Role.INSPECTOR)
    )
    shown = sorted({*found.totals, *expected}) if readable else [member.person_id]
    result = None
    if readable and found.compared:
        widest = max(found.spreads.values())
        result = RoundResult(gaps=len(found.gaps), widest=widest, aligned=found.aligned)
    return RoundRow(
        number=current.number,
        size=len(found.writers),
        gap=current.gap,
        opened_at=current.opened_at,
        closed_at=current.closed_at,
        readable=readable,
        inspectors=[
            Participant(
                person=person_ref(people[person]),
                done=found.done(person),
                due=found.due(person),
                offset=found.offset(person),
            )
            for person in shown
        ],
        result=result,
    )
