"""Work that was handed in too fast, or without the song being played."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Assignment
from annotation.policy import FlagRules
from qa.models.flags import Flag

# By kind, the share of an annotator's least time. An inspector hears only what is in dispute.
PACE = {"structure": 1, "description": 1, "arbitration": 0.25, "audit": 0.25, "scoring": 0.25}
A_TAP_MS = 2000


class Times(Shape):
    song_ms: int
    least_ms: int = Field(description="Less than this is too fast.")
    active_ms: int | None = Field(description="The browser's. Null if a script reported nothing.")
    played_ms: int | None
    held_ms: int | None = Field(
        description="The server's, from the claim: an upper bound, as tasks are fetched ahead."
    )


def with_claims(answers: QuerySet[Answer]) -> QuerySet[Any]:
    """Adds `claimed_at`, which is null once the person's part has moved on to another task."""
    parts = Assignment.objects.filter(task=OuterRef("task"), person=OuterRef("person"))
    return answers.annotate(claimed_at=Subquery(parts.values("claimed_at")[:1]))


def times_of(
    kind: str, signals: dict[str, int], song_ms: int, held: timedelta | None, rules: FlagRules
) -> Times:
    reported = any(signals.values())
    return Times(
        song_ms=song_ms,
        least_ms=int(song_ms * rules.fast_below * PACE[kind] / 1000) * 1000,
        active_ms=signals.get("active_ms", 0) if reported else None,
        played_ms=signals.get("played_ms", 0) if reported else None,
        held_ms=None if held is None else held // timedelta(milliseconds=1),
    )


def signals_in(times: Times) -> Iterator[Flag.Signal]:
    # A song that plays in a hidden tab adds no active time, and is work all the same.
    worked = None if times.active_ms is None else max(times.active_ms, times.played_ms or 0)
    if any(spent is not None and spent < times.least_ms for spent in (worked, times.held_ms)):
        yield Flag.Signal.FAST
    if times.played_ms is not None and times.played_ms < min(A_TAP_MS, times.song_ms / 2):
        yield Flag.Signal.UNPLAYED
