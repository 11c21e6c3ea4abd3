from dataclasses import replace

import pytest

from pipelines import jobs
from pipelines.analysing import backlog, roster
from pipelines.analysing.shifts import on_duty
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES
from pipelines.models import Job
from tests.pipelines.analysing.stand_ins import stand_in


@pytest.fixture
def stand_ins(monkeypatch, tmp_path):
    (tmp_path / "runs").touch()
    monkeypatch.setenv("RUNS", str(tmp_path / "runs"))
    for name in STAGES:
        monkeypatch.setitem(STAGES, name, stand_in(name))


@pytest.fixture
def duty(team, stand_ins, monkeypatch):
    """This process is an analysis worker whose messages the test delivers."""
    monkeypatch.setattr(jobs, "_wake", lambda job: None)
    with on_duty(Setup()) as duty:
        yield duty


@pytest.fixture
def work(duty):
    """`work()` sweeps, and runs the jobs that follow. Arguments change the worker's settings."""

    def sweep_and_run(**settings):
        if settings:
            duty.resident._discard()
            duty.resident.setup = replace(duty.resident.setup, **settings)
        backlog.recover_abandoned()
        backlog.realign_changed()
        roster.start_shifts()
        for job in Job.objects.filter(kind=roster.SHIFT, state="queued"):
            jobs.run(job.pk)
        assert not Job.objects.exclude(error="").values_list("error")

    return sweep_and_run
