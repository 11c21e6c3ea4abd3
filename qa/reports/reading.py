"""Finding the rows of a growing table that have not been read yet."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Self, TypeVar

from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from annotation.lyrics.structure import Shape

M = TypeVar("M", bound=Model)
# After this long, an ID that is still missing belongs to a transaction that was rolled back.
LONGEST_TRANSACTION = timedelta(days=7)


class Gap(Shape):
    first: int
    last: int
    noticed_at: datetime


class Reading(Shape):
    """A row can commit after one with a higher ID, so the IDs that were passed over are kept."""

    highest: int = 0
    gaps: list[Gap] = []

    def unread(self, rows: QuerySet[M]) -> QuerySet[M]:
        ids = [Q(pk__range=(gap.first, gap.last)) for gap in self.gaps]
        ids.append(Q(pk__gt=self.highest))
        return rows.filter(Q(*ids, _connector=Q.OR)).order_by("pk")

    def after(self, ids: Sequence[int]) -> Self:
        """Once these IDs, in rising order, have been read too."""
        now = timezone.now()
        highest = max([self.highest, *ids])
        spans = [gap for gap in self.gaps if gap.noticed_at > now - LONGEST_TRANSACTION]
        gaps = []
        for span in (*spans, Gap(first=self.highest + 1, last=highest, noticed_at=now)):
            first = span.first
            for read in (*(pk for pk in ids if span.first <= pk <= span.last), span.last + 1):
                if first < read:
                    gaps.append(Gap(first=first, last=read - 1, noticed_at=span.noticed_at))
                first = read + 1
        return type(self)(highest=highest, gaps=gaps)
