"""The ledger, and the statements that settle it."""

from django.db import models

from annotation.models import AppendOnly, Campaign, Person
from qa.models.judgements import Verdict


class Period(AppendOnly):
    """A closed pay period. It ends at `created_at`, and starts where the one before ended."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="periods")
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "number", name="one_period_a_number")]


class LedgerEntry(AppendOnly):
    class Reason(models.TextChoices):
        PAY = "pay"
        CORRECTION = "correction"
        BONUS = "bonus"
        PENALTY = "penalty"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    amount_minor = models.BigIntegerField()
    reason = models.CharField(max_length=10, choices=Reason)
    verdict = models.OneToOneField(Verdict, models.PROTECT, null=True, related_name="entry")

    class Meta:
        indexes = [models.Index(fields=["campaign", "person", "id"], name="ledger_by_person")]


class Statement(models.Model):
    period = models.ForeignKey(Period, models.PROTECT, related_name="statements")
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    judged = models.PositiveIntegerField()
    passed = models.PositiveIntegerField()
    earned_minor = models.BigIntegerField()
    adjustment_minor = models.BigIntegerField()  # the bonus or penalty
    debt_before_minor = models.BigIntegerField()
    payout_minor = models.PositiveBigIntegerField()
    debt_after_minor = models.BigIntegerField()
    paid_at = models.DateTimeField(null=True)
    reference = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("period", "person", name="one_statement_a_period")]


class StatementLine(AppendOnly):
    """Puts an entry on a statement. A cut-off by ID or time would lose entries still in flight."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="line")
    statement = models.ForeignKey(Statement, models.PROTECT, related_name="lines")
