"""How people and songs appear inside other responses."""

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Person, Song


class PersonRef(Shape):
    id: int
    username: str
    name: str


class SongRef(Shape):
    id: str = Field(description="The ID that it was imported under.")
    number: int = Field(description="Names it in URLs.")
    title: str
    artist: str
    instrumental: bool
    duration_ms: int
    audio_url: str | None
    peaks_url: str | None = Field(description="Bytes: the loudest sample of each slice, 0 to 255.")


def person_ref(person: Person) -> PersonRef:
    return PersonRef(id=person.pk, username=person.username, name=person.name)


def song_ref(song: Song) -> SongRef:
    return SongRef(
        id=song.key,
        number=song.pk,
        title=song.title,
        artist=song.artist,
        instrumental=song.instrumental,
        duration_ms=song.duration_ms,
        audio_url=f"/api/songs/{song.pk}/audio/" if song.rendition else None,
        peaks_url=f"/api/songs/{song.pk}/peaks/" if song.peaks else None,
    )
