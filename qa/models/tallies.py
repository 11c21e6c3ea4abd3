"""What the admin's pages read in place of answers and verdicts. `qa.reports.tallying` keeps it."""

from django.db import models

from annotation.models import Answer, Campaign, Person, Song


class Summary(models.Model):
    """An answer and the verdict that stands on it, narrow enough to filter in any combination."""

    answer = models.OneToOneField(Answer, models.PROTECT, primary_key=True, related_name="summary")
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, null=True, related_name="+", db_index=False)
    song = models.ForeignKey(Song, models.PROTECT, related_name="+", db_index=False)
    day = models.DateField()  # on which it was handed in
    kind = models.CharField(max_length=20)
    role = models.CharField(max_length=12)
    gold = models.BooleanField()
    active_ms = models.BigIntegerField()
    pending = models.BooleanField()  # paid work with no verdict yet
    outcome = models.CharField(max_length=20, blank=True)
    passed = models.BooleanField(null=True)
    amount_minor = models.IntegerField()
    checked = models.BooleanField()  # an inspector's work that has been judged again
    # What a scoring gave.
    points = models.PositiveSmallIntegerField(null=True)
    failing = models.BooleanField(null=True)

    class Meta:
        indexes = [
            # Holds every column that is filtered on, so that a search reads nothing else.
            models.Index(
                fields=[
                    *("campaign", "answer", "kind", "day", "person", "song", "role", "gold"),
                    *("pending", "outcome", "passed", "checked", "failing", "amount_minor"),
                ],
                name="summaries_in_order",
            ),
        ]


class Tally(models.Model):
    """The sums of one person's summaries of a day and kind. `qa.reports.figures` explains each."""

    KEY = ("campaign_id", "person_id", "kind", "role", "gold", "day")

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    person = models.ForeignKey(Person, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=20)
    role = models.CharField(max_length=12)
    gold = models.BooleanField()
    day = models.DateField()

    submitted = models.IntegerField(default=0)
    pending = models.IntegerField(default=0)
    settled = models.IntegerField(default=0)
    judged = models.IntegerField(default=0)
    passed = models.IntegerField(default=0)
    checked = models.IntegerField(default=0)
    overturned = models.IntegerField(default=0)
    amount_minor = models.BigIntegerField(default=0)
    timed = models.IntegerField(default=0)
    active_ms = models.BigIntegerField(default=0)
    scorings = models.IntegerField(default=0)
    failing = models.IntegerField(default=0)
    points = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "person", "kind", "role", "gold", "day"], name="one_tally_a_day"
            )
        ]


class StoredFigures(models.Model):
    """The latest reading of a `qa.reports.stored.Stored`. Deleting it loses nothing."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    name = models.CharField(max_length=40)
    made_at = models.DateTimeField()
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "name", name="figures_stored_once")]
