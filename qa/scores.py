"""An inspector's score for a description: points by field, out of 100."""

from django.utils.translation import gettext as _
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Assignment, Task
from annotation.refusals import Faults, parse


class Score(Shape):
    points: dict[str, int] = Field({}, description="By question ID, up to the rubric's share.")
    reason: str = Field("", max_length=2000, description="Required for a fail; the writer sees it.")

    @property
    def total(self) -> int:
        return sum(self.points.values())


def description_under(task: Task) -> Answer:
    """The description that a scoring, or the check of a scoring, is about."""
    assert task.subject
    if task.subject.kind in ("description", "description_practice"):
        return task.subject
    assert task.subject.task
    return description_under(task.subject.task)


def rubric(description: Answer) -> dict[str, int]:
    """Share 100 points among the fields by weight; the largest remainders take what is left."""
    weights = {
        question.id: demand.weight
        for question in description.rules.questions
        if question.id in description.data["fields"]
        and (demand := question.demand(description.role))
    }
    shares = {name: divmod(100 * weight, sum(weights.values())) for name, weight in weights.items()}
    points = {name: whole for name, (whole, _rest) in shares.items()}
    for name in sorted(shares, key=lambda name: -shares[name][1])[: 100 - sum(points.values())]:
        points[name] += 1
    return points


def passes(score: Score, description: Answer) -> bool:
    return score.total >= description.rules.lots.pass_score


def check(assignment: Assignment, data: object) -> Score:
    score = parse(Score, data)
    description = description_under(assignment.task)
    most, faults = rubric(description), Faults()
    for name in most.keys() | score.points.keys():
        if name not in most:
            faults.add(f"points.{name}", _("There is no such field."))
        elif not 0 <= score.points.get(name, -1) <= most[name]:
            faults.add(f"points.{name}", _("Give from 0 to %(n)s points.") % {"n": most[name]})
    score.reason = score.reason.strip()
    if not faults.fields and not passes(score, description) and not score.reason:
        faults.add("reason", _("Say why it fails; the writer will read this."))
    faults.refuse_if_any()
    return score
