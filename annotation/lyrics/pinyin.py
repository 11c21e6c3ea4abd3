"""How each character of a line is read, taken from the word that it stands in."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from annotation.lyrics.corrections import CHARACTERS, LOOK_ALIKES, WORDS

_LONGEST_WORD = 8
_TONES = {"\u0304": "1", "\u0301": "2", "\u030c": "3", "\u0300": "4"}
# The dictionary has these variants in some words only, which would keep like lines from rhyming
# or agreeing. Pinyin leaves the tone changes of 一 and 不 unwritten.
_PLAIN = {
    ("一", "yi2"): "yi1",
    ("一", "yi4"): "yi1",
    ("不", "bu2"): "bu4",
    ("谁", "shei2"): "shui2",
}


@dataclass(frozen=True)
class _Dictionary:
    characters: dict[int, str]
    words: dict[str, list[list[str]]]
    simplify: Callable[[str], str]


def readings(text: str) -> list[str | None]:
    """One entry a code point: `zhuo2`, `lv4`, `le5` for the neutral tone, None if not Han."""
    return list(_readings(text))


def alternatives(text: str) -> list[list[str]]:
    """Every reading of each code point, the one that `readings` chose first."""
    return [
        list(dict.fromkeys([chosen, *_character(written), *_character(simple)])) if chosen else []
        for chosen, written, simple in zip(
            _readings(text), _standard(text), _simplified(text), strict=True
        )
    ]


def rivals(text: str, index: int) -> list[str]:
    """The other everyday readings of a code point, unless a known word settles how it is read."""
    simple = _simplified(text)
    everyday = CHARACTERS.get(simple[index], "").split()
    if not everyday or any(start <= index < start + len(word) for start, word in _words(simple)):
        return []
    return [reading for reading in everyday if reading != _readings(text)[index]]


@cache
def syllables() -> frozenset[str]:
    """Every toneless syllable that a reading can be."""
    marked = set(",".join(_dictionary().characters.values()).split(","))
    return frozenset(_numbered(syllable)[:-1] for syllable in marked)


@cache
def _dictionary() -> _Dictionary:
    # Imported here because loading the dictionaries would slow the start of every command.
    from opencc import OpenCC
    from pypinyin.constants import PHRASES_DICT, PINYIN_DICT

    return _Dictionary(PINYIN_DICT, PHRASES_DICT, OpenCC("t2s").convert)


@cache
def _numbered(marked: str) -> str:
    letters = unicodedata.normalize("NFD", marked).replace("u\u0308", "v").replace("e\u0302", "ê")
    tone = next((_TONES[mark] for mark in letters if mark in _TONES), "5")
    return "".join(letter for letter in letters if letter not in _TONES) + tone


@lru_cache(maxsize=16384)
def _character(character: str) -> tuple[str, ...]:
    """A character's readings, the likeliest first."""
    # pypinyin gives readings to private-use code points, which are not Han.
    if unicodedata.category(character) == "Co":
        return ()
    known = _dictionary().characters.get(ord(character), "")
    listed = [_numbered(marked) for marked in known.split(",") if marked]
    # 長 is read as 长 is, but 麯 has only one of the readings of 曲.
    shared = [r for r in CHARACTERS.get(_simplified(character), "").split() if r in listed]
    return tuple(dict.fromkeys([*CHARACTERS.get(character, "").split(), *shared, *listed]))


def _standard(text: str) -> str:
    """Radicals and compatibility forms as the characters that they look like, one for one."""
    return "".join(map(_standard_character, text))


@lru_cache(maxsize=16384)
def _standard_character(old: str) -> str:
    new = unicodedata.normalize("NFKC", old)
    folds = len(new) == 1 and unicodedata.category(old) in "Lo So"
    return LOOK_ALIKES.get(new, new) if folds else old


@lru_cache(maxsize=8192)
def _simplified(text: str) -> str:
    """The dictionary of words is in simplified script only."""

    def convert(run: re.Match[str]) -> str:
        simple = _dictionary().simplify(run[0])
        return simple if len(simple) == len(run[0]) else run[0]

    return re.sub(r"[\u3400-\u9fff\U00020000-\U0003ffff]+", convert, _standard(text))


def _word(word: str) -> list[str] | None:
    # Traditional script writes 著 for 着 as well as for itself.
    for spelling in (word, word.replace("著", "着")):
        if spelling in WORDS:
            return WORDS[spelling].split()
        if listed := _dictionary().words.get(spelling):
            return [_numbered(choices[0]) for choices in listed]
    return None


@cache
def _longest_words() -> dict[str, int]:
    """By their last two characters, which spares most look-ups."""
    words = sorted([*_dictionary().words, *WORDS], key=len)
    return {word[-2:].replace("著", "着"): min(len(word), _LONGEST_WORD) for word in words}


def _words(simple: str) -> Iterator[tuple[int, list[str]]]:
    """Match the longest words from the end backwards, which favours the word that rhymes."""
    end = len(simple)
    while end:
        longest = _longest_words().get(simple[end - 2 : end].replace("著", "着"), 0)
        for start in range(max(end - longest, 0), end - 1):
            if (word := _word(simple[start:end])) and len(word) == end - start:
                yield start, word
                end = start
                break
        else:
            end -= 1


@lru_cache(maxsize=8192)
def _readings(text: str) -> tuple[str | None, ...]:
    simple = _simplified(text)
    found = [
        next(iter(_character(written) or _character(folded)), None)
        for written, folded in zip(_standard(text), simple, strict=True)
    ]
    for start, word in _words(simple):
        found[start : start + len(word)] = word
    return tuple(
        reading and _PLAIN.get((character, reading), reading)
        for character, reading in zip(simple, found, strict=True)
    )
