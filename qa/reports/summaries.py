"""Summing up answers as they stand now."""

from collections.abc import Collection

from django.utils import timezone

from annotation.models import Answer, Role, policy_of
from annotation.models.work import GOLD
from qa import cases
from qa.models import Verdict
from qa.models.tallies import Summary
from qa.scores import Score

_COPIED = ("campaign_id", "person_id", "song_id", "kind", "role")
_VERDICT = ("answer", "outcome", "passed", "amount_minor")


def summarise(answer_ids: Collection[int]) -> list[Summary]:
    answers = Answer.objects.filter(pk__in=answer_ids)
    standing = Verdict.objects.filter(answer__in=answer_ids, current=True)
    verdicts = {pk: rest for pk, *rest in standing.values_list(*_VERDICT)}
    rows = list(answers.values(*_COPIED, "pk", "created_at", "track", "paid", "signals"))
    scores = _scores([row["pk"] for row in rows if row["kind"] == "scoring"])
    checked = _checked({row["song_id"] for row in rows if row["role"] == Role.INSPECTOR})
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
                checked=pk in checked,
                points=points,
                failing=failing,
            )
        )
    return summaries


def rechecked_by(answer_ids: Collection[int]) -> set[int]:
    """Takes in the inspectors' answers that these judge again."""
    rechecks = Answer.objects.filter(pk__in=answer_ids, kind__in=cases.CHECKS + cases.HEARINGS)
    return _checked(set(rechecks.values_list("song", flat=True)))


def _checked(song_ids: Collection[int]) -> set[int]:
    """The inspectors' answers on these songs that are no longer the last word of their case."""
    judgements = Answer.objects.filter(song__in=song_ids)
    judgements = judgements.exclude(kind__in=("structure", "description")).order_by("-pk")
    heard_again, checked = set(), set()
    for pk, song, kind, role, track, about in judgements.values_list(
        "pk", "song", "kind", "role", "track", "task__subject__track"
    ):
        case = song, cases.home(track)
        if about == GOLD:  # its hearing only borrows the track
            continue
        if role == Role.INSPECTOR and case in heard_again:
            checked.add(pk)
        if kind in cases.CHECKS + cases.HEARINGS:
            heard_again.add(case)
    return checked


def _scores(scoring_ids: Collection[int]) -> dict[int, tuple[int, bool]]:
    scorings = Answer.objects.filter(pk__in=scoring_ids)
    found = {}
    for pk, data, policy in scorings.values_list("pk", "data", "task__subject__policy"):
        total = Score.model_validate(data).total
        found[pk] = total, total < policy_of(policy).lots.pass_score
    return found
