"""The slow half of importing a song: reading, decoding and storing it, outside any transaction."""

import hashlib
import secrets
from dataclasses import dataclass, field

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils.translation import gettext as _

from annotation.lyrics.reading import LyricsError, parse
from annotation.lyrics.sections.model import SectionModel
from annotation.lyrics.sheet import Sheet
from annotation.lyrics.structure import Suggestion
from annotation.lyrics.suggestion import suggest
from annotation.models import Answer, Lyrics, Song
from annotation.policy import Policy
from pipelines import storage
from pipelines.intake import audio
from pipelines.intake.pairing import Candidate
from pipelines.intake.report import BadFile
from pipelines.intake.sources import Source
from pipelines.muchin.reading import read_song


@dataclass
class Arrival:
    """A candidate on its way in, as unsaved rows."""

    candidate: Candidate
    song: Song
    lyrics: Lyrics = field(default_factory=Lyrics)
    answers: list[Answer] = field(default_factory=list)

    def discard_files(self) -> None:
        for name in filter(None, (self.song.original, self.song.rendition, self.song.peaks)):
            default_storage.delete(name)


def identify(arrival: Arrival) -> None:
    """Take the digests, which is all that a duplicate needs."""
    candidate, song = arrival.candidate, arrival.song
    for source in filter(None, (candidate.audio, candidate.lyrics, *candidate.labels.values())):
        if not source.file.is_file():
            raise BadFile(source.path, _("It is a broken link, or not an ordinary file."))
    if not 0 < len(candidate.key.encode()) <= 255:
        raise BadFile(candidate.path, _("A song needs a name of 1 to 255 bytes as its ID."))
    if candidate.audio:
        audio.check_size(candidate.audio)
        with candidate.audio.file.open("rb") as file:
            song.digest = hashlib.file_digest(file, "sha256").hexdigest()
    if candidate.labels:
        names = [name for name in ("meta_info", "raw_lyric") if name in candidate.labels]
        lines = [line for name in names for line in candidate.labels[name].text().splitlines()]
        song.labels_digest = hashlib.sha256("\n".join([song.key, *lines]).encode()).hexdigest()


def prepare(arrival: Arrival, policy: Policy, model: SectionModel, *, instrumental: bool) -> None:
    candidate, song = arrival.candidate, arrival.song
    recording = candidate.audio and audio.read(candidate.audio)
    if candidate.labels:
        arrival.lyrics, arrival.answers = read_song(candidate.path, candidate.labels, song)
    else:
        arrival.lyrics = _read_lyrics(candidate, song, policy, model, instrumental=instrumental)
    if candidate.audio and recording:
        if not candidate.labels:
            song.title = song.title or recording.tags.get("title") or song.key
            song.artist = song.artist or recording.tags.get("artist", "")
            song.album, song.genre = (recording.tags.get(tag, "") for tag in ("album", "genre"))
        _store(song, candidate.audio, recording)


def _read_lyrics(
    candidate: Candidate, song: Song, policy: Policy, model: SectionModel, *, instrumental: bool
) -> Lyrics:
    raw, sheet = "", Sheet(instrumental=True)
    if candidate.lyrics:
        raw = candidate.lyrics.text()
        try:
            sheet = parse(raw)
        except LyricsError as error:
            raise BadFile(candidate.lyrics.path, _(error.template) % error.params) from None
    elif not instrumental:
        reason = _(
            "There is no lyric file (.lrc, .srt or .txt) of the same name, "
            "and it is not marked instrumental."
        )
        raise BadFile(candidate.path, reason)
    song.title, song.artist, song.instrumental = sheet.title, sheet.artist, sheet.instrumental
    suggestion = Suggestion(model="")
    if not sheet.instrumental:
        suggestion = suggest(sheet, policy.structure.rhyme_groups, model)
    return Lyrics(raw=raw.replace("\0", ""), suggestion=suggestion.model_dump(mode="json"))


def _store(song: Song, source: Source, recording: audio.Recording) -> None:
    # Unique, so that discarding a duplicate's files never touches those of its twin.
    stem = f"songs/{song.campaign_id}/{song.digest[:2]}/{song.digest}-{secrets.token_hex(4)}"
    song.original = storage.store(stem + source.path.suffix.lower(), source.file)
    song.rendition = default_storage.save(f"{stem}.play.m4a", ContentFile(recording.rendition))
    song.peaks = default_storage.save(f"{stem}.peaks", ContentFile(recording.peaks))
    song.duration_ms = recording.duration_ms
