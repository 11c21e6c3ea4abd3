"""Summing up answers as they stand now."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone

from annotation.models import Answer, Task, policy_of
from annotation.models.work import GOLD
from qa.models import Verdict
from qa.models.tallies import Summary
from qa.scores import Score
from qa.settlement.pay import Outcome

# The kinds of task that judge an inspector's work again.
RECHECKS = ("ruling_check", "score_check", "ruling_appeal", "score_appeal")


def summarise(answer_ids: Collection[int]) -> list[Summary]:
    answers = Answer.objects.filter(pk__in=answer_ids)
    standing = Verdict.objects.filter(answer__in=answer_ids, current=True)
    verdicts = {pk: rest for pk, *rest in standing.values_list(*_VERDICT)}
    rows = list(answers.values(*_COPIED, "pk", "created_at", "track", "paid", "signals"))
    scores = _scores([row["pk"] for row in rows if row["kind"] == "scoring"])
    checked = _checked({row["song_id"] for row in rows if row["role"] == "inspector"})
    zone = timezone.get_default_timezone()
    summaries = []
    for row in rows:
        pk = row["pk"]
        outcome, passed, amount_minor = verdicts.get(pk, ("", None, 0))
        points, failing = scores.get(pk, (None, None))
        summaries.append(
            Summary(
                **{name: row[name] for name in _COPIED},
                answer_id=pk,
                day=row["created_at"].astimezone(zone).date(),
                gold=row["track"] == GOLD,
                active_ms=row["signals"].get("active_ms", 0),
                pending=row["paid"] and not outcome,
                outcome=outcome,
                passed=passed,
                amount_minor=amount_minor,
                checked=outcome == Outcome.OVERTURNED or pk in checked,
                points=points,
                failing=failing,
            )
        )
    return summaries


def rechecked_by(answer_ids: Collection[int]) -> set[int]:
    """The inspectors' answers that these judge again."""
    return _subjects(Task.objects.filter(answer__in=answer_ids))


_COPIED = ("campaign_id", "person_id", "song_id", "kind", "role")
_VERDICT = ("answer", "outcome", "passed", "amount_minor")


def _checked(song_ids: Collection[int]) -> set[int]:
    return _subjects(Task.objects.filter(song__in=song_ids, state=Task.State.DONE))


def _subjects(tasks: QuerySet[Task]) -> set[int]:
    rechecks = tasks.filter(kind__in=RECHECKS, subject__role="inspector")
    return set(rechecks.values_list("subject", flat=True))


def _scores(scoring_ids: Collection[int]) -> dict[int, tuple[int, bool]]:
    scorings = Answer.objects.filter(pk__in=scoring_ids)
    found = {}
    for pk, data, policy in scorings.values_list("pk", "data", "task__subject__policy"):
        total = Score.model_validate(data).total
        found[pk] = total, total < policy_of(policy).lots.pass_score
    return found
