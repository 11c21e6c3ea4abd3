"""Adding up the tallies."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet, Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Campaign, Membership
from qa.models.tallies import Tally
from qa.reports.tallying import catch_up


class Figures(Shape):
    """Counts of people's submissions, and sums over them."""

    submitted: int = 0
    pending: int = Field(0, description="Paid work that waits for its verdict.")
    settled: int = Field(0, description="Those that have a verdict.")
    judged: int = Field(0, description="Those that count towards the pass rate.")
    passed: int = 0
    checked: int = Field(0, description="Rulings and scores that were spot-checked or appealed.")
    overturned: int = 0
    amount_minor: int = Field(0, description="Without bonuses, penalties and adjustments.")
    timed: int = Field(0, description="Those whose time on task was recorded.")
    active_ms: int = 0
    scorings: int = 0
    failing: int = Field(0, description="Scorings that were under the pass mark.")
    points: int = Field(0, description="The sum of the scorings' totals.")


NAMES = tuple(Figures.model_fields)


def tallies(campaign: Campaign) -> QuerySet[Tally]:
    """Up to this moment."""
    catch_up()
    return Tally.objects.filter(campaign=campaign)


def figures_by(rows: QuerySet[Tally], *keys: str) -> dict[tuple[Any, ...], Figures]:
    """A key with no work gives zeros."""
    found: dict[tuple[Any, ...], Figures] = defaultdict(Figures)
    for row in rows.values_list(*keys).annotate(*(Sum(name) for name in NAMES)):
        found[row[: len(keys)]] = Figures(**dict(zip(NAMES, row[len(keys) :], strict=True)))
    return found


def total(parts: Iterable[Figures]) -> Figures:
    columns = zip(*(vars(part).values() for part in parts), strict=True)
    return Figures(**dict(zip(NAMES, map(sum, columns), strict=False)))


def group_of(member: Membership) -> str:
    """A person without a group is counted under their first role."""
    return member.group or next(iter(member.roles), "")
