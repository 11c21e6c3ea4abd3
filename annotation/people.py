"""Accounts, their roles in a campaign, and their credentials."""

import hashlib
import re
import secrets
from collections.abc import Sequence

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign, lock_person
from annotation.models import ApiToken, Campaign, Membership, Person, Role
from annotation.refusals import Forbidden, invalid
from annotation.tasks.leases import held_by, lapse, may_work_on


def new_password() -> str:
    return "-".join(secrets.token_hex(2) for _part in range(4))


def find_person(username: str) -> Person | None:
    return Person.objects.filter(username=Person.normalize_username(username)).first()


def create_person(username: str, password: str, name: str = "") -> Person:
    username = Person.normalize_username(username)
    if not re.fullmatch(r"[\w.@+-]{1,64}", username):
        raise invalid("username", _("Use up to 64 letters, digits and . @ + - _, with no spaces."))
    person = Person(username=username, name=name)
    _assign_password(person, password)
    defaults = {"name": name, "password": person.password}
    person, created = Person.objects.get_or_create(username=username, defaults=defaults)
    if not created:
        raise invalid("username", _("This username is taken."))
    return person


def set_password(person: Person, password: str) -> None:
    _assign_password(person, password)
    person.save(update_fields=["password"])


@transaction.atomic
def reset_password(member: Membership, *, acting: Person) -> str:
    """Only for an admin of every campaign of that person, or it would be a way into the others."""
    own = {m.campaign_id for m in acting.memberships.all() if Role.ADMIN in m.roles}
    if member.person.memberships.exclude(campaign__in=own).exists():
        raise Forbidden("other_campaign", _("This person also belongs to another campaign."))
    password = new_password()
    set_password(member.person, password)
    member.person.tokens.all().delete()
    audit("password.reset", member.campaign, acting, person=member.person_id)
    return password


def _assign_password(person: Person, password: str) -> None:
    try:
        validate_password(password, person)
    except ValidationError as error:
        raise invalid("password", " ".join(error.messages)) from None
    person.set_password(password)


def set_membership(
    campaign: Campaign,
    person: Person,
    roles: Sequence[str],
    group: str | None = None,
    *,
    acting: Person | None,
) -> Membership:
    """Give a person exactly these roles. Tasks held under a role that they lose are freed."""
    with transaction.atomic():
        lock_person(person.pk)
        campaign = lock_campaign(campaign.pk)
        member, _created = Membership.objects.get_or_create(campaign=campaign, person=person)
        if Role.ADMIN in member.roles and Role.ADMIN not in roles:
            others = campaign.members.exclude(pk=member.pk)
            if not any(Role.ADMIN in other.roles for other in others):
                raise invalid("roles", _("A campaign needs at least one admin."))
        new = [role for role in campaign.trains if role in roles and role not in member.roles]
        member.trainee = sorted({*member.trainee, *new})
        member.roles = [role for role in Role.values if role in roles]
        member.group = member.group if group is None else group.strip()
        member.save(update_fields=["roles", "group", "trainee"])
        audit("member.set", campaign, acting, person=person.pk, roles=member.roles)
    held = held_by(person.pk).filter(task__campaign=campaign).select_related("task")
    lapse(held.filter(pk__in=[part.pk for part in held if not may_work_on(member, part)]))
    return member


def issue_token(person: Person) -> str:
    token = secrets.token_hex(24)
    ApiToken.objects.create(person=person, digest=_digest(token))
    return token


def token_holder(token: str) -> Person | None:
    return Person.objects.filter(tokens__digest=_digest(token)).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
