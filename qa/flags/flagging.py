"""What is looked for as an answer is handed in. `sweep` looks for the rest."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from annotation.models import Answer, Song
from annotation.prepared import prepared
from qa.flags import haste, likeness
from qa.models.flags import Flag


def _no_theme(song: Song) -> str:
    return ""


machine_theme: Callable[[Song], str] = _no_theme
"""Set at start-up, since themes are kept in the layer above."""


def examine(answer: Answer) -> bool:
    """Flag a structure answer or a description. True if it was."""
    if not answer.paid or answer.data.get("skip"):
        return False
    times = haste.times_of(
        answer.kind, answer.signals, answer.song.duration_ms, None, answer.rules.flags
    )
    found: dict[Flag.Signal, dict[str, Any]] = {signal: {} for signal in haste.signals_in(times)}
    if answer.kind == "description":
        found |= _copied(answer)
    about = {"campaign_id": answer.campaign_id, "person_id": answer.person_id, "answer": answer}
    Flag.objects.bulk_create(
        [Flag(**about, signal=signal, evidence=evidence) for signal, evidence in found.items()]
    )
    return bool(found)


def _copied(answer: Answer) -> dict[Flag.Signal, dict[str, Any]]:
    alike_from = answer.rules.flags.alike_from
    own = likeness.texts_of(answer.pk, answer.data["fields"])
    recent = _recent(answer.campaign_id, answer.person_id, answer.song_id)
    earlier = [text for pk, data in recent for text in likeness.texts_of(pk, data["fields"])]
    found: dict[Flag.Signal, dict[str, Any]] = {}
    if matches := likeness.repeated(own, earlier, alike_from):
        found[Flag.Signal.REPEATED] = {"matches": list(map(dict, matches))}
    theme = machine_theme(answer.song)
    if matches := likeness.from_theme(own, theme, alike_from):
        found[Flag.Signal.THEME] = {"matches": list(map(dict, matches)), "theme": theme}
    return found


@prepared
def _recent(
    campaign_id: int, person_id: int | None, song_id: int
) -> QuerySet[Answer, tuple[int, Any]]:
    """Not of the same song: a description that went back to its writer is mended, not rewritten."""
    written = Answer.objects.filter(campaign=campaign_id, person=person_id, kind="description")
    recent = written.exclude(song=song_id).order_by("-pk")
    return recent.values_list("pk", "data")[: likeness.RECENT]
