"""The stages on files that belong to no campaign."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from django.utils.translation import gettext as _
from pydantic_core import to_json

from annotation.lyrics.reading import LyricsError, parse
from annotation.lyrics.suggestion import suggest
from pipelines.analysing.backlog import BATCH
from pipelines.analysis.host import Fault
from pipelines.analysis.material import Material
from pipelines.analysis.resident import Resident
from pipelines.analysis.results import credited
from pipelines.analysis.stages import Stage, Unavailable
from pipelines.intake import audio
from pipelines.intake.pairing import pair
from pipelines.intake.report import BadFile
from pipelines.intake.sources import Source, sources_at
from pipelines.jobs import Progress
from pipelines.sound import RATE

Recording = tuple[Source, Source | None]
"""Audio, and its lyrics if it has any."""


def recordings_at(paths: Sequence[Path], complain: Callable[[str], None]) -> dict[str, Recording]:
    """By the name of the folder for its results, which is the audio's unless that is taken."""
    found: dict[Path, Recording] = {}
    for path in paths:
        candidates, _unpaired = pair(s for s in sources_at(path.absolute()) if not s.hidden)
        songs = {c.audio.file: (c.audio, c.lyrics) for c in candidates if c.audio}
        if path.absolute() in songs:  # and not its namesakes in other formats
            songs = {path.absolute(): songs[path.absolute()]}
        if not songs:
            complain(f"{path}: It is not audio, or a folder that holds some.")
        found |= songs
    named: dict[str, Recording] = {}
    taken: set[str] = set()
    for recording in found.values():
        name, copies = recording[0].path.stem, 1
        while name.casefold() in taken:
            copies += 1
            name = f"{recording[0].path.stem}-{copies}"
        taken.add(name.casefold())
        named[name] = recording
    return named


def analyse(
    resident: Resident,
    recordings: dict[str, Recording],
    stages: Sequence[Stage],
    out: Path,
    progress: Progress,
    complain: Callable[[str], None],
) -> int:
    """Returns the number of songs that have some result in `out`."""
    out.mkdir(parents=True, exist_ok=True)
    names, missing, written = list(recordings), set(), set()
    for start in range(0, len(names), BATCH):
        batch = {name: recordings[name] for name in names[start : start + BATCH]}
        with TemporaryDirectory(prefix=".analyse-", dir=out) as workspace:
            songs = list(_prepared(batch, Path(workspace), complain))
            made: list[Path] = []
            for place, stage in enumerate(stages):
                done = start * len(stages) + place * len(batch)
                progress(done, len(names) * len(stages))
                suited = [song for song in songs if song.lyrics or not stage.reads_lyrics]
                try:
                    for files in _run(resident, stage, suited * (stage not in missing), complain):
                        made += files
                        progress(done := done + 1, len(names) * len(stages))
                except Unavailable as error:
                    missing.add(stage)
                    complain(f"{stage.name} cannot run here. {error}")
            for file in made:
                (out / file.parent.name).mkdir(exist_ok=True)
                file.replace(out / file.parent.name / file.name)
                written.add(file.parent.name)
    return len(written)


def _prepared(
    recordings: dict[str, Recording], workspace: Path, complain: Callable[[str], None]
) -> Iterator[Material]:
    for name, (sound, lyrics) in recordings.items():
        song = Material(workspace / name, 0, sound.path.stem)
        song.folder.mkdir()
        song.recording.symlink_to(sound.file)
        try:
            if lyrics and not (sheet := parse(lyrics.text())).instrumental:
                song = replace(song, title=sheet.title or song.title, lyrics=suggest(sheet))
            audio.check_size(sound)
            with audio.opened(sound):
                song = replace(song, seconds=len(song.stereo()) / RATE)
            audio.check_length(sound, song.seconds)
        except BadFile as bad:
            complain(f"{bad.rejection.path}: {bad.rejection.reason}")
        except LyricsError as error:
            complain(f"{lyrics and lyrics.path}: {_(error.template) % error.params}")
        except OSError as error:
            complain(f"{sound.path}: {error.strerror}")
        else:
            yield song


def _run(
    resident: Resident, stage: Stage, songs: list[Material], complain: Callable[[str], None]
) -> Iterator[list[Path]]:
    model, _version = stage.identify(resident.setup)
    for song, outcome in zip(songs, resident.run(stage, songs), strict=True):
        if isinstance(outcome, Fault):
            complain(f"{song.folder.name}: {stage.name} failed. {outcome}")
            yield []
        else:
            report = song.folder / f"{stage.name}.json"
            report.write_bytes(to_json(credited(model, outcome)))
            yield [report, *(song.folder / name for name in stage.files)]
