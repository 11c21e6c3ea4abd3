"""Times for every line: those that were heard, and estimates in the room that they leave."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

import numpy as np

from annotation.lyrics.timing import LONGEST_SYLLABLE_MS
from pipelines.analysis.alignment.script import Cue, Word
from pipelines.analysis.alignment.search import MARGIN_MS, SHORTEST_SYLLABLE_MS, Heard, Sound
from pipelines.analysis.alignment.voice import FRAME_MS, Voice
from pipelines.analysis.results import AlignedLine, Phone, Unit


def timed_lines(
    cues: Sequence[Cue], heard: Heard, voice: Voice, length_ms: int
) -> list[AlignedLine]:
    lines = {n: _heard_line(cues[n], sounds, voice) for n, sounds in heard.items()}
    if 2 * len(heard) < sum(cue.pronounceable for cue in cues):
        # Some lines of any lyrics fit any singing by chance.
        for line in lines.values():
            line.estimated = True
    for before, after in pairwise([-1, *sorted(heard), len(cues)]):
        start = lines[before].end_ms if before in heard else 0
        end = lines[after].start_ms if after in heard else length_ms
        lines.update(enumerate(_estimates(cues[before + 1 : after], start, end, voice), before + 1))
    return [lines[n] for n in range(len(cues))]


def _heard_line(cue: Cue, sounds: Sequence[Sound], voice: Voice) -> AlignedLine:
    owned = {word: list(run) for word, run in groupby(sounds, lambda sound: sound.word)}
    units = []
    for at, stop in pairwise([*owned, len(cue.words)]):
        spans = [(sound.phone, *voice.span(sound.start, sound.end)) for sound in owned[at]]
        phones = [Phone(phone=phone, start_ms=start, end_ms=end) for phone, start, end in spans]
        shares = _share(cue.words[at:stop], phones[0].start_ms, phones[-1].end_ms)
        if cue.words[at].phones:
            shares[0].phones = phones
        units += shares
    guessed = not all(word.phones for word in cue.words)
    return _line(cue, units, units[0].start_ms, units[-1].end_ms, estimated=guessed)


def _estimates(cues: Sequence[Cue], start: int, end: int, voice: Voice) -> Iterator[AlignedLine]:
    """Lines start at their stamps if there is room, and those without one share what follows."""
    firsts = [n for n, cue in enumerate(cues) if n == 0 or cue.stamp is not None]
    edges = [min(max(cues[n].stamp or 0, start), end) for n in firsts]
    for (first, stop), room in zip(
        pairwise([*firsts, len(cues)]), pairwise([*edges, end]), strict=True
    ):
        yield from _spread(cues[first:stop], *room, voice)


def _spread(cues: Sequence[Cue], start: int, end: int, voice: Voice) -> Iterator[AlignedLine]:
    """Over the moments when something can be heard, if there are enough of them."""
    before = list(accumulate((cue.syllables for cue in cues), initial=0))
    clock = voice.audible[(voice.audible >= start) & (voice.audible < end)]
    if len(clock) * FRAME_MS <= before[-1] * SHORTEST_SYLLABLE_MS:
        clock = np.arange(start, max(end, start + 1), FRAME_MS)
    starts = [int(clock[(len(clock) - 1) * n // max(before[-1], 1)]) for n in before]
    if cues[0].stamp is not None and starts[0] > start + MARGIN_MS:
        starts[0] = start
    for cue, (begin, limit) in zip(cues, pairwise(starts), strict=True):
        finish = min(limit, begin + cue.syllables * LONGEST_SYLLABLE_MS)
        units = _share(cue.words, begin, finish)
        for unit, word in zip(units, cue.words, strict=True):
            cuts = np.linspace(unit.start_ms, unit.end_ms, len(word.phones) + 1, dtype=int).tolist()
            unit.phones = [
                Phone(phone=phone, start_ms=a, end_ms=b)
                for phone, (a, b) in zip(word.phones, pairwise(cuts), strict=True)
            ]
        yield _line(cue, units, begin, finish, estimated=True)


def _share(words: Sequence[Word], start: int, end: int) -> list[Unit]:
    before = list(accumulate((word.syllables for word in words), initial=0))
    cuts = [start + (end - start) * n // max(before[-1], 1) for n in before]
    return [
        Unit(index=word.index, text=word.text, start_ms=a, end_ms=b, phones=[])
        for word, (a, b) in zip(words, pairwise(cuts), strict=True)
    ]


def _line(cue: Cue, units: list[Unit], start: int, end: int, *, estimated: bool) -> AlignedLine:
    return AlignedLine(
        id=cue.line.id,
        text=cue.line.text,
        start_ms=start,
        end_ms=end,
        units=units,
        estimated=estimated,
        unknown=list(dict.fromkeys(word.text for word in cue.words if not word.phones)),
    )
