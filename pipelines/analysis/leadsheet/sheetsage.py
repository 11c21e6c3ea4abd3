"""Runs Sheet Sage's own command, and reads the lead sheet out of what it writes."""

import os
import re
import shlex
import shutil
import subprocess
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from statistics import mode
from tempfile import TemporaryDirectory

import numpy as np
from mido import MidiFile

from pipelines import sound
from pipelines.analysis.leadsheet.harmony import find_key
from pipelines.analysis.leadsheet.sheet import Held, Note, Pulse, Sheet
from pipelines.analysis.leadsheet.theory import QUALITIES, Chord, Key
from pipelines.analysis.material import Material
from pipelines.analysis.stages import Unavailable

TOO_SLOW = "Try halving measures_per_chunk"
"""It takes eight bars at a time, and says this if they last over 24 s, as they do in a ballad."""
DRUM_CHANNEL, DOWNBEAT_CLICK = 9, 37
CLICKS, MELODY, CHORDS = -1, 0, 24
"""Its instruments: drums, and two General MIDI programs."""
LILYPOND_KEY = re.compile(r"\\key ([a-g])(is|es)? \\(major|minor)")


class SheetSageFailed(Exception):
    pass


class SheetSage:
    def __init__(self, command: str) -> None:
        try:
            program, *options = shlex.split(command)
        except ValueError as error:
            raise Unavailable(f"CAIMAP_SHEETSAGE is not a command line: {command!r}.") from error
        found = shutil.which(Path(program).expanduser())
        if not found:
            raise Unavailable(
                f"Sheet Sage's command, {program}, is missing or not executable. Install it from "
                "github.com/chrisdonahue/sheetsage, or unset CAIMAP_SHEETSAGE to use the built-in "
                "transcriber."
            )
        self._command = [str(Path(found).absolute()), *options]

    def transcribe(self, song: Material) -> Sheet:
        with TemporaryDirectory(dir=song.folder) as name:
            folder = Path(name)
            # sheetsage.sh copies its input into ./output before it makes that folder.
            (folder / "output").mkdir()
            # From our decoder, so that its times are the player's.
            with (
                sound.open_recording(song.recording) as container,
                sound.writing(folder / "song.flac") as write,
            ):
                for block in sound.blocks(container):
                    write(block)
            for options in ([], ["--measures_per_chunk", "4"], ["--measures_per_chunk", "2"]):
                status, said = self._run([*options, "song.flac"], folder)
                if TOO_SLOW not in said:
                    break
            if status:
                raise SheetSageFailed(f"Sheet Sage ended with status {status}. {said}")
            midi = next(folder.glob("output/**/output.midi"), None)
            if midi is None:
                raise SheetSageFailed(f"Sheet Sage wrote no output.midi. {said}")
            return _read(midi, song.seconds)

    def _run(self, arguments: list[str], folder: Path) -> tuple[int, str]:
        """Its exit status and last words."""
        # sheetsage.sh calls `docker run -it`, which refuses to start without a terminal.
        terminal = os.openpty()
        try:
            done = subprocess.run(
                [*self._command, *arguments],
                cwd=folder,
                stdin=terminal[1],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
            )
        except OSError as error:
            raise SheetSageFailed(f"Sheet Sage could not be started: {error}") from error
        finally:
            for end in terminal:
                os.close(end)
        lines = [line.strip() for line in done.stdout.splitlines() if line.strip()]
        said = "It said: " + "\n".join(lines[-5:])[-1000:] if lines else "It said nothing."
        return done.returncode, said


def _read(midi: Path, seconds: float) -> Sheet:
    try:
        parts = _parts(midi)
    except (OSError, EOFError, ValueError) as error:
        cause = str(error) or "it is cut short"
        raise SheetSageFailed(f"Sheet Sage's output.midi cannot be read: {cause}") from error
    clicks, melody = parts[CLICKS], parts[MELODY]
    downbeats = [index for index, click in enumerate(clicks) if click.pitch == DOWNBEAT_CLICK]
    if len(clicks) < 2 or not downbeats:
        raise SheetSageFailed("Sheet Sage's output.midi has no beats.")
    if not melody and not parts[CHORDS]:
        raise SheetSageFailed("Sheet Sage's output.midi has neither notes nor chords.")
    beats_a_bar = int(mode(np.diff([*downbeats, len(clicks)])))
    beats = np.array([click.start for click in clicks])
    chords = [_chord(list(notes)) for _, notes in groupby(parts[CHORDS], lambda note: note.start)]
    key = _key(midi.with_suffix(".ly")) or find_key(chords, melody)
    return Sheet(Pulse.through(beats, downbeats, beats_a_bar, seconds), melody, chords, key)


def _parts(midi: Path) -> dict[int, list[Note]]:
    """Each instrument's notes in order."""
    parts: dict[int, list[Note]] = defaultdict(list)
    programs: dict[int, int] = {}
    sounding: dict[tuple[int, int], float] = {}
    now = 0.0
    for message in MidiFile(midi):
        now += message.time
        if message.type == "program_change":
            programs[message.channel] = message.program
        elif message.type in ("note_on", "note_off"):
            channel, pitch = message.channel, message.note
            start = sounding.pop((channel, pitch), now)
            if start < now:
                part = CLICKS if channel == DRUM_CHANNEL else programs.get(channel, MELODY)
                parts[part].append(Note(start, now, pitch))
            if message.type == "note_on" and message.velocity:
                sounding[channel, pitch] = now
    for notes in parts.values():
        notes.sort()
    return parts


def _chord(notes: list[Note]) -> Held:
    """It plays every chord close together, upwards from the root."""
    start, end, root = notes[0]
    steps = tuple(note.pitch - root for note in notes)
    for quality in QUALITIES:
        if quality.semitones == steps:
            return Held(start, end, Chord(root % 12, quality))
    raise SheetSageFailed(f"Sheet Sage's chord at {start:.1f} s is of no known kind: {steps}.")


def _key(lilypond: Path) -> Key | None:
    found = lilypond.exists() and LILYPOND_KEY.search(lilypond.read_text("utf-8", "replace"))
    if not found:
        return None
    letter, accidental, scale = found.groups()
    shift = {"is": 1, "es": -1}.get(accidental, 0)
    return Key(("c d ef g a b".index(letter) + shift) % 12, scale == "minor")
