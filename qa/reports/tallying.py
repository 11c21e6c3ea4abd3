"""Folds new answers and verdicts into the summaries and tallies.

The scheduler does nearly all of it. Whatever reads them catches up first, so the figures are exact
with no scheduler too. No step of the workflow waits for this or does any work for it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from operator import attrgetter
from typing import Any

from django.db import transaction

from annotation.models import Answer
from qa.models import Verdict
from qa.models.tallies import Bookmark, Summary, Tally
from qa.reports.reading import Reading
from qa.reports.summaries import rechecked_by, summarise
from qa.settlement.pay import Outcome

BATCH = 1000  # SQLite's one writer is held this long
_FACTS = [field.attname for field in Summary._meta.fields if not field.primary_key]
_facts, _key = attrgetter(*_FACTS), attrgetter(*Tally.KEY)


def catch_up() -> None:
    while _behind() and _fold_batch():
        pass


def _behind() -> bool:
    """Takes no lock, so that a request with nothing to fold writes nothing."""
    mark = Bookmark.objects.first() or Bookmark()
    return (
        Reading(**mark.answers).unread(Answer.objects.all()).values("pk").first() is not None
        or Reading(**mark.verdicts).unread(Verdict.objects.all()).values("pk").first() is not None
    )


@transaction.atomic
def _fold_batch() -> bool:
    """True if there may be more."""
    mark, _created = Bookmark.objects.select_for_update().get_or_create(pk=1)
    answers, verdicts = Reading(**mark.answers), Reading(**mark.verdicts)
    new = list(answers.unread(Answer.objects.all()).values_list("pk", flat=True)[:BATCH])
    judged = dict(verdicts.unread(Verdict.objects.all()).values_list("pk", "answer")[:BATCH])
    _refresh({*new, *judged.values(), *rechecked_by(new)})
    mark.answers = answers.after(new).model_dump(mode="json")
    mark.verdicts = verdicts.after(list(judged)).model_dump(mode="json")
    mark.save()
    return BATCH in (len(new), len(judged))


def _refresh(answer_ids: Collection[int]) -> None:
    """The tallies move by the difference, so doing an answer twice changes nothing."""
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
