"""What a trainee starts from on a practice song."""

from annotation.lyrics.reading import LyricsError, parse
from annotation.lyrics.sections.model import SectionModel
from annotation.lyrics.sheet import Sheet, SungLine
from annotation.lyrics.structure import Structure, Suggestion
from annotation.lyrics.suggestion import suggest
from annotation.models import Answer, Role, Song
from qa.models.training import PracticeSong
from qa.training.references import is_right


def prepare(song: Song, role: str, model: SectionModel) -> PracticeSong:
    """A suitable song as a member of the set, unsaved."""
    suggestion, reference = song.lyrics.suggestion, song.structure
    if reference and reference.source:
        suggestion = _suggest_afresh(song, reference, model).model_dump(mode="json")
    picked = PracticeSong(campaign_id=song.campaign_id, role=role, song=song, suggestion=suggestion)
    if reference and role == Role.PROFESSIONAL:
        picked.easy = is_right(suggestion, reference, song.rules.structure)
    return picked


def _suggest_afresh(song: Song, imported: Answer, model: SectionModel) -> Suggestion:
    """An imported song's own suggestion is its labels, which would give the reference away."""
    try:
        sheet = parse(song.lyrics.raw)
    except LyricsError:
        sheet = Sheet()
    if not sheet.lines:
        lines = Structure.model_validate(imported.data).lines()
        sheet = Sheet(lines=tuple(SungLine(line.text, line.start_ms) for line in lines))
    suggestion = suggest(sheet, song.rules.structure.rhyme_groups, model)
    # A line with no time takes that of its namesake in the song's own suggestion.
    for line in suggestion.lines():
        line.id = f"p{line.id}"
    for doubt in suggestion.doubts:
        doubt.line = f"p{doubt.line}"
    return suggestion
