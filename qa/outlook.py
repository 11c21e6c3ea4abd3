"""Where a person's standing is heading, in numbers that they can act on."""

from fractions import Fraction
from math import ceil

from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Membership
from annotation.policy import StandingRules
from qa.settlement import periods
from qa.standing import Standing, standing_of, wilson_upper


class PeriodSoFar(Shape):
    judged: int
    passed: int
    earned_minor: int
    adjustment_minor: int = Field(description="The bonus or penalty, if the period closed now.")


class Outlook(Standing):
    fails_to_warning: int | None = Field(description="The fewest more that could bring one.")
    fails_to_suspension: int | None
    period: PeriodSoFar
    passes_to_bonus: int | None = Field(description="In a row, to bring the period's rate there.")
    passes_to_no_penalty: int | None


def outlook_of(member: Membership) -> Outlook:
    standing, rules = standing_of(member), member.campaign.rules.standing
    draft = periods.preview(member.campaign).statement_of(member.person_id)
    period, pay = PeriodSoFar.model_validate(draft, from_attributes=True), member.campaign.rules.pay
    return Outlook(
        **dict(standing),
        fails_to_warning=fails_until(rules.warn_below, standing, rules),
        fails_to_suspension=fails_until(rules.suspend_below, standing, rules),
        period=period,
        passes_to_bonus=passes_until(pay.bonus_from, period) if pay.bonus_share else None,
        passes_to_no_penalty=passes_until(pay.penalty_below, period),
    )


def fails_until(rate: float, standing: Standing, rules: StandingRules) -> int | None:
    """At worst, each failure pushes a pass out of a full window. None if it cannot happen."""
    for fails in range(rules.window + 1):
        judged = min(standing.judged + fails, rules.window)
        passed = max(standing.passed - (standing.judged + fails - judged), 0)
        if judged >= rules.min_judged and wilson_upper(passed, judged) < rate:
            return fails
    return None


def passes_until(rate: float, period: PeriodSoFar) -> int | None:
    """None if no number is enough."""
    wanted = Fraction(str(rate))
    if (short := wanted * period.judged - period.passed) <= 0:
        return 0
    return ceil(short / (1 - wanted)) if wanted < 1 else None
