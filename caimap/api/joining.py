"""Invitations and password links.

A token is in the fragment of its link and in the body of a request, so no log or referrer has it.
"""

from datetime import datetime

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework.request import Request

from annotation.lyrics.structure import Shape
from annotation.models import Membership, Person, Role
from annotation.models.people import Invitation, InvitationState
from annotation.people import invitations, password_links
from caimap.api.access import ADMINS, ANYONE, SIGNED_IN
from caimap.api.accounts import Credentials, Me, Name, start_session
from caimap.api.endpoints import Input, Page, Paging, endpoint
from caimap.api.members import Group, Selection
from caimap.api.references import PersonRef, person_ref
from caimap.api.sheets import Format, sheet_response


class NewInvitation(Input):
    roles: list[Role] = Field(min_length=1)
    group: Group = ""
    days: int = Field(7, ge=1, le=90)
    max_uses: int = Field(1, ge=1, le=1000)


class InvitationRow(Shape):
    id: int
    roles: list[Role]
    group: str
    uses: int
    max_uses: int
    state: InvitationState
    created_at: datetime
    expires_at: datetime


class InvitationPage(Page[InvitationRow]):
    pass


class SecretLink(Shape):
    url: str = Field(description="Shown once. The token follows the `#`.")
    expires_at: datetime


class Offer(Shape):
    campaign: str
    roles: list[Role]
    group: str


class LinkToken(Input):
    token: str = Field(max_length=200)


class Newcomer(LinkToken, Credentials):
    name: Name = ""


class ChosenPassword(LinkToken):
    password: str = Field(max_length=1000)


class LinksWanted(Selection):
    format: Format = "xlsx"


@endpoint(ADMINS)
def list_invitations(member: Membership, query: Paging) -> InvitationPage:
    found, cursor = query.cut(Invitation.objects.filter(campaign=member.campaign))
    rows = [InvitationRow(**vars(one), state=one.state) for one in found]
    return InvitationPage(items=rows, next=cursor)


@endpoint(ADMINS)
def create_invitation(request: Request, member: Membership, body: NewInvitation) -> SecretLink:
    invitation, token = invitations.invite(
        member.campaign, body.roles, body.group, body.days, body.max_uses, acting=member.person
    )
    return SecretLink(url=_url(request, "join", token), expires_at=invitation.expires_at)


@endpoint(ADMINS)
def revoke_invitation(member: Membership, id: int) -> None:
    """Those who have joined stay."""
    invitations.revoke(member.campaign.invitations.get(pk=id), acting=member.person)


@endpoint(ANYONE)
def read_invitation(body: LinkToken) -> Offer:
    invitation = invitations.open_invitation(body.token)
    return Offer(campaign=invitation.campaign.name, roles=invitation.roles, group=invitation.group)


@endpoint(ANYONE)
def sign_up(request: Request, body: Newcomer) -> Me:
    """Create an account with an invitation, and start its browser session."""
    username = body.username.strip()
    person = invitations.join_as_newcomer(body.token, username, body.password, body.name)
    return start_session(request, person)


@endpoint(SIGNED_IN)
def accept_invitation(person: Person, body: LinkToken) -> None:
    invitations.join(body.token, person)


@endpoint(ADMINS)
def reset_password(request: Request, member: Membership, id: int) -> SecretLink:
    """Ends the person's password, sessions and API tokens. They choose a new one at the link."""
    subject = member.campaign.members.get(person=id)
    link, token = password_links.reset_password(subject, acting=member.person)
    return SecretLink(url=_url(request, "password", token), expires_at=link.expires_at)


@endpoint(ADMINS)
def download_password_links(
    request: Request, member: Membership, body: LinksWanted
) -> HttpResponse:
    """A spreadsheet with a link for each of these people who has no password."""
    groups = dict(member.campaign.members.values_list("person", "group"))
    links = password_links.first_links(member.campaign, body.people, acting=member.person)
    header = [_("Username"), _("Name"), _("Group"), _("Link to set the password"), _("Valid until")]
    rows = [
        (
            link.person.username,
            link.person.name,
            groups[link.person_id],
            _url(request, "password", token),
            link.expires_at,
        )
        for link, token in links
    ]
    return sheet_response(f"{member.campaign.name}-links", body.format, header, rows)


@endpoint(ANYONE)
def read_password_link(body: LinkToken) -> PersonRef:
    return person_ref(password_links.owner_of(body.token))


@endpoint(ANYONE)
def choose_password(request: Request, body: ChosenPassword) -> Me:
    """Use up a password link, and start a browser session."""
    return start_session(request, password_links.choose_password(body.token, body.password))


def _url(request: Request, page: str, token: str) -> str:
    """The admin may have come by an address that only they can reach."""
    site, *_others = [*settings.CSRF_TRUSTED_ORIGINS, request.build_absolute_uri("/")]
    return f"{site.rstrip('/')}/{page}#{token}"
