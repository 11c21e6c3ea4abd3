"""A campaign's clusters: their map, and how they are spread over annotators."""

from collections import defaultdict

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Membership
from caimap.api.access import ADMINS
from caimap.api.endpoints import endpoint
from pipelines.analysing import roster
from pipelines.clusters import schedule
from pipelines.clusters.spread import Spread, spreads
from pipelines.models import Analysis


class MappedCluster(Shape):
    """A disc whose radius is the square root of its number of songs."""

    number: int
    x: float
    y: float
    songs: list[int] = Field(description="Their numbers, the most typical first.")
    titles: list[str] = Field(description="In the same order. The ID where a song has no title.")


class ClusterMap(Shape):
    clusters: list[MappedCluster]


class Clustering(Shape):
    model: str | None = Field(description="The one that made most of the campaign's vectors.")
    clustered: int
    to_cluster: int
    to_embed: int
    failed_to_embed: int
    of_other_models: int = Field(description="Songs left out until they are embedded again.")
    has_worker: bool = Field(description="An analysis worker that can embed is running.")
    error: str = Field(description="Of the last run, if it failed.")


class Spreads(Shape):
    items: list[Spread]


@endpoint(ADMINS)
def clustering(member: Membership) -> Clustering:
    """How far the campaign's songs have come on their way into clusters."""
    campaign = member.campaign
    leading = schedule.leading(campaign) or {"model": None, "songs": 0, "placed": 0}
    job = schedule.latest_job(campaign)
    return Clustering(
        model=leading["model"],
        clustered=campaign.songs.exclude(cluster=None).count(),
        to_cluster=leading["songs"] - leading["placed"],
        to_embed=schedule.to_embed(campaign).count(),
        failed_to_embed=schedule.embeddings(campaign).filter(state=Analysis.State.FAILED).count(),
        of_other_models=schedule.embedded(campaign).exclude(model=leading["model"] or "").count(),
        has_worker=any("embed" in roster.able_to(analyst) for analyst in roster.present()),
        error=job.error if job else "",
    )


@endpoint(ADMINS)
def cluster_map(member: Membership) -> ClusterMap:
    """Every song that has a cluster."""
    songs, titles = defaultdict(list), defaultdict(list)
    members = member.campaign.songs.exclude(cluster=None).order_by("cluster_distance", "pk")
    for cluster, number, title, key in members.values_list("cluster", "pk", "title", "key"):
        songs[cluster].append(number)
        titles[cluster].append(title or key)
    clusters = member.campaign.clusters.order_by("number").values_list("pk", "number", "x", "y")
    return ClusterMap(
        clusters=[
            MappedCluster(
                number=number, x=round(x, 2), y=round(y, 2), songs=songs[pk], titles=titles[pk]
            )
            for pk, number, x, y in clusters
            if pk in songs
        ]
    )


@endpoint(ADMINS)
def cluster_spread(member: Membership) -> Spreads:
    """For structure and description, once there is such work on songs that have a cluster."""
    return Spreads(items=spreads(member.campaign))
