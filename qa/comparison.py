"""Whether two structures agree, and where they differ."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal

from pydantic import Field
from rapidfuzz.distance import Indel

from annotation.answers.structure import StructureAnswer
from annotation.lyrics.structure import Label, Line, Shape, Structure

Aspect = Literal["words", "breaks", "boundary", "label", "reading", "rhyme", "time"]


class Row(Shape):
    """A line with its place in the sections, or an instrumental section."""

    label: Label
    opens: bool = Field(description="A section starts here.")
    number: int | None
    line: Line | None
    marks: list[int] = Field([], description="Code points whose word or reading differs.")

    @cached_property
    def sounds(self) -> list[tuple[int, str, str | None]]:
        """Place, plain form and reading of each character but spaces and punctuation."""
        if self.line is None:
            return []
        return [
            (place, plain, reading)
            for place, (character, reading) in enumerate(
                zip(self.line.text, self.line.pinyin, strict=True)
            )
            for plain in unicodedata.normalize("NFKC", character).casefold()
            if reading or plain.isalnum()
        ]

    @cached_property
    def words(self) -> str:
        """An instrumental section stands as a character that no line can hold."""
        return "".join(plain for _, plain, _ in self.sounds) if self.line else "\n"


class Segment(Shape):
    """The least run of rows on each side that covers the same words."""

    left: list[Row]
    right: list[Row]
    aspects: list[Aspect] = Field(description="Empty if the sides agree here.")
    difference: int | None = Field(description="Segments that are one decision share a number.")


def rows(structure: Structure) -> list[Row]:
    return [
        Row(label=section.label, opens=not n, number=None if n else section.number, line=line)
        for section in structure.sections
        for n, line in enumerate(section.lines or [None])
    ]


def agree(one: StructureAnswer, other: StructureAnswer, tolerance_ms: int) -> bool:
    if one.skip or other.skip:
        return set(one.skip) == set(other.skip)
    if one.sections == other.sections:
        return True
    left, right = rows(one), rows(other)
    return len(left) == len(right) and not any(
        _aspects([a], [b], tolerance_ms) for a, b in zip(left, right, strict=True)
    )


def share_right(answer: Structure, final: Structure, tolerance_ms: int) -> float:
    """The share of lines that are as in the final structure, of whichever has more."""
    given, wanted = rows(answer), rows(final)
    best = [0] * (len(wanted) + 1)
    for row in given:  # longest common subsequence
        above = best.copy()
        for n, target in enumerate(wanted):
            same = row.words == target.words and not _aspects([row], [target], tolerance_ms)
            best[n + 1] = above[n] + 1 if same else max(best[n], above[n + 1])
    return best[-1] / max(len(given), len(wanted))


def segments(one: Structure, other: Structure, tolerance_ms: int) -> list[Segment]:
    found: list[Segment] = []
    count = 0
    for left, right in align(rows(one), rows(other)):
        aspects = _aspects(left, right, tolerance_ms)
        if aspects:
            _mark(left, right)
            count += not (found and _same_relabelling(found[-1], left, right, aspects))
        number = count if aspects else None
        found.append(Segment(left=left, right=right, aspects=aspects, difference=number))
    return found


def _same_relabelling(
    before: Segment, left: list[Row], right: list[Row], aspects: list[Aspect]
) -> bool:
    """A label covers many lines but is one decision, with the rhymes that follow from it."""
    return (
        "label" in aspects
        and "label" in before.aspects
        and {*aspects, *before.aspects} <= {"label", "boundary", "rhyme"}
        and (before.left[0].label, before.right[0].label) == (left[0].label, right[0].label)
    )


def _aspects(left: Sequence[Row], right: Sequence[Row], tolerance_ms: int) -> list[Aspect]:
    if not left or not right:
        return ["words" if (left or right)[0].line else "boundary"]
    same_words = "".join(r.words for r in left) == "".join(r.words for r in right)
    same_breaks = len(left) == len(right) and (
        not same_words or [r.words for r in left] == [r.words for r in right]
    )
    lines = [(a.line, b.line) for a, b in zip(left, right, strict=False) if a.line and b.line]
    readings = [[sound[2] for row in side for sound in row.sounds] for side in (left, right)]
    openings = [[n for n, row in enumerate(side) if row.opens] for side in (left, right)]
    differs: dict[Aspect, bool] = {
        "words": not same_words,
        "breaks": not same_breaks,
        "boundary": openings[0] != openings[1],
        "label": any(a.label != b.label for a, b in zip(left, right, strict=False)),
        "reading": same_words and readings[0] != readings[1],
        "rhyme": same_breaks and any(a.rhyme != b.rhyme for a, b in lines),
        "time": same_breaks
        and any(
            abs(a.start_ms - b.start_ms) > tolerance_ms
            for a, b in lines
            if a.start_ms is not None and b.start_ms is not None
        ),
    }
    return [aspect for aspect, found in differs.items() if found]


def align(left: list[Row], right: list[Row]) -> Iterator[tuple[list[Row], list[Row]]]:
    """Pair equal lines first; what lies between them is paired by its characters."""
    blocks = Indel.opcodes([r.words for r in left], [r.words for r in right]).as_matching_blocks()
    a = b = 0
    for block in blocks:
        yield from _align_by_characters(left[a : block.a], right[b : block.b])
        a, b = block.a + block.size, block.b + block.size
        for one, other in zip(left[block.a : a], right[block.b : b], strict=True):
            yield [one], [other]


def _align_by_characters(left: list[Row], right: list[Row]) -> list[tuple[list[Row], list[Row]]]:
    """Cut both sides wherever a line break of each falls between the same matched characters."""
    texts = ["".join(row.words for row in side) for side in (left, right)]
    matched: list[list[int]] = [[0] * len(text) for text in texts]
    for block in Indel.opcodes(*texts).as_matching_blocks():
        matched[0][block.a : block.a + block.size] = [1] * block.size
        matched[1][block.b : block.b + block.size] = [1] * block.size
    breaks = []
    for side, flags in zip((left, right), matched, strict=True):
        so_far = [0, *accumulate(flags)]
        breaks.append([so_far[end] for end in accumulate(len(row.words) for row in side)][:-1])
    cuts, a, b = [(0, 0)], 0, 0
    while a < len(breaks[0]) and b < len(breaks[1]):
        here, there = breaks[0][a], breaks[1][b]
        a, b = a + (here <= there), b + (there <= here)
        if here == there:
            cuts.append((a, b))
    cuts.append((len(left), len(right)))
    return [(left[a:c], right[b:d]) for (a, b), (c, d) in pairwise(cuts) if (a, b) != (c, d)]


def _mark(left: list[Row], right: list[Row]) -> None:
    sides = [[(row, sound) for row in side for sound in row.sounds] for side in (left, right)]
    keys = [[f"{plain}{reading}" for _, (_, plain, reading) in side] for side in sides]
    for edit in Indel.editops(*keys):
        row, sound = sides[0][edit.src_pos] if edit.tag == "delete" else sides[1][edit.dest_pos]
        row.marks = sorted({*row.marks, sound[0]})
