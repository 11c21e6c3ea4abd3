"""Each export format, written to a path or as one file to download."""

import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from django.core.files.storage import default_storage
from django.utils.translation import gettext as _

from annotation.models import Campaign, policy_of
from annotation.refusals import Refused
from pipelines.export import jsonl
from pipelines.export.dataset import Entry, entries
from pipelines.jobs import Progress
from pipelines.muchin import writing
from pipelines.muchin.layout import DESCRIPTION_FILES
from pipelines.muchin.reading import QUESTIONS

Put = Callable[[str, bytes], object]


def write_path(
    campaign: Campaign, format: str, out: Path, progress: Progress, *, audio: bool = False
) -> int:
    """Nothing appears at `out` until it is whole. Returns the number of songs."""
    if format == "jsonl" and out.is_dir():
        out /= "songs.jsonl"
    if format == "muchin" and (out / "bm-data").exists():
        message = _("%(path)s exists already. Remove it, or choose another folder.")
        raise Refused("exists", message % {"path": out / "bm-data"})
    folder = out if format == "muchin" else out.parent
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".export-", dir=folder) as temporary:
        stage = Path(temporary)

        def put(name: str, content: bytes) -> None:
            (stage / name).parent.mkdir(exist_ok=True)
            (stage / name).write_bytes(content)

        if format == "muchin":
            (stage / "bm-data").mkdir()
            count = _write_muchin(campaign, entries(campaign, progress), put, audio=audio)
        else:
            with (stage / out.name).open("wb") as file:
                count = jsonl.write(entries(campaign, progress), file)
        for written in stage.iterdir():
            written.replace(folder / written.name)
    return count


def write_download(
    campaign: Campaign, format: str, file: IO[bytes], progress: Progress
) -> tuple[int, str]:
    """Returns the number of songs, and the suffix that the file should have."""
    if format == "jsonl":
        return jsonl.write(entries(campaign, progress), file), ".jsonl"
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        return _write_muchin(campaign, entries(campaign, progress), zipped.writestr), ".zip"


def _write_muchin(
    campaign: Campaign, songs: Iterable[Entry], put: Put, *, audio: bool = False
) -> int:
    count = 0
    for entry in songs:
        song, folder = entry.song, f"bm-data/{entry.song.key}"
        for name, text in _muchin_files(entry).items():
            put(f"{folder}/{name}", text.encode())
        if audio and song.original:
            with default_storage.open(song.original) as original:
                put(f"{folder}/audio{PurePosixPath(song.original).suffix}", original.read())
        count += 1
    versions = campaign.versions.order_by("number").values_list("pk", flat=True)
    questions = [question for version in versions for question in policy_of(version).questions]
    for name, text in writing.id_maps(questions).items():
        put(name, text.encode())
    return count


def _muchin_files(entry: Entry) -> dict[str, str]:
    song = entry.song
    files = {"meta_info": writing.meta_info(song)}
    if song.structure:
        files["raw_lyric"] = song.lyrics.raw
        files |= writing.structure_files(song.structure.data["sections"])
        files |= song.structure.irregular
    for role, description in entry.descriptions.items():
        answer = description.answer
        questions = QUESTIONS if answer.source else answer.rules.questions
        written = writing.description(song.key, role, answer.data["fields"], questions)
        files |= {DESCRIPTION_FILES[role]: writing.pretty(written)} | answer.irregular
    return files
