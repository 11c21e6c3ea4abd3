"""A person's account, which is the same in all their campaigns."""

import re
import secrets
import unicodedata
from collections.abc import Collection

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.models import Assignment, Feedback, Membership, Person
from annotation.refusals import Conflict, Faults, Forbidden, invalid

PAYEE_FIELDS = ("payee_name", "payee_account", "payee_bank")


def new_password() -> str:
    return "-".join(secrets.token_hex(2) for _part in range(4))


def find_person(username: str) -> Person | None:
    username = Person.normalize_username(username)
    return Person.objects.filter(username=username, erased_at=None).first()


def checked_username(username: str) -> str:
    username = Person.normalize_username(username)
    if not re.fullmatch(r"[\w.@+-]{1,64}", username):
        raise invalid("username", _("Use up to 64 letters, digits and . @ + - _, with no spaces."))
    return username


def create_person(username: str, password: str, name: str = "") -> Person:
    return save_new(draft_person(username, password, name))


def draft_person(username: str, password: str, name: str) -> Person:
    """Unsaved, so that the slow hashing can come before a transaction."""
    person = Person(username=checked_username(username), name=name)
    hash_password(person, password)
    return person


def save_new(draft: Person) -> Person:
    defaults = {"name": draft.name, "password": draft.password}
    person, created = Person.objects.get_or_create(username=draft.username, defaults=defaults)
    if not created:
        raise invalid("username", _("This username is taken."))
    return person


def hash_password(person: Person, password: str) -> None:
    try:
        validate_password(password, person)
    except ValidationError as error:
        raise invalid("password", " ".join(error.messages)) from None
    person.set_password(password)


def set_password(person: Person, password: str) -> None:
    hash_password(person, password)
    store_password(person)


@transaction.atomic
def store_password(person: Person) -> None:
    """Ends every session and link that the old password had."""
    lock_account(person.pk)
    person.save(update_fields=["password"])
    person.password_links.all().delete()


def lock_out(person: Person) -> None:
    person.set_unusable_password()
    store_password(person)
    person.tokens.all().delete()


def lock_account(person_id: int) -> Person:
    return lock_accounts([person_id])[0]


def lock_accounts(ids: Collection[int]) -> list[Person]:
    """Lock people, in order, for a change that an erased account must not have."""
    people = list(Person.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk"))
    if any(person.erased_at for person in people):
        raise Conflict("erased", _("This account has been erased."))
    return people


def campaigns_run_by(person: Person) -> set[int]:
    return {member.campaign_id for member in person.memberships.all() if member.is_admin}


def require_sole_charge(acting: Person, *people: int) -> None:
    """Whoever controls an account could get into all its campaigns, so they must run them all."""
    places = Membership.objects.filter(person__in=people).select_related("person")
    if other := places.exclude(campaign__in=campaigns_run_by(acting)).first():
        message = _("%(username)s also belongs to a campaign that you are not an admin of.")
        raise Forbidden("other_campaign", message % {"username": other.person.username})


@transaction.atomic
def rename(member: Membership, name: str, *, acting: Person) -> None:
    person = lock_account(member.person_id)
    if person.name != name:
        require_sole_charge(acting, person.pk)
        person.name = name
        person.save(update_fields=["name"])
        audit("person.renamed", member.campaign, acting, person=person.pk)


def set_payee(person: Person, name: str, account: str, bank: str) -> None:
    """Blank all three to remove them. The audit log gets which fields changed, and no value."""
    account = unicodedata.normalize("NFKC", account)
    if re.fullmatch(r"[\d\s]+", account):  # a card number, typed in groups
        account = "".join(account.split())
    faults = Faults()
    for path, value in (("name", name), ("account", account)):
        if not value and (name or account or bank):
            faults.add(path, _("This is required."))
    if len(account) > 64:
        faults.add("account", _("Write at most %(max_length)s characters.") % {"max_length": 64})
    faults.refuse_if_any()
    given = dict(zip(PAYEE_FIELDS, (name, account, bank), strict=True))
    with transaction.atomic():
        stored = lock_account(person.pk)
        if changed := [field for field, value in given.items() if getattr(stored, field) != value]:
            Person.objects.filter(pk=person.pk).update(**given)
            for member in person.memberships.select_related("campaign"):
                audit("payee.changed", member.campaign, person, person=person.pk, fields=changed)


def leave_pseudonym(person: Person) -> None:
    """Remove all that says who a locked person is. No username can hold a `#`."""
    lock_out(person)
    Person.objects.filter(pk=person.pk).update(
        username=f"erased#{person.pk}",
        name="",
        last_login=None,
        erased_at=timezone.now(),
        **dict.fromkeys(PAYEE_FIELDS, ""),
    )
    Feedback.objects.filter(person=person).delete()
    Assignment.objects.filter(person=person, draft__isnull=False).update(draft=None)
