"""Exactly which rows of an append-only table had been committed at some moment.

A highest ID would not say: on PostgreSQL a row can commit after others with higher IDs. So a cut
is the runs of IDs that were there, and the gaps between them are looked into again each time.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import filterfalse, pairwise
from typing import Any, Self

from django.db.models import Q, QuerySet

Run = tuple[int, int]  # the first and last ID
BEYOND = 2**63 - 1
LONGEST_LISTED = 50


@dataclass(frozen=True)
class Cut:
    runs: tuple[Run, ...] = ()

    @classmethod
    def of(cls, runs: Iterable[Iterable[int]]) -> Self:
        """From runs in order, which may touch but not overlap."""
        joined: list[Run] = []
        for first, last in runs:
            touches = joined and joined[-1][1] + 1 == first
            joined.append((joined.pop()[0] if touches else first, last))
        return cls(tuple(joined))

    def brought_up_to_date(self, table: QuerySet[Any]) -> Self:
        """With every row that has committed since. `table` is unfiltered, to keep the runs few."""
        new = table.filter(self.rest().holds()).values_list("pk", flat=True)
        found = self.of((pk, pk) for pk in sorted(new))
        return self.of(sorted(self.runs + found.runs))

    def rest(self) -> Self:
        """The IDs that are not in it."""
        firsts = (1, *(last + 1 for _, last in self.runs))
        lasts = (*(first - 1 for first, _ in self.runs), BEYOND)
        return self.of(run for run in zip(firsts, lasts, strict=True) if run[0] <= run[1])

    def holds(self, field: str = "pk") -> Q:
        """Short gaps and runs go into lists: PostgreSQL is slow with hundreds of ranges."""
        gaps = ((a[1] + 1, b[0] - 1) for a, b in pairwise(self.runs))
        short_gaps = tuple(filter(_is_short, gaps))
        spans = self.of(sorted(self.runs + short_gaps)).runs
        inside = Q(**{f"{field}__in": _ids(filter(_is_short, spans))})
        for span in filterfalse(_is_short, spans):
            inside |= Q(**{f"{field}__range": span})
        return inside & ~Q(**{f"{field}__in": _ids(short_gaps)})

    def __sub__(self, other: Self) -> Self:
        return self.of(_overlaps(self.runs, other.rest().runs))

    def __contains__(self, pk: int) -> bool:
        return any(first <= pk <= last for first, last in self.runs)

    @property
    def size(self) -> int:
        return sum(last - first + 1 for first, last in self.runs)


def _is_short(run: Run) -> bool:
    return run[1] - run[0] < LONGEST_LISTED


def _ids(runs: Iterable[Run]) -> list[int]:
    return [pk for first, last in runs for pk in range(first, last + 1)]


def _overlaps(ours: tuple[Run, ...], theirs: tuple[Run, ...]) -> Iterator[Run]:
    i = j = 0
    while i < len(ours) and j < len(theirs):
        first, last = max(ours[i][0], theirs[j][0]), min(ours[i][1], theirs[j][1])
        if first <= last:
            yield first, last
        if ours[i][1] == last:
            i += 1
        else:
            j += 1
