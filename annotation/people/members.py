"""A person's place in a campaign: roles, group, quota, and whether they still work there."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.models import Assignment, Campaign, Membership, Person, Role
from annotation.people.accounts import campaigns_run_by, find_person, lock_account, lock_accounts
from annotation.refusals import invalid
from annotation.tasks.leases import lapse, may_work_on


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
        lock_account(person.pk)
        campaign = lock_campaign(campaign.pk)
        member, _created = Membership.objects.get_or_create(campaign=campaign, person=person)
        member.campaign = campaign
        member.group = member.group if group is None else group.strip()
        _save_roles(member, roles, acting)
    _free_tasks(campaign, [member])
    return member


def _save_roles(member: Membership, roles: Collection[str], acting: Person | None) -> None:
    if member.is_admin and Role.ADMIN not in roles:
        _step_down(member, "roles")
    give_roles(member, roles)
    member.save(update_fields=["roles", "group", "trainee"])
    audit("member.set", member.campaign, acting, person=member.person_id, roles=member.roles)


def give_roles(member: Membership, roles: Collection[str]) -> None:
    """A new role that has a practice set starts with it. Nothing is saved."""
    new = [role for role in member.campaign.trains if role in roles and role not in member.roles]
    member.trainee = sorted({*member.trainee, *new})
    member.roles = [role for role in Role.values if role in roles]


def addable_account(campaign: Campaign, username: str, *, acting: Person) -> Person:
    """An account that an admin may bring in without asking its owner."""
    person = find_person(username)
    if person is None:
        raise invalid("username", _("There is no account with this username."))
    theirs = set(person.memberships.values_list("campaign", flat=True))
    if campaign.pk in theirs:
        raise invalid("username", _("This person is in the campaign already."))
    own = campaigns_run_by(acting)
    if not person.has_usable_password() and theirs - own:  # their password link would end
        raise invalid("username", _("This person has yet to choose their password."))
    if person.has_payee and not theirs & own:
        message = _("Adding them would show you their payee details. Send them an invitation link.")
        raise invalid("username", message)
    return person


def change_roles(
    campaign: Campaign,
    people: Collection[int],
    add: set[Role],
    remove: set[Role],
    *,
    acting: Person,
) -> None:
    with transaction.atomic():
        members = _lock_members(campaign, people)
        for member in members:
            if (roles := {*member.roles, *add} - remove) != set(member.roles):
                _save_roles(member, roles, acting)
    _free_tasks(campaign, members)


def set_active(
    campaign: Campaign, people: Collection[int], active: bool, *, acting: Person
) -> None:
    with transaction.atomic():
        members = _lock_members(campaign, people)
        for member in members:
            if member.active != active:
                if member.is_admin:
                    _step_down(member, "active")
                member.active = active
                member.save(update_fields=["active"])
                action = "member.reactivated" if active else "member.deactivated"
                audit(action, campaign, acting, person=member.person_id)
    _free_tasks(campaign, members)


def _lock_members(campaign: Campaign, people: Collection[int]) -> list[Membership]:
    lock_accounts(people)
    return list(lock_campaign(campaign.pk).members.filter(person__in=people))


def _step_down(admin: Membership, path: str) -> None:
    """Their invitations end too, or one would be their way back."""
    if not any(other.is_admin for other in admin.campaign.members.exclude(pk=admin.pk)):
        raise invalid(path, _("A campaign needs at least one admin."))
    admin.campaign.invitations.filter(created_by=admin.person_id).update(revoked=True)


def _free_tasks(campaign: Campaign, members: Sequence[Membership]) -> None:
    of = {member.person_id: member for member in members}
    held = Assignment.objects.filter(
        person__in=of, state=Assignment.State.HELD, task__campaign=campaign
    ).select_related("task")
    if lost := [part.pk for part in held if not may_work_on(of[part.person_id], part)]:
        lapse(Assignment.objects.filter(pk__in=lost))


@transaction.atomic
def assign(
    campaign: Campaign, people: Collection[int], *, acting: Person, **settings: str | int | None
) -> None:
    """Give people a `group` or a `daily_quota`, or both."""
    members = lock_campaign(campaign.pk).members.filter(person__in=people).exclude(**settings)
    changed = list(members.values_list("person", flat=True))
    campaign.members.filter(person__in=changed).update(**settings)
    for person_id in changed:
        audit("member.assigned", campaign, acting, person=person_id, **settings)


@transaction.atomic
def rename_group(campaign: Campaign, old: str, new: str, *, acting: Person) -> None:
    """Another group's name merges the two, and no name dissolves the group."""
    campaign = lock_campaign(campaign.pk)
    members = campaign.members.filter(group=old).update(group=new)
    if not members + campaign.invitations.filter(group=old).update(group=new):
        raise invalid("old", _("There is no such group."))
    audit("group.renamed", campaign, acting, old=old, new=new)
