"""Finding each line in the voice, a passage at a time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pipelines.analysis.alignment.graph import Graph
from pipelines.analysis.alignment.mfa import Server
from pipelines.analysis.alignment.script import Cue
from pipelines.analysis.alignment.voice import FRAME_MS, Voice

MARGIN_MS = 2000
SHORTEST_SYLLABLE_MS = 60
WIDTH = 1000
# MFA's own beams, 10 and 40, are for one utterance that holds nothing but its words.
_LINE_BEAM = 60.0
_PASSAGE_BEAM = 200.0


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
    width: int
    """How many paths are followed at once, which bounds time and memory."""

    def run(self, cues: Sequence[Cue]) -> Heard:
        wanted = sum(cue.pronounceable for cue in cues)
        if not wanted or not self.voice.pcm:
            return {}
        self.server.ask("listen", self.voice.pcm)
        heard = self._first_pass(cues)
        if len(heard) < 0.75 * wanted and any(cue.stamp is not None for cue in cues):
            # The stamps may belong to another cut of the song.
            untimed = [replace(cue, stamp=None) for cue in cues]
            again = self._first_pass(untimed)
            if 2 * (wanted - len(again)) <= wanted - len(heard):
                cues, heard = untimed, again
        known = [(s.start, s.steps) for line in heard.values() for s in line if s.phone != "spn"]
        if self.server.ask("adapt", known):
            return self._song(self._pinned(cues, heard), "adapted")
        return heard

    def _first_pass(self, cues: Sequence[Cue]) -> Heard:
        """Lines that are plainly heard come first, or others would be drawn into unwritten ones."""
        if any(cue.pronounceable and cue.stamp is None for cue in cues):
            cues = self._pinned(cues, self._song(cues, "strict"))
        return self._song(cues, "lenient")

    def _pinned(self, cues: Sequence[Cue], heard: Heard) -> list[Cue]:
        found = {n: int(self.voice.starts[line[0].start]) for n, line in heard.items()}
        return [replace(cue, stamp=found.get(n, cue.stamp)) for n, cue in enumerate(cues)]

    def _song(self, cues: Sequence[Cue], ear: str) -> Heard:
        """A passage runs from one stamp to the next, so untimed lyrics are a single passage."""
        heard: Heard = {}
        reached = 0
        firsts = [n for n, cue in enumerate(cues) if n == 0 or cue.stamp is not None]
        for first, stop in pairwise([*firsts, len(cues)]):
            passage = {n: cues[n] for n in range(first, stop) if cues[n].pronounceable}
            stamp = cues[first].stamp
            start = max(reached, self.voice.frame((stamp or 0) - MARGIN_MS))
            end, following = len(self.voice.starts), []
            if stop < len(cues):
                end = self.voice.frame((cues[stop].stamp or 0) + MARGIN_MS)
                following = [p for word in cues[stop].words for p in word.phones or ("spn",)]
            found = self._passage(passage, following, start, end, ear)
            # A line that is sung again before the next stamp belongs at its own stamp.
            while stamp is not None and first in found:
                late = found[first][0].start
                if late <= self.voice.frame(stamp + MARGIN_MS):
                    break
                if not (earlier := self._passage({first: cues[first]}, [], start, late, ear)):
                    break
                found |= earlier
            heard |= found
            reached = max([reached, *(line[-1].end for line in found.values())])
        return heard

    def _passage(
        self, cues: Mapping[int, Cue], following: Sequence[str], start: int, end: int, ear: str
    ) -> Heard:
        if not cues or end <= start:
            return {}
        graph = Graph(self.server.phones, cues, following)
        limits = (_LINE_BEAM if len(cues) == 1 else _PASSAGE_BEAM, self.width)
        path = self.server.ask("search", ear, graph.arcs, graph.finals, start, end, *limits)
        found: Heard = {}
        for label, steps in path:
            if label in graph.owners:
                line, word, phone = graph.owners[label]
                found.setdefault(line, []).append(Sound(word, phone, start, steps))
            start += len(steps)
        whole = Counter(line for line, _, _ in graph.owners.values())
        return {n: got for n, got in found.items() if len(got) == whole[n] and not _squeezed(got)}


def _squeezed(sounds: Sequence[Sound]) -> bool:
    """A forced path hurries through words that are not there, faster than anyone sings."""
    frames: Counter[int] = Counter()
    for sound in sounds:
        if sound.phone != "spn":
            frames[sound.word] += len(sound.steps)
    return 3 * sum(n * FRAME_MS < SHORTEST_SYLLABLE_MS for n in frames.values()) > len(frames)
