"""How far a campaign's songs have come on their way into clusters."""

from datetime import timedelta

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Campaign
from pipelines.analysing.overview import retried_since
from pipelines.clusters import schedule
from pipelines.models import Analysis
from qa.reports.stored import Stored


class Headway(Shape):
    model: str | None = Field(description="The one that made most of the campaign's vectors.")
    clustered: int
    to_cluster: int
    to_embed: int
    failed_to_embed: int
    of_other_models: int = Field(description="Songs left out until they are embedded again.")


def _count(campaign: Campaign) -> Headway:
    leading = schedule.leading(campaign) or {"model": None, "songs": 0, "placed": 0}
    return Headway(
        model=leading["model"],
        clustered=campaign.songs.exclude(cluster=None).count(),
        to_cluster=leading["songs"] - leading["placed"],
        to_embed=schedule.to_embed(campaign).count(),
        failed_to_embed=schedule.embeddings(campaign).filter(state=Analysis.State.FAILED).count(),
        of_other_models=schedule.embedded(campaign).exclude(model=leading["model"] or "").count(),
    )


HEADWAY = Stored(Headway, _count, timedelta(minutes=1), retried_since)
