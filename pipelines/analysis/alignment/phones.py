"""Pinyin in the phones of MFA's Mandarin model and dictionaries, version 3."""

import re
from collections.abc import Collection
from itertools import product

TONES = {"1": "˥", "2": "˧˥", "3": "˨˩˦", "4": "˥˩", "5": ""}

_INITIALS = {
    **{"b": "p", "p": "pʰ", "m": "m", "f": "f", "d": "t", "t": "tʰ", "n": "n", "l": "l"},
    **{"g": "k", "k": "kʰ", "h": "x", "j": "tɕ", "q": "tɕʰ", "x": "ɕ"},
    **{"zh": "ʈʂ", "ch": "ʈʂʰ", "sh": "ʂ", "r": "ʐ", "z": "ts", "c": "tsʰ", "s": "s"},
}
# The star marks the phone that carries the tone.
_FINALS = {
    **{"a": "a*", "ai": "aj*", "ao": "aw*", "an": "a* n", "ang": "a* ŋ", "o": "o*", "ou": "ow*"},
    **{"e": "o*", "ê": "e*", "ei": "ej*", "en": "ə* n", "eng": "o* ŋ", "er": "o* ɻ"},
    **{"i": "i*", "ia": "j a*", "ie": "j e*", "io": "j o*", "iao": "j aw*", "iu": "j ow*"},
    **{"ian": "j e* n", "in": "i* n", "iang": "j a* ŋ", "ing": "i* ŋ", "iong": "j u* ŋ"},
    **{"u": "u*", "ua": "w a*", "uo": "w o*", "uai": "w aj*", "ui": "w ej*", "uan": "w a* n"},
    **{"un": "w ə* n", "uang": "w a* ŋ", "ueng": "w ə* ŋ", "ong": "u* ŋ", "uong": "w u* ŋ"},
    **{"v": "y*", "ve": "ɥ e*", "van": "ɥ e* n", "vn": "y* n"},
}
_HUMS = {"m": "m̩*", "n": "n̩*", "ng": "ŋ̍*", "hm": "x m̩*", "hng": "x ŋ̍*"}
# These undo the conventions of spelling, in order.
_SPELLINGS = (
    (r"^yu", "v"),
    (r"^yi?", "i"),
    (r"^wu?", "u"),
    (r"^([jqx])u", r"\1v"),
    (r"^([nl])ue$", r"\1ve"),
    (r"^([bpmfl])o$", r"\1uo"),
    (r"^(i)o(u)$|^(u)e([in])$", r"\1\2\3\4"),
)
# What becomes of a syllable's first two phones. Aspiration is not marked beside ʲ or ʷ.
_BLENDS = (
    (r"^([ptm])ʰ? (?=i)", r"\1ʲ "),
    (r"^n (?=[iy])", "ɲ "),
    (r"^l (?=[iy])", "ʎ "),
    (r"^([ptkx])ʰ? (?=u)", r"\1ʷ "),
    (r"^x w ", "xʷ "),
    (r"^(t?ɕ)ʰ? ɥ ", r"\1ʷ "),
    (r"^(t?ɕʰ?) j ", r"\1 "),
    (r"^(t?sʰ?) i\*$", r"\1 z̩*"),
    (r"^(ʈ?ʂʰ?) i\*$", r"\1 ʐ̩*"),
    (r"^ʐ i\*$", "ʐ̩*"),
    (r"^(?=[aeoə])", "ʔ "),
)


def pronounce(syllable: str, known: Collection[str]) -> tuple[str, ...]:
    """The phones of `zhuo2`, or none if a model with the `known` phones cannot say it.

    A tone that the model lacks gives way to one that it has, as a melody hides tones anyway.
    """
    pattern = _toneless(syllable[:-1])
    if syllable.endswith("e5"):
        pattern = pattern.replace("o*", "ə*")
    for tone in (TONES[syllable[-1]], *TONES.values()):
        phones = tuple(pattern.replace("*", tone).split())
        if all(phone in known for phone in phones):
            return phones
    return ()


def essential() -> set[str]:
    """The phones of the ordinary syllables in the four tones."""
    patterns = " ".join(_toneless(i + f) for i, f in product(["", *_INITIALS], _FINALS))
    return {phone for tone in "1234" for phone in patterns.replace("*", TONES[tone]).split()}


def _toneless(spelling: str) -> str:
    if spelling in _HUMS:
        return _HUMS[spelling]
    for old, new in _SPELLINGS:
        spelling = re.sub(old, new, spelling)
    initial = next((spelling[:n] for n in (2, 1) if spelling[:n] in _INITIALS), "")
    if (final := _FINALS.get(spelling.removeprefix(initial))) is None:
        return ""
    pattern = f"{_INITIALS[initial]} {final}" if initial else final
    for old, new in _BLENDS:
        pattern = re.sub(old, new, pattern)
    return pattern
