"""A folder a song with what the models made of it, laid out as `caimap analyse` writes it."""

from pydantic_core import to_json

from annotation.models import Campaign
from pipelines import storage
from pipelines.analysis.results import credited
from pipelines.analysis.stages import STAGES
from pipelines.export.dataset import Put, entries
from pipelines.jobs import Progress

TOP = "analysis"


def write(campaign: Campaign, put: Put, progress: Progress, audio: bool) -> int:
    count = 0
    for entry in entries(campaign, progress, STAGES):
        folder = f"{TOP}/{entry.song.key}"
        for stage, row in entry.analyses.items():
            put(f"{folder}/{stage}.json", to_json(credited(row.model, row.result)))
            if audio or stage != "separate":
                for name in STAGES[stage].files:
                    put(f"{folder}/{name}", storage.read(f"{row.folder}/{name}"))
        count += bool(entry.analyses)
    return count
