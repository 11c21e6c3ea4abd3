"""The share of bad descriptions among the accepted, with its 95% confidence interval."""

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Campaign
from qa.models.quality import LotTotal
from qa.quality import lots
from qa.quality.sampling import Sums

TAIL = 0.025


class BadShare(Shape):
    share: float | None = Field(description="Null while nothing is accepted, as are its bounds.")
    low: float | None
    high: float | None
    bad: float = Field(description="The estimated number among the accepted.")
    accepted: int
    unscored: int = Field(description="Accepted with their lot, on the strength of its sample.")
    rejected: int
    unsampled: int = Field(description="Accepted from lots with no sample; counted nowhere else.")


def bad_share(campaign: Campaign, role: str = "") -> BadShare:
    """As of now, however much there is to count first. With no role, for both."""
    lots.FEED.drain()
    return as_counted(campaign, role)


def as_counted(campaign: Campaign, role: str = "") -> BadShare:
    total = LotTotal.objects.filter(campaign=campaign, role=role).first()
    return estimate(Sums(**total.sums) if total else Sums())


def estimate(sums: Sums) -> BadShare:
    """A gamma interval: failures are few, and a normal one would shrink to nothing with none.

    The upper bound allows for one failure more than was seen.
    """
    left, step = max(sums.left, 0), sums.leverage / max(sums.unscored, 1)
    low = _quantile(left, sums.variance, TAIL)
    high = _quantile(left + step, sums.variance + step * (step + 1), 1 - TAIL)

    def share(count: float) -> float | None:
        return min(count, sums.unscored) / sums.accepted if sums.accepted else None

    return BadShare(
        share=share(left),
        low=share(low),
        high=share(max(high, left)),
        bad=min(left, sums.unscored),
        accepted=round(sums.accepted),
        unscored=round(sums.unscored),
        rejected=round(sums.rejected),
        unsampled=round(sums.unsampled),
    )


def _quantile(mean: float, variance: float, below: float) -> float:
    if not (mean and variance):
        return mean
    from scipy.special import gammaincinv  # slow to load, and few processes need it

    return float(gammaincinv(mean**2 / variance, below)) * variance / mean
