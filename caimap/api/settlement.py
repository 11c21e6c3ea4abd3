"""Earnings, pay periods and payouts."""

from datetime import datetime
from typing import Annotated

from django.db.models import Count, Q, QuerySet, Sum
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Membership, Person
from annotation.refusals import invalid
from caimap.api.access import ADMINS, SIGNED_IN
from caimap.api.endpoints import LARGEST_ID, Input, endpoint
from caimap.api.references import PersonRef, person_ref
from qa import lots
from qa.models import Lot, Period, Statement
from qa.settlement import periods
from qa.settlement.earnings import Totals, totals
from qa.standing import Standing, standing_of


class StatementRow(Shape):
    id: int
    period: int
    closed_at: datetime
    person: PersonRef
    judged: int
    passed: int
    earned_minor: int
    adjustment_minor: int = Field(description="The bonus, or the penalty if negative.")
    debt_before_minor: int
    payout_minor: int
    debt_after_minor: int
    paid_at: datetime | None
    reference: str


class Earnings(Totals):
    currency: str
    standing: Standing | None = Field(description="Null if several campaigns are summed.")
    statements: list[StatementRow]


class EarningsQuery(Input):
    campaign: str | None = Field(None, description="Without it, all the caller's campaigns.")


class PeriodRow(Shape):
    number: int
    started_at: datetime
    closed_at: datetime
    people: int
    payout_minor: int
    unpaid_minor: int


class Periods(Shape):
    currency: str
    unsettled_minor: int = Field(description="Earned since the last period closed.")
    open_lots: int
    items: list[PeriodRow]


class Statements(Shape):
    items: list[StatementRow]


class Payment(Input):
    model_config = {"str_strip_whitespace": True}

    reference: str = Field(min_length=1, max_length=200)
    statements: list[Annotated[int, Field(ge=1, le=LARGEST_ID)]] | None = Field(
        None, max_length=10_000, description="Without it, all that are unpaid."
    )


@endpoint(SIGNED_IN)
def earnings(person: Person, query: EarningsQuery) -> Earnings:
    memberships = person.memberships.select_related("campaign")
    members = (
        [memberships.get(campaign__name=query.campaign)] if query.campaign else list(memberships)
    )
    currencies = {member.campaign.rules.pay.currency for member in members}
    if len(currencies) != 1:
        raise invalid("campaign", _("Your campaigns pay in different currencies; name one."))
    campaigns = [member.campaign_id for member in members]
    return Earnings(
        **dict(totals(person.pk, campaigns)),
        currency=currencies.pop(),
        standing=standing_of(members[0]) if len(members) == 1 else None,
        statements=_rows(Statement.objects.filter(person=person, period__campaign__in=campaigns)),
    )


@endpoint(ADMINS)
def list_periods(member: Membership) -> Periods:
    campaign, payout = member.campaign, "statements__payout_minor"
    closed = campaign.periods.order_by("-number").annotate(
        people=Count("statements"),
        payout=Sum(payout, default=0),
        unpaid=Sum(payout, filter=Q(statements__paid_at=None), default=0),
    )
    unsettled = periods.unsettled(campaign.pk).aggregate(sum=Sum("amount_minor", default=0))
    return Periods(
        currency=campaign.rules.pay.currency,
        unsettled_minor=unsettled["sum"],
        open_lots=Lot.objects.filter(campaign=campaign, state=Lot.State.OPEN).count(),
        items=[
            PeriodRow(
                number=period.number,
                started_at=period.started_at,
                closed_at=period.created_at,
                people=period.people,
                payout_minor=period.payout,
                unpaid_minor=period.unpaid,
            )
            for period in closed
        ],
    )


@endpoint(ADMINS)
def close_lots(member: Membership) -> None:
    """Send every open lot for scoring now, so that it can be paid in this period."""
    lots.close_lots(Lot.objects.filter(campaign=member.campaign))


@endpoint(ADMINS)
def close_period(member: Membership) -> Statements:
    return _statements(periods.close_period(member.campaign, acting=member.person))


@endpoint(ADMINS)
def period_statements(member: Membership, number: int) -> Statements:
    return _statements(member.campaign.periods.get(number=number))


@endpoint(ADMINS)
def mark_paid(member: Membership, number: int, body: Payment) -> Statements:
    period = member.campaign.periods.get(number=number)
    periods.mark_paid(period, body.reference, body.statements, acting=member.person)
    return _statements(period)


def _statements(period: Period) -> Statements:
    return Statements(items=_rows(period.statements.all()))


def _rows(statements: QuerySet[Statement]) -> list[StatementRow]:
    ordered = statements.select_related("period", "person").order_by("-period", "person__username")
    return [
        StatementRow(
            **vars(statement),
            period=statement.period.number,
            closed_at=statement.period.created_at,
            person=person_ref(statement.person),
        )
        for statement in ordered
    ]
