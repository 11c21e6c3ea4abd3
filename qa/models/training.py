"""Newcomers' practice, and the rounds in which inspectors compare their scores."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from annotation.models import (
    Answer,
    Campaign,
    Membership,
    Person,
    PolicyVersion,
    Role,
    Song,
    policy_of,
)
from annotation.policy import TrainingRules

PRACTICE_TRACKS = "practice-"


class PracticeSong(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    role = models.CharField(max_length=12, choices=Role)
    song = models.ForeignKey(Song, models.PROTECT, related_name="+", db_index=False)
    suggestion = models.JSONField()  # what a trainee starts from
    easy = models.BooleanField(default=False)  # the suggestion is right as it stands

    class Meta:
        constraints = [models.UniqueConstraint("song", "role", name="once_in_a_practice_set")]


class Attempt(models.Model):
    """One pass of one person through a role's practice set."""

    class State(models.TextChoices):
        PRACTISING = "practising"
        SCORING = "scoring"
        PASSED = "passed"
        FAILED = "failed"
        WAIVED = "waived"  # the admin qualified them
        EXCUSED = "excused"  # nothing was left to practise on

    OPEN = (State.PRACTISING, State.SCORING)
    THROUGH = (State.PASSED, State.WAIVED, State.EXCUSED)

    member = models.ForeignKey(Membership, models.PROTECT, related_name="+", db_index=False)
    role = models.CharField(max_length=12, choices=Role)
    number = models.PositiveIntegerField()
    policy = models.ForeignKey(PolicyVersion, models.PROTECT, related_name="+", db_index=False)
    state = models.CharField(max_length=10, choices=State, default=State.PRACTISING)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint("member", "role", "number", name="one_attempt_a_number")
        ]

    @property
    def rules(self) -> TrainingRules:
        return policy_of(self.policy_id).training

    @property
    def track(self) -> str:
        return f"{PRACTICE_TRACKS}{self.pk}"


class Exercise(models.Model):
    """A practice answer, with the reference that it was shown beside."""

    answer = models.OneToOneField(Answer, models.PROTECT, primary_key=True, related_name="+")
    attempt = models.ForeignKey(Attempt, models.PROTECT, related_name="exercises")
    song = models.ForeignKey(Song, models.PROTECT, related_name="+")
    reference = models.ForeignKey(
        Answer, models.PROTECT, null=True, related_name="+", db_index=False
    )
    counted = models.BooleanField(default=True)  # false if its song left the set before the end
    drawn = models.BooleanField(default=False)  # it has been sent for scoring
    scoring = models.ForeignKey(Answer, models.PROTECT, null=True, related_name="+", db_index=False)
    passed = models.BooleanField(null=True)  # null for a description that has no score

    @property
    def scoring_track(self) -> str:
        return f"exercise-{self.pk}"


class CalibrationRound(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    number = models.PositiveIntegerField()
    gap = models.PositiveSmallIntegerField()  # scores further apart are listed for discussion
    opened_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    inspectors = models.JSONField(default=list)  # the IDs of those that there were when it closed

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "number", name="one_round_a_number"),
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(closed_at=None), name="one_open_round"
            ),
        ]


class CalibrationItem(models.Model):
    round = models.ForeignKey(CalibrationRound, models.PROTECT, related_name="items")
    description = models.OneToOneField(Answer, models.PROTECT, related_name="+")
    song = models.ForeignKey(Song, models.PROTECT, related_name="+", db_index=False)

    @property
    def track(self) -> str:
        return f"calibration-{self.pk}"


class CalibrationMark(models.Model):
    answer = models.OneToOneField(Answer, models.PROTECT, primary_key=True, related_name="+")
    item = models.ForeignKey(CalibrationItem, models.PROTECT, related_name="marks", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    total = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("item", "person", name="one_mark_an_item")]
