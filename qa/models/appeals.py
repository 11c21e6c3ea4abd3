"""Appeals against verdicts."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from annotation.models import Answer, Campaign, Person, Song, Task
from qa.models.judgements import Verdict


class Appeal(models.Model):
    class State(models.TextChoices):
        OPEN = "open"
        WON = "won"
        LOST = "lost"
        VOID = "void"  # the writer handed in a mended description instead

    class Referral(models.TextChoices):
        """Why an admin hears it."""

        ADMINS_VERDICT = "admins_verdict"
        HEARD_BEFORE = "heard_before"
        NO_INSPECTOR = "no_inspector"
        OVERDUE = "overdue"
        RELEASED = "released"
        TAKEN = "taken"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    song = models.ForeignKey(Song, models.PROTECT, related_name="appeals")
    answer = models.OneToOneField(Answer, models.PROTECT, related_name="appeal")
    verdict = models.ForeignKey(Verdict, models.PROTECT, related_name="+", db_index=False)
    # Where the verdict was made, or a gold answer's reference. A part in it rules a judge out.
    track = models.CharField(max_length=32)
    reason = models.TextField()
    state = models.CharField(max_length=4, choices=State, default=State.OPEN)
    referral = models.CharField(max_length=16, choices=Referral, blank=True)
    # Its hearing. Null while another appeal of the same verdict is being heard.
    task = models.ForeignKey(Task, models.PROTECT, null=True, related_name="appeals")
    # What decided it: the answer to its hearing, or a spot check that came first.
    ruling = models.ForeignKey(Answer, models.PROTECT, null=True, related_name="+", db_index=False)
    change_minor = models.IntegerField(default=0)  # in the appellant's pay
    doubts_reference = models.BooleanField(default=False)  # of a gold answer
    created_at = models.DateTimeField(default=timezone.now)
    decided_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "state", "id"], name="appeals_by_state"),
            models.Index(fields=["song"], condition=Q(state="open"), name="open_appeals"),
            models.Index(fields=["campaign"], condition=Q(doubts_reference=True), name="doubts"),
        ]
