from django.db import models
from django.utils import timezone

from annotation.models import Answer, Campaign, Person, Song, Task


class Probe(models.Model):
    """What only the server knows about a gold task."""

    class Stage(models.TextChoices):
        UNANSWERED = "unanswered"
        # Its verdict waits, as a real one would, for a colleague's answer and then for a ruling.
        PARTNER = "partner"
        INSPECTOR = "inspector"
        JUDGED = "judged"
        APPEALED = "appealed"

    SEALED = (Stage.PARTNER, Stage.INSPECTOR)

    task = models.OneToOneField(Task, models.PROTECT, related_name="probe")
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    song = models.ForeignKey(Song, models.PROTECT, related_name="probes")
    # The task that the person would have been given.
    twin = models.ForeignKey(Task, models.PROTECT, related_name="+", db_index=False)
    reference = models.ForeignKey(Answer, models.PROTECT, related_name="+", db_index=False)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.UNANSWERED)
    # The real task that it waits for. With none, it waits for the next of its kind.
    awaits = models.ForeignKey(Task, models.PROTECT, null=True, related_name="+", db_index=False)
    since = models.DateTimeField(default=timezone.now)
    # Each is null until it is judged; `left` stays so if nothing was planted.
    passed = models.BooleanField(null=True)
    left = models.BooleanField(null=True)
    plant = models.JSONField(null=True)
    suggestion = models.JSONField()  # as it was shown

    class Meta:
        indexes = [
            # Counts are read from this alone, since the rows are wide.
            models.Index(
                fields=["campaign", "person", "song", "passed", "left"], name="probe_results"
            ),
            models.Index(fields=["stage", "campaign"], name="probes_by_stage"),
        ]
