from django.db import models
from django.db.models import Q

from annotation.models.campaigns import Campaign


class Tag(models.Model):
    """A lexicon entry. Answers hold the text itself, so an entry is never deleted or reworded."""

    class State(models.TextChoices):
        NEW = "new"
        APPROVED = "approved"
        REJECTED = "rejected"
        MERGED = "merged"  # a former name of `current`

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    dimension = models.CharField(max_length=40)
    text = models.CharField(max_length=100)
    pinyin = models.TextField()
    initials = models.TextField()
    uses = models.PositiveIntegerField(default=0)  # with those of its former names
    state = models.CharField(max_length=8, choices=State, default=State.NEW)
    # Never itself merged, so there is no chain to follow and no cycle.
    current = models.ForeignKey("self", models.PROTECT, null=True, related_name="former")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "text", "dimension"], name="tag_once"),
            models.CheckConstraint(
                condition=Q(state="merged", current__isnull=False)
                | (~Q(state="merged") & Q(current=None)),
                name="merged_into_something",
            ),
        ]
        indexes = [
            models.Index(
                fields=["campaign", "dimension", "-uses", "id", "state"], name="tags_by_use"
            ),
            models.Index(fields=["campaign", "pinyin"], name="tags_by_sound"),
            models.Index(fields=["campaign"], condition=Q(state="merged"), name="former_names"),
        ]
