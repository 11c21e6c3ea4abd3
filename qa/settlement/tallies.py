"""What each person has earned in the open period, and what of theirs waits for a verdict.

A reading is the stored totals plus the rows that have committed since, so it is exact and costs
submissions nothing. The scheduler keeps those rows few.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any, TypeVar

from django.db.models import Count, Exists, F, Model, OuterRef, Q, QuerySet, Sum
from django.utils import timezone

from annotation.models import Answer, Campaign, policy_of
from qa.models import Period, Verdict
from qa.models.money import RunningTotals
from qa.settlement.cuts import Cut
from qa.settlement.pay import Outcome, fee

M = TypeVar("M", bound=Model)
Tallies = defaultdict[int, Counter[str]]  # by person
STORE_AFTER_ROWS = 200


@dataclass(frozen=True)
class Reading:
    last: Period | None
    """The period before the open one."""
    taken_at: datetime
    cut: Cut
    earned: Tallies
    """`lines`, `earned_minor`, `judged` and `passed`."""
    pending: Tallies
    """`pending_count` and `pending_minor`."""


def last_period(campaign: Campaign) -> Period | None:
    return campaign.periods.order_by("number").last()


def number_after(last: Period | None) -> int:
    return last.number + 1 if last else 1


def open_number(campaign: Campaign) -> int:
    return number_after(last_period(campaign))


def settled_by(period: Period | None) -> Cut:
    """The verdicts of this period and of all before it."""
    return Cut.of(period.cut if period else ())


def read(campaign: Campaign) -> Reading:
    stored = RunningTotals.objects.filter(pk=campaign.pk).first() or RunningTotals(campaign.pk)
    last, taken_at = last_period(campaign), timezone.now()
    seen, seen_answers = Cut.of(stored.verdicts), Cut.of(stored.answers)
    # In this order, no verdict is counted before its answer.
    cut = seen.brought_up_to_date(Verdict.objects.all())
    answers = seen_answers.brought_up_to_date(Answer.objects.all())
    new, new_answers = cut - seen, answers - seen_answers

    same_period = stored.period == number_after(last)
    earned = _loaded(stored.earned if same_period else {})
    _add_verdicts(earned, campaign, new if same_period else cut - settled_by(last), last)
    pending = _loaded(stored.pending)
    _add_pending(pending, within(Answer.objects.filter(paid=True), campaign, new_answers), "", 1)
    first = within(Verdict.objects.all(), campaign, new).filter(~Exists(earlier_verdicts()))
    _add_pending(pending, first, "answer__", -1)

    if not same_period or new.size + new_answers.size >= STORE_AFTER_ROWS:
        # Any reading is right for its own cuts, so it does not matter whose is stored last.
        state = {
            "verdicts": cut.runs,
            "answers": answers.runs,
            "earned": earned,
            "pending": pending,
        }
        RunningTotals.objects.bulk_create(
            [RunningTotals(campaign=campaign, period=number_after(last), **state)],
            update_conflicts=True,
            unique_fields=["campaign"],
            update_fields=["period", *state],
        )
    return Reading(last, taken_at, cut, earned, pending)


def keep_up() -> None:
    for campaign in Campaign.objects.all():
        read(campaign)


def recount(campaign: Campaign, last: Period | None, cut: Cut) -> Tallies:
    """A reading's `earned` again, from the verdicts and the ledger alone."""
    earned = _loaded({})
    _add_verdicts(earned, campaign, cut - settled_by(last), last)
    return earned


def earlier_verdicts() -> QuerySet[Verdict]:
    """A subquery: those on the same answer, which the outer verdict corrects."""
    return Verdict.objects.filter(answer=OuterRef("answer"), pk__lt=OuterRef("pk"))


def within(rows: QuerySet[M], campaign: Campaign, cut: Cut, field: str = "pk") -> QuerySet[M]:
    # The sum keeps SQLite from reading the campaign's whole index in place of the few IDs.
    owned: QuerySet[Any] = rows.alias(owner=F("campaign_id") + 0)
    return owned.filter(cut.holds(field), owner=campaign.pk)


def _loaded(stored: dict[str, dict[str, int]]) -> Tallies:
    return defaultdict(Counter, {int(person): Counter(row) for person, row in stored.items()})


def _add_verdicts(tallies: Tallies, campaign: Campaign, new: Cut, last: Period | None) -> None:
    verdicts = within(Verdict.objects.all(), campaign, new)
    sums = verdicts.values_list("person").annotate(
        Count("pk"),
        Sum("entry__amount_minor", default=0),
        judged=Count("passed"),
        passes=Count("pk", filter=Q(passed=True)),
    )
    for person, lines, earned, judged, passed in sums:
        tallies[person].update(lines=lines, earned_minor=earned, judged=judged, passed=passed)

    # A verdict that is corrected within its own period leaves the pass rate.
    # Paired here, since with stale statistics PostgreSQL scans the table for each one's forerunner.
    corrected = verdicts.filter(Exists(earlier_verdicts())).values("answer")
    history = Verdict.objects.filter(answer__in=corrected).order_by("answer", "pk")
    settled = settled_by(last)
    for old, later in pairwise(history.only("answer", "person", "passed")):
        replaced = old.answer_id == later.answer_id and later.pk in new and old.pk not in settled
        if replaced and old.passed is not None:
            tallies[old.person_id].subtract({"judged": 1, "passed": old.passed})


def _add_pending(tallies: Tallies, rows: QuerySet[Any], path: str, sign: int) -> None:
    work = rows.values_list("person", f"{path}kind", f"{path}role", f"{path}policy")
    for person, kind, role, policy, count in work.annotate(Count("pk")):
        if person:
            best = Outcome.RIGHT if kind == "structure" else Outcome.ACCEPTED
            most = count * fee(best, role, policy_of(policy).pay)
            tallies[person].update(pending_count=sign * count, pending_minor=sign * most)
