from django.db import models
from django.db.models import Q
from django.utils import timezone

from annotation.models import Answer, Campaign, Person, Song


class Job(models.Model):
    """The truth about a piece of background work. A Celery message only points at it."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    campaign = models.ForeignKey(Campaign, models.PROTECT, null=True, related_name="jobs")
    person = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+")
    kind = models.CharField(max_length=20)
    queue = models.CharField(max_length=20, default="default")
    params = models.JSONField(default=dict)
    language = models.CharField(max_length=10)  # of its report and its error
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Queued: when to send the message again. Running: when the worker counts as dead.
    due_at = models.DateTimeField()
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    result = models.JSONField(null=True)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=Q(finished_at__isnull=True), name="unfinished_jobs"
            )
        ]


class Upload(models.Model):
    """A file that waits for its import. `path` is only a label: it never reaches a disk."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="uploads")
    batch = models.UUIDField(db_index=True)
    path = models.TextField()
    stored = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)


class Analysis(models.Model):
    """One stage of one song: what is still to do, who is doing it, and the latest result."""

    class State(models.TextChoices):
        BLOCKED = "blocked"  # until the song has stems
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    song = models.ForeignKey(Song, models.PROTECT, related_name="analyses", db_index=False)
    stage = models.CharField(max_length=12)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    urgent = models.BooleanField(default=False)  # its lyrics have no times
    # While it runs, it is held under this attempt of this job.
    job = models.ForeignKey(Job, models.PROTECT, null=True, related_name="+", db_index=False)
    job_attempt = models.PositiveSmallIntegerField(default=0)
    crashes = models.PositiveSmallIntegerField(default=0)  # workers that died while holding it
    finished_at = models.DateTimeField(null=True)
    # What the result was made from: the accepted lyrics (null for the suggested ones), the model,
    # and a digest of every input.
    basis = models.ForeignKey(Answer, models.PROTECT, null=True, related_name="+", db_index=False)
    model = models.TextField(blank=True)
    key = models.CharField(max_length=64, blank=True, db_index=True)
    folder = models.CharField(max_length=200, blank=True)  # of its files, in the storage
    error = models.TextField(blank=True)
    result = models.JSONField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["song", "stage"], name="stage_once")]
        indexes = [models.Index(fields=["state", "stage"], name="analyses_by_state")]


class Analyst(models.Model):
    """A worker on the analysis queue, as it last described itself."""

    name = models.CharField(max_length=255, unique=True)
    seen_at = models.DateTimeField()
    busy_with = models.CharField(max_length=12, blank=True)  # a stage
    models_by_stage = models.JSONField(default=dict)
    problems = models.JSONField(default=dict)  # by stage: why it cannot run, and until when
