"""The ledger, and the statements that settle it."""

from django.db import models

from annotation.models import AppendOnly, Campaign, Person, PolicyVersion, policy_of
from annotation.policy import Policy
from qa.models.judgements import Verdict


class Period(AppendOnly):
    """A closed pay period. It ends at `created_at`, and starts where the one before ended."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="periods")
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    # The policy of its bonuses and penalties.
    policy = models.ForeignKey(PolicyVersion, models.PROTECT, related_name="+", db_index=False)
    cut = models.JSONField()  # the verdicts up to its end; see qa.settlement.cuts

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "number", name="one_period_a_number")]

    @property
    def rules(self) -> Policy:
        return policy_of(self.policy_id)


class LedgerEntry(AppendOnly):
    class Reason(models.TextChoices):
        PAY = "pay"
        CORRECTION = "correction"
        BONUS = "bonus"
        PENALTY = "penalty"
        MANUAL = "manual"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    amount_minor = models.BigIntegerField()
    reason = models.CharField(max_length=10, choices=Reason)
    verdict = models.OneToOneField(Verdict, models.PROTECT, null=True, related_name="entry")

    class Meta:
        indexes = [models.Index(fields=["campaign", "person", "id"], name="ledger_by_person")]


class Adjustment(AppendOnly):
    """Why an admin added to a person's pay, or took from it."""

    entry = models.OneToOneField(LedgerEntry, models.PROTECT, primary_key=True, related_name="+")
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    period = models.PositiveIntegerField()  # the number of the one that was open
    reason = models.TextField()
    key = models.CharField(max_length=64)  # the sender's, so that a resent request adds nothing

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="one_adjustment_a_key")]


class RunningTotals(models.Model):
    """A stored reading of qa.settlement.tallies. Deleting it loses nothing."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    period = models.PositiveIntegerField(default=1)  # the number of the one that was open
    # The cuts that it counts.
    verdicts = models.JSONField(default=list)
    answers = models.JSONField(default=list)
    # By person.
    earned = models.JSONField(default=dict)
    pending = models.JSONField(default=dict)


class Statement(models.Model):
    period = models.ForeignKey(Period, models.PROTECT, related_name="statements")
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    judged = models.PositiveIntegerField(default=0)
    passed = models.PositiveIntegerField(default=0)
    earned_minor = models.BigIntegerField(default=0)
    adjustment_minor = models.BigIntegerField(default=0)  # the bonus or penalty
    manual_minor = models.BigIntegerField(default=0)
    debt_before_minor = models.BigIntegerField(default=0)
    payout_minor = models.PositiveBigIntegerField(default=0)
    debt_after_minor = models.BigIntegerField(default=0)
    filed_at = models.DateTimeField(null=True)  # when it was last put in a payout file
    paid_at = models.DateTimeField(null=True)
    reference = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint("period", "person", name="one_statement_a_period")]


class StatementLine(AppendOnly):
    """Puts an entry on its person's statement of a period, and on no second one.

    Closing writes a month of these under a lock, so nothing is checked or indexed but the entry.
    """

    entry = models.OneToOneField(
        LedgerEntry, models.PROTECT, primary_key=True, related_name="line", db_constraint=False
    )
    period = models.ForeignKey(
        Period, models.PROTECT, related_name="+", db_constraint=False, db_index=False
    )
