"""The `align` stage: when each line, character and phone is sung."""

import threading
from collections.abc import Iterator, Sequence

from pipelines.analysis.alignment import script
from pipelines.analysis.alignment.mfa import Server
from pipelines.analysis.alignment.search import WIDTH, Heard, Search
from pipelines.analysis.alignment.textgrid import textgrid
from pipelines.analysis.alignment.timing import timed_lines
from pipelines.analysis.alignment.voice import RATE, Voice
from pipelines.analysis.material import Material
from pipelines.analysis.results import Alignment
from pipelines.analysis.setup import Setup


class Aligner:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._turn = threading.Lock()
        self.server = Server(setup)

    def run(self, songs: Sequence[Material], shrink: int) -> Iterator[Alignment]:
        for song in songs:
            length_ms = int(song.seconds * 1000)
            alignment = Alignment(lines=[])
            if song.lyrics and (lines := list(song.lyrics.lines())):
                cues = script.cues(lines, self.server.phones, length_ms)
                voice = Voice.of(song.mono(RATE, "vocals")[: length_ms * RATE // 1000])
                heard = self._hear(cues, voice, shrink)
                alignment.lines = timed_lines(cues, heard, voice, length_ms)
            (song.folder / "alignment.TextGrid").write_text(textgrid(alignment, length_ms), "utf-8")
            yield alignment

    def _hear(self, cues: Sequence[script.Cue], voice: Voice, shrink: int) -> Heard:
        with self._turn:  # the server holds one song at a time
            if self.server.process.poll() is not None:
                self.server.close()
                self.server = Server(self._setup)
            return Search(self.server, voice, WIDTH >> shrink).run(cues)
