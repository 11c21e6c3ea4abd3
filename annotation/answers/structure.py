"""A structure answer: the song's sections, or the reasons to skip it."""

from typing import Literal

from django.utils.translation import gettext as _
from pydantic import Field

from annotation.lyrics.pinyin import readings
from annotation.lyrics.structure import MAX_LINES, Line, Structure
from annotation.models import Assignment, Song
from annotation.refusals import Faults, invalid, parse

SkipReason = Literal[
    "not_mandarin",
    "no_vocals",
    "overlapping_vocals",
    "poor_audio",
    "lyrics_mismatch",
    "explicit",
    "unsuitable",
]


class StructureAnswer(Structure):
    skip: list[SkipReason] = Field([], description="With any reason, `sections` is ignored.")


def check(assignment: Assignment, data: object) -> StructureAnswer:
    return settle(parse(StructureAnswer, data), assignment.song)


def settle(answer: StructureAnswer, song: Song) -> StructureAnswer:
    """The answer as it is stored, or a refusal that names each fault."""
    if answer.skip:
        return StructureAnswer(skip=sorted(set(answer.skip)))
    count = sum(len(section.lines) for section in answer.sections)
    if not count:
        raise invalid("sections", _("Give at least one line, or a reason to skip the song."))
    if count > MAX_LINES:
        raise invalid("sections", _("A song has at most %(most)s lines.") % {"most": MAX_LINES})
    suggested_times = {
        line["id"]: line["start_ms"]
        for section in song.lyrics.suggestion["sections"]
        for line in section["lines"]
    }
    faults, seen, clock = Faults(), set(), 0
    for s, section in enumerate(answer.sections):
        for n, line in enumerate(section.lines):
            path = f"sections.{s}.lines.{n}"
            _check_words(line, path, faults)
            if line.id in seen:
                faults.add(f"{path}.id", _("Another line has this ID."))
            seen.add(line.id)
            if line.start_ms is None:
                line.start_ms = suggested_times.get(line.id)
            if line.start_ms is not None:
                if line.start_ms < clock:
                    faults.add(f"{path}.start_ms", _("This line starts before the one above it."))
                clock = line.start_ms
    faults.refuse_if_any()
    return StructureAnswer(sections=answer.sections)


def _check_words(line: Line, path: str, faults: Faults) -> None:
    if not line.text.strip():
        faults.add(f"{path}.text", _("This line is empty; write it or delete it."))
    elif line.text.splitlines() != [line.text]:
        faults.add(f"{path}.text", _("A line cannot hold a line break; split it instead."))
    elif not line.pinyin:
        line.pinyin = list(readings(line.text))
    elif len(line.pinyin) != len(line.text):
        faults.add(f"{path}.pinyin", _("Give one reading for each character, or none at all."))
