"""Following a table that only grows, so that each row is counted exactly once.

IDs are given out before their transactions commit, so a row can appear behind the reader. The IDs
that were missing are remembered, and looked for again.
"""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from django.db import transaction
from django.db.models import Model, Q

from qa.models.quality import FeedPlace

T = TypeVar("T")
Gap = tuple[int, int, float]
GIVE_UP_SECONDS = 3600  # an ID that is missing for this long was rolled back
SWEEP_SECONDS = 3


@dataclass(frozen=True)
class Feed(Generic[T]):
    name: str
    model: type[Model]
    batch: int
    study: Callable[[list[int]], T]
    """Reads and computes, outside any transaction."""
    record: Callable[[T], None]
    """Writes, in a transaction that no other reader of this feed is in."""

    def step(self) -> bool:
        """Take one batch. True if more may be waiting."""
        place, _created = FeedPlace.objects.get_or_create(name=self.name)
        now = time.time()
        missing = [Q(pk__range=(first, last)) for first, last, _noticed in place.gaps]
        late = self._ids(Q(*missing, _connector=Q.OR)) if missing else []
        ids = late or self._ids(Q(pk__gt=place.last))
        gaps = [gap for gap in place.gaps if late or gap[2] > now - GIVE_UP_SECONDS]
        if not ids and gaps == place.gaps:
            return False
        last = max([place.last, *ids])
        gaps = [rest for gap in (*gaps, (place.last + 1, last, now)) for rest in _without(gap, ids)]
        found = self.study(ids)
        with transaction.atomic():
            unmoved = FeedPlace.objects.filter(name=self.name, turn=place.turn)
            if not unmoved.update(turn=place.turn + 1, last=last, gaps=gaps):
                return True  # another reader was quicker
            self.record(found)
        return bool(late or self._ids(Q(pk__gt=last)))

    def sweep(self) -> None:
        """Catch up, but leave the scheduler time for its other work."""
        deadline = time.monotonic() + SWEEP_SECONDS
        while self.step() and time.monotonic() < deadline:
            pass

    def drain(self) -> None:
        while self.step():
            pass

    def _ids(self, wanted: Q) -> list[int]:
        rows = self.model._default_manager.filter(wanted)
        return list(rows.order_by("pk").values_list("pk", flat=True)[: self.batch])


def _without(gap: Gap, ids: list[int]) -> Iterator[Gap]:
    first, last, noticed = gap
    inside = ids[bisect_left(ids, first) : bisect_right(ids, last)]
    for below, above in pairwise([first - 1, *inside, last + 1]):
        if above - below > 1:
            yield below + 1, above - 1, noticed
