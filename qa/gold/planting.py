"""Putting an error into a suggestion that anyone who reads and listens will find."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from pydantic import Field

from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.structure import Label, Shape, Structure
from qa.comparison import Row, rows

SWAPS: dict[Label, Label] = {"chorus": "verse", "verse": "chorus"}
SHORTEST_LINE = 5


class Plant(Shape):
    about: Literal["label", "words"]
    lines: list[str] = Field(description="The IDs of the lines that it is in.")
    wrong: str = Field(description="The label or the words that were put there.")


def plant(
    suggestion: Structure, reference: Structure, groups: Sequence[Sequence[str]]
) -> Plant | None:
    """Spoil `suggestion`, only in a place where it was as in the reference."""
    for way in random.sample([_swap_label, _mix_lines], 2):
        if planted := way(suggestion, reference):
            mark_rhymes(suggestion, groups)
            return planted
    return None


def is_left(planted: Plant, answer: Structure) -> bool:
    if planted.about == "words":
        return planted.wrong in _words(answer)
    labels = {row.label for row in rows(answer) if row.line and row.line.id in planted.lines}
    return labels == {planted.wrong}


def _swap_label(suggestion: Structure, reference: Structure) -> Plant | None:
    labels = defaultdict(set)
    for section in reference.sections:
        for line in section.lines:
            labels[line.text].add(section.label)
    certain = [
        section
        for section in suggestion.sections
        if section.label in SWAPS
        and len(section.lines) > 1
        and all(labels[line.text] == {section.label} for line in section.lines)
    ]
    if not certain:
        return None
    section = random.choice(certain)
    section.label = SWAPS[section.label]
    return Plant(about="label", lines=[line.id for line in section.lines], wrong=section.label)


def _mix_lines(suggestion: Structure, reference: Structure) -> Plant | None:
    """A line gets the first half of another, and keeps its own ending and rhyme."""
    sung, known = {line.text for line in reference.lines()}, _words(reference) + _words(suggestion)
    fit = [
        row
        for row in rows(suggestion)
        if row.line and row.line.text in sung and len(row.words) >= SHORTEST_LINE
    ]
    random.shuffle(fit)
    for row, other in pairwise(fit):
        line, donor = row.line, other.line
        assert line
        assert donor
        half = (min(len(line.text), len(donor.text)) + 1) // 2
        text, pinyin = (
            donor.text[:half] + line.text[half:],
            donor.pinyin[:half] + line.pinyin[half:],
        )
        mixed = line.model_copy(update={"text": text, "pinyin": pinyin})
        words = Row(label=row.label, opens=False, number=None, line=mixed).words
        if words not in known and sum(a != b for a, b in zip(text, line.text, strict=True)) > 1:
            line.text, line.pinyin = text, pinyin
            return Plant(about="words", lines=[line.id], wrong=words)
    return None


def _words(structure: Structure) -> str:
    return "".join(row.words for row in rows(structure) if row.line)
