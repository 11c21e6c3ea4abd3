"""A description answer, and the tag and length rules that it must meet."""

from django.utils.translation import gettext as _
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Assignment
from annotation.policy import DescriptionRules
from annotation.questionnaire import Demand, Question
from annotation.refusals import Faults, parse


class FieldAnswer(Shape):
    tags: list[str] = []
    text: str = Field("", description="For a yes-or-no question, an optional note.")
    choice: bool | None = None
    none: bool = Field(False, description="Nothing applies; only where the question allows it.")


class DescriptionAnswer(Shape):
    fields: dict[str, FieldAnswer] = Field({}, description="By question ID.")


def check(assignment: Assignment, data: object) -> DescriptionAnswer:
    given = parse(DescriptionAnswer, data).fields
    policy, role = assignment.rules, assignment.task.role
    faults, fields = Faults(), {}
    for question in policy.questions_for(role, instrumental=assignment.song.instrumental):
        field = fields[question.id] = _tidy(given.get(question.id, FieldAnswer()), question)
        demand = question.demand(role) or Demand()
        for part, message in _faults(field, question, demand, policy.description):
            faults.add(f"fields.{question.id}.{part}", message)
    for name in given.keys() - fields.keys():
        faults.add(f"fields.{name}", _("There is no such field."))
    faults.refuse_if_any()
    return DescriptionAnswer(fields=fields)


def _tidy(field: FieldAnswer, question: Question) -> FieldAnswer:
    if field.none:
        return FieldAnswer(none=True)
    tags = (" ".join(tag.split()) for tag in field.tags)
    return FieldAnswer(
        tags=list(dict.fromkeys(filter(None, tags))),
        text=field.text.strip(),
        choice=field.choice if question.type == "yes_no" else None,
    )


def _faults(
    field: FieldAnswer, question: Question, demand: Demand, limits: DescriptionRules
) -> list[tuple[str, str]]:
    if field.none:
        return [] if question.allows_none else [("none", _("This question needs an answer."))]
    faults = []
    if question.type == "yes_no" and field.choice is None:
        faults.append(("choice", _("Choose yes or no.")))

    if question.type in ("text", "yes_no"):
        if field.tags:
            faults.append(("tags", _("This question takes no tags.")))
    elif len(field.tags) < demand.min_tags:
        faults.append(("tags", _("Give at least %(n)s tags.") % {"n": demand.min_tags}))
    elif len(field.tags) > limits.max_tags:
        faults.append(("tags", _("Give at most %(n)s tags.") % {"n": limits.max_tags}))
    if any(len(tag) > limits.max_tag_chars for tag in field.tags):
        most = {"n": limits.max_tag_chars}
        faults.append(("tags", _("A tag has at most %(n)s characters.") % most))

    if question.type == "tags":
        if field.text:
            faults.append(("text", _("This question takes only tags.")))
    elif len("".join(field.text.split())) < demand.min_chars:
        least = {"n": demand.min_chars}
        faults.append(("text", _("Write at least %(n)s characters, not counting spaces.") % least))
    elif len(field.text) > limits.max_chars:
        most = {"max_length": limits.max_chars}
        faults.append(("text", _("Write at most %(max_length)s characters.") % most))
    return faults
