"""Work that looks careless or copied. Only admins see any of it."""

from django.db import models

from annotation.models import Answer, Campaign, Person


class Flag(models.Model):
    class Signal(models.TextChoices):
        FAST = "fast"
        UNPLAYED = "unplayed"
        UNTOUCHED = "untouched"
        REPEATED = "repeated"
        THEME = "theme"

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    answer = models.ForeignKey(Answer, models.PROTECT, related_name="flags", db_index=False)
    signal = models.CharField(max_length=10, choices=Signal)
    evidence = models.JSONField(default=dict)
    dismissed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("answer", "signal", name="one_flag_a_signal")]
        indexes = [
            models.Index(
                fields=["campaign", "person", "signal", "dismissed"], name="flags_by_person"
            )
        ]


class FlagSweep(models.Model):
    """One row: every answer up to this ID has been looked at."""

    through = models.BigIntegerField(default=0)


class ClearedPair(models.Model):
    """A pair's totals when an admin last dismissed it. Only what it does afterwards is tested."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    first = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    second = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    songs = models.PositiveIntegerField()
    agreed = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "first", "second", name="pair_cleared_once")
        ]
