"""The tasks that hear appeals: what the judge is shown, must answer, and thereby decides."""

from typing import Any

from django.utils.translation import gettext as _
from pydantic import Field

from annotation.models import Answer, Assignment, Task
from annotation.models.work import GOLD
from annotation.refusals import invalid, parse
from qa import arbitration, briefs, cases, rulings, scores, scoring, spot_checks, standing
from qa.appeals import docket
from qa.appeals.pleas import Plea
from qa.gold.judging import follow, overrule, reference_of
from qa.rulings import Ruling
from qa.scores import Score, description_under
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome


class AppealRuling(Ruling):
    reason: str = Field("", max_length=2000, description="Required; those who appealed see it.")


def ruling_brief(part: Assignment) -> dict[str, Any]:
    appealed = part.task.subject
    assert appealed
    if appealed.track == GOLD:
        final = reference_of(appealed)
        pair = [appealed, final] if appealed.pk % 2 else [final, appealed]
    else:
        final = cases.judgements(part.song, part.track).latest("pk")
        pair = arbitration.pair_of(part.song, cases.home(part.track))
    sides = {pair[0].pk: "left", pair[1].pk: "right"}
    return briefs.ruling_on(part.song, pair, final) | {"plea": _plea(part.task, sides)}


def score_brief(part: Assignment) -> dict[str, Any]:
    final = cases.judgements(part.song, part.track).latest("pk")
    checked = Score.model_validate(final.data)
    return briefs.scoring(part) | {
        "answer": Score(points=checked.points),
        "checked_score": checked,
        "plea": _plea(part.task, {description_under(part.task).pk: "writer"}),
    }


def _plea(task: Task, authors: dict[int, str]) -> Plea:
    grounds = [
        {
            "by": authors.get(appeal.answer_id, "inspector"),
            "reason": appeal.reason,
            "overturned": None if appeal.answer_id in authors else appeal.answer.data,
        }
        for appeal in task.appeals.select_related("answer").order_by("pk")
    ]
    return Plea.model_validate({"grounds": grounds})


def check_ruling(part: Assignment, data: object) -> AppealRuling:
    reason = parse(AppealRuling, data).reason
    return AppealRuling(**dict(rulings.check(part, data)), reason=_explained(reason))


def check_score(part: Assignment, data: object) -> Score:
    _explained(parse(Score, data).reason)
    return scores.check(part, data)


def _explained(reason: str) -> str:
    if not reason.strip():
        raise invalid("reason", _("Give your reason; whoever appealed will read it."))
    return reason.strip()


def ruling_submitted(ruling: Answer) -> None:
    appealed = spot_checks.subject_of(ruling)
    judge(Finding(ruling, Outcome.HEARD_APPEAL))
    if appealed.track == GOLD:
        overrule(appealed, ruling)
        standing.review_on_commit(appealed)
        docket.arrange(ruling.song, ruling)
    else:
        arbitration.check_submitted(ruling)
        spot_checks.draw_if_unchecked(ruling)
        follow(ruling)


def score_submitted(score: Answer) -> None:
    judge(Finding(score, Outcome.HEARD_APPEAL))
    scoring.check_submitted(score)
    spot_checks.draw_if_unchecked(score)
