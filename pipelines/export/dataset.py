"""A campaign's accepted data, song by song, in flat memory."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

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


def entries(
    campaign: Campaign, progress: Progress, stages: Collection[str] = ()
) -> Iterator[Entry]:
    """Every song that is not excluded and has an accepted structure or, if instrumental, an
    accepted description. With it, what these stages of analysis have found."""
    songs = campaign.songs.filter(excluded_for=[]).exclude(structure=None, instrumental=False)
    done, total, last = 0, songs.count(), 0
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
                yield Entry(song, chosen[song.pk], found[song.pk])
        done, last = done + len(batch), batch[-1].pk
        progress(done, total)
