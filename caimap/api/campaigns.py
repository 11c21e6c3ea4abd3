"""A campaign as its admin sees it: progress, what needs attention, and the policy."""

from collections import Counter, defaultdict
from typing import Any, Literal

from django.db.models import Exists, OuterRef
from pydantic import Field

from annotation import campaigns
from annotation.lyrics.structure import Shape
from annotation.models import Campaign, Feedback, Membership, Role, Tag
from annotation.tasks.eligibility import unclaimable
from caimap.api.access import ADMINS, READERS
from caimap.api.aids import Version, version_shape
from caimap.api.appeals import SHOWN as APPEALS
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import SongRef, song_ref
from qa.models.appeals import Appeal
from qa.models.flags import Flag
from qa.models.training import Attempt
from qa.reports import Output, output_by_person
from qa.reports.figures import group_of
from qa.reports.queues import Queue, queues, songs_by_phase

SHOWN = 20


class GroupProgress(Shape):
    group: str = Field(description="A person without a group is counted under their first role.")
    people: int
    output: Output


class Progress(Shape):
    songs: dict[str, int] = Field(description="By phase.")
    queues: list[Queue]
    groups: list[GroupProgress]
    unanswered_feedback: int
    suspended_people: int
    appeals: dict[str, int] = Field(description="By the `show` of `appeals/` that lists them.")
    flagged_people: int = Field(description="Those with a signal that has not been dismissed.")
    new_tags: int
    failed_trainees: dict[str, int] = Field(description="By role.")


class Phases(Shape):
    songs: dict[str, int] = Field(description="By phase.")


class StuckTask(Shape):
    id: int
    song: SongRef


class Blockage(Shape):
    kind: str
    role: Role
    reason: Literal["nobody_has_role", "all_involved"]
    count: int
    tasks: list[StuckTask] = Field(description=f"The first {SHOWN}.")


class Blockages(Shape):
    items: list[Blockage]


class PolicyChange(Input):
    policy: dict[str, Any] = Field(description="Any part of a Policy; the rest stays as it is.")
    base: int | None = Field(None, description="The version's ID that was edited; 409 if stale.")


@endpoint(READERS)
def phases(member: Membership) -> Phases:
    return Phases(songs=songs_by_phase(member.campaign))


@endpoint(ADMINS)
def progress(member: Membership) -> Progress:
    campaign = member.campaign
    outputs = output_by_person(campaign)
    groups: dict[str, Output] = defaultdict(Output)
    sizes: Counter[str] = Counter()
    for one in campaign.members.all():
        name = group_of(one)
        groups[name].add(outputs[one.person_id])
        sizes[name] += 1
    appeals = Appeal.objects.filter(campaign=campaign)
    flags = Flag.objects.filter(campaign=campaign, person=OuterRef("person"), dismissed=False)
    return Progress(
        songs=songs_by_phase(campaign),
        queues=queues(campaign),
        groups=[GroupProgress(group=g, people=sizes[g], output=groups[g]) for g in sorted(groups)],
        unanswered_feedback=Feedback.objects.filter(campaign=campaign, replied_at=None).count(),
        suspended_people=campaign.members.filter(suspended=True).count(),
        appeals={
            show: appeals.filter(APPEALS[show]).count()
            for show in ("open", "for_admin", "in_doubt")
        },
        flagged_people=campaign.members.filter(Exists(flags)).count(),
        new_tags=Tag.objects.filter(campaign=campaign, state=Tag.State.NEW).count(),
        failed_trainees=_failed_trainees(campaign),
    )


def _failed_trainees(campaign: Campaign) -> Counter[str]:
    attempts = Attempt.objects.filter(member__campaign=campaign, member__active=True)
    rows = attempts.order_by("number").values_list("member", "role", "member__roles", "state")
    latest = {(member, role): state for member, role, roles, state in rows if role in roles}
    return Counter(role for (_one, role), state in latest.items() if state == Attempt.State.FAILED)


@endpoint(ADMINS)
def blockages(member: Membership) -> Blockages:
    """Open tasks that nobody is eligible for, and why."""
    return Blockages(
        items=[
            Blockage(
                kind=kind,
                role=Role(role),
                reason="all_involved" if staffed else "nobody_has_role",
                count=count,
                tasks=[
                    StuckTask(id=task.pk, song=song_ref(task.song))
                    for task in tasks.select_related("song").order_by("barred", "rank")[:SHOWN]
                ],
            )
            for kind, role, staffed, tasks in unclaimable(member.campaign)
            if (count := tasks.count())
        ]
    )


@endpoint(ADMINS)
def current_policy(member: Membership) -> Version:
    return version_shape(member.campaign.versions.get(pk=member.campaign.policy_id))


@endpoint(ADMINS)
def change_policy(member: Membership, body: PolicyChange) -> Version:
    """Work that is already claimed stays under the version that it was claimed under."""
    campaign = campaigns.set_policy(
        member.campaign, body.policy, acting=member.person, base=body.base
    )
    return version_shape(campaign.versions.get(pk=campaign.policy_id))
