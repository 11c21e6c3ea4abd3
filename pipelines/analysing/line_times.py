"""Times for lyrics that came without any, if the aligner reaches a song before people do."""

from itertools import accumulate

from annotation.lyrics.structure import MAX_TIME_MS, Suggestion
from annotation.models import Song
from annotation.suggestions import section_model, suggest_again, unseen
from pipelines.analysis.results import Alignment


def give_line_times(song: Song, alignment: Alignment, model: str) -> None:
    """The caller holds the song's lock. The file's own times stay, and so does their order."""
    if not unseen(song.campaign).filter(pk=song.pk).exists():
        return
    suggestion = Suggestion.model_validate(song.lyrics.suggestion)
    lines = list(suggestion.lines())
    heard = {line.id: line.start_ms for line in alignment.lines if not line.estimated}
    stamps = [MAX_TIME_MS if line.start_ms is None else line.start_ms for line in lines]
    limits = list(accumulate(reversed(stamps), min))[::-1]
    earliest, changed = 0, False
    for line, limit in zip(lines, limits, strict=True):
        if line.start_ms is None and earliest <= heard.get(line.id, -1) <= limit:
            line.start_ms, changed = heard[line.id], True
        earliest = line.start_ms or earliest
    if changed:
        suggestion.timed_by = model
        # Pauses say much about where sections begin.
        suggestion = suggest_again(song, suggestion, section_model(song.campaign))
        song.lyrics.suggestion = suggestion.model_dump(mode="json")
        song.lyrics.save(update_fields=["suggestion"])
