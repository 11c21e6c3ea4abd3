"""Which lines rhyme.

A line's ending is the stored pinyin, less its tone, of its last code point that has pinyin or is
a letter or digit. So punctuation is passed over, and a line that ends in `baby` has no ending:

    pinyin[[...text].findLastIndex((c, i) => pinyin[i] || /[\\p{L}\\p{N}]/u.test(c))]?.slice(0, -1)

A line rhymes when another line of its section has an ending in the same group.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from annotation.lyrics.pinyin import syllables
from annotation.lyrics.structure import Line, Structure

Groups = Sequence[Sequence[str]]

# `-i` is the vowel of zhi, chi, shi, ri, zi, ci and si.
DEFAULT_GROUPS: list[list[str]] = [
    ["a", "ia", "ua"],
    ["o", "uo"],
    ["e"],
    ["ie", "üe"],
    ["-i"],
    ["er"],
    ["i"],
    ["ei", "ui"],
    ["ai", "uai"],
    ["u"],
    ["ü"],
    ["ou", "iu"],
    ["ao", "iao"],
    ["an", "ian", "uan", "üan"],
    ["en", "in", "un", "ün"],
    ["ang", "iang", "uang"],
    ["eng", "ing", "ueng"],
    ["ong", "iong"],
]
FINALS: tuple[str, ...] = tuple(final for group in DEFAULT_GROUPS for final in group)

# Interjections and rarities outside the table of finals, each with the final that it sounds like.
_IRREGULAR = {"n": "en", "ng": "en", "m": "en", "hm": "en", "hng": "eng", "ê": "ie"}
_SPELLINGS = {"iou": "iu", "uei": "ui", "uen": "un", "io": "o", "uong": "ong"}


def final_of(syllable: str) -> str:
    """The final of a toneless syllable, with what pinyin's spelling rules hide put back."""
    if syllable in _IRREGULAR:
        return _IRREGULAR[syllable]
    if re.fullmatch("(?:[zcs]h?|r)i", syllable):
        return "-i"
    full = re.sub("^[jqxy]u", "ü", syllable).replace("v", "ü")
    full = re.sub("^wu?", "u", re.sub("^yi?", "i", full))
    final = re.sub("^[^aeiouü]+", "", full)
    return _SPELLINGS.get(final, final)


def rhyme_table(groups: Groups) -> dict[str, int]:
    """The group of each toneless syllable, leaving out those in no group. Do not change it."""
    return _table(tuple(map(tuple, groups)))


@lru_cache(maxsize=32)
def _table(groups: tuple[tuple[str, ...], ...]) -> dict[str, int]:
    index = {final: i for i, group in enumerate(groups) for final in group}
    finals = {syllable: final_of(syllable) for syllable in sorted(syllables())}
    return {syllable: index[final] for syllable, final in finals.items() if final in index}


def ending_index(line: Line) -> int | None:
    """Which code point carries the line's ending, if it has one."""
    for i in reversed(range(len(line.text))):
        if i < len(line.pinyin) and line.pinyin[i]:
            return i
        if line.text[i].isalnum():
            break
    return None


def rhyme_group(line: Line, table: dict[str, int]) -> int | None:
    i = ending_index(line)
    return None if i is None else table.get((line.pinyin[i] or "")[:-1])


def mark_rhymes(structure: Structure, groups: Groups = DEFAULT_GROUPS) -> None:
    """Set each line's mark from its stored pinyin, except where a person has fixed it."""
    table = rhyme_table(groups)
    for section in structure.sections:
        endings = [rhyme_group(line, table) for line in section.lines]
        counts = Counter(endings)
        for line, group in zip(section.lines, endings, strict=True):
            if not line.rhyme_fixed:
                line.rhyme = group is not None and counts[group] > 1
