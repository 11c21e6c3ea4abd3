"""The structure that a task opens with: sections, readings and rhymes proposed for a sheet."""

from collections import Counter
from itertools import groupby

from annotation.lyrics.pinyin import readings
from annotation.lyrics.rhyme import DEFAULT_GROUPS, Groups, mark_rhymes
from annotation.lyrics.sheet import Sheet
from annotation.lyrics.structure import Line, Section, Suggestion


def suggest(sheet: Sheet, groups: Groups = DEFAULT_GROUPS, model: None = None) -> Suggestion:
    lines = _lines(sheet)
    named_from = sheet.headers[0].at if sheet.headers else len(lines)
    counts = Counter(line.text for line in lines)
    sections = [
        Section(label="chorus" if repeated else "verse", lines=list(run))
        for repeated, run in groupby(lines[:named_from], lambda line: counts[line.text] > 1)
    ]
    ends = [header.at for header in sheet.headers[1:]] + [len(lines)]
    sections += [
        Section(label=header.label, number=header.number, lines=lines[header.at : end])
        for header, end in zip(sheet.headers, ends, strict=False)
    ]
    suggestion = Suggestion(sections=sections, model="repetition" if named_from else "headers")
    mark_rhymes(suggestion, groups)
    return suggestion


def _lines(sheet: Sheet) -> list[Line]:
    lines, latest = [], 0
    for number, sung in enumerate(sheet.lines, 1):
        latest = max(latest, sung.start_ms or 0)
        start = None if sung.start_ms is None else latest
        lines.append(
            Line(id=f"l{number}", text=sung.text, start_ms=start, pinyin=readings(sung.text))
        )
    return lines
