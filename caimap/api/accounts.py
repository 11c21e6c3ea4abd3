"""Signing in, and one's own account."""

from django.contrib import auth
from django.db import DatabaseError
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework.request import Request

from annotation import people
from annotation.lyrics.structure import Shape
from annotation.models import Answer, Campaign, Person, Role
from annotation.refusals import Refused, Unavailable, invalid
from annotation.tasks.eligibility import pools
from caimap.api.access import ANYONE, SIGNED_IN
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import PersonRef, person_ref


class Health(Shape):
    ready: bool


class Place(Shape):
    campaign: str
    roles: list[Role]
    kinds: list[str] = Field(description="The kinds of task that these roles take.")
    suspended: bool
    has_paid_work: bool = Field(description="Handed in under any role, present or past.")
    currency: str
    policy_id: int


class Me(PersonRef):
    memberships: list[Place]


class Credentials(Input):
    username: str = Field(max_length=200)
    password: str = Field(max_length=1000)


class PasswordChange(Input):
    current: str = Field(max_length=1000)
    password: str = Field(max_length=1000)


@endpoint(ANYONE)
def health() -> Health:
    """200 when the database answers, 503 if not."""
    try:
        Campaign.objects.exists()
    except DatabaseError:
        raise Unavailable("database", _("The database is not available.")) from None
    return Health(ready=True)


@endpoint(ANYONE)
def sign_in(request: Request, body: Credentials) -> Me:
    """Start a browser session. Later changes need the `csrftoken` cookie in `X-CSRFToken`."""
    username = Person.normalize_username(body.username.strip())
    person = auth.authenticate(username=username, password=body.password)
    if not isinstance(person, Person):
        raise Refused("credentials", _("The username or the password is wrong."))
    auth.login(request._request, person)
    return _me(person)


@endpoint(ANYONE)
def sign_out(request: Request) -> None:
    auth.logout(request._request)


@endpoint(SIGNED_IN)
def me(person: Person) -> Me:
    return _me(person)


@endpoint(SIGNED_IN)
def change_password(request: Request, person: Person, body: PasswordChange) -> None:
    """Signs out every other browser."""
    if not person.check_password(body.current):
        raise invalid("current", _("This is not your current password."))
    people.set_password(person, body.password)
    if request.session.session_key:
        auth.update_session_auth_hash(request._request, person)


def _me(person: Person) -> Me:
    paid_work = Answer.objects.filter(person=person, paid=True)
    places = [
        Place(
            campaign=member.campaign.name,
            roles=member.roles,
            kinds=list(dict(pools(member))),
            suspended=member.suspended,
            has_paid_work=paid_work.filter(campaign=member.campaign_id).exists(),
            currency=member.campaign.rules.pay.currency,
            policy_id=member.campaign.policy_id,
        )
        for member in person.memberships.select_related("campaign").order_by("pk")
    ]
    return Me(**dict(person_ref(person)), memberships=places)
