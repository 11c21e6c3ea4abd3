"""Which analysis workers are there, what each can run, and waking them when there is work."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from pipelines import jobs
from pipelines.analysing import backlog
from pipelines.analysis.stages import STAGES
from pipelines.models import Analyst, Job

SHIFT = "analyse"
TRY_AGAIN_AFTER = timedelta(minutes=10)
REMEMBERED = timedelta(days=1)


def present() -> QuerySet[Analyst]:
    return Analyst.objects.filter(seen_at__gt=timezone.now() - jobs.LEASE)


def able_to(analyst: Analyst) -> set[str]:
    now = timezone.now().timestamp()
    return set(STAGES) - {
        stage for stage, problem in analyst.problems.items() if problem["until"] > now
    }


def note_problem(analyst: Analyst, stage: str, problem: str | None) -> None:
    """Why a stage cannot run on this worker, or None once it can."""
    if analyst.problems.pop(stage, None) or problem:
        if problem:
            until = (timezone.now() + TRY_AGAIN_AFTER).timestamp()
            analyst.problems[stage] = {"text": problem, "until": until}
        analyst.save(update_fields=["problems"])


def try_again(stage: str) -> None:
    for analyst in present():
        note_problem(analyst, stage, None)


def start_shifts() -> None:
    """One job for each worker that has something to do, so that no messages pile up unread."""
    Analyst.objects.filter(seen_at__lt=timezone.now() - REMEMBERED).delete()
    unfinished = Job.objects.filter(kind=SHIFT, finished_at=None)
    if not (analysts := list(present())):
        unread = unfinished.filter(state=Job.State.QUEUED)
        unread.update(state=Job.State.DONE, finished_at=timezone.now())
        return
    due = {stage for stage in STAGES if backlog.waiting(stage).exists()}
    needed = sum(bool(analyst.busy_with or due & able_to(analyst)) for analyst in analysts)
    for _ in range(needed - unfinished.count() if due else 0):
        jobs.enqueue(SHIFT, None, None, queue="analysis")
