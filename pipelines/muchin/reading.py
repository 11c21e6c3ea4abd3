"""A song folder of a MuChin release, read into the answers that live work stores."""

import json
import re
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from annotation.answers.description import DescriptionAnswer, FieldAnswer
from annotation.answers.structure import StructureAnswer
from annotation.lyrics.pinyin import readings
from annotation.lyrics.reading import LyricsError, parse
from annotation.lyrics.structure import LABELS, Line, Section, Suggestion
from annotation.lyrics.timing import carry_times
from annotation.models import Answer, Lyrics, Role, Song
from annotation.questionnaire import default_questions
from pipelines.intake.report import BadFile
from pipelines.intake.sources import Source
from pipelines.muchin import writing
from pipelines.muchin.layout import DESCRIPTION_FILES, META, SLOTS, SOURCE

HEADER = re.compile(r"\s*\(([a-z-]+) ?(\d{0,4})\)\s*")
QUESTIONS = default_questions()


class _Part(BaseModel):
    tid: str = ""
    oid: str = ""
    value: list[str] = []
    opid: int | None = None
    desc: str | None = None


class _Entry(BaseModel):
    id: str
    desc: str | None = None
    tags: list[_Part] = []
    options: list[_Part] = []


class _Description(BaseModel):
    ans: list[_Entry]


def read_song(
    folder: PurePosixPath, files: dict[str, Source], song: Song
) -> tuple[Lyrics, list[Answer]]:
    """Fill in `song`, and return its lyrics and answers, unsaved."""
    texts = {name: source.text() for name, source in files.items() if name != "tknz_json"}
    for name, text in texts.items():
        if "\0" in text or "\\u0000" in text:
            raise BadFile(folder / name, _("Text cannot contain a NUL character."))
    for row in texts.get("meta_info", "").splitlines():
        name, _colon, value = row.partition(":")
        if field := META.get(name.strip()):
            setattr(song, field, value.removeprefix(" "))
    answers = [
        _description(folder / name, texts[name], role, song.key)
        for role, name in DESCRIPTION_FILES.items()
        if name in texts
    ]
    suggestion = Suggestion(model=SOURCE)
    song.instrumental = bool(answers) and not texts.keys() & {"raw_lyric", "str_lyric", "str_rhyme"}
    if not song.instrumental:
        structure = _structure(folder, texts)
        suggestion.sections = structure.sections
        answers.insert(0, _structure_answer(structure, texts, song))
    raw = texts.get("raw_lyric", "")
    return Lyrics(raw=raw, suggestion=suggestion.model_dump(mode="json")), answers


def _structure(folder: PurePosixPath, texts: dict[str, str]) -> StructureAnswer:
    for name in ("str_lyric", "str_rhyme"):
        if not texts.get(name, "").strip():
            raise BadFile(folder / name, _("This file of the song is missing or empty."))
    rows, patterns = (
        [row for row in texts[name].splitlines() if row.strip()]
        for name in ("str_lyric", "str_rhyme")
    )
    if len(rows) != len(patterns):
        raise BadFile(folder / "str_rhyme", _("It does not have a line for each in str_lyric."))
    sections: list[dict[str, Any]] = []
    for n, (row, pattern) in enumerate(zip(rows, patterns, strict=True)):
        if (header := HEADER.fullmatch(row)) and (header[1] in LABELS or header[2]):
            if header[1] not in LABELS:
                reason = _("“%(label)s” is not a section label.") % {"label": header[1]}
                raise BadFile(folder / "str_lyric", reason)
            sections.append({"label": header[1], "number": header[2] or None, "lines": []})
            continue
        if not sections:
            sections.append({"label": "intro", "lines": []})
        line = {"id": f"l{n}", "text": row, "pinyin": readings(row), "rhyme": "R" in pattern}
        sections[-1]["lines"].append(line)
    try:
        structure = StructureAnswer(sections=list(map(Section.model_validate, sections)))
    except ValidationError:
        raise BadFile(folder / "str_lyric", _("It has too many lines, or one too long.")) from None
    _time(list(structure.lines()), texts.get("raw_lyric", ""))
    return structure


def _time(lines: list[Line], raw: str) -> None:
    """From the raw file: the release's own timed file often no longer matches the lyrics."""
    with suppress(LyricsError):
        starts = carry_times(parse(raw).lines, [line.text for line in lines])
        for line, start in zip(lines, starts, strict=True):
            line.start_ms = start


def _structure_answer(structure: StructureAnswer, texts: dict[str, str], song: Song) -> Answer:
    data = structure.model_dump(mode="json")
    written = writing.structure_files(data["sections"]) | {"meta_info": writing.meta_info(song)}
    irregular = {
        name: texts[name]
        for name in written.keys() & texts.keys()
        if written[name].splitlines() != texts[name].splitlines()
    }
    return Answer(
        kind="structure",
        role=Role.PROFESSIONAL,
        track=song.structure_track,
        source=SOURCE,
        data=data,
        irregular=irregular,
    )


def _description(path: PurePosixPath, text: str, role: str, key: str) -> Answer:
    try:
        entries = {entry.id: entry for entry in _Description.model_validate_json(text).ans}
    except ValidationError as error:
        reason = _("It is not a MuChin description (%(cause)s).")
        raise BadFile(path, reason % {"cause": error.errors()[0]["msg"]}) from None
    fields = {}
    for question_id, slots in SLOTS[role].items():
        entry = entries.get(question_id) or _Entry(id=question_id)
        parts = {part.tid or part.oid: part for part in (*entry.tags, *entry.options)}
        for slot in slots:
            if slot.sub_id is None and entry.desc is not None:
                fields[slot.field] = FieldAnswer(text=entry.desc)
            elif part := parts.get(slot.sub_id or "no such part"):
                choice = None if part.opid is None else part.opid == slot.yes
                empty = not (part.value or part.desc or part.opid)
                fields[slot.field] = FieldAnswer(
                    tags=part.value, text=part.desc or "", choice=choice, none=empty
                )
    if not fields:
        raise BadFile(path, _("It answers none of this role's questions."))
    data = DescriptionAnswer(fields=fields).model_dump(mode="json")
    regular = writing.description(key, role, data["fields"], QUESTIONS) == json.loads(text)
    return Answer(
        kind="description",
        role=role,
        track="description",
        source=SOURCE,
        data=data,
        irregular={} if regular else {path.name: text},
    )
