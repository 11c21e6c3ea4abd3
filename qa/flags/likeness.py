"""Whether a description's texts were copied, from the writer's others or from the machine."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from annotation.lyrics.structure import Shape

# Lengths, in Han characters. Honest writers reuse stock sentences of between the two.
SHORT, LONG = 12, 40
RECENT = 30  # how many of the writer's descriptions are compared
NOT_WORDS = re.compile(r"[\W_]+")


class Text(NamedTuple):
    answer: int | None
    """None for the machine's theme."""
    field: str
    clauses: str
    """Without case, width or punctuation, and with a space between clauses."""
    plain: str
    length: int


class Match(Shape):
    field: str
    other_answer: int | None
    other_field: str
    likeness: float


def text_of(answer: int | None, field: str, written: str) -> Text:
    clauses = NOT_WORDS.split(unicodedata.normalize("NFKC", written).casefold())
    plain = "".join(clauses)
    # In UTF-8 a Han character takes three bytes, and says about as much as three letters.
    return Text(answer, field, " ".join(clauses), plain, len(plain.encode()) // 3)


def texts_of(answer: int, fields: Mapping[str, Mapping[str, Any]]) -> list[Text]:
    """Without the notes on yes-or-no questions, and whatever is too short to judge."""
    written = (
        text_of(answer, name, field["text"])
        for name, field in fields.items()
        if field["text"] and field["choice"] is None
    )
    return [text for text in written if text.length >= SHORT]


def repeated(own: Sequence[Text], earlier: Sequence[Text], alike_from: float) -> list[Match]:
    """Every match, provided that a long text is among them or the description has nothing new."""
    matched = {}
    for n, text in enumerate(own):
        if match := _closest(text, [*earlier, *own[:n]], alike_from, LONG):
            matched[text] = match
    nothing_new = len(matched) == len(own) and sum(text.length for text in own) >= LONG
    copied = nothing_new or any(text.length >= LONG for text in matched)
    return list(matched.values()) if copied else []


def from_theme(own: Sequence[Text], theme: str, alike_from: float) -> list[Match]:
    machine = text_of(None, "theme", theme)
    if machine.length < SHORT:
        return []
    return [match for text in own if (match := _closest(text, [machine], alike_from, SHORT))]


def _closest(text: Text, others: Sequence[Text], alike_from: float, long: int) -> Match | None:
    """Two texts of length `long` also match if one lies in the other, or in another order."""
    longer = [other for other in others if min(text.length, other.length) >= long]
    # The search for a part is slow, and cannot succeed with fewer characters in common than this.
    least = alike_from / (2 - alike_from)
    kindred = [
        other
        for other in longer
        if LCSseq.similarity(text.plain, other.plain)
        >= int(least * min(len(text.plain), len(other.plain)))
    ]
    trials: list[tuple[Sequence[Text], Any, str]] = [
        (others, fuzz.ratio, "plain"),
        (longer, fuzz.token_sort_ratio, "clauses"),
        (kindred, fuzz.partial_ratio, "plain"),
    ]
    for among, scorer, form in trials:
        choices = [getattr(other, form) for other in among]
        if best := process.extractOne(
            getattr(text, form), choices, scorer=scorer, score_cutoff=round(100 * alike_from, 6)
        ):
            _choice, score, place = best
            return Match(
                field=text.field,
                other_answer=among[place].answer,
                other_field=among[place].field,
                likeness=score / 100,
            )
    return None
