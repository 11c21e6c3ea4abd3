"""How work was judged, and the lots that descriptions are judged in."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from annotation.models import Answer, Campaign, Person, PolicyVersion, Role, Song
from qa.settlement.pay import Outcome


class Verdict(models.Model):
    """How one answer was judged. A correction is a new row, which takes over `current`."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    answer = models.ForeignKey(Answer, models.PROTECT, related_name="verdicts")
    outcome = models.CharField(max_length=20, choices=[(o.value, o.value) for o in Outcome])
    passed = models.BooleanField(null=True)  # null if it does not count towards the pass rate
    amount_minor = models.IntegerField()
    basis = models.ForeignKey(Answer, models.PROTECT, null=True, related_name="+", db_index=False)
    current = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["answer"], condition=Q(current=True), name="one_current_verdict"
            )
        ]
        indexes = [models.Index(fields=["campaign", "person", "id"], name="verdicts_by_person")]


class Lot(models.Model):
    class State(models.TextChoices):
        OPEN = "open"
        SAMPLED = "sampled"
        SCORED_WHOLE = "scored_whole"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    policy = models.ForeignKey(PolicyVersion, models.PROTECT, related_name="+", db_index=False)
    state = models.CharField(max_length=12, choices=State, default=State.OPEN)
    opened_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "person"], condition=Q(state="open"), name="one_open_lot"
            )
        ]


class Description(models.Model):
    """Where a description stands. A song's earliest accepted one of a role is in the dataset."""

    class Status(models.TextChoices):
        PENDING = "pending"
        ACCEPTED = "accepted"
        REJECTED = "rejected"

    answer = models.OneToOneField(
        Answer, models.PROTECT, primary_key=True, related_name="description"
    )
    song = models.ForeignKey(Song, models.PROTECT, related_name="descriptions")
    role = models.CharField(max_length=12, choices=Role)
    lot = models.ForeignKey(Lot, models.PROTECT, null=True, related_name="descriptions")
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    drawn = models.BooleanField(default=False)  # it has been sent for scoring
    sampled = models.BooleanField(default=False)  # it fell in its lot's random sample
    flagged = models.BooleanField(default=False)
    score = models.PositiveSmallIntegerField(null=True)
    retired = models.BooleanField(default=False)  # out of the dataset, but still judged and paid
