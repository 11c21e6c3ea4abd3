"""One JSON line a song."""

from typing import IO, Any

from pydantic_core import to_json

from annotation.lyrics.numbering import section_numbers
from annotation.models import Answer, Campaign, Cluster
from pipelines.analysis.results import credited
from pipelines.export.dataset import Entry, entries
from pipelines.jobs import Progress
from qa.progress import WRITERS

SETTLED_BY = {"structure": "agreement", "ruling_check": "spot_check", "ruling_appeal": "appeal"}
STAGES = ("align", "theme", "leadsheet")


def write(campaign: Campaign, file: IO[bytes], progress: Progress) -> int:
    count = 0
    for entry in entries(campaign, progress, STAGES):
        file.write(to_json(_record(entry)) + b"\n")
        count += 1
    return count


def _record(entry: Entry) -> dict[str, Any]:
    song, structure = entry.song, entry.song.structure
    sections = structure.data["sections"] if structure else []
    for section, number in zip(sections, section_numbers(sections), strict=True):
        section["number"] = number
    descriptions = {
        role: {"fields": entry.fields(role), "score": one.score, **_origin(one.answer)}
        for role, one in entry.descriptions.items()
    }
    return {
        "id": song.key,
        "title": song.title,
        "artist": song.artist,
        "album": song.album,
        "genre": song.genre,
        "instrumental": song.instrumental,
        "duration_ms": song.duration_ms or None,
        "audio_sha256": song.digest or None,
        "sections": sections,
        "structure": structure
        and {
            "settled_by": "import"
            if structure.source
            else SETTLED_BY.get(structure.kind, structure.kind),
            **_origin(structure),
        },
        "descriptions": {role.value: descriptions.get(role) for role in WRITERS},
        "analysis": {
            "cluster": _cluster(song.cluster),
            **{
                stage: (row := entry.analyses.get(stage)) and credited(row.model, row.result)
                for stage in STAGES
            },
        },
    }


def _cluster(cluster: Cluster | None) -> dict[str, Any] | None:
    if cluster and cluster.model:
        return credited(cluster.model, {"number": cluster.number})
    return None


def _origin(answer: Answer) -> dict[str, Any]:
    """People appear under a number, never a name."""
    return {
        "by": f"person-{answer.person_id}" if answer.person_id else answer.source,
        "policy_id": answer.policy_id,
    }
