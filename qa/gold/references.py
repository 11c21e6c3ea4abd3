"""Which songs serve as gold."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from annotation.answers.structure import StructureAnswer
from annotation.audit import audit
from annotation.locks import lock_song
from annotation.models import Answer, Campaign, Person, Song, policy_of
from annotation.refusals import Conflict
from qa.arbitration import pair_of
from qa.comparison import agree


def fit(songs: QuerySet[Song]) -> QuerySet[Song]:
    """The stored suggestion of a song that came with its labels is those labels."""
    return _settled(songs).filter(structure__source="").exclude(rendition="")


def _settled(songs: QuerySet[Song]) -> QuerySet[Song]:
    return songs.filter(structure__isnull=False, excluded_for=[])


def usable(campaign: Campaign) -> QuerySet[Song]:
    """A reference whose rhymes follow other groups than today's would fail honest work."""
    groups = campaign.rules.structure.rhyme_groups
    versions = campaign.versions.values_list("pk", flat=True)
    alike = [pk for pk in versions if policy_of(pk).structure.rhyme_groups == groups]
    return _settled(campaign.songs.exclude(use="").filter(use=Song.Use.GOLD, policy__in=alike))


def adopt(ruling: Answer) -> None:
    """After an audit: a structure that three people left the same becomes gold."""
    song = ruling.song
    if song.use or song.structure != ruling:
        return
    audited, final = (
        StructureAnswer.model_validate(one.data) for one in (pair_of(song, ruling.track)[0], ruling)
    )
    if agree(audited, final, song.rules.structure.time_tolerance_ms):
        _set(song, Song.Use.GOLD)


def drop_reopened(answer: Answer) -> None:
    """After a structure answer: the song's next structure has yet to earn its place."""
    if answer.song.use == Song.Use.GOLD:
        _set(answer.song, "")


@transaction.atomic
def choose(song: Song, gold: bool, *, acting: Person) -> None:
    song = lock_song(song.pk)
    if song.use == Song.Use.PRACTICE:
        raise Conflict("practice", _("This is a practice song, so people know its answer."))
    if gold and not fit(Song.objects.filter(pk=song.pk)).exists():
        raise Conflict(
            "no_structure", _("A gold song needs audio, and a structure that was annotated here.")
        )
    _set(song, Song.Use.GOLD if gold else Song.Use.NEVER)
    audit("gold.added" if gold else "gold.withdrawn", song, acting)


def _set(song: Song, use: str) -> None:
    song.use = use
    song.save(update_fields=["use"])
