"""Our side of a race: loads a stage, warms it on one recording, then runs the rest as a batch."""

import json
import pkgutil
import sys
from pathlib import Path

from pipelines import sound
from pipelines.analysis.material import Material
from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import STAGES


def song_of(recording: Path) -> Material:
    """Its files go in a folder named after the recording."""
    with sound.open_recording(recording) as container:
        song = Material(recording.with_suffix(""), (container.duration or 0) / 1e6)
    if not song.folder.exists():
        song.folder.mkdir()
        song.recording.hardlink_to(recording)
    return song


def main(stage: str, *recordings: str) -> None:
    warm_up, *songs = (song_of(Path(recording)) for recording in recordings)
    engine = pkgutil.resolve_name(STAGES[stage].engine)(Setup.from_environment())
    list(engine.run([warm_up], 0))
    print("ready")
    print(json.dumps([result.model_dump() for result in engine.run(songs, 0)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
