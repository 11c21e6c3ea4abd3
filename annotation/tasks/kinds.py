"""The registry of task kinds, which `caimap.workflow` fills at start-up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Assignment, Role, Song


@dataclass(frozen=True)
class Kind:
    name: str
    roles: tuple[Role, ...]
    brief: Callable[[Assignment], dict[str, Any]]
    """What the holder is shown. Whatever is left out of it stays blind."""
    check: Callable[[Assignment, object], Shape]
    """The answer as it is stored, or a refusal."""
    submitted: Callable[[Answer], None]
    """What follows, in the same transaction."""
    freed: Callable[[Song], None]
    """Runs when a lease is released or lapses."""
    leased: Callable[[Song], None] | None = None
    song_policy: bool = False
    """Worked under the policy frozen on the song, and not the campaign's latest."""
    listens: bool = False
    """Gated by the listening clock."""
    spans_songs: bool = False
    """A submission can change other songs, so it locks the campaign."""
    spreads: bool = False
    """A claim prefers a cluster that the person has had little of."""


KINDS: dict[str, Kind] = {}


def register(*kinds: Kind) -> None:
    KINDS.update({kind.name: kind for kind in kinds})
