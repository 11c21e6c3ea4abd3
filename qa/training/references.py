"""Which songs can be practised on, and what an answer is compared with."""

from django.db.models import Exists, OuterRef, QuerySet

from annotation.answers.structure import StructureAnswer
from annotation.models import Answer, Role, Song
from annotation.policy import StructureRules
from qa.models import Description
from qa.models.training import PracticeSong
from qa.rulings import PASSES, Ruling, outcome_for

PRACTICE_KINDS: dict[str, str] = {
    Role.PROFESSIONAL: "structure_practice",
    Role.AMATEUR: "description_practice",
}


def accepted_descriptions() -> QuerySet[Description]:
    """A song's first is its reference, as it is the one in the dataset."""
    return Description.objects.filter(
        role=Role.AMATEUR, status=Description.Status.ACCEPTED, retired=False
    ).order_by("pk")


def suitable(role: str) -> QuerySet[Song]:
    """Songs that have audio and an accepted answer of the kind that this role practises."""
    songs = Song.objects.filter(excluded_for=[]).exclude(rendition="").exclude(use=Song.Use.NEVER)
    if role == Role.PROFESSIONAL:
        return songs.filter(instrumental=False, structure__isnull=False)
    return songs.filter(Exists(accepted_descriptions().filter(song=OuterRef("pk"))))


def practice_set(campaign_id: int, role: str) -> QuerySet[PracticeSong]:
    """Without the songs that have stopped being suitable since they were picked."""
    still = Exists(suitable(role).filter(pk=OuterRef("song")))
    picked = PracticeSong.objects.filter(still, campaign=campaign_id, role=role)
    return picked.defer("suggestion").order_by("pk")


def reference_for(song: Song, role: str) -> Answer | None:
    if role == Role.PROFESSIONAL:
        return song.structure
    description = accepted_descriptions().filter(song=song).select_related("answer").first()
    return description.answer if description else None


def is_right(structure: object, reference: Answer, rules: StructureRules) -> bool:
    answer = StructureAnswer.model_validate(structure)
    return outcome_for(answer, [answer], Ruling.model_validate(reference.data), rules) in PASSES
