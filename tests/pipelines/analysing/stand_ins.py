"""Engines with no model, for testing what surrounds them. A song's title says how they behave."""

import os
import signal
import subprocess
import time
from dataclasses import replace
from pathlib import Path

from pipelines.analysis import results
from pipelines.analysis.stages import STAGES, Unavailable

REAL = dict(STAGES)


def stand_in(name):
    return replace(REAL[name], engine=f"{__name__}:{name.title()}", packages=())


def runs(stage=None):
    """(stage, title, shrink, process) of each run so far."""
    rows = [line.split("\t") for line in Path(os.environ["RUNS"]).read_text().splitlines()]
    return [(s, title, int(k), int(pid)) for s, title, k, pid in rows if stage in (None, s)]


class StandIn:
    def __init__(self, setup):
        self.stage = REAL[type(self).__name__.lower()]
        if self.stage.model(setup) == "absent":
            raise Unavailable("The model absent could not be loaded.")

    def run(self, songs, shrink):
        for song in songs:
            with Path(os.environ["RUNS"]).open("a") as log:
                print(self.stage.name, song.title, shrink, os.getpid(), sep="\t", file=log)
            if song.title.startswith(self.stage.name):
                misbehave(song, shrink)
            for name in self.stage.stems:
                assert (song.folder / name).read_text() == f"{name} of {song.title}"
            for name in self.stage.files:
                (song.folder / name).write_text(f"{name} of {song.title}")
            yield self.result(song)


def misbehave(song, shrink):
    """A title such as `separate hangs 2` hangs on its first two tries."""
    _stage, how, tries = song.title.split()
    if shrink >= int(tries):
        return
    if how == "hangs":
        (song.folder / "program").write_text(str(subprocess.Popen(["sleep", "600"]).pid))
        time.sleep(600)
    if how == "dies":
        os.kill(os.getpid(), signal.SIGKILL)
    raise MemoryError("too large")


class Embed(StandIn):
    def result(self, song):
        return results.Embedding(vector=[float(abs(song.stereo()).max()), 0.5])


class Separate(StandIn):
    def result(self, song):
        return results.Separation(gain=1)


class Align(StandIn):
    def result(self, song):
        """Line n starts at n seconds. One with Latin letters is only estimated."""
        lines = [
            results.AlignedLine(
                id=line.id,
                text=line.text,
                start_ms=1000 * n,
                end_ms=1000 * n + 900,
                units=[],
                estimated=line.text.isascii(),
                unknown=[],
            )
            for n, line in enumerate(song.lyrics.lines(), 1)
        ]
        return results.Alignment(lines=lines)


class Theme(StandIn):
    def result(self, song):
        return results.Theme(text=f"关于{song.title}")


class Leadsheet(StandIn):
    def result(self, song):
        return results.LeadSheet(key="C major", tempo_bpm=90, beats_a_bar=4, notes=1, chords=["C"])
