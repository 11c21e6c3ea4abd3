"""Which models this machine runs, and how. docs/analysis.md lists the variables."""

import os
from dataclasses import dataclass, fields
from typing import Self


@dataclass(frozen=True)
class Setup:
    """Each field is read from the environment: `embed_model` from `CAIMAP_EMBED_MODEL`."""

    embed_model: str = "m-a-p/MERT-v1-95M"
    separate_model: str = "htdemucs"
    align_model: str = "mandarin_mfa"
    theme_model: str = "Qwen/Qwen3-4B-Instruct-2507"
    theme_adapter: str = ""
    device: str = "auto"
    precision: str = "auto"
    mfa: str = "mfa"
    sheetsage: str = ""
    analysis_timeout: str = "900"

    @classmethod
    def from_environment(cls) -> Self:
        given = {f.name: os.environ.get(f"CAIMAP_{f.name.upper()}") for f in fields(cls)}
        return cls(**{name: value for name, value in given.items() if value})
