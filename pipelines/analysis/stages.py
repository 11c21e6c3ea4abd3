"""The stages, in the order that a song goes through them. Importing this loads no model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from annotation.lyrics.structure import Shape
from pipelines.analysis import results
from pipelines.analysis.setup import Setup

if TYPE_CHECKING:
    from pipelines.analysis.material import Material


class Unavailable(Exception):
    """This machine cannot run a stage. The message says why, and how to get what is missing."""


class Engine(Protocol):
    """A stage with its model loaded. Making one raises `Unavailable` if it cannot be."""

    def __init__(self, setup: Setup) -> None: ...

    def run(self, songs: Sequence["Material"], shrink: int) -> Iterator[Shape]:
        """A result for each song in order, each given once its files are whole.

        `shrink` is 1 and then 2 when a song is tried again alone after a failure, to ask for
        less memory.
        """


@dataclass(frozen=True)
class Stage:
    name: str
    engine: str
    """As `module:class`."""
    result: type[Shape]
    model: Callable[[Setup], str]
    packages: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    """What it leaves in a song's folder."""
    stems: tuple[str, ...] = ()
    """The files of `separate` that it listens to."""
    hears: bool = True
    reads_lyrics: bool = False

    def identify(self, setup: Setup) -> tuple[str, str]:
        """The model's name with no path of this machine in it, and what tells its copies apart."""
        names, files = [], []
        for part in self.model(setup).split("+"):
            path = Path(part)
            names.append(path.name if path.is_absolute() else part)
            files += [path, *sorted(path.rglob("*"))]
        stamps = [(f.name, f.stat().st_size, f.stat().st_mtime) for f in files if f.is_file()]
        return "+".join(names), repr(stamps)


STAGES = {
    stage.name: stage
    for stage in (
        Stage(
            "embed",
            "pipelines.analysis.embedding:Embedder",
            results.Embedding,
            lambda setup: setup.embed_model,
            packages=("torch", "transformers"),
        ),
        Stage(
            "separate",
            "pipelines.analysis.separation:Separator",
            results.Separation,
            lambda setup: setup.separate_model,
            packages=("torch", "demucs"),
            files=(
                *("vocals.flac", "drums.flac", "bass.flac", "other.flac", "accompaniment.flac"),
                "vocals.m4a",
            ),
        ),
        Stage(
            "align",
            "pipelines.analysis.alignment.engine:Aligner",
            results.Alignment,
            lambda setup: setup.align_model,
            files=("alignment.TextGrid",),
            stems=("vocals.flac",),
            reads_lyrics=True,
        ),
        Stage(
            "theme",
            "pipelines.analysis.themes:ThemeWriter",
            results.Theme,
            lambda setup: "+".join(filter(None, (setup.theme_model, setup.theme_adapter))),
            packages=("torch", "transformers"),
            hears=False,
            reads_lyrics=True,
        ),
        Stage(
            "leadsheet",
            "pipelines.analysis.leadsheet.engine:Transcriber",
            results.LeadSheet,
            lambda setup: "Sheet Sage" if setup.sheetsage else "built-in",
            packages=("swift_f0", "mido", "scipy"),
            files=("leadsheet.mid", "leadsheet.musicxml"),
            stems=("vocals.flac", "accompaniment.flac"),
        ),
    )
}
