"""Closing a pay period into statements, and marking them paid."""

from collections import defaultdict
from datetime import datetime

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.models import Campaign, Person
from annotation.refusals import Conflict
from qa.lots import close_lots
from qa.models import LedgerEntry, Lot, Period, Statement, StatementLine, Verdict
from qa.settlement.pay import adjustment


def unsettled(campaign_id: int) -> QuerySet[LedgerEntry]:
    return LedgerEntry.objects.filter(campaign=campaign_id, line=None)


@transaction.atomic
def close_period(campaign: Campaign, *, acting: Person) -> Period:
    campaign = lock_campaign(campaign.pk)
    close_lots(Lot.objects.filter(campaign=campaign))
    entries: dict[int, dict[int, int]] = defaultdict(dict)
    for pk, person_id, amount in unsettled(campaign.pk).values_list("pk", "person", "amount_minor"):
        entries[person_id][pk] = amount
    if not entries:
        raise Conflict("nothing_earned", _("Nothing has been earned since the last period."))

    last = campaign.periods.order_by("number").last()
    period = Period.objects.create(
        campaign=campaign,
        number=last.number + 1 if last else 1,
        started_at=last.created_at if last else campaign.created_at,
    )
    owing = Statement.objects.filter(period=last, debt_after_minor__gt=0)
    debts = dict(owing.values_list("person", "debt_after_minor"))
    records = _pass_records(campaign, period.started_at, period.created_at)
    for person_id in sorted(entries.keys() | debts.keys()):
        judged, passed = records.get(person_id, (0, 0))
        statement = Statement(period=period, person_id=person_id, judged=judged, passed=passed)
        _freeze(statement, campaign, entries[person_id], debts.get(person_id, 0))
    audit("period.closed", campaign, acting, period=period.number)
    return period


def _pass_records(campaign: Campaign, start: datetime, end: datetime) -> dict[int, tuple[int, int]]:
    verdicts = Verdict.objects.filter(
        campaign=campaign, current=True, created_at__gt=start, created_at__lte=end
    )
    rows = verdicts.values("person").annotate(
        judged=Count("passed"), passes=Count("pk", filter=Q(passed=True))
    )
    return {row["person"]: (row["judged"], row["passes"]) for row in rows}


def _freeze(statement: Statement, campaign: Campaign, entries: dict[int, int], debt: int) -> None:
    earned = sum(entries.values())
    extra = adjustment(earned, statement.judged, statement.passed, campaign.rules.pay)
    if extra:
        entry = LedgerEntry.objects.create(
            campaign=campaign,
            person_id=statement.person_id,
            amount_minor=extra,
            reason=LedgerEntry.Reason.BONUS if extra > 0 else LedgerEntry.Reason.PENALTY,
        )
        entries[entry.pk] = extra
    balance = earned + extra - debt
    statement.earned_minor, statement.adjustment_minor = earned, extra
    statement.debt_before_minor = debt
    statement.payout_minor, statement.debt_after_minor = max(balance, 0), max(-balance, 0)
    statement.save()
    lines = (StatementLine(entry_id=pk, statement=statement) for pk in entries)
    StatementLine.objects.bulk_create(lines, batch_size=2000)


@transaction.atomic
def mark_paid(
    period: Period, reference: str, statement_ids: list[int] | None = None, *, acting: Person
) -> None:
    """Mark the given statements paid, or all that still wait."""
    campaign = lock_campaign(period.campaign_id)
    due = period.statements.filter(paid_at=None, payout_minor__gt=0)
    if statement_ids is not None:
        due = due.filter(pk__in=statement_ids)
    ids = list(due.values_list("pk", flat=True))
    if not ids or (statement_ids is not None and set(ids) != set(statement_ids)):
        raise Conflict("not_due", _("That has been paid already, or nothing is due."))
    due.update(paid_at=timezone.now(), reference=reference)
    audit("period.paid", campaign, acting, statements=ids, reference=reference)
