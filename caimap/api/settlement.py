"""Earnings, pay periods and payouts."""

from datetime import datetime
from typing import Annotated

from django.db.models import Count, Q, QuerySet, Sum
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.audit import audit
from annotation.lyrics.structure import Shape
from annotation.models import Membership, Person
from annotation.refusals import invalid
from caimap.api.access import ADMINS, SIGNED_IN
from caimap.api.endpoints import LARGEST_ID, Input, endpoint
from caimap.api.sheets import sheet_response
from caimap.api.statements import PayFigures, SheetFormat, StatementRow, figures, statement_row
from qa import lots
from qa.models import Lot, Period, Statement
from qa.settlement import payouts, periods
from qa.settlement.currency import in_units
from qa.settlement.earnings import Pending, Totals, totals
from qa.settlement.tallies import open_number
from qa.standing import Standing, standing_of

SUMS = {
    "earned": "earned_minor",
    "bonus_or_penalty": "adjustment_minor",
    "adjustments": "manual_minor",
    "debt_before": "debt_before_minor",
    "payout": "payout_minor",
    "debt_after": "debt_after_minor",
}


class Earnings(Totals):
    currency: str
    standing: Standing | None = Field(description="Null if several campaigns are summed.")
    open_period: int | None = Field(description="Its number; null if several are summed.")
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
    open_period: int = Field(description="Its number.")
    open_lots: int
    items: list[PeriodRow]


class Statements(Shape):
    items: list[StatementRow]


class PreviewRow(PayFigures, Pending):
    pass


class PeriodPreview(Shape):
    number: int
    as_of: datetime
    token: str = Field(description="Closes the period on these figures, for an hour.")
    items: list[PreviewRow]


class Closing(Input):
    token: str | None = Field(
        None, max_length=500_000, description="A preview's. Without it, this moment's figures."
    )


class PayoutFile(SheetFormat):
    again: bool = Field(False, description="Also the unpaid who were in an earlier file.")
    without_payee: bool = Field(False, description="Also those with no payee details.")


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
        open_period=open_number(members[0].campaign) if len(members) == 1 else None,
        statements=_rows(Statement.objects.filter(person=person, period__campaign__in=campaigns)),
    )


@endpoint(ADMINS)
def list_periods(member: Membership) -> Periods:
    campaign, payout = member.campaign, "statements__payout_minor"
    closed = (
        campaign.periods.defer("cut")
        .order_by("-number")
        .annotate(
            people=Count("statements"),
            payout=Sum(payout, default=0),
            unpaid=Sum(payout, filter=Q(statements__paid_at=None), default=0),
        )
    )
    preview = periods.preview(campaign)
    return Periods(
        currency=campaign.rules.pay.currency,
        unsettled_minor=sum(s.earned_minor + s.manual_minor for s in preview.statements.values()),
        open_period=preview.period.number,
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
def preview_period(member: Membership) -> PeriodPreview:
    """The statements that closing would make, and everyone whose work waits for a verdict."""
    preview = periods.preview(member.campaign)
    pending = preview.reading.pending
    waiting = {person for person, tally in pending.items() if tally["pending_count"]}
    people = Person.objects.filter(pk__in=waiting | preview.statements.keys()).order_by("username")
    return PeriodPreview(
        number=preview.period.number,
        as_of=preview.period.created_at,
        token=preview.token,
        items=[
            PreviewRow(**dict(figures(preview.statement_of(one.pk), one)), **pending[one.pk])
            for one in people
        ],
    )


@endpoint(ADMINS)
def close_period(member: Membership, body: Closing) -> Statements:
    return _statements(periods.close_period(member.campaign, body.token, acting=member.person))


@endpoint(ADMINS)
def period_statements(member: Membership, number: int) -> Statements:
    return _statements(member.campaign.periods.get(number=number))


@endpoint(ADMINS)
def mark_paid(member: Membership, number: int, body: Payment) -> Statements:
    period = member.campaign.periods.get(number=number)
    payouts.mark_paid(period, body.reference, body.statements, acting=member.person)
    return _statements(period)


@endpoint(ADMINS)
def payout_file(member: Membership, number: int, body: PayoutFile) -> HttpResponse:
    """Whom to pay, with their payee details. Nobody is in a second file unless you ask."""
    period = member.campaign.periods.get(number=number)
    currency = period.rules.pay.currency
    due = payouts.file_for_payment(
        period, again=body.again, without_payee=body.without_payee, acting=member.person
    )
    about = ["username", "name", "payee_name", "payee_account", "payee_bank"]
    rows = (
        [s.pk, *(getattr(s.person, f) for f in about), in_units(s.payout_minor, currency), currency]
        for s in due
    )
    stem = f"{member.campaign.name}-period-{number}-payout-{timezone.localtime():%m%d-%H%M%S}"
    return sheet_response(stem, body.format, ["statement", *about, "payout", "currency"], rows)


@endpoint(ADMINS)
def period_summary(member: Membership, number: int, query: SheetFormat) -> HttpResponse:
    """Every statement, paid or not, for the books. It has no payee details to pay from."""
    period = member.campaign.periods.get(number=number)
    currency = period.rules.pay.currency
    header = ["statement", "username", "name", "judged", "passed", *SUMS]
    rows = [
        [
            *(row.id, row.person.username, row.person.name, row.judged, row.passed),
            *(in_units(getattr(row, field), currency) for field in SUMS.values()),
            *(currency, row.paid_at, row.reference),
        ]
        for row in _statements(period).items
    ]
    audit("period.downloaded", member.campaign, member.person, period=number)
    stem = f"{member.campaign.name}-period-{number}-summary"
    return sheet_response(stem, query.format, [*header, "currency", "paid_at", "reference"], rows)


def _statements(period: Period) -> Statements:
    return Statements(items=_rows(period.statements.all()))


def _rows(statements: QuerySet[Statement]) -> list[StatementRow]:
    ordered = statements.select_related("period", "person").order_by("-period", "person__username")
    return list(map(statement_row, ordered.defer("period__cut")))
