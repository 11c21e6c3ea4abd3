"""Claiming, drafting, submitting and releasing tasks."""

import json
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from pydantic import Field, field_validator

from annotation.answers.description import DescriptionAnswer
from annotation.answers.structure import StructureAnswer
from annotation.lyrics.structure import Shape, Structure, Suggestion
from annotation.models import Assignment, Membership, Person, Role
from annotation.questionnaire import Question, WriterRole
from annotation.refusals import invalid
from annotation.tasks import claiming, leases, listening, submitting
from annotation.tasks.eligibility import count_waiting
from annotation.tasks.kinds import KINDS
from annotation.tasks.listening import Listening
from annotation.tasks.submitting import Signals
from caimap.api.access import MEMBERS, SIGNED_IN
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import SongRef, song_ref
from qa.appeals.pleas import Plea
from qa.briefs import Comparison
from qa.gold.serving import roughly
from qa.rulings import Ruling
from qa.scores import Score

MOST_COUNTED = 1000


class Marking(Shape):
    description: DescriptionAnswer
    role: WriterRole
    rubric: dict[str, int] = Field(description="The most points for each field; 100 in all.")
    pass_score: int


class HeldTask(Shape):
    id: int
    kind: str = Field(
        description="`structure`, `arbitration`, `audit`, `description`, `scoring`, "
        "`ruling_check`, `score_check`, `ruling_appeal`, `score_appeal`, `structure_practice`, "
        "`description_practice`, `practice_scoring` or `calibration`."
    )
    campaign: str
    role: Role
    policy_id: int
    song: SongRef
    expires_at: datetime
    answer: dict[str, Any] | StructureAnswer | Ruling | DescriptionAnswer | Score = Field(
        description="The draft as it was saved, or else a starting point."
    )
    revision: int
    signals: Signals
    suggestion: Suggestion | None = Field(None, description="For structure and rulings.")
    comparison: Comparison | None = Field(None, description="For rulings.")
    checked_ruling: Ruling | None = Field(None, description="For `ruling_check` and appeals.")
    lyrics: Structure | None = Field(None, description="For descriptions and scores.")
    questions: list[Question] | None = Field(None, description="For descriptions and scores.")
    listening: Listening | None = Field(None, description="For descriptions.")
    marking: Marking | None = Field(None, description="For scores.")
    checked_score: Score | None = Field(None, description="For `score_check` and appeals.")
    plea: Plea | None = Field(None, description="For appeals.")


class HeldTasks(Shape):
    items: list[HeldTask]


class Waiting(Shape):
    by_kind: dict[str, int] = Field(
        description=f"Counted up to {MOST_COUNTED}. `structure` is rounded down to its first digit."
    )


class Claim(Input):
    campaign: str | None = None
    kind: str | None = None


class Draft(Input):
    answer: dict[str, Any] = Field(description="Any object: a draft is not checked.")
    revision: int = Field(description="The revision that this draft was edited from.")
    signals: Signals = Signals()

    @field_validator("answer")
    @classmethod
    def _can_be_stored(cls, answer: dict[str, Any]) -> dict[str, Any]:
        json.dumps(answer, allow_nan=False)  # 1e999 is read as infinity
        return answer


class Saved(Shape):
    revision: int


class Submission(Input):
    answer: dict[str, Any] = Field(
        description="By the task's kind: a StructureAnswer, Ruling, DescriptionAnswer or Score."
    )
    signals: Signals = Signals()


class Receipt(Shape):
    answer_id: int


class Release(Input):
    unseen: bool = Field(False, description="It was fetched ahead and never shown.")


def held_task(part: Assignment) -> HeldTask:
    brief = KINDS[part.task.kind].brief(part)
    if part.draft is not None:
        brief["answer"] = part.draft
    return HeldTask(
        id=part.task_id,
        kind=KINDS[part.task.kind].shown,
        campaign=part.task.campaign.name,
        role=Role(part.task.role),
        policy_id=part.policy_id,
        song=song_ref(part.song),
        expires_at=part.expires_at,
        revision=part.revision,
        signals=Signals(**part.signals),
        **brief,
    )


@endpoint(SIGNED_IN)
def claim(person: Person, body: Claim) -> HeldTask | None:
    """Lease the next task. 204 if there is no work, 409 at the limit of tasks held."""
    names = dict.fromkeys(kind.shown for kind in KINDS.values())
    if body.kind is not None and body.kind not in names:
        raise invalid("kind", _("Choose one of %(expected)s.") % {"expected": ", ".join(names)})
    part = claiming.claim(person, body.campaign, body.kind)
    return held_task(part) if part else None


@endpoint(SIGNED_IN)
def my_tasks(person: Person) -> HeldTasks:
    parts = leases.held_by(person.pk).select_related("task__campaign", "song__lyrics")
    return HeldTasks(items=[held_task(part) for part in parts.order_by("claimed_at")])


@endpoint(SIGNED_IN)
def task(person: Person, id: int) -> HeldTask:
    """A task that is held, or whose lease has lapsed with nobody else taking it."""
    parts = Assignment.objects.select_related("task__campaign", "song__lyrics")
    part = parts.get(task=id, person=person)
    leases.require_workable(part)
    return held_task(part)


@endpoint(MEMBERS)
def waiting(member: Membership) -> Waiting:
    """How many tasks of each kind the caller could claim."""
    counts = count_waiting(member, MOST_COUNTED)
    return Waiting(by_kind={k: roughly(n) if KINDS[k].instead else n for k, n in counts.items()})


@endpoint(SIGNED_IN)
def listen(person: Person, id: int) -> Listening:
    """Start a description's listening clock, or read it. 409 while another song is playing."""
    return listening.listen(person, id)


@endpoint(SIGNED_IN)
def save_draft(person: Person, id: int, body: Draft) -> Saved:
    """Also renews the lease. 409 with the code `stale`, `submitted` or `lost`."""
    return Saved(
        revision=submitting.save_draft(person, id, body.answer, body.revision, body.signals)
    )


@endpoint(SIGNED_IN)
def submit(person: Person, id: int, body: Submission) -> Receipt:
    """The same request again succeeds and changes nothing. A refusal keeps the draft."""
    return Receipt(answer_id=submitting.submit(person, id, body.answer, body.signals).pk)


@endpoint(SIGNED_IN)
def release(person: Person, id: int, body: Release) -> None:
    leases.release(person, id, unseen=body.unseen)
