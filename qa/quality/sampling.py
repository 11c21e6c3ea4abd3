"""What one lot says about the bad descriptions that sampling lets through.

A lot whose sample fails is scored whole, so all of it is known, and with that the chance `p` that
its sample would have passed. For each such lot, `p / (1 - p)` like it are expected to have passed,
and to hold as many bad descriptions as it did.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple


class Member(NamedTuple):
    """A description in a closed lot."""

    role: str
    sampled: bool
    flagged: bool
    scored: bool
    accepted: bool
    rejected: bool
    ever_failed: bool
    """Even if that was overturned, it had the lot scored whole."""


class Sums(NamedTuple):
    """These add up over lots."""

    accepted: float = 0
    unscored: float = 0
    """Of the accepted."""
    rejected: float = 0
    unsampled: float = 0
    """Accepted from a lot with no sample, and so left out of all the others."""
    left: float = 0
    """The bad descriptions that are estimated to be among the unscored."""
    variance: float = 0
    """Of the difference between `left` and their true number."""
    leverage: float = 0
    """What one more failure would add to `left`, summed over the unscored."""


def sums_of(lot: Sequence[Member], role: str = "") -> Sums:
    own = [member for member in lot if role in ("", member.role)]
    accepted = sum(member.accepted for member in own)
    size, sample = len(lot), sum(member.sampled for member in lot)
    if not sample:
        return Sums(unsampled=accepted)
    unscored = sum(member.accepted and not member.scored for member in own)
    bad = sum(member.rejected for member in own)
    failed = [member for member in lot if member.ever_failed]
    left = variance = 0.0
    if any(member.flagged for member in failed):
        pass  # no sample would have let this lot through
    elif any(member.sampled for member in failed):
        p = comb(size - len(failed), sample) / comb(size, sample)
        left, variance = bad * p / (1 - p), bad**2 * p / (1 - p) ** 2
    else:
        left = -bad  # its sample let them through, and they have been found since
    leverage = unscored * (size - sample) / sample
    return Sums(accepted, unscored, bad, 0, left, variance, leverage)
