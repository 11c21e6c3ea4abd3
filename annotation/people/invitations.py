"""Links that let people join a campaign by themselves."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign, lock_person
from annotation.models import Campaign, Person, Role
from annotation.models.people import Invitation
from annotation.people.accounts import draft_person, save_new
from annotation.people.members import set_membership
from annotation.people.tokens import digest, new_token
from annotation.refusals import Conflict, Refused, invalid


@transaction.atomic
def invite(
    campaign: Campaign, roles: Collection[str], group: str, days: int, uses: int, *, acting: Person
) -> tuple[Invitation, str]:
    """The invitation and its token, which cannot be had again."""
    if Role.ADMIN in roles and uses > 1:
        raise invalid("max_uses", _("A link that makes an admin is for one person."))
    token = new_token()
    invitation = campaign.invitations.create(
        digest=digest(token),
        roles=[role for role in Role.values if role in roles],
        group=group,
        max_uses=uses,
        expires_at=timezone.now() + timedelta(days=days),
        created_by=acting,
    )
    audit("invitation.created", campaign, acting, invitation=invitation.pk, roles=invitation.roles)
    return invitation, token


@transaction.atomic
def revoke(invitation: Invitation, *, acting: Person) -> None:
    campaign = lock_campaign(invitation.campaign_id)
    if campaign.invitations.filter(pk=invitation.pk, revoked=False).update(revoked=True):
        audit("invitation.revoked", campaign, acting, invitation=invitation.pk)


def open_invitation(token: str) -> Invitation:
    invitation = Invitation.objects.filter(digest=digest(token)).select_related("campaign").first()
    if invitation and invitation.state == "open":
        return invitation
    causes = {
        "unknown": _("This link is not valid. Check that you have the whole of it."),
        "revoked": _("This invitation has been withdrawn. Ask the admin for a new one."),
        "used": _("This invitation has been used up. Ask the admin for a new one."),
        "expired": _("This invitation has expired. Ask the admin for a new one."),
    }
    raise Refused("link", causes[invitation.state if invitation else "unknown"])


def join_as_newcomer(token: str, username: str, password: str, name: str) -> Person:
    open_invitation(token)  # a stranger must not set off the hashing
    draft = draft_person(username, password, name)
    with transaction.atomic():
        person = save_new(draft)
        join(token, person)
    return person


@transaction.atomic
def join(token: str, person: Person) -> None:
    """A member is refused, so that no link undoes what the admin has decided about them."""
    lock_person(person.pk)
    campaign = lock_campaign(open_invitation(token).campaign_id)
    invitation = open_invitation(token)  # someone may have taken the last place meanwhile
    if campaign.members.filter(person=person).exists():
        raise Conflict("member", _("You are in this campaign already."))
    campaign.invitations.filter(pk=invitation.pk).update(uses=F("uses") + 1)
    set_membership(campaign, person, invitation.roles, invitation.group, acting=person)
    audit("invitation.used", campaign, person, invitation=invitation.pk, person=person.pk)
