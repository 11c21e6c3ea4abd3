"""How far each stage has come in a campaign, and who is working on it."""

from datetime import datetime, timedelta

from django.db.models import Count, Min, Q
from django.utils import timezone
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import AuditEntry, Campaign
from pipelines.analysing import backlog, roster
from pipelines.analysis.stages import STAGES
from pipelines.models import Analysis, Analyst
from qa.reports.stored import Stored

RATE_WINDOW = timedelta(hours=1)
SHORTEST_WINDOW = timedelta(minutes=1)


class StageProgress(Shape):
    stage: str
    blocked: int = Field(0, description="Songs that have no stems yet.")
    waiting: int = 0
    running: int = 0
    done: int = 0
    failed: int = 0
    songs_an_hour: float = Field(0, description="Since the first that ended in the last hour.")


class Worker(Shape):
    name: str
    seen_at: datetime
    present: bool
    busy_with: str | None
    models: dict[str, str] = Field(description="By stage.")
    problems: dict[str, str] = Field(description="By stage: why it cannot run there.")


class StageCounts(Shape):
    stages: list[StageProgress]


class Overview(StageCounts):
    workers: list[Worker]


def _count(campaign: Campaign) -> StageCounts:
    now = timezone.now()
    recent = Q(state=Analysis.State.DONE, finished_at__gt=now - RATE_WINDOW)
    groups = backlog.wanted().filter(song__campaign=campaign).values("stage", "state")
    stages = {name: StageProgress(stage=name) for name in STAGES}
    for group in groups.annotate(
        songs=Count("pk"),
        lately=Count("pk", filter=recent),
        since=Min("finished_at", filter=recent),
    ):
        progress = stages[group["stage"]]
        setattr(progress, group["state"], group["songs"])
        if group["lately"]:
            hours = max(now - group["since"], SHORTEST_WINDOW) / timedelta(hours=1)
            progress.songs_an_hour = round(group["lately"] / hours, 1)
    return StageCounts(stages=list(stages.values()))


def retried_since(campaign: Campaign, moment: datetime) -> bool:
    retries = AuditEntry.objects.filter(campaign=campaign, action="analysis.retried")
    return retries.filter(created_at__gte=moment).exists()


STAGE_COUNTS = Stored(StageCounts, _count, timedelta(minutes=1), retried_since)


def overview(campaign: Campaign) -> Overview:
    present = set(roster.present())
    workers = [
        Worker(
            name=analyst.name,
            seen_at=analyst.seen_at,
            present=analyst in present,
            busy_with=analyst.busy_with or None,
            models=analyst.models_by_stage,
            problems={stage: problem["text"] for stage, problem in analyst.problems.items()},
        )
        for analyst in Analyst.objects.order_by("name")
    ]
    return Overview(stages=STAGE_COUNTS.of(campaign).stages, workers=workers)
