"""The quick half of importing: one short transaction a batch."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Lower

from annotation import lexicon
from annotation.answers.description import DescriptionAnswer
from annotation.locks import lock_campaign, lock_song
from annotation.models import Answer, AuditEntry, Campaign, Lyrics, Person, Song, Task
from annotation.tasks.opening import new_seats
from pipelines.analysing.backlog import open_analyses
from pipelines.intake.preparing import Arrival
from pipelines.intake.report import Renaming, Report
from qa.models import Description
from qa.progress import advance

AUDIO_FIELDS = ("digest", "original", "rendition", "peaks", "duration_ms")


class Known:
    """The songs of a campaign that share a digest with any of these arrivals."""

    def __init__(self, campaign: Campaign, arrivals: Sequence[Arrival]) -> None:
        self.songs: dict[str, Song] = {}
        for column in ("digest", "labels_digest"):
            digests = {getattr(arrival.song, column) for arrival in arrivals} - {""}
            for song in campaign.songs.filter(**{f"{column}__in": digests}):
                self.add(song)

    def add(self, song: Song) -> None:
        self.songs |= dict.fromkeys({song.digest, song.labels_digest} - {""}, song)

    def twin(self, song: Song) -> Song | None:
        return self.songs.get(song.digest) or self.songs.get(song.labels_digest)

    def wants(self, song: Song) -> bool:
        """It is new, or it brings the audio of labels that came without any."""
        twin = self.twin(song)
        return twin is None or bool(song.digest and not twin.digest)


@transaction.atomic
def admit(
    campaign: Campaign, arrivals: Sequence[Arrival], report: Report, acting: Person | None
) -> None:
    lock_campaign(campaign.pk)  # two imports at once must see each other's songs
    known, new = Known(campaign, arrivals), []
    for arrival in arrivals:
        twin = known.twin(arrival.song)
        if twin is None:
            known.add(arrival.song)
            new.append(arrival)
            continue
        report.duplicates += 1
        if twin.pk and known.wants(arrival.song):
            known.add(_add_audio(twin, arrival.song))
        else:
            transaction.on_commit(arrival.discard_files)
    _settle_keys(campaign, new, report)
    _insert(campaign, new, acting)
    report.added += len(new)


def _add_audio(song: Song, carrier: Song) -> Song:
    song = lock_song(song.pk)
    for name in AUDIO_FIELDS:
        setattr(song, name, getattr(carrier, name))
    advance(song)
    open_analyses([(song, song.lyrics)])
    return song


def _settle_keys(campaign: Campaign, arrivals: Sequence[Arrival], report: Report) -> None:
    folded = [Lower(Value(arrival.song.key)) for arrival in arrivals]
    clashes = campaign.songs.alias(folded=Lower("key")).filter(folded__in=folded)
    taken = {key.lower() for key in clashes.values_list("key", flat=True)}
    for arrival in arrivals:
        song = arrival.song
        if song.key.lower() in taken:
            start = song.key.encode()[:240].decode(errors="ignore")
            song.key = f"{start}-{(song.digest or song.labels_digest)[:8]}"
            report.renamed.append(Renaming(path=str(arrival.candidate.path), id=song.key))
        taken.add(song.key.lower())


def _insert(campaign: Campaign, arrivals: Sequence[Arrival], acting: Person | None) -> None:
    songs = Song.objects.bulk_create(arrival.song for arrival in arrivals)
    for arrival in arrivals:
        arrival.lyrics.song = arrival.song
        for answer in arrival.answers:
            answer.song, answer.campaign = arrival.song, campaign
            answer.policy_id, answer.paid = arrival.song.policy_id, False
    Lyrics.objects.bulk_create(arrival.lyrics for arrival in arrivals)
    answers = Answer.objects.bulk_create(a for arrival in arrivals for a in arrival.answers)
    for answer in answers:
        if answer.kind == "structure":
            answer.song.structure = answer
    described = [answer for answer in answers if answer.kind == "description"]
    Description.objects.bulk_create(
        Description(answer=a, song=a.song, role=a.role, status=Description.Status.ACCEPTED)
        for a in described
    )
    lexicon.learn(campaign.pk, (DescriptionAnswer.model_validate(a.data) for a in described))
    seats = []
    for song in songs:
        if song.instrumental or song.structure:
            advance(song)
        else:
            seats += new_seats(song)
    Task.objects.bulk_create(seats)
    open_analyses((arrival.song, arrival.lyrics) for arrival in arrivals)
    AuditEntry.objects.bulk_create(
        AuditEntry(
            campaign=campaign,
            actor=acting,
            song=arrival.song,
            action="song.imported",
            detail={"path": str(arrival.candidate.path)},
        )
        for arrival in arrivals
    )
