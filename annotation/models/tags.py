from django.db import models

from annotation.models.campaigns import Campaign


class Tag(models.Model):
    """A lexicon entry. Answers hold the text itself, so they outlive any change here."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    dimension = models.CharField(max_length=40)
    text = models.CharField(max_length=100)
    pinyin = models.TextField()
    initials = models.TextField()
    uses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "text", "dimension"], name="tag_once")
        ]
