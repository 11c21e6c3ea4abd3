"""A command with the arguments, habits and output of sheetsage.sh. It always hears one waltz."""

import argparse
import shlex
import shutil
import sys
from pathlib import Path
from uuid import uuid4

import pretty_midi

COMMAND = shlex.join([sys.executable, __file__])
BEATS = [2.0, 2.5, 3.02, 3.56, 4.1, 4.6, 5.1, 5.6, 6.1, 6.6]
MELODY = [(2.0, 2.5, 67), (2.5, 3.56, 67), (3.56, 3.83, 65), (3.83, 5.1, 62), (5.1, 6.6, 63)]
CHORDS = [(2.0, 3.56, (48, 51, 55)), (3.56, 5.1, (58, 62, 65, 68)), (5.1, 6.6, (51, 55, 58))]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("audio")
    parser.add_argument("--measures_per_chunk", type=int, default=8)
    parser.add_argument("--act", choices=["ballad", "deaf"], help="ours: how to go wrong")
    given = parser.parse_args()
    if not sys.stdin.isatty():
        sys.exit("the input device is not a TTY")
    if Path(shutil.copy(given.audio, "output/input")).read_bytes()[:4] != b"fLaC":
        sys.exit("unknown audio format")
    if given.act == "ballad" and given.measures_per_chunk > 4:
        raise NotImplementedError("Try halving measures_per_chunk.")

    click = pretty_midi.Instrument(0, is_drum=True)
    harmony, melody = pretty_midi.Instrument(24), pretty_midi.Instrument(0)
    for index, start in enumerate(BEATS[:-1]):
        click.notes.append(pretty_midi.Note(90, 31 if index % 3 else 37, start, BEATS[index + 1]))
    if given.act != "deaf":
        melody.notes = [pretty_midi.Note(100, pitch, start, end) for start, end, pitch in MELODY]
        harmony.notes = [pretty_midi.Note(67, p, s, e) for s, e, pitches in CHORDS for p in pitches]
    folder = Path("output", uuid4().hex)
    folder.mkdir()
    midi = pretty_midi.PrettyMIDI()
    midi.instruments = [click, harmony, melody]
    midi.write(str(folder / "output.midi"))
    (folder / "output.ly").write_text(
        "\\new Staff { { \\clef treble \\key c \\minor \\time 3/4 } }"
    )


if __name__ == "__main__":
    main()
