"""One person's statement, line by line, and the admin's adjustments to it."""

from datetime import datetime

from django.http import HttpResponse
from django.utils.translation import gettext as _
from pydantic import Field

from annotation.audit import audit
from annotation.lyrics.structure import Shape
from annotation.models import Membership, Person, Role
from annotation.refusals import Forbidden
from caimap.api.access import ADMINS, MEMBERS
from caimap.api.endpoints import LARGEST_ID, Input, Page, Paging, endpoint
from caimap.api.references import PersonRef, person_ref
from caimap.api.sheets import Format, sheet_response
from caimap.api.statement_sheet import statement_sheet
from qa.models import Statement
from qa.models.money import Adjustment
from qa.settlement import adjustments
from qa.settlement.itemising import Itemised, PayLine, Why, WorkTotal, itemise, why

LARGEST_ADJUSTMENT = 10_000_000


class PayFigures(Shape):
    period: int
    policy_id: int = Field(description="The version that the bonus or penalty follows.")
    person: PersonRef
    has_payee: bool = Field(description="The person has given an account to pay into.")
    judged: int
    passed: int
    earned_minor: int
    adjustment_minor: int = Field(description="The bonus, or the penalty if negative.")
    why: Why = Field(description="Why there is a bonus, a penalty or neither.")
    manual_minor: int = Field(description="The sum of the admin's adjustments.")
    debt_before_minor: int
    payout_minor: int
    debt_after_minor: int


class StatementRow(PayFigures):
    id: int
    closed_at: datetime
    filed_at: datetime | None = Field(description="When it was last put in a payout file.")
    paid_at: datetime | None
    reference: str


class AdjustmentRow(Shape):
    id: int
    period: int
    created_at: datetime
    amount_minor: int
    reason: str


class ItemisedStatement(Shape):
    figures: PayFigures
    closed: StatementRow | None = Field(description="Null while the period is open.")
    totals: list[WorkTotal]
    adjustments: list[AdjustmentRow]


class PayLinePage(Page[PayLine]):
    pass


class SheetFormat(Input):
    format: Format = "xlsx"


class NewAdjustment(Input):
    model_config = {"str_strip_whitespace": True}

    person: int = Field(ge=1, le=LARGEST_ID)
    amount_minor: int = Field(ge=-LARGEST_ADJUSTMENT, le=LARGEST_ADJUSTMENT, strict=True)
    reason: str = Field(min_length=1, max_length=500, description="The person reads it.")
    key: str = Field(min_length=1, max_length=64, description="New for each; the same to resend.")


@endpoint(MEMBERS)
def statement(member: Membership, number: int, payee: int) -> ItemisedStatement:
    """An admin reads anyone's; the others read their own. The period may be the open one."""
    itemised = _itemised(member, number, payee)
    one = itemised.statement
    return ItemisedStatement(
        figures=figures(one, one.person),
        closed=statement_row(one) if one.pk else None,
        totals=itemised.totals(),
        adjustments=list(map(_adjustment_row, itemised.adjustments)),
    )


@endpoint(MEMBERS)
def statement_lines(member: Membership, number: int, payee: int, query: Paging) -> PayLinePage:
    """A line for each verdict of the period."""
    itemised = _itemised(member, number, payee)
    found, cursor = query.cut(itemised.verdicts.only("pk"))
    return PayLinePage(items=itemised.lines([verdict.pk for verdict in found])[::-1], next=cursor)


@endpoint(MEMBERS)
def statement_file(member: Membership, number: int, payee: int, query: SheetFormat) -> HttpResponse:
    """In the language of `Accept-Language`."""
    itemised = _itemised(member, number, payee)
    audit("statement.downloaded", member.campaign, member.person, person=payee, period=number)
    stem = f"{member.campaign.name}-period-{number}-{itemised.statement.person.username}"
    return sheet_response(stem, query.format, *statement_sheet(itemised))


@endpoint(ADMINS)
def adjust_pay(member: Membership, body: NewAdjustment) -> AdjustmentRow:
    """Add to a person's pay in the open period, or take from it. To undo it, make the opposite."""
    payee = member.campaign.members.get(person=body.person)
    made = adjustments.adjust(payee, body.amount_minor, body.reason, body.key, acting=member.person)
    return _adjustment_row(made)


def figures(statement: Statement, person: Person) -> PayFigures:
    return PayFigures(
        **vars(statement),
        period=statement.period.number,
        policy_id=statement.period.policy_id,
        person=person_ref(person),
        has_payee=person.has_payee,
        why=why(statement),
    )


def statement_row(statement: Statement) -> StatementRow:
    shown = vars(statement) | dict(figures(statement, statement.person))
    return StatementRow(**shown, closed_at=statement.period.created_at)


def _itemised(member: Membership, number: int, payee: int) -> Itemised:
    if payee == member.person_id:
        return itemise(member, number)
    if Role.ADMIN not in member.roles:
        raise Forbidden("role", _("Your role does not allow this."))
    return itemise(member.campaign.members.get(person=payee), number)


def _adjustment_row(made: Adjustment) -> AdjustmentRow:
    return AdjustmentRow(**vars(made), id=made.pk, amount_minor=made.entry.amount_minor)
