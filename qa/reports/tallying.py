"""Folds new answers and verdicts into the summaries and tallies.

The scheduler does nearly all of it. Whatever reads them catches up first, so the figures are exact
with no scheduler too. No step of the workflow waits for this or does any work for it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from operator import attrgetter
from typing import Any

from annotation.models import Answer
from qa.models import Verdict
from qa.models.quality import FeedPlace
from qa.models.tallies import Summary, Tally
from qa.quality.feeds import Feed
from qa.reports.summaries import rechecked_by, summarise
from qa.settlement.pay import Outcome

BATCH = 1000  # SQLite's one writer is held this long
_FACTS = [field.attname for field in Summary._meta.fields if not field.primary_key]
_facts, _key = attrgetter(*_FACTS), attrgetter(*Tally.KEY)


def catch_up() -> None:
    for feed in _FEEDS:
        feed.drain()


def tally_new_work() -> None:
    for feed in _FEEDS:
        feed.sweep()


def _touched_by_answers(ids: list[int]) -> set[int]:
    return {*ids, *rechecked_by(ids)}


def _touched_by_verdicts(ids: list[int]) -> set[int]:
    return set(Verdict.objects.filter(pk__in=ids).values_list("answer", flat=True))


def _refresh(answer_ids: Collection[int]) -> None:
    """The tallies move by the difference, so doing an answer twice changes nothing."""
    # Both feeds write these rows, so they take turns at a lock of their own.
    FeedPlace.objects.select_for_update().get_or_create(name="tallies")
    earlier = {one.pk: one for one in Summary.objects.filter(pk__in=answer_ids)}
    moves: dict[tuple[Any, ...], Counter[str]] = defaultdict(Counter)
    changed = []
    for summary in summarise(answer_ids):
        before = earlier.get(summary.pk)
        if before and _facts(before) == _facts(summary):
            continue
        changed.append(summary)
        if summary.person_id:
            moves[_key(summary)].update(_counts(summary))
            if before:
                moves[_key(before)].subtract(_counts(before))
    Summary.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["answer"], update_fields=_FACTS
    )
    _move(moves)


_FEEDS = (
    Feed("tallied answers", Answer, BATCH, _touched_by_answers, _refresh),
    Feed("tallied verdicts", Verdict, BATCH, _touched_by_verdicts, _refresh),
)


def _counts(summary: Summary) -> dict[str, int]:
    return {
        "submitted": 1,
        "pending": summary.pending,
        "settled": bool(summary.outcome),
        "judged": summary.passed is not None,
        "passed": bool(summary.passed),
        "checked": summary.checked,
        "overturned": summary.outcome == Outcome.OVERTURNED,
        "amount_minor": summary.amount_minor,
        "timed": summary.active_ms > 0,
        "active_ms": summary.active_ms,
        "scorings": summary.points is not None,
        "failing": bool(summary.failing),
        "points": summary.points or 0,
    }


def _move(moves: dict[tuple[Any, ...], Counter[str]]) -> None:
    keys = {key: dict(zip(Tally.KEY, key, strict=True)) for key in moves}
    near = {f"{name}__in": {key[name] for key in keys.values()} for name in Tally.KEY}
    totals = {_key(tally): tally for tally in Tally.objects.filter(**near)}
    moved = [totals.get(key) or Tally(**keys[key]) for key in moves]
    for tally, counts in zip(moved, moves.values(), strict=True):
        tally.pk = None
        for name, count in counts.items():
            setattr(tally, name, getattr(tally, name) + count)
    if moved:
        sums = list(next(iter(moves.values())))
        Tally.objects.bulk_create(
            moved, update_conflicts=True, unique_fields=Tally.KEY, update_fields=sums
        )
