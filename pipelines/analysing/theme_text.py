"""The machine's theme for a song, which each description of it is compared with."""

from typing import Any

from django.db.models import QuerySet

from annotation.models import Song
from annotation.prepared import prepared
from pipelines.models import Analysis


def theme_of(song: Song) -> str:
    """Blank until a worker has found one."""
    return "".join(result["text"] for result in _themes(song.pk) if result)


@prepared
def _themes(song_id: int) -> QuerySet[Analysis, Any]:
    found = Analysis.objects.filter(song=song_id, stage="theme").exclude(key="")
    return found.values_list("result", flat=True)
