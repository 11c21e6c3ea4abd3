"""The registry of task kinds, which `caimap.workflow` fills at start-up."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Assignment, Membership, Role, Song, Task


@dataclass(frozen=True)
class Course:
    """Unpaid tasks that come before a person's paid work."""

    left: Callable[[Membership], int]
    """How many they could still claim."""
    next_task: Callable[[Membership], Task | None]
    """A saved task for them, its song locked. Their own lock is held already."""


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
    spares_song: bool = False
    """Releasing it does not count towards setting its song aside. Nor does a personal one."""
    untouched: Callable[[Assignment, Any], bool] | None = None
    """Whether a checked answer is the suggestion as it was shown."""
    course: Course | None = None
    instead: Callable[[Task, Membership], Assignment | None] | None = None
    """May give the claimer another task in place of the one that was found."""
    poses_as: str | None = None
    """The kind that its holder sees, and that its answer is stored as."""

    @property
    def shown(self) -> str:
        return self.poses_as or self.name

    @property
    def personal(self) -> bool:
        """Made for one person: it is never offered to others, and its song does not wait for it."""
        return bool(self.course or self.poses_as)


KINDS: dict[str, Kind] = {}


def register(*kinds: Kind) -> None:
    KINDS.update({kind.name: kind for kind in kinds})


def shared_kinds() -> dict[str, Kind]:
    """Those whose tasks wait in a queue."""
    return {name: kind for name, kind in KINDS.items() if not kind.personal}
