"""The data folder, and the secret key that lives in it."""

import os
import secrets
from pathlib import Path

from filelock import FileLock


def data_folder() -> Path:
    folder = Path(os.environ.get("CAIMAP_HOME") or "~/.caimap").expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    file = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        file.touch(mode=0o600)
        if not file.stat().st_size:
            file.write_text(secrets.token_urlsafe(50))
        return file.read_text()
