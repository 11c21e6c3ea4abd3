"""The structure that a task opens with: sections, readings and rhymes proposed for a sheet."""

from collections.abc import Iterator
from itertools import pairwise

from annotation.lyrics.pinyin import readings, rivals
from annotation.lyrics.rhyme import (
    DEFAULT_GROUPS,
    Groups,
    ending_index,
    mark_rhymes,
    rhyme_group,
    rhyme_table,
)
from annotation.lyrics.sections.dividing import Divider
from annotation.lyrics.sections.model import SectionModel, shipped_model
from annotation.lyrics.sheet import Header, Sheet
from annotation.lyrics.structure import HEADERS, Doubt, Line, Section, Suggestion

_LONGEST_SUNG_PASSAGE = 8


def suggest(
    sheet: Sheet, groups: Groups = DEFAULT_GROUPS, model: SectionModel | None = None
) -> Suggestion:
    """Sections that the file names are kept. `model`, or the shipped one, divides the rest."""
    lines, stretches = _lines(sheet), list(_stretches(sheet))
    suggestion = Suggestion(model=HEADERS)
    divider = None
    for header, start, end in stretches:
        if header:
            named = Section(label=header.label, number=header.number, lines=lines[start:end])
            suggestion.sections.append(named)
        elif start < end:
            if divider is None:
                stanzas = {i for i, sung in enumerate(sheet.lines) if sung.opens_stanza}
                edges = {edge for _, edge, _ in stretches}
                divider = Divider(lines, model or shipped_model(), stanzas, edges)
            divided = divider.divide(start, end)
            suggestion.sections += divided.sections
            suggestion.doubts += divided.doubts
            suggestion.model = divided.model
    mark_rhymes(suggestion, groups)
    suggestion.doubts += _doubted_readings(suggestion, groups)
    order = {line.id: place for place, line in enumerate(lines)}
    suggestion.doubts.sort(key=lambda doubt: order[doubt.line])
    return suggestion


def _stretches(sheet: Sheet) -> Iterator[tuple[Header | None, int, int]]:
    """Each run of lines, with the header that names it if one does."""
    starts = [header.at for header in sheet.headers] + [len(sheet.lines)]
    yield None, 0, starts[0]
    # A file that only says where the band plays does not call the rest of the song an interlude.
    only_passages = not {"verse", "chorus"} & {header.label for header in sheet.headers}
    for header, (start, end) in zip(sheet.headers, pairwise(starts), strict=True):
        played = only_passages and header.label in ("intro", "interlude") and header.number is None
        if played and end - start > _LONGEST_SUNG_PASSAGE:
            yield header, start, start
            yield None, start, end
        else:
            yield header, start, end


def _doubted_readings(suggestion: Suggestion, groups: Groups) -> Iterator[Doubt]:
    """Endings that rhyme with nothing as they are read, but would if they were read otherwise."""
    table = rhyme_table(groups)
    for section in suggestion.sections:
        heard = {rhyme_group(line, table) for line in section.lines} - {None}
        for line in section.lines:
            if not line.rhyme and (index := ending_index(line)) is not None:
                others = {table.get(reading[:-1]) for reading in rivals(line.text, index)}
                if others & (heard - {rhyme_group(line, table)}):
                    yield Doubt(line=line.id, about="reading", index=index)


def _lines(sheet: Sheet) -> list[Line]:
    lines, latest = [], 0
    for number, sung in enumerate(sheet.lines, 1):
        latest = max(latest, sung.start_ms or 0)
        start = None if sung.start_ms is None else latest
        lines.append(
            Line(id=f"l{number}", text=sung.text, start_ms=start, pinyin=readings(sung.text))
        )
    return lines
