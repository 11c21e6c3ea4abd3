"""What a person has earned, and what still waits for a verdict."""

from collections.abc import Sequence

from django.db.models import Count, Q, Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, policy_of
from qa.models import LedgerEntry, Statement
from qa.settlement.pay import Outcome, fee


class Totals(Shape):
    total_minor: int = Field(description="Everything earned so far, paid out or not.")
    unsettled_minor: int = Field(description="The part that is on no statement yet.")
    paid_minor: int
    pending_count: int = Field(description="Submissions that wait for a verdict.")
    pending_minor: int = Field(description="The most that those can pay.")


def totals(person_id: int, campaign_ids: Sequence[int]) -> Totals:
    own = {"person": person_id, "campaign__in": campaign_ids}
    earned = LedgerEntry.objects.filter(**own).aggregate(
        total_minor=Sum("amount_minor", default=0),
        unsettled_minor=Sum("amount_minor", filter=Q(line=None), default=0),
    )
    paid = Statement.objects.filter(
        person=person_id, period__campaign__in=campaign_ids, paid_at__isnull=False
    ).aggregate(paid_minor=Sum("payout_minor", default=0))
    pending = Answer.objects.filter(paid=True, verdicts=None, **own)
    count = most = 0
    for kind, role, policy, n in pending.values_list("kind", "role", "policy").annotate(
        n=Count("pk")
    ):
        best = Outcome.RIGHT if kind == "structure" else Outcome.ACCEPTED
        count, most = count + n, most + n * fee(best, role, policy_of(policy).pay)
    return Totals(pending_count=count, pending_minor=most, **earned, **paid)
