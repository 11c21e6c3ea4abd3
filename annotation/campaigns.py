"""Creating campaigns and changing their policy."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from annotation import lexicon
from annotation.audit import audit
from annotation.locks import lock_campaign
from annotation.models import Assignment, Campaign, Person, PolicyVersion
from annotation.policy import Policy
from annotation.refusals import Conflict, Refused, invalid, parse


def find_campaign(name: str) -> Campaign:
    if campaign := Campaign.objects.filter(name=name).first():
        return campaign
    raise Refused("not_found", _("There is no campaign called “%(name)s”.") % {"name": name})


@transaction.atomic
def open_campaign(name: str) -> Campaign:
    """The campaign of this name, created with the default policy if it is new."""
    if not (name.isprintable() and 0 < len(name.strip(" .")) == len(name) <= 64) or (
        set(name) & set("/\\%?#")
    ):
        raise invalid(
            "campaign",
            _("A campaign's name has 1 to 64 characters, without slashes, “?”, “#” or percent "
              "signs, and neither starts nor ends with a space or a dot."),
        )  # fmt: skip
    campaign, created = Campaign.objects.get_or_create(name=name)
    if created:
        _add_version(campaign, Policy(), acting=None)
        lexicon.add_starter_set(campaign)
    return campaign


@transaction.atomic
def set_policy(
    campaign: Campaign, changes: dict[str, Any], *, acting: Person | None, base: int | None = None
) -> Campaign:
    """Apply `changes` as a new version; what they leave out stays as it is.

    `base` is the version that the editor started from, so that no one's change is overwritten.
    """
    campaign = lock_campaign(campaign.pk)
    if base not in (None, campaign.policy_id):
        raise Conflict("stale", _("Someone else has changed the policy. Reload it and try again."))
    merged = campaign.rules.model_dump()
    for name, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(name), dict)
        merged[name] = merged[name] | value if both_tables else value
    policy = parse(Policy, merged)
    if (
        policy.pay.currency != campaign.rules.pay.currency
        and Assignment.objects.filter(song__campaign=campaign).exists()
    ):
        raise invalid("pay.currency", _("The currency cannot change once work has been claimed."))
    if policy != campaign.rules:
        _add_version(campaign, policy, acting=acting)
    return campaign


def _add_version(campaign: Campaign, policy: Policy, *, acting: Person | None) -> None:
    number = campaign.versions.count() + 1
    campaign.version = PolicyVersion.objects.create(
        campaign=campaign, number=number, data=policy.model_dump(mode="json")
    )
    campaign.save(update_fields=["version"])
    audit("policy.set", campaign, acting, number=number)
