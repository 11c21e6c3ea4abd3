"""The suggestion that an annotator was shown, which on gold and practice is not the song's own."""

from annotation.answers.structure import StructureAnswer
from annotation.models import Assignment, Person, Song
from annotation.tasks.kinds import KINDS
from qa.comparison import agree

ANNOTATING = ("structure", "structure_practice")


def untouched(part: Assignment, answer: StructureAnswer) -> bool:
    return agree(answer, _shown(part), part.rules.structure.time_tolerance_ms)


def suggestion_before(person: Person, song: Song) -> StructureAnswer | None:
    """If the song's structure is what they are working on."""
    states = (Assignment.State.HELD, Assignment.State.LAPSED)
    parts = list(Assignment.objects.filter(song=song, person=person, state__in=states))
    held = [part for part in parts if part.state == Assignment.State.HELD]
    annotating = (part for part in held or parts if KINDS[part.task.kind].shown in ANNOTATING)
    return next(map(_shown, annotating), None)


def _shown(part: Assignment) -> StructureAnswer:
    answer: StructureAnswer = KINDS[part.task.kind].brief(part)["answer"]
    return answer
