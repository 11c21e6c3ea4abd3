"""Previewing a pay period, and closing it into statements."""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.core import signing
from django.db import connection, transaction
from django.db.models import QuerySet, Sum, Value
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.models import Campaign, Person
from annotation.refusals import Conflict
from qa.lots import close_lots
from qa.models import LedgerEntry, Lot, Period, Statement, StatementLine
from qa.models.money import Adjustment
from qa.settlement import tallies
from qa.settlement.cuts import Cut
from qa.settlement.pay import adjustment

PREVIEW_LASTS = timedelta(hours=1)


@dataclass(frozen=True)
class Preview:
    """The open period and its statements, unsaved, as closing would make them."""

    period: Period
    statements: dict[int, Statement]  # by person
    reading: tallies.Reading

    def statement_of(self, person_id: int) -> Statement:
        return self.statements.get(person_id) or Statement(period=self.period, person_id=person_id)

    @property
    def token(self) -> str:
        """Names these very figures. Signed, since a cut with IDs yet to come would lose pay."""
        period = self.period
        shown = [period.cut, period.created_at.isoformat(), _digest(self.statements)]
        return signing.dumps(shown, salt=_salt(period.campaign, period.number), compress=True)


def preview(campaign: Campaign) -> Preview:
    reading = tallies.read(campaign)
    period = _next_period(campaign, reading.last, reading.cut, reading.taken_at)
    return Preview(period, _draw_up(period, reading.last, reading.earned), reading)


def close_period(campaign: Campaign, token: str | None = None, *, acting: Person) -> Period:
    """Close on the figures of a preview, or on those of this moment.

    What has been judged since the preview goes into the next period, so work need not stop.
    """
    token = token or preview(campaign).token
    last = tallies.last_period(campaign)
    stale = Conflict(
        "stale", _("The figures have changed, or the preview is too old. Look at it again.")
    )
    try:
        salt = _salt(campaign, tallies.number_after(last))
        runs, ended_at, digest = signing.loads(token, salt=salt, max_age=PREVIEW_LASTS)
    except signing.BadSignature:
        raise stale from None
    cut = Cut.of(runs)
    earned = tallies.recount(campaign, last, cut)  # the slow part, and so before the lock

    with transaction.atomic():
        campaign = lock_campaign(campaign.pk)
        period = _next_period(campaign, last, cut, datetime.fromisoformat(ended_at))
        statements = _draw_up(period, last, earned)
        if tallies.last_period(campaign) != last or _digest(statements) != digest:
            raise stale
        if not any(row["lines"] for row in earned.values()) and not _adjustments(period).exists():
            raise Conflict("nothing_earned", _("Nothing has been earned since the last period."))
        _freeze(period, list(statements.values()), cut - tallies.settled_by(last))
        payout = sum(statement.payout_minor for statement in statements.values())
        audit("period.closed", campaign, acting, period=period.number, amount_minor=payout)
    close_lots(Lot.objects.filter(campaign=campaign))
    return period


def _next_period(campaign: Campaign, last: Period | None, cut: Cut, ended_at: datetime) -> Period:
    return Period(
        campaign=campaign,
        number=tallies.number_after(last),
        started_at=last.created_at if last else campaign.created_at,
        created_at=ended_at,
        policy_id=campaign.policy_id,
        cut=cut.runs,
    )


def _adjustments(period: Period) -> QuerySet[Adjustment]:
    return Adjustment.objects.filter(campaign=period.campaign_id, period=period.number)


def _draw_up(period: Period, last: Period | None, earned: tallies.Tallies) -> dict[int, Statement]:
    owing = last.statements.filter(debt_after_minor__gt=0) if last else Statement.objects.none()
    debts = dict(owing.values_list("person", "debt_after_minor"))
    by_person = _adjustments(period).values_list("entry__person")
    manual = dict(by_person.annotate(Sum("entry__amount_minor")))
    statements, pay = {}, period.rules.pay
    for person in sorted(earned.keys() | debts.keys() | manual.keys()):
        tally = earned[person]
        extra = adjustment(tally["earned_minor"], tally["judged"], tally["passed"], pay)
        balance = tally["earned_minor"] + extra + manual.get(person, 0) - debts.get(person, 0)
        statements[person] = Statement(
            period=period,
            person_id=person,
            judged=tally["judged"],
            passed=tally["passed"],
            earned_minor=tally["earned_minor"],
            adjustment_minor=extra,
            manual_minor=manual.get(person, 0),
            debt_before_minor=debts.get(person, 0),
            payout_minor=max(balance, 0),
            debt_after_minor=max(-balance, 0),
        )
    return statements


def _salt(campaign: Campaign, number: int) -> str:
    return f"period {number} of campaign {campaign.pk}"


def _digest(statements: dict[int, Statement]) -> str:
    figures = [
        (s.person_id, s.judged, s.passed, s.earned_minor, s.adjustment_minor, s.manual_minor)
        for s in statements.values()
    ]
    return hashlib.sha256(repr(figures).encode()).hexdigest()


def _freeze(period: Period, statements: list[Statement], verdicts: Cut) -> None:
    period.save()
    Statement.objects.bulk_create(statements)
    extras = LedgerEntry.objects.bulk_create(
        LedgerEntry(
            campaign_id=period.campaign_id,
            person_id=statement.person_id,
            amount_minor=extra,
            reason=LedgerEntry.Reason.BONUS if extra > 0 else LedgerEntry.Reason.PENALTY,
        )
        for statement in statements
        if (extra := statement.adjustment_minor)
    )
    entries = LedgerEntry.objects.all()
    others = [*(entry.pk for entry in extras), *_adjustments(period).values_list("pk", flat=True)]
    if verdicts.runs:
        paid = tallies.within(entries, period.campaign, verdicts, "verdict__id")
        _put_on_statements(paid, period)
    if others:
        _put_on_statements(entries.filter(pk__in=others), period)


def _put_on_statements(entries: QuerySet[LedgerEntry], period: Period) -> None:
    """Inside the database: a month's entries would take half a minute through Python."""
    lines = entries.values_list("pk", Value(period.pk), Value(period.created_at))
    select, params = lines.query.sql_with_params()
    table = StatementLine._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table} (entry_id, period_id, created_at) {select}", params)
