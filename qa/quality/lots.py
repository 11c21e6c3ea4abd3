"""Keeping each lot's part in the estimate of bad descriptions up to date with its verdicts."""

from collections import Counter, defaultdict

from django.db.models import Exists, OuterRef

from qa.models import Description, Verdict
from qa.models.quality import LotShare, LotTotal
from qa.quality.feeds import Feed
from qa.quality.sampling import Member, sums_of
from qa.settlement.pay import Outcome

DIGITS = 6  # so that what is added to a total and later taken from it leaves nothing


def _study(verdict_ids: list[int]) -> list[LotShare]:
    judged = Description.objects.filter(answer__verdicts__in=verdict_ids, lot__isnull=False)
    fails = Verdict.objects.filter(answer=OuterRef("pk"), outcome=Outcome.REJECTED)
    found = Description.objects.filter(lot__in=set(judged.values_list("lot", flat=True)))
    rows = found.annotate(failed=Exists(fails)).values_list(
        "lot__campaign", "lot", "role", "sampled", "flagged", "score", "status", "failed"
    )
    lots = defaultdict(list)
    for campaign_id, lot_id, role, sampled, flagged, score, status, failed in rows:
        accepted = status == Description.Status.ACCEPTED
        rejected = status == Description.Status.REJECTED
        lots[campaign_id, lot_id].append(
            Member(role, sampled, flagged, score is not None, accepted, rejected, failed)
        )
    shares = []
    for (campaign_id, lot_id), members in lots.items():
        for role in {"", *(member.role for member in members)}:
            sums = sums_of(members, role)
            shares.append(
                LotShare(
                    campaign_id=campaign_id,
                    lot_id=lot_id,
                    role=role,
                    rejected=int(sums.rejected),
                    unscored=int(sums.unscored),
                    sums={name: round(value, DIGITS) for name, value in sums._asdict().items()},
                )
            )
    return shares


def _record(shares: list[LotShare]) -> None:
    changes: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    earlier = LotShare.objects.filter(lot__in={share.lot_id for share in shares})
    for share in earlier:
        changes[share.campaign_id, share.role].subtract(share.sums)
    for share in shares:
        changes[share.campaign_id, share.role].update(share.sums)
    earlier.delete()
    LotShare.objects.bulk_create(shares)
    for (campaign_id, role), change in changes.items():
        total, _created = LotTotal.objects.get_or_create(campaign_id=campaign_id, role=role)
        change.update(total.sums)
        total.sums = {name: round(value, DIGITS) for name, value in change.items()}
        total.save(update_fields=["sums"])


FEED = Feed("lots", Verdict, 200, _study, _record)


def count_lots() -> None:
    FEED.sweep()
