"""What analysis workers leave in the database and the storage, made with no worker."""

import re
from datetime import timedelta
from io import BytesIO

from django.core.files.storage import default_storage
from django.utils import timezone

from pipelines import storage
from pipelines.analysing import roster
from pipelines.analysis import results
from pipelines.analysis.stages import STAGES
from pipelines.models import Analyst

THEME = "<b>游子</b>在夜里想念家乡的灯火。"
UNIT_MS = 150


def analyse(song, estimated=()):
    """Every stem is the song's own audio. The lines numbered in `estimated` were not heard."""
    song.refresh_from_db()
    lines = [_aligned(line, n in estimated) for n, line in enumerate(song.current_lyrics.lines())]
    found = {
        "embed": results.Embedding(vector=[1, 0]),
        "separate": results.Separation(gain=1),
        "align": results.Alignment(lines=lines),
        "theme": results.Theme(text=THEME),
        "leadsheet": results.LeadSheet(
            key="Eb major", tempo_bpm=91.6, beats_a_bar=4, notes=212, chords=["Eb", "Cm", "Bb7"]
        ),
    }
    folder = f"analysis/{song.digest}"
    for name, result in found.items():
        for file in STAGES[name].files:
            default_storage.save(f"{folder}/{file}", BytesIO(storage.read(song.rendition)))
        song.analyses.filter(stage=name).update(
            state="done",
            finished_at=timezone.now(),
            basis=song.structure_id,
            model=f"{name}-model",
            key=name,
            folder=folder,
            result=result.model_dump(),
        )


def _aligned(line, estimated):
    """Each code point lasts UNIT_MS."""
    units = []
    for word in re.finditer(r"[a-z]+|\S", line.text):
        start, end = (line.start_ms + n * UNIT_MS for n in word.span())
        units.append(
            results.Unit(index=word.start(), text=word[0], start_ms=start, end_ms=end, phones=[])
        )
    return results.AlignedLine(
        id=line.id,
        text=line.text,
        start_ms=line.start_ms,
        end_ms=units[-1].end_ms,
        units=units,
        estimated=estimated,
        unknown=[],
    )


def fail(song, stage, error):
    song.analyses.filter(stage=stage).update(
        state="failed", error=error, finished_at=timezone.now()
    )


def report_worker(name, busy_with="", lacks=None, hours_ago=0):
    # A minute ahead, so that it stays present through a slow test.
    seen_at = timezone.now() + timedelta(minutes=1, hours=-hours_ago)
    models = {stage: f"{stage}-model" for stage in STAGES}
    analyst = Analyst.objects.create(
        name=name, seen_at=seen_at, busy_with=busy_with, models_by_stage=models
    )
    for stage, problem in (lacks or {}).items():
        roster.note_problem(analyst, stage, problem)
