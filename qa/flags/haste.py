"""Work that was handed in too fast, or without the song being played."""

from collections.abc import Iterator

from annotation.lyrics.structure import Shape
from annotation.policy import FlagRules
from qa.models.flags import Flag

# By kind, the share of an annotator's least time. An inspector hears only what is in dispute.
PACE = {"structure": 1, "description": 1, "arbitration": 0.25, "audit": 0.25, "scoring": 0.25}
A_TAP_MS = 2000


class Times(Shape):
    song_ms: int
    least_ms: int
    active_ms: int | None
    """These two are the browser's, and None from a script."""
    played_ms: int | None
    held_ms: int | None
    """The server's, from the claim. A task is fetched ahead, so this is only an upper bound."""


def times_of(
    kind: str, signals: dict[str, int], song_ms: int, held_ms: int | None, rules: FlagRules
) -> Times:
    reported = any(signals.values())
    return Times(
        song_ms=song_ms,
        least_ms=int(song_ms * rules.fast_below * PACE[kind] / 1000) * 1000,
        active_ms=signals.get("active_ms", 0) if reported else None,
        played_ms=signals.get("played_ms", 0) if reported else None,
        held_ms=held_ms,
    )


def signals_in(times: Times) -> Iterator[Flag.Signal]:
    # A song that plays in a hidden tab adds no active time, and is work all the same.
    worked = None if times.active_ms is None else max(times.active_ms, times.played_ms or 0)
    if any(spent is not None and spent < times.least_ms for spent in (worked, times.held_ms)):
        yield Flag.Signal.FAST
    if times.played_ms is not None and times.played_ms < min(A_TAP_MS, times.song_ms / 2):
        yield Flag.Signal.UNPLAYED
