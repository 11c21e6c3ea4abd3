"""A campaign's accepted data, song by song, in flat memory."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from annotation.lexicon.finding import current_names
from annotation.models import Campaign, Song
from pipelines.analysing import findings
from pipelines.jobs import Progress
from pipelines.models import Analysis
from qa.models import Description

BATCH = 250

Put = Callable[[str, bytes], object]
"""Writes one file of an export, by its relative path."""


@dataclass(frozen=True)
class Entry:
    song: Song
    descriptions: dict[str, Description]
    analyses: dict[str, Analysis]
    names: Mapping[tuple[str, str], str]

    def fields(self, role: str) -> dict[str, dict[str, Any]]:
        """A description's answers, with each tag under its current name."""
        written = self.descriptions[role].answer.data["fields"]
        return {name: f | {"tags": self._renamed(name, f["tags"])} for name, f in written.items()}

    def _renamed(self, dimension: str, tags: list[str]) -> list[str]:
        now = [self.names.get((dimension, tag.strip()), tag) for tag in tags]
        return tags if now == tags else list(dict.fromkeys(now))


def entries(
    campaign: Campaign, progress: Progress, stages: Collection[str] = ()
) -> Iterator[Entry]:
    """Every song that is not excluded and has an accepted structure or, if instrumental, an
    accepted description. With it, what these stages of analysis have found."""
    songs = campaign.songs.filter(excluded_for=[]).exclude(structure=None, instrumental=False)
    done, total, last = 0, songs.count(), 0
    names = current_names(campaign)
    joined = songs.select_related("structure", "lyrics", "cluster")
    ordered = joined.defer("lyrics__suggestion", "cluster__centre").order_by("pk")
    while batch := list(ordered.filter(pk__gt=last)[:BATCH]):
        accepted = Description.objects.filter(
            song__in=batch, status=Description.Status.ACCEPTED, retired=False
        )
        chosen: dict[int, dict[str, Description]] = defaultdict(dict)
        for description in accepted.select_related("answer").order_by("pk"):
            chosen[description.song_id].setdefault(description.role, description)
        found = findings.current(batch, stages)
        for song in batch:
            if song.structure or chosen[song.pk]:
                yield Entry(song, chosen[song.pk], found[song.pk], names)
        done, last = done + len(batch), batch[-1].pk
        progress(done, total)
