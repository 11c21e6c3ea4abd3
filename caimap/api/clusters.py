"""A campaign's clusters: their map, and how they are spread over annotators."""

from pydantic import Field

from annotation.models import Membership
from caimap.api.access import ADMINS
from caimap.api.endpoints import endpoint
from pipelines.analysing import roster
from pipelines.clusters import schedule
from pipelines.clusters.atlas import ATLAS, ClusterMap
from pipelines.clusters.headway import HEADWAY, Headway
from pipelines.clusters.spread import SPREADS, Spreads


class Clustering(Headway):
    has_worker: bool = Field(description="An analysis worker that can embed is running.")
    error: str = Field(description="Of the last run, if it failed.")


@endpoint(ADMINS)
def clustering(member: Membership) -> Clustering:
    """How far the campaign's songs have come on their way into clusters."""
    job = schedule.latest_job(member.campaign)
    return Clustering(
        **dict(HEADWAY.of(member.campaign)),
        has_worker=any("embed" in roster.able_to(analyst) for analyst in roster.present()),
        error=job.error if job else "",
    )


@endpoint(ADMINS)
def cluster_map(member: Membership) -> ClusterMap:
    """Every song that has a cluster."""
    return ATLAS.of(member.campaign)


@endpoint(ADMINS)
def cluster_spread(member: Membership) -> Spreads:
    """For structure and description, once there is such work on songs that have a cluster."""
    return SPREADS.of(member.campaign)
