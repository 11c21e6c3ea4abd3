"""What the Quality page reads: a row for each pair and lot, and their running totals."""

from django.db import models
from django.db.models import Q

from annotation.models import Answer, Campaign, Song
from qa.models.judgements import Lot


class FeedPlace(models.Model):
    """How far a table that only grows has been read."""

    name = models.CharField(max_length=20, primary_key=True)
    turn = models.BigIntegerField(default=0)
    last = models.BigIntegerField(default=0)
    gaps = models.JSONField(default=list)  # [first ID, last ID, when it was noticed]


class Pair(models.Model):
    """The two blind answers of a round, compared."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    song = models.ForeignKey(Song, models.PROTECT, related_name="+", db_index=False)
    first = models.ForeignKey(Answer, models.PROTECT, related_name="+", db_index=False)
    second = models.OneToOneField(Answer, models.PROTECT, primary_key=True, related_name="+")
    day = models.DateField()
    skips = models.PositiveSmallIntegerField()  # how many of the two skipped the song
    untouched = models.BooleanField()  # both handed in the suggestion
    lines = models.PositiveIntegerField()
    same_labels = models.FloatField()  # as a share of the lines
    boundary_f1 = models.FloatField()
    confusions = models.IntegerField()  # one bit for each two labels

    class Meta:
        # The filters ride along, so that a rare one is settled without reading the table.
        indexes = [
            models.Index(
                fields=["campaign", "skips", measure, "second", "untouched", "confusions", "day"],
                name=f"pairs_by_{measure}",
            )
            for measure in ("same_labels", "boundary_f1")
        ]


class AgreementDay(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    day = models.DateField()
    untouched = models.BooleanField()
    counts = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "day", "untouched", name="one_agreement_a_day")
        ]


class LotShare(models.Model):
    """What one lot adds to the estimate of bad descriptions."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    lot = models.ForeignKey(Lot, models.PROTECT, related_name="+", db_index=False)
    role = models.CharField(max_length=12, blank=True)  # blank for both
    rejected = models.PositiveIntegerField()
    unscored = models.PositiveIntegerField()
    sums = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("lot", "role", name="one_share_a_lot")]
        indexes = [
            models.Index(fields=["campaign", "role", "lot"], name="lot_shares"),
            *(
                models.Index(
                    fields=["campaign", "role", "lot"],
                    condition=Q(**{f"{count}__gt": 0}),
                    name=f"lots_with_{count}",
                )
                for count in ("rejected", "unscored")
            ),
        ]


class LotTotal(models.Model):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+", db_index=False)
    role = models.CharField(max_length=12, blank=True)
    sums = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "role", name="one_lot_total_a_role")]
