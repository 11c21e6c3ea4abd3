"""When someone leaves: deactivation, and then, if they ask for it, erasure."""

from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.models import Campaign, Membership, Person
from annotation.people import accounts, members
from annotation.refusals import Conflict
from qa.lots import close_lots
from qa.models import Lot, Statement
from qa.models.appeals import Appeal
from qa.settlement.earnings import totals


def set_active(
    campaign: Campaign, people: Collection[int], active: bool, *, acting: Person
) -> None:
    """Deactivation also sends the open lot for scoring, so that its pay does not wait."""
    members.set_active(campaign, people, active, acting=acting)
    if not active:
        close_lots(Lot.objects.filter(campaign=campaign, person__in=people))


@transaction.atomic
def erase(person: Person, *, even_if_owed: bool, acting: Person) -> None:
    """Leave a pseudonym on their work and pay.

    Each of their campaigns must have let them go, so no last admin or held task is left behind.
    Payee details go too, so only a campaign's own admin may pass over money that it owes.
    """
    person = accounts.lock_account(person.pk)
    places = list(person.memberships.select_related("campaign").order_by("pk"))
    own = accounts.campaigns_run_by(acting)
    for member in places:
        ours = member.campaign_id in own
        unpaid = not (ours and even_if_owed) and _is_owed(member)
        if not ours and (member.active or unpaid):
            message = _("Another campaign must first deactivate this person and pay what it owes.")
            raise Conflict("other_campaign", message)
        if member.active:
            message = _("Deactivate them in %(campaign)s first.")
            raise Conflict("active", message % {"campaign": member.campaign.name})
        if unpaid:
            message = _("%(campaign)s still owes them pay, or has work of theirs to judge.")
            raise Conflict("owed", message % {"campaign": member.campaign.name})
    accounts.leave_pseudonym(person)
    Appeal.objects.filter(person=person).update(reason="")
    for member in places:
        audit("person.erased", member.campaign, acting, person=person.pk)


def _is_owed(member: Membership) -> bool:
    person, campaign = member.person_id, member.campaign_id
    earnings = totals(person, [campaign])
    statements = Statement.objects.filter(person=person, period__campaign=campaign)
    return (
        earnings.pending_count > 0
        or earnings.unsettled_minor > 0
        or statements.filter(paid_at=None, payout_minor__gt=0).exists()
        or Appeal.objects.filter(person=person, campaign=campaign, state=Appeal.State.OPEN).exists()
    )
