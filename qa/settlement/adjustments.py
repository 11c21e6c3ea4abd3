"""An admin's own additions to pay, and deductions from it."""

from django.db import transaction
from django.utils.translation import gettext as _

from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.models import Membership, Person
from annotation.refusals import Conflict, invalid
from qa.models import LedgerEntry
from qa.models.money import Adjustment
from qa.settlement.tallies import open_number


@transaction.atomic
def adjust(
    member: Membership, amount_minor: int, reason: str, key: str, *, acting: Person
) -> Adjustment:
    """Goes on the open period's statement. The same `key` again adds nothing."""
    if not amount_minor:
        raise invalid("amount_minor", _("The amount cannot be zero."))
    campaign = lock_campaign(member.campaign_id)
    if made := Adjustment.objects.filter(campaign=campaign, key=key).first():
        asked = member.person_id, amount_minor, reason
        if (made.entry.person_id, made.entry.amount_minor, made.reason) != asked:
            message = _("This adjustment was already made, with other details. See the statement.")
            raise Conflict("key_used", message)
        return made
    entry = LedgerEntry.objects.create(
        campaign=campaign,
        person_id=member.person_id,
        amount_minor=amount_minor,
        reason=LedgerEntry.Reason.MANUAL,
    )
    period = open_number(campaign)
    detail = {"period": period, "amount_minor": amount_minor, "reason": reason}
    audit("pay.adjusted", campaign, acting, person=member.person_id, **detail)
    return Adjustment.objects.create(
        entry=entry, campaign=campaign, period=period, reason=reason, key=key
    )
