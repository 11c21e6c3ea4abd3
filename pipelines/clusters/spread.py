"""How widely clusters are spread over annotators, beside what chance would give."""

from datetime import timedelta

from django.db.models import Count
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Assignment, Campaign
from annotation.tasks.kinds import KINDS
from qa.reports.stored import Stored


class SpreadFigures(Shape):
    annotators_a_cluster: float
    clusters_an_annotator: float
    repeats: float = Field(description="The share of tasks in a cluster that the person had had.")


class Spread(Shape):
    kind: str
    annotators: int
    tasks: int = Field(description="Held or submitted, on songs that have a cluster.")
    actual: SpreadFigures
    random: SpreadFigures = Field(description="Had each person drawn as many songs by lot.")


class Spreads(Shape):
    items: list[Spread]


def spreads(campaign: Campaign) -> list[Spread]:
    """One for each kind of task that is spread and has been worked on."""
    from pipelines.analysis.chance import clusters_met  # keeps NumPy out of every start-up

    members = campaign.songs.exclude(cluster=None)
    sizes = [size for _cluster, size in members.values_list("cluster").annotate(Count("pk"))]
    parts = Assignment.objects.filter(
        song__campaign=campaign, cluster__isnull=False, state__in=Assignment.BINDING
    )
    found = []
    for kind in (kind.name for kind in KINDS.values() if kind.spreads):
        people = parts.filter(task__kind=kind).values("person")
        counted = people.annotate(
            load=Count("song", distinct=True), met=Count("cluster", distinct=True)
        )
        if sizes and (loads := [person["load"] for person in counted]):
            met = sum(person["met"] for person in counted)
            found.append(
                Spread(
                    kind=kind,
                    annotators=len(loads),
                    tasks=sum(loads),
                    actual=_figures(met, sizes, loads),
                    random=_figures(clusters_met(sizes, loads), sizes, loads),
                )
            )
    return found


SPREADS = Stored(Spreads, lambda campaign: Spreads(items=spreads(campaign)), timedelta(minutes=10))


def _figures(met: float, sizes: list[int], loads: list[int]) -> SpreadFigures:
    return SpreadFigures(
        annotators_a_cluster=round(met / len(sizes), 2),
        clusters_an_annotator=round(met / len(loads), 2),
        repeats=round(max(0, 1 - met / sum(loads)), 4),
    )
