"""One-time links at which a person chooses their password. The admin passes them on."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_person
from annotation.models import Campaign, Membership, Person
from annotation.models.people import PasswordLink
from annotation.people import accounts
from annotation.people.tokens import digest, new_token
from annotation.refusals import Conflict, Refused

LIFETIME = timedelta(days=7)


@transaction.atomic
def reset_password(member: Membership, *, acting: Person) -> tuple[PasswordLink, str]:
    """Ends the password, sessions, API tokens and earlier links at once."""
    if member.person_id == acting.pk:
        raise Conflict("own_account", _("Change your own password on your account page."))
    accounts.lock_out(accounts.lock_account(member.person_id))
    return _issue("password.reset", member.campaign, [member.person], acting)[0]


@transaction.atomic
def first_links(
    campaign: Campaign, people: Sequence[int], *, acting: Person
) -> list[tuple[PasswordLink, str]]:
    """For those of `people` who have no password. Links that they were sent before still work."""
    members = campaign.members.filter(person__in=people, active=True).select_related("person")
    waiting = [m.person for m in members.order_by("pk") if not m.person.has_usable_password()]
    if not waiting:
        raise Conflict("have_passwords", _("None of these people is waiting for a password."))
    return _issue("password.link", campaign, waiting, acting)


def _issue(
    action: str, campaign: Campaign, people: Sequence[Person], acting: Person
) -> list[tuple[PasswordLink, str]]:
    accounts.require_sole_charge(acting, *(person.pk for person in people))
    expiry, tokens = timezone.now() + LIFETIME, [new_token() for _person in people]
    links = PasswordLink.objects.bulk_create(
        PasswordLink(person=person, digest=digest(token), issued_by=acting, expires_at=expiry)
        for person, token in zip(people, tokens, strict=True)
    )
    for person in people:
        audit(action, campaign, acting, person=person.pk)
    return list(zip(links, tokens, strict=True))


def owner_of(token: str) -> Person:
    """A link lasts only while its issuer, who may have kept it, could issue it again."""
    live = PasswordLink.objects.filter(digest=digest(token), expires_at__gt=timezone.now())
    if link := live.select_related("person", "issued_by").first():
        in_charge = accounts.campaigns_run_by(link.issued_by)
        places = link.person.memberships.exclude(campaign__in=in_charge)
        if not (link.person.has_usable_password() or places.exists()):
            return link.person
    message = _("This link has been used or has expired. Sign in, or ask the admin for a new one.")
    raise Refused("link", message)


def choose_password(token: str, password: str) -> Person:
    person = owner_of(token)
    accounts.hash_password(person, password)
    with transaction.atomic():
        lock_person(person.pk)
        owner_of(token)  # it may have been used during the hashing
        accounts.store_password(person)
        for member in person.memberships.select_related("campaign"):
            audit("password.chosen", member.campaign, person, person=person.pk)
    return person


def drop_expired_links() -> None:
    PasswordLink.objects.filter(expires_at__lte=timezone.now()).delete()
