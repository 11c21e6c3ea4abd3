"""Putting an error into a suggestion that anyone who reads and listens will find.

It is of the kind that the section model makes, and large enough to fail any answer that keeps it,
so that neither the error nor the verdict gives the task away.
"""

import random
from collections import defaultdict

from pydantic import Field

from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.structure import Label, Section, Shape, Structure
from annotation.policy import StructureRules
from qa.comparison import rows

SWAPS: list[tuple[Label, Label]] = [("chorus", "verse"), ("verse", "chorus")]


class Plant(Shape):
    lines: list[str] = Field(description="The IDs of the lines that were mislabelled.")
    label: Label = Field(description="The label that they were given.")


def plant(suggestion: Structure, reference: Structure, rules: StructureRules) -> Plant | None:
    """Mislabel sections of `suggestion`, only where it was as in the reference."""
    length = max(len(rows(suggestion)), len(rows(reference)))
    for right, wrong in random.sample(SWAPS, len(SWAPS)):
        chosen: list[Section] = []
        for section in _certain(suggestion, reference, right):
            chosen.append(section)
            lines = [line.id for one in chosen for line in one.lines]
            if (length - len(lines)) / length < rules.right_share:
                for one in chosen:
                    _relabel(suggestion, one, wrong)
                mark_rhymes(suggestion, rules.rhyme_groups)
                return Plant(lines=lines, label=wrong)
    return None


def is_left(planted: Plant, answer: Structure) -> bool:
    labels = {row.label for row in rows(answer) if row.line and row.line.id in planted.lines}
    return labels == {planted.label}


def _certain(suggestion: Structure, reference: Structure, label: Label) -> list[Section]:
    """Sections whose every line has this label wherever it is sung, in a random order."""
    labels = defaultdict(set)
    for section in reference.sections:
        for line in section.lines:
            labels[line.text].add(section.label)
    found = [
        section
        for section in suggestion.sections
        if section.label == label
        and section.lines
        and all(labels[line.text] == {label} for line in section.lines)
    ]
    return random.sample(found, len(found))


def _relabel(suggestion: Structure, section: Section, label: Label) -> None:
    """As a missed boundary, where the section above has that label."""
    sections = suggestion.sections
    place = next(n for n, one in enumerate(sections) if one is section)
    if place and sections[place - 1].label == label and sections[place - 1].lines:
        sections[place - 1].lines += sections.pop(place).lines
    else:
        section.label, section.number = label, None
