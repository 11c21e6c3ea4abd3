"""Whether a structure answer changed what its annotator was shown."""

from annotation.answers.structure import StructureAnswer
from annotation.models import Assignment
from annotation.tasks.kinds import KINDS
from qa.comparison import agree


def untouched(part: Assignment, answer: StructureAnswer) -> bool:
    shown = KINDS[part.task.kind].brief(part)["answer"]
    return agree(answer, shown, part.rules.structure.time_tolerance_ms)
