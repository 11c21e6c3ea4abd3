"""Each export format, written to a path or as one file to download."""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.utils.translation import gettext as _

from annotation.models import Campaign
from annotation.refusals import Refused
from pipelines.export import analysis, jsonl, muchin
from pipelines.jobs import Progress

# The formats of many files: the folder that holds the songs, and the writer.
FOLDERS = {"muchin": (muchin.TOP, muchin.write), "analysis": (analysis.TOP, analysis.write)}


def write_path(
    campaign: Campaign, format: str, out: Path, progress: Progress, *, audio: bool = False
) -> int:
    """Nothing appears at `out` until it is whole. Returns the number of songs."""
    if format in FOLDERS:
        top, write = FOLDERS[format]
        if (out := out / top).exists():
            message = _("%(path)s exists already. Remove it, or choose another folder.")
            raise Refused("exists", message % {"path": out})
    elif out.is_dir():
        out /= "songs.jsonl"
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".export-", dir=out.parent) as temporary:
        stage = Path(temporary)

        def put(name: str, content: bytes) -> None:
            (stage / name).parent.mkdir(exist_ok=True)
            (stage / name).write_bytes(content)

        if format in FOLDERS:
            (stage / out.name).mkdir()
            count = write(campaign, put, progress, audio)
        else:
            with (stage / out.name).open("wb") as file:
                count = jsonl.write(campaign, file, progress)
        for written in stage.iterdir():
            written.replace(out.parent / written.name)
    return count


def write_download(
    campaign: Campaign, format: str, file: IO[bytes], progress: Progress
) -> tuple[int, str]:
    """Returns the number of songs, and the suffix that the file should have."""
    if format not in FOLDERS:
        return jsonl.write(campaign, file, progress), ".jsonl"
    _top, write = FOLDERS[format]
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        return write(campaign, zipped.writestr, progress, False), ".zip"
