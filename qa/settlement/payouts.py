"""Handing statements over for payment, and marking them paid."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import audit, audit_each
from annotation.locks import lock_campaign
from annotation.models import Person
from annotation.refusals import Conflict
from qa.models import Period, Statement


def _due(period: Period) -> QuerySet[Statement]:
    return period.statements.filter(paid_at=None, payout_minor__gt=0)


@transaction.atomic
def file_for_payment(
    period: Period, *, again: bool, without_payee: bool, acting: Person
) -> list[Statement]:
    """The statements for a payout file: no paid one, and only `again` one that was in a file."""
    campaign = lock_campaign(period.campaign_id)
    due = _due(period) if again else _due(period).filter(filed_at=None)
    chosen = [
        statement
        for statement in due.select_related("person").order_by("person__username")
        if without_payee or statement.person.has_payee
    ]
    if not chosen:
        raise Conflict(
            "nothing_to_file",
            _("Everyone is paid, is in an earlier file, or has no payee details."),
        )
    audit(
        "payout.downloaded",
        campaign,
        acting,
        period=period.number,
        count=len(chosen),
        repeated=sum(statement.filed_at is not None for statement in chosen),
        amount_minor=sum(statement.payout_minor for statement in chosen),
        statements=[statement.pk for statement in chosen],
    )
    due.filter(pk__in=[statement.pk for statement in chosen]).update(filed_at=timezone.now())
    return chosen


@transaction.atomic
def mark_paid(
    period: Period, reference: str, statement_ids: list[int] | None = None, *, acting: Person
) -> None:
    """Mark the given statements paid, or all that still wait."""
    campaign = lock_campaign(period.campaign_id)
    due = _due(period) if statement_ids is None else _due(period).filter(pk__in=statement_ids)
    paid = list(due.values_list("person", "payout_minor"))
    if not paid or (statement_ids is not None and len(paid) != len(set(statement_ids))):
        raise Conflict("not_due", _("That has been paid already, or nothing is due."))
    due.update(paid_at=timezone.now(), reference=reference)
    shared = {"period": period.number, "reference": reference}
    details = ({"person": person, "amount_minor": payout, **shared} for person, payout in paid)
    audit_each("statement.paid", campaign, acting, details)
