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


class Examined(models.Model):
    """How much of a person's work of one kind could have been flagged."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=20)
    answers = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "person", "kind", name="examined_once")]


class Partners(models.Model):
    """Two annotators' totals over the songs on which both changed the suggestion."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    # The one with the lower ID is first.
    first = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    second = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    songs = models.PositiveIntegerField(default=0)
    agreed = models.PositiveIntegerField(default=0)
    # The totals when an admin last dismissed the pair. Only what came afterwards is tested.
    songs_dismissed = models.PositiveIntegerField(default=0)
    agreed_dismissed = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "first", "second", name="partners_once")]


class Meeting(models.Model):
    """One of those songs."""

    partners = models.ForeignKey(Partners, models.PROTECT, related_name="meetings", db_index=False)
    earlier = models.ForeignKey(Answer, models.PROTECT, related_name="+", db_index=False)
    later = models.ForeignKey(Answer, models.PROTECT, related_name="+", db_index=False)
    agreed = models.BooleanField()

    class Meta:
        indexes = [models.Index(fields=["partners", "id"], name="meetings_by_partners")]
