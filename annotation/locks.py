"""Row locks. To rule out deadlock, take them in this order: person, campaign, song.

A step that locks more than one song must hold the campaign. On SQLite these are plain reads,
since a transaction there already holds the whole database.
"""

from collections.abc import Collection
from typing import Any, TypeVar

from django.db.models import Model, QuerySet

from annotation.models import Campaign, Person, Song
from annotation.prepared import only, prepared

M = TypeVar("M", bound=Model)


@prepared
def _locked(pk: int, *, model: type[Model]) -> QuerySet[Any]:
    return model._default_manager.select_for_update(no_key=True).filter(pk=pk)


def _lock(model: type[M], pk: int) -> M:
    rows: list[M] = _locked(pk, model=model)
    return only(rows)


def lock_person(person_id: int) -> Person:
    return _lock(Person, person_id)


def lock_campaign(campaign_id: int) -> Campaign:
    return _lock(Campaign, campaign_id)


def lock_song(song_id: int) -> Song:
    return _lock(Song, song_id)


def lock_songs(song_ids: Collection[int]) -> list[Song]:
    return list(Song.objects.select_for_update(no_key=True).filter(pk__in=song_ids).order_by("pk"))
