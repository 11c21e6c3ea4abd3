"""What a person has earned, and what still waits for a verdict."""

from collections.abc import Sequence

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Campaign
from qa.models import Statement
from qa.settlement import periods


class Pending(Shape):
    pending_count: int = Field(0, description="Submissions that wait for a verdict.")
    pending_minor: int = Field(0, description="The most that those can pay.")


class Totals(Pending):
    total_minor: int = Field(description="Everything earned so far, paid out or not.")
    unsettled_minor: int = Field(description="The part that is on no statement yet.")
    paid_minor: int


def totals(person_id: int, campaign_ids: Sequence[int]) -> Totals:
    unsettled = settled = paid = count = most = 0
    for preview in map(periods.preview, Campaign.objects.filter(pk__in=campaign_ids)):
        draft = preview.statement_of(person_id)
        unsettled += draft.earned_minor + draft.manual_minor
        count += preview.reading.pending[person_id]["pending_count"]
        most += preview.reading.pending[person_id]["pending_minor"]
        for statement in Statement.objects.filter(
            person=person_id,
            period__campaign=preview.period.campaign_id,
            period__number__lt=preview.period.number,
        ):
            settled += statement.earned_minor + statement.adjustment_minor + statement.manual_minor
            paid += statement.payout_minor if statement.paid_at else 0
    return Totals(
        total_minor=settled + unsettled,
        unsettled_minor=unsettled,
        paid_minor=paid,
        pending_count=count,
        pending_minor=most,
    )
