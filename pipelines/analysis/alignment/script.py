"""The lyrics as the aligner reads them: words with their phones, under stamps that can be used."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from annotation.lyrics.pinyin import readings
from annotation.lyrics.structure import Line
from pipelines.analysis.alignment.phones import pronounce


@dataclass(frozen=True)
class Word:
    index: int
    text: str
    phones: tuple[str, ...]
    """Empty if it is unknown."""

    @property
    def syllables(self) -> int:
        """A guess, for sharing out time."""
        return 1 + len(self.text) // 4


@dataclass(frozen=True)
class Cue:
    line: Line
    words: list[Word]
    stamp: int | None

    @property
    def pronounceable(self) -> bool:
        return any(word.phones for word in self.words)

    @property
    def syllables(self) -> int:
        return sum(word.syllables for word in self.words)


def cues(lines: Sequence[Line], known: Collection[str], length_ms: int) -> list[Cue]:
    trusted = _rising([line.start_ms for line in lines], length_ms)
    return [
        Cue(line, _words(line, known), line.start_ms if n in trusted else None)
        for n, line in enumerate(lines)
    ]


def _words(line: Line, known: Collection[str]) -> list[Word]:
    pinyin = line.pinyin if len(line.pinyin) == len(line.text) else readings(line.text)
    kinds = "".join(map(_kind, line.text, pinyin))
    words = []
    for match in re.finditer(r"H|a(?:[a.]|'a)*", kinds):
        reading = pinyin[match.start()]
        phones = pronounce(reading, known) if reading else ()
        words.append(Word(match.start(), line.text[match.start() : match.end()], phones))
    return words


def _kind(character: str, reading: str | None) -> str:
    if reading or unicodedata.name(character, "").startswith("CJK"):
        return "H"
    if character.isalnum():
        return "a"
    if unicodedata.category(character).startswith("M"):
        return "."
    return "'" if character in "'’" else " "


def _rising(stamps: Sequence[int | None], length_ms: int) -> set[int]:
    """The most lines whose stamps rise and lie within the song."""
    lasts: list[int] = []
    chains: list[tuple[int, ...]] = [()]
    for n, stamp in enumerate(stamps):
        if stamp is not None and stamp < length_ms:
            at = bisect_left(lasts, stamp)
            if lasts[at : at + 1] != [stamp]:
                lasts[at : at + 1] = [stamp]
                chains[at + 1 : at + 2] = [(*chains[at], n)]
    return set(chains[-1])
