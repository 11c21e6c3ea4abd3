"""Scores and times the built-in transcriber on music whose notes or beats are known.

    apt install fluidsynth timgm6mb-soundfont fretsonfire-songs-muldjord
    python -m benchmarks.leadsheet

`--tuning` uses the half that its constants were chosen on, and needs fretsonfire-songs-sectoid.
The last line is JSON.
"""

import argparse
import json
import shutil
import time
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import known_music
from pipelines.analysis.leadsheet.engine import write_files
from pipelines.analysis.leadsheet.listening import Listener
from tests.pipelines.analysis.performance import write_song
from tests.pipelines.analysis.sheet_scores import score

COLUMNS = (
    *("songs", "note_f1", "chords", "key", "beat_f", "downbeat_f", "tempo", "tempo_or_multiple"),
    *("metre", "cpu_s_a_minute"),
)


def measure(songs: int | None = None, tuning: bool = False) -> dict[str, Any]:
    """Means by kind of music, over at most `songs` of each. A kind that is missing is left out."""
    if not shutil.which("fluidsynth") or not known_music.SOUNDFONT.exists():
        raise SystemExit("This needs a synthesiser: apt install fluidsynth timgm6mb-soundfont")
    kinds = {
        "sung": (known_music.synthetic(tuning, sung=True), (True, False)),
        "instrumental": (known_music.synthetic(tuning, sung=False), (False,)),
        "chorales": (known_music.chorales(tuning), (True, False)),
        "recordings": (known_music.recordings(tuning), (False,)),
    }
    listener = Listener()
    rows: dict[str, list[dict[str, float]]] = defaultdict(list)
    for kind, (music, ways) in kinds.items():
        for truth, vocals, accompaniment in islice(music, songs):
            for stems in ways:
                with TemporaryDirectory() as folder:
                    song = write_song(Path(folder), vocals, accompaniment, stems)
                    began = time.process_time()
                    sheet = listener.transcribe(song)
                    write_files(sheet, song)
                    cost = (time.process_time() - began) * 60 / song.seconds
                row = f"{kind}, {'stems' if stems else 'mix'}"
                rows[row].append(score(truth, sheet) | {"cpu_s_a_minute": cost})
    return {
        row: {"songs": len(scores)}
        | {name: round(fmean(each[name] for each in scores), 2) for name in scores[0]}
        for row, scores in rows.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, help="at most this many of each kind")
    parser.add_argument("--tuning", action="store_true")
    figures = measure(**vars(parser.parse_args()))
    print(" " * 18, *COLUMNS, sep="  ")
    for row, means in figures.items():
        print(f"{row:18}", *(f"{means.get(name, '-'):>{len(name)}}" for name in COLUMNS), sep="  ")
    if "recordings, mix" not in figures:
        print(f"No real recordings were scored: there are none in {known_music.FRETS_ON_FIRE}.")
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
