"""What may be heard in a stretch of a song, as a graph of phones for Kaldi to search."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from pipelines.analysis.alignment.script import Cue

# Costs are on the scale of MFA's search, where a tenth of a frame's log-likelihood counts.
_PAUSE = 1.5
_FILLER = 8.0
_SKIPPED_SYLLABLE = 3.0
_NOBODY = 1


class Graph:
    """The `cues` in order, each of which may be left out, and then any beginning of `following`.

    Silence and other sounds may come between lines. Kaldi makes the graph deterministic, so the
    soundless `#go` and `#skip` tell apart paths that have the same phones.
    """

    def __init__(
        self, phones: Mapping[str, int], cues: Mapping[int, Cue], following: Sequence[str]
    ) -> None:
        self.arcs: list[tuple[int, int, int, int, float]] = []
        self.owners: dict[int, tuple[int, int, str]] = {}
        """For an arc's label: its line, its word in that line and its phone."""
        self._phones = phones
        self._states = 1
        state = self._gap(0)
        for n, cue in cues.items():
            end = self._line(self._arc(state, "#go"), n, cue)
            skipped = self._arc(state, "#skip", cost=_SKIPPED_SYLLABLE * cue.syllables)
            # Without a phone here, every line would need the context of every earlier one.
            self._arc(skipped, "sil", end)
            state = self._gap(end)
        self.finals = [state]
        state = self._arc(state, "#go")
        for phone in following:
            self.finals.append(state := self._arc(state, phone))

    def _line(self, state: int, n: int, cue: Cue) -> int:
        for known, run in groupby(enumerate(cue.words), lambda word: bool(word[1].phones)):
            words = list(run)
            # Unknown words in a row are one sound, which the first of them owns.
            for at, word in words if known else words[:1]:
                if at:
                    paused = self._arc(state, "sil", cost=_PAUSE)
                    state = self._arc(state, "#go", paused)
                for phone in word.phones or ("spn",):
                    label = _NOBODY + 1 + len(self.owners)
                    self.owners[label] = (n, at, phone)
                    state = self._arc(state, phone, label=label)
        return state

    def _gap(self, state: int) -> int:
        self._arc(state, "sil", state, cost=_PAUSE)
        return self._arc(state, "spn", state, cost=_FILLER)

    def _arc(
        self, source: int, phone: str, to: int | None = None, cost: float = 0, label: int = _NOBODY
    ) -> int:
        if to is None:
            to, self._states = self._states, self._states + 1
        self.arcs.append((source, to, self._phones[phone], 0 if "#" in phone else label, cost))
        return to
