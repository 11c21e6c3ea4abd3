"""Row locks. To rule out deadlock, take them in this order: person, campaign, song.

A step that locks more than one song must hold the campaign. On SQLite these are plain reads,
since a transaction there already holds the whole database.
"""

from collections.abc import Collection

from annotation.models import Campaign, Person, Song


def lock_person(person_id: int) -> Person:
    return Person.objects.select_for_update(no_key=True).get(pk=person_id)


def lock_campaign(campaign_id: int) -> Campaign:
    return Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


def lock_song(song_id: int) -> Song:
    return Song.objects.select_for_update(no_key=True).get(pk=song_id)


def lock_songs(song_ids: Collection[int]) -> list[Song]:
    return list(Song.objects.select_for_update(no_key=True).filter(pk__in=song_ids).order_by("pk"))
