"""The map of a campaign's clusters, with every song on it."""

from collections import defaultdict
from datetime import datetime, timedelta

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Campaign
from pipelines.clusters import schedule
from qa.reports.stored import Stored


class MappedCluster(Shape):
    """A disc whose radius is the square root of its number of songs."""

    number: int
    x: float
    y: float
    songs: list[int] = Field(description="Their numbers, the most typical first.")
    titles: list[str] = Field(description="In the same order. The ID where a song has no title.")


class ClusterMap(Shape):
    clusters: list[MappedCluster]


def _draw(campaign: Campaign) -> ClusterMap:
    songs, titles = defaultdict(list), defaultdict(list)
    members = campaign.songs.exclude(cluster=None).order_by("cluster_distance", "pk")
    for cluster, number, title, key in members.values_list("cluster", "pk", "title", "key"):
        songs[cluster].append(number)
        titles[cluster].append(title or key)
    clusters = campaign.clusters.order_by("number").values_list("pk", "number", "x", "y")
    return ClusterMap(
        clusters=[
            MappedCluster(
                number=number, x=round(x, 2), y=round(y, 2), songs=songs[pk], titles=titles[pk]
            )
            for pk, number, x, y in clusters
            if pk in songs
        ]
    )


def _clustered_since(campaign: Campaign, moment: datetime) -> bool:
    return campaign.jobs.filter(kind=schedule.KIND, finished_at__gte=moment).exists()


ATLAS = Stored(ClusterMap, _draw, timedelta(hours=1), _clustered_since)
