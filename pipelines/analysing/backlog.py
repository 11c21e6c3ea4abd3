"""Which stages of which songs are still to do, and handing them to one worker at a time."""

from collections.abc import Collection, Iterable, Sequence

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from annotation.audit import audit
from annotation.models import Campaign, Lyrics, Person, Song
from pipelines.analysis.resident import TRIES
from pipelines.analysis.stages import STAGES
from pipelines.models import Analysis, Job

State = Analysis.State

BATCH = 8
# Clusters are wanted before the first claim. Then songs are finished before others are begun.
PRIORITY = ("embed", "align", "leadsheet", "separate", "theme")
AFTER_STEMS = [stage.name for stage in STAGES.values() if stage.stems]


def open_analyses(songs: Iterable[tuple[Song, Lyrics]]) -> None:
    rows = []
    for song, lyrics in songs:
        sections = lyrics.suggestion.get("sections", []) if song.structure_id is None else []
        untimed = any(line["start_ms"] is None for s in sections for line in s["lines"])
        rows += [
            Analysis(
                song=song,
                stage=stage.name,
                state=State.BLOCKED if stage.stems else State.WAITING,
                urgent=untimed,
            )
            for stage in STAGES.values()
            if song.original and not (stage.reads_lyrics and song.instrumental)
        ]
    Analysis.objects.bulk_create(rows)


def wanted() -> QuerySet[Analysis]:
    return Analysis.objects.exclude(song__phase=Song.Phase.EXCLUDED)


def waiting(stage: str) -> QuerySet[Analysis]:
    return wanted().filter(state=State.WAITING, stage=stage)


def held_by(job: Job) -> QuerySet[Analysis]:
    """A worker that was given up for dead finds that this matches nothing."""
    return Analysis.objects.filter(state=State.RUNNING, job=job, job_attempt=job.attempts)


@transaction.atomic
def take(job: Job, stage: str, songs: Collection[int] | None = None) -> list[Analysis]:
    """The next batch of a stage, in the order that people will reach the songs."""
    rows = waiting(stage) if songs is None else waiting(stage).filter(song__in=songs)
    rows = rows.order_by("-crashes", "-urgent", "song__rank", "pk").defer("result")
    batch = list(rows.select_for_update(skip_locked=True, of=("self",))[:BATCH])
    if batch and batch[0].crashes:  # alone, so that only the song at fault is set aside
        del batch[1:]
    taken = Analysis.objects.filter(pk__in=[row.pk for row in batch])
    taken.update(state=State.RUNNING, job=job, job_attempt=job.attempts)
    return batch


def give_back(job: Job) -> None:
    held_by(job).update(state=State.WAITING)


def fail(job: Job, row: Analysis, error: str) -> None:
    held_by(job).filter(pk=row.pk).update(
        state=State.FAILED, error=error.replace("\0", "")[:2000], finished_at=timezone.now()
    )


def stems_changed(song_id: int) -> None:
    rows = Analysis.objects.filter(song=song_id, stage__in=AFTER_STEMS)
    rows.update(state=State.WAITING, crashes=0, error="")


def retry(campaign: Campaign, stage: str, states: Sequence[str], *, acting: Person) -> int:
    """A result whose inputs and model are still the same is not computed again."""
    with transaction.atomic():
        rows = Analysis.objects.filter(song__campaign=campaign, stage=stage, state__in=states)
        count = rows.update(state=State.WAITING, crashes=0, error="")
        audit("analysis.retried", campaign, acting, stage=stage, songs=count)
    return count


def recover_abandoned() -> None:
    """Take back what dead workers held."""
    alive = Q(job__state=Job.State.RUNNING, job__attempts=F("job_attempt"))
    running = Analysis.objects.filter(state=State.RUNNING)
    for row in running.exclude(alive).values("pk", "job", "job_attempt", "crashes", "error"):
        crashes = row["crashes"] + 1
        if crashes < TRIES:
            running.filter(**row).update(state=State.WAITING, crashes=crashes)
        else:
            error = row["error"] or f"Its worker stopped {crashes} times."
            running.filter(**row).update(
                state=State.FAILED, error=error, finished_at=timezone.now()
            )


def realign_changed() -> None:
    ended = Analysis.objects.filter(stage="align", state__in=[State.DONE, State.FAILED])
    stale = ended.alias(used=Coalesce("basis", 0), now=Coalesce("song__structure", 0))
    ended.filter(pk__in=stale.exclude(used=F("now")).values("pk")).update(
        state=State.WAITING, crashes=0, error=""
    )
