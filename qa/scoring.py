"""Description QA: what follows a score, and the revision of one."""

from annotation.models import Answer
from annotation.models.work import NOBODY
from annotation.tasks.opening import cancel
from qa import cases, lots, spot_checks, standing
from qa.appeals import docket
from qa.models import Description
from qa.scores import Score, description_under, passes
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome


def score_submitted(scoring: Answer) -> None:
    judge(Finding(scoring, Outcome.SCORED))
    spot_checks.draw(scoring)
    _apply(scoring, inspector=scoring.person_id)


def check_submitted(final: Answer) -> None:
    """After a spot check or an appeal, whose score replaces the earlier ones."""
    assert final.task
    song, written = final.song, description_under(final.task)

    def passed(scoring: Answer) -> bool:
        return passes(Score.model_validate(scoring.data), written)

    reinstates = passed(final) and written.description.status == Description.Status.REJECTED
    if not (reinstates and docket.mended(written)):
        if reinstates:  # if it had gone back to its writer, there is nothing left to mend
            mending = song.tasks.filter(kind="description", role=written.role)
            cancel(mending.filter(holder=written.person_id or NOBODY))
        _apply(final, inspector=cases.judgements(song, final.track).earliest("pk").person_id)
    cases.take_last_word(final, lambda earlier: passed(earlier) == passed(final))
    docket.arrange(song, final)


def _apply(scoring: Answer, inspector: int | None) -> None:
    """Make this the description's score."""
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
        return
    if passed:
        lots.accept(description, scoring)
        lots.accept_if_sample_passed(description.lot)
    else:
        lots.reject(description, scoring)
        lots.score_whole(description.lot, passing_over=inspector or NOBODY)
    standing.review_on_commit(answer)
