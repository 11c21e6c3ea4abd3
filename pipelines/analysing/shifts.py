"""An analysis worker's side: its models, and the job in which it works through the backlog."""

import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from django.conf import settings
from django.utils import timezone

from pipelines import jobs
from pipelines.analysing import backlog, roster
from pipelines.analysing.batches import Batch
from pipelines.analysis.resident import Resident
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES, Unavailable
from pipelines.models import Analysis, Analyst, Job


class Duty:
    def __init__(self, resident: Resident, name: str) -> None:
        self.resident, self.name = resident, name
        self.row = Analyst.objects.filter(name=name)
        self.scratch = settings.HOME / "scratch" / name
        self._working = Lock()

    def report(self) -> None:
        models = {name: stage.identify(self.resident.setup)[0] for name, stage in STAGES.items()}
        now = {"seen_at": timezone.now(), "models_by_stage": models}
        Analyst.objects.update_or_create(name=self.name, defaults=now)

    def work(self, job: Job, progress: jobs.Progress) -> dict[str, Any]:
        """Until nothing is left that this machine can do."""
        songs = 0
        if not self._working.acquire(blocking=False):  # the scheduler sends another for the idle
            return {"songs": songs}
        try:
            self.scratch.mkdir(parents=True, exist_ok=True)
            while rows := self._next(job):
                with TemporaryDirectory(dir=self.scratch) as workspace:
                    self._follow(Batch(job, self.resident, Path(workspace)), rows)
                songs += len(rows)
                progress(songs, songs)
        except InterruptedError:
            backlog.give_back(job)
        except Exception as error:
            backlog.held_by(job).update(error=f"{type(error).__name__}: {error}")
            raise
        finally:
            self._working.release()
            self.row.update(busy_with="")
        return {"songs": songs}

    def _next(self, job: Job) -> list[Analysis]:
        able = roster.able_to(self.row.get())
        batches = (backlog.take(job, stage) for stage in backlog.PRIORITY if stage in able)
        return next(filter(None, batches), [])

    def _follow(self, batch: Batch, rows: list[Analysis]) -> None:
        """Later stages run while the songs are here and decoded."""
        first, songs = rows[0].stage, [row.song_id for row in rows]
        self._run(batch, rows)
        if first == "embed" and backlog.waiting("embed").exists():
            return
        names = list(STAGES)
        for stage in names[names.index(first) + 1 :]:
            if stage in roster.able_to(self.row.get()):
                self._run(batch, backlog.take(batch.job, stage, songs))

    def _run(self, batch: Batch, rows: list[Analysis]) -> None:
        if not rows:
            return
        stage, problem = STAGES[rows[0].stage], None
        self.row.update(busy_with=stage.name)
        try:
            batch.run(stage, rows)
        except Unavailable as error:
            problem = str(error)
            backlog.give_back(batch.job)
        roster.note_problem(self.row.get(), stage.name, problem)


@contextmanager
def on_duty(setup: Setup) -> Iterator[Duty]:
    with Resident(setup) as resident:
        duty = Duty(resident, f"{socket.gethostname()}-{os.getpid()}")
        _clear_scratch_of_the_dead(duty.scratch.parent)
        duty.report()
        jobs.register(roster.SHIFT, duty.work)
        try:
            with jobs.repeating(duty.report):
                roster.start_shifts()
                yield duty
        finally:
            duty.row.delete()
            shutil.rmtree(duty.scratch, ignore_errors=True)


def _clear_scratch_of_the_dead(folder: Path) -> None:
    with suppress(FileNotFoundError):
        for scratch in folder.iterdir():
            if not roster.present().filter(name=scratch.name).exists():
                shutil.rmtree(scratch, ignore_errors=True)
