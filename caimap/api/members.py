"""A campaign's people, for its admin."""

from datetime import datetime
from typing import Annotated

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework.exceptions import NotFound

from annotation import people
from annotation.lyrics.structure import Shape
from annotation.models import Membership, Role
from annotation.people import accounts, members
from annotation.refusals import Conflict
from annotation.tasks.quotas import MAX_QUOTA
from caimap.api.access import ADMINS
from caimap.api.accounts import Line, Name, Payee, payee_of
from caimap.api.endpoints import LARGEST_ID, Input, endpoint
from caimap.api.references import PersonRef, person_ref
from qa import departures, reports, standing
from qa.reports import Output

Group = Annotated[Line, Field(max_length=64)]


class MemberRow(Shape):
    person: PersonRef
    roles: list[Role]
    trainee: list[Role] = Field(description="The roles that they have yet to qualify for.")
    group: str
    daily_quota: int | None = Field(description="Null for the policy's, 0 for no limit.")
    active: bool
    erased: bool
    warned: bool
    suspended: bool
    has_password: bool
    has_payee: bool
    last_login: datetime | None
    output: Output


class Members(Shape):
    items: list[MemberRow]
    daily_quota: int = Field(description="The policy's. 0 for no limit.")


class NewMember(Input):
    username: Annotated[Line, Field(max_length=64)]
    name: Name = ""
    roles: list[Role] = Field(min_length=1)
    group: Group = ""
    existing: bool = Field(False, description="Add an account that another campaign already has.")


class Account(Shape):
    person: PersonRef
    password: str | None = Field(description="Shown once. Null for an existing account.")


class PlaceChange(Input):
    """What is left out stays as it is."""

    group: Group | None = None
    daily_quota: int | None = Field(
        None, ge=0, le=MAX_QUOTA, description="Null for the policy's, 0 for no limit."
    )
    suspended: bool | None = Field(
        None, description="Lifting it restarts the count of judged work."
    )
    active: bool | None = Field(None, description="Deactivated, they see only their earnings.")


class MemberChange(PlaceChange):
    name: Name | None = None
    roles: list[Role] | None = Field(None, description="With none, only earnings stay open.")


class Selection(Input):
    people: list[Annotated[int, Field(ge=1, le=LARGEST_ID)]] = Field(min_length=1, max_length=1000)


class BulkChange(PlaceChange, Selection):
    add_role: Role | None = None
    remove_role: Role | None = None


class GroupChange(Input):
    old: Group = Field(min_length=1)
    new: Group = Field(description="Another group's name merges the two; blank dissolves it.")


class Erasure(Input):
    even_if_owed: bool = Field(False, description="The money stays on the books, with no payee.")


@endpoint(ADMINS)
def list_members(member: Membership) -> Members:
    outputs = reports.output_by_person(member.campaign)
    everyone = member.campaign.members.select_related("person").order_by("person__username")
    return Members(
        items=[_row(one, outputs[one.person_id]) for one in everyone],
        daily_quota=member.campaign.rules.tasks.daily_quota,
    )


def _row(member: Membership, output: Output) -> MemberRow:
    person = member.person
    return MemberRow(
        **vars(member) | {"trainee": [role for role in member.roles if role in member.trainee]},
        person=person_ref(person),
        erased=person.erased_at is not None,
        has_password=person.has_usable_password(),
        has_payee=person.has_payee,
        last_login=person.last_login,
        output=output,
    )


@endpoint(ADMINS)
def add_member(member: Membership, body: NewMember) -> Account:
    password = None if body.existing else people.new_password()
    draft = accounts.draft_person(body.username, password, body.name) if password else None
    with transaction.atomic():
        if draft:
            person = accounts.save_new(draft)
        else:
            person = members.addable_account(member.campaign, body.username, acting=member.person)
        people.set_membership(member.campaign, person, body.roles, body.group, acting=member.person)
    return Account(person=person_ref(person), password=password)


@endpoint(ADMINS)
def change_member(member: Membership, id: int, body: MemberChange) -> None:
    """`id` is the person's."""
    subject = member.campaign.members.get(person=id)
    if body.name is not None:
        accounts.rename(subject, body.name, acting=member.person)
    if body.roles is not None:
        wanted = set(body.roles)
        members.change_roles(
            member.campaign, [id], wanted, set(Role) - wanted, acting=member.person
        )
    _change_places(member, [subject], body)


@endpoint(ADMINS)
def change_members(member: Membership, body: BulkChange) -> None:
    """The same change for many people. Erased accounts are passed over."""
    chosen = member.campaign.members.filter(person__in=body.people).select_related("person")
    if len(chosen) < len(set(body.people)):
        raise NotFound
    stops = body.suspended or body.active is False or body.remove_role == Role.ADMIN
    if stops and member.person_id in body.people:
        raise Conflict("own_account", _("This would stop you too. Untick yourself first."))
    subjects = [subject for subject in chosen if not subject.person.erased_at]
    add, remove = ({role} if role else set() for role in (body.add_role, body.remove_role))
    if add or remove:
        ids = [subject.person_id for subject in subjects]
        members.change_roles(member.campaign, ids, add, remove, acting=member.person)
    _change_places(member, subjects, body)


def _change_places(admin: Membership, subjects: list[Membership], change: PlaceChange) -> None:
    settings = change.model_dump(include={"group"}, exclude_none=True)
    settings |= change.model_dump(include={"daily_quota"}, exclude_unset=True)
    ids = [subject.person_id for subject in subjects]
    if settings:
        members.assign(admin.campaign, ids, acting=admin.person, **settings)
    if change.active is not None:
        departures.set_active(admin.campaign, ids, change.active, acting=admin.person)
    for subject in subjects:
        if change.suspended is not None:
            standing.set_suspended(subject, change.suspended, acting=admin.person)


@endpoint(ADMINS)
def rename_group(member: Membership, body: GroupChange) -> None:
    """Its invitation links follow it."""
    members.rename_group(member.campaign, body.old, body.new, acting=member.person)


@endpoint(ADMINS)
def member_payee(member: Membership, id: int) -> Payee:
    return payee_of(member.campaign.members.get(person=id).person)


@endpoint(ADMINS)
def erase_member(member: Membership, id: int, body: Erasure) -> None:
    """Cannot be undone. 409 until they are deactivated and paid in all their campaigns."""
    person = member.campaign.members.get(person=id).person
    departures.erase(person, even_if_owed=body.even_if_owed, acting=member.person)
