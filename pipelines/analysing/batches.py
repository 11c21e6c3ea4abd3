"""Taking a few songs through the stages: their inputs fetched once, their results stored."""

import hashlib
import secrets
from pathlib import Path

from pydantic_core import to_json

from annotation.lyrics.structure import Shape, Structure
from annotation.models import Song
from pipelines import storage
from pipelines.analysing import backlog, findings
from pipelines.analysis.host import Fault
from pipelines.analysis.material import Material
from pipelines.analysis.resident import Resident
from pipelines.analysis.stages import Stage
from pipelines.models import Analysis, Job


class Batch:
    def __init__(self, job: Job, resident: Resident, workspace: Path) -> None:
        self.job, self.resident, self.workspace = job, resident, workspace

    def run(self, stage: Stage, rows: list[Analysis]) -> None:
        model, version = stage.identify(self.resident.setup)
        songs = Song.objects.select_related("lyrics", "structure").in_bulk(r.song_id for r in rows)
        fresh: list[tuple[Analysis, str, Material]] = []
        for row in rows:
            song = songs[row.song_id]
            row.basis_id = song.structure_id if stage.reads_lyrics else None
            backlog.held_by(self.job).filter(pk=row.pk).update(basis=row.basis_id)
            material = Material(
                self.workspace / str(song.pk),
                song.duration_ms / 1000,
                song.title,
                song.current_lyrics,
            )
            stems = song.analyses.get(stage="separate") if stage.stems else None
            key = _digest(
                [stage.name, model, version, song.title, stems and stems.key],
                stage.hears and song.digest,
                stage.reads_lyrics and _sung(material.lyrics),
            )
            if known := findings.earlier(key):
                findings.keep(self.job, row, known)
                continue
            try:
                _fetch(stage, song, stems, material)
            except FileNotFoundError:
                backlog.fail(self.job, row, "Its audio is missing from the file storage.")
            else:
                fresh.append((row, key, material))
        materials = [material for _row, _key, material in fresh]
        outcomes = self.resident.run(stage, materials, rows[0].crashes)
        for (row, key, material), outcome in zip(fresh, outcomes, strict=True):
            if isinstance(outcome, Fault):
                for name in stage.files:  # so that no later stage reads half of one
                    (material.folder / name).unlink(missing_ok=True)
                backlog.fail(self.job, row, outcome)
            else:
                findings.keep(self.job, row, _stored(stage, key, model, material, outcome))


def _sung(lyrics: Structure | None) -> list[object]:
    lines = lyrics.lines() if lyrics else ()
    return [(line.id, line.text, line.start_ms, line.pinyin) for line in lines]


def _digest(*inputs: object) -> str:
    return hashlib.sha256(to_json(inputs)).hexdigest()


def _fetch(stage: Stage, song: Song, stems: Analysis | None, material: Material) -> None:
    material.folder.mkdir(exist_ok=True)
    if stems:
        needs = {material.folder / name: f"{stems.folder}/{name}" for name in stage.stems}
    else:
        needs = {material.recording: song.original} if stage.hears else {}
    for path, name in needs.items():
        if not path.exists():
            storage.fetch(name, path)


def _stored(
    stage: Stage, key: str, model: str, material: Material, result: Shape
) -> findings.Finding:
    # Each run has its own folder, so that two of them never write to one file.
    folder = f"analysis/{key[:2]}/{key[:32]}-{secrets.token_hex(4)}" if stage.files else ""
    for name in stage.files:
        storage.store(f"{folder}/{name}", material.folder / name)
    return findings.Finding(key, model, folder, result.model_dump(mode="json"))
