"""Between the file storage, which may be S3, and this machine's disk."""

import shutil
from pathlib import Path

from django.core.files import File
from django.core.files.storage import FileSystemStorage, default_storage


def fetch(name: str, to: Path) -> Path:
    """Make a stored file readable at `to`. It must not be written to there."""
    if isinstance(default_storage, FileSystemStorage):
        to.symlink_to(Path(default_storage.path(name)).resolve(strict=True))
    else:
        with default_storage.open(name) as stored, to.open("wb") as file:
            shutil.copyfileobj(stored, file)
    return to


def store(name: str, path: Path) -> str:
    with path.open("rb") as file:
        return default_storage.save(name, File(file))


def read(name: str) -> bytes:
    with default_storage.open(name) as file:
        return bytes(file.read())
