"""Description QA: what follows a score, and the admin's check of one."""

from annotation.models import Answer
from annotation.models.work import NOBODY
from qa import lots, spot_checks, standing
from qa.models import Description
from qa.scores import Score, description_under, passes
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome


def score_submitted(scoring: Answer) -> None:
    judge(Finding(scoring, Outcome.SCORED))
    spot_checks.draw(scoring)
    _apply(scoring, inspector=scoring.person_id)


def check_submitted(check: Answer) -> None:
    scoring = spot_checks.subject_of(check)
    if _apply(check, inspector=scoring.person_id):
        judge(Finding(scoring, Outcome.OVERTURNED), basis=check)


def _apply(scoring: Answer, inspector: int | None) -> bool:
    """Make this the description's score. True if that changes whether it is accepted."""
    assert scoring.task
    answer = description_under(scoring.task)
    description = Description.objects.select_related("answer", "lot").get(answer=answer)
    assert description.lot
    score = Score.model_validate(scoring.data)
    description.score = score.total
    description.save(update_fields=["score"])
    passed = passes(score, answer)
    status = Description.Status.ACCEPTED if passed else Description.Status.REJECTED
    if description.status == status:
        return False
    if passed:
        lots.accept(description, scoring)
        lots.accept_if_sample_passed(description.lot)
    else:
        lots.reject(description, scoring)
        lots.score_whole(description.lot, passing_over=inspector or NOBODY)
    standing.review_on_commit(answer)
    return True
