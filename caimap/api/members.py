"""A campaign's people, for its admin."""

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import Field

from annotation import people
from annotation.lyrics.structure import Shape
from annotation.models import Membership, Role
from annotation.refusals import invalid
from caimap.api.access import ADMINS
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import PersonRef, person_ref
from qa import reports, standing
from qa.reports import Output


class MemberRow(Shape):
    person: PersonRef
    roles: list[Role]
    group: str
    warned: bool
    suspended: bool
    output: Output


class Members(Shape):
    items: list[MemberRow]


class NewMember(Input):
    model_config = {"str_strip_whitespace": True}

    username: str = Field(max_length=64)
    name: str = Field("", max_length=100)
    roles: list[Role] = Field(min_length=1)
    group: str = Field("", max_length=64)
    existing: bool = Field(False, description="Add an account that another campaign already has.")


class Account(Shape):
    person: PersonRef
    password: str | None = Field(description="Shown once. Null for an existing account.")


class MemberChange(Input):
    roles: list[Role] | None = Field(None, description="With none, only earnings stay open.")
    group: str | None = Field(None, max_length=64)
    suspended: bool | None = None


@endpoint(ADMINS)
def list_members(member: Membership) -> Members:
    outputs = reports.output_by_person(member.campaign)
    members = member.campaign.members.select_related("person").order_by("person__username")
    return Members(
        items=[
            MemberRow(**vars(one), person=person_ref(one.person), output=outputs[one.person_id])
            for one in members
        ]
    )


@endpoint(ADMINS)
def add_member(member: Membership, body: NewMember) -> Account:
    password = None if body.existing else people.new_password()
    with transaction.atomic():
        if password:
            person = people.create_person(body.username, password, body.name)
        elif (found := people.find_person(body.username)) is None:
            raise invalid("username", _("There is no account with this username."))
        elif found.memberships.filter(campaign=member.campaign).exists():
            raise invalid("username", _("This person is in the campaign already."))
        else:
            person = found
        people.set_membership(member.campaign, person, body.roles, body.group, acting=member.person)
    return Account(person=person_ref(person), password=password)


@endpoint(ADMINS)
def change_member(member: Membership, id: int, body: MemberChange) -> None:
    """`id` is the person's. Lifting a suspension restarts the count of judged work."""
    subject = member.campaign.members.get(person=id)
    roles = subject.roles if body.roles is None else body.roles
    people.set_membership(member.campaign, subject.person, roles, body.group, acting=member.person)
    if body.suspended is not None:
        standing.set_suspended(subject, body.suspended, acting=member.person)


@endpoint(ADMINS)
def reset_password(member: Membership, id: int) -> Account:
    """Also revokes the person's API tokens."""
    subject = member.campaign.members.get(person=id)
    password = people.reset_password(subject, acting=member.person)
    return Account(person=person_ref(subject.person), password=password)
