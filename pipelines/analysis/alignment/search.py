"""Finding each line in the voice, a passage at a time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pipelines.analysis.alignment.graph import Graph
from pipelines.analysis.alignment.mfa import Server
from pipelines.analysis.alignment.script import Cue
from pipelines.analysis.alignment.voice import FRAME_MS, Voice

MARGIN_MS = 2000
SHORTEST_SYLLABLE_MS = 60
BEAM = 200.0


@dataclass(frozen=True)
class Sound:
    """One phone that was heard, in frames of the `Voice`."""

    word: int
    phone: str
    start: int
    steps: list[int]

    @property
    def end(self) -> int:
        return self.start + len(self.steps)


Heard = dict[int, list[Sound]]
"""By the line's number. Lines that were not found are absent."""


@dataclass(frozen=True)
class Search:
    server: Server
    voice: Voice
    beam: float

    def run(self, cues: Sequence[Cue]) -> Heard:
        wanted = sum(cue.pronounceable for cue in cues)
        if not wanted or not self.voice.pcm:
            return {}
        self.server.ask("listen", self.voice.pcm)
        heard = self._song(cues)
        if len(heard) < 0.75 * wanted and any(cue.stamp is not None for cue in cues):
            # The stamps may belong to another cut of the song.
            untimed = [replace(cue, stamp=None) for cue in cues]
            if len(again := self._song(untimed)) > len(heard):
                cues, heard = untimed, again
        known = [(s.start, s.steps) for line in heard.values() for s in line if s.phone != "spn"]
        return self._song(cues) if self.server.ask("adapt", known) else heard

    def _song(self, cues: Sequence[Cue]) -> Heard:
        """A passage runs from one stamp to the next, so untimed lyrics are a single passage."""
        heard: Heard = {}
        reached = 0
        firsts = [n for n, cue in enumerate(cues) if n == 0 or cue.stamp is not None]
        for first, stop in zip(firsts, [*firsts[1:], len(cues)], strict=True):
            passage = {n: cues[n] for n in range(first, stop) if cues[n].pronounceable}
            stamp = cues[first].stamp
            start = max(reached, self.voice.frame((stamp or 0) - MARGIN_MS))
            end, following = len(self.voice.starts), []
            if stop < len(cues):
                end = self.voice.frame((cues[stop].stamp or 0) + MARGIN_MS)
                following = [p for word in cues[stop].words for p in word.phones or ("spn",)]
            found = self._passage(passage, following, start, end)
            # A line that is sung again before the next stamp belongs at its own stamp.
            while stamp is not None and first in found:
                late = found[first][0].start
                if late <= self.voice.frame(stamp + MARGIN_MS):
                    break
                if not (earlier := self._passage({first: cues[first]}, [], start, late)):
                    break
                found |= earlier
            heard |= found
            reached = max([reached, *(line[-1].end for line in found.values())])
        return heard

    def _passage(
        self, cues: Mapping[int, Cue], following: Sequence[str], start: int, end: int
    ) -> Heard:
        if not cues or end <= start:
            return {}
        graph = Graph(self.server.phones, cues, following)
        found: Heard = {}
        at = start
        for label, steps in self.server.ask(
            "search", graph.arcs, graph.finals, start, end, self.beam
        ):
            if label in graph.owners:
                line, word, phone = graph.owners[label]
                found.setdefault(line, []).append(Sound(word, phone, at, steps))
            at += len(steps)
        return {n: sounds for n, sounds in found.items() if not _squeezed(sounds)}


def _squeezed(sounds: Sequence[Sound]) -> bool:
    """A forced path hurries through words that are not there, faster than anyone sings."""
    frames: Counter[int] = Counter()
    for sound in sounds:
        if sound.phone != "spn":
            frames[sound.word] += len(sound.steps)
    return 3 * sum(n * FRAME_MS < SHORTEST_SYLLABLE_MS for n in frames.values()) > len(frames)
