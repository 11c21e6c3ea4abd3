"""Signing in, and one's own account."""

from datetime import datetime
from typing import Annotated

from django.contrib import auth
from django.db import DatabaseError
from django.utils.translation import gettext as _
from pydantic import Field, StringConstraints
from rest_framework.request import Request

from annotation import people
from annotation.lyrics.structure import Shape
from annotation.models import Answer, Campaign, Membership, Person, Role
from annotation.people.accounts import set_payee
from annotation.refusals import Refused, Unavailable, invalid
from annotation.tasks import quotas
from annotation.tasks.eligibility import queues
from caimap.api.access import ANYONE, MEMBERS, SIGNED_IN
from caimap.api.endpoints import Input, endpoint
from caimap.api.references import PersonRef, person_ref

Line = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\x00-\x1f]*$")]
Name = Annotated[Line, Field(max_length=100)]


class Health(Shape):
    ready: bool


class Place(Shape):
    campaign: str
    roles: list[Role] = Field(description="None while they are deactivated.")
    kinds: list[str] = Field(description="The kinds of task that these roles take.")
    active: bool
    suspended: bool
    has_paid_work: bool = Field(description="Handed in under any role, present or past.")
    currency: str
    policy_id: int


class Me(PersonRef):
    memberships: list[Place]
    has_payee: bool


class Credentials(Input):
    username: str = Field(max_length=200)
    password: str = Field(max_length=1000)


class Confirmed(Input):
    current: str = Field(max_length=1000, description="The present password.")


class PasswordChange(Confirmed):
    password: str = Field(max_length=1000)


class Payee(Shape):
    name: str
    account: str
    bank: str


class PayeeChange(Confirmed):
    name: Name
    account: Annotated[Line, Field(max_length=64)]
    bank: Name = ""


class Quota(Shape):
    limit: int
    submitted: int = Field(description="Paid tasks, since midnight.")
    held: int
    renews_at: datetime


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
    return start_session(request, person)


def start_session(request: Request, person: Person) -> Me:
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
    _confirm(person, body)
    people.set_password(person, body.password)
    if request.session.session_key:
        auth.update_session_auth_hash(request._request, person)


@endpoint(SIGNED_IN)
def my_payee(person: Person) -> Payee:
    return payee_of(person)


@endpoint(SIGNED_IN)
def change_payee(person: Person, body: PayeeChange) -> None:
    """Where the caller's pay goes, in all their campaigns. Blank fields remove the details."""
    _confirm(person, body)
    set_payee(person, body.name, body.account, body.bank)


@endpoint(MEMBERS)
def my_quota(member: Membership) -> Quota | None:
    """204 if the caller has no daily quota."""
    limit = quotas.quota_of(member)
    if not limit or not set(member.roles) - {Role.ADMIN, Role.RESEARCHER}:
        return None
    submitted, held = quotas.taken_today(member)
    return Quota(limit=limit, submitted=submitted, held=held, renews_at=quotas.midnight(days=1))


def payee_of(person: Person) -> Payee:
    return Payee(name=person.payee_name, account=person.payee_account, bank=person.payee_bank)


def _confirm(person: Person, body: Confirmed) -> None:
    if not person.check_password(body.current):
        raise invalid("current", _("This is not your current password."))


def _me(person: Person) -> Me:
    paid_work = Answer.objects.filter(person=person, paid=True)
    places = [
        Place(
            campaign=member.campaign.name,
            roles=member.roles_in_force,
            active=member.active,
            kinds=list({queue.kind: queue for queue in queues(member)}),
            suspended=member.suspended,
            has_paid_work=paid_work.filter(campaign=member.campaign_id).exists(),
            currency=member.campaign.rules.pay.currency,
            policy_id=member.campaign.policy_id,
        )
        for member in person.memberships.select_related("campaign").order_by("-active", "pk")
    ]
    return Me(**dict(person_ref(person)), memberships=places, has_payee=person.has_payee)
