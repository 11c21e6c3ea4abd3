"""Every number of the workflow, with its default. A campaign keeps one copy a version."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from math import ceil
from typing import Annotated, Self

from django.utils.translation import gettext as _
from pydantic import ConfigDict, Field, field_validator, model_validator

from annotation.lyrics.rhyme import DEFAULT_GROUPS, FINALS
from annotation.lyrics.structure import Shape
from annotation.questionnaire import Question, default_questions

Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=1, le=10_000)]
Hours = Annotated[float, Field(gt=0, le=8760)]
Minor = Annotated[int, Field(ge=0, le=10_000_000)]
TimesBase = Annotated[float, Field(ge=0, le=100)]


def portion(amount_minor: int, factor: float) -> int:
    """`factor` of an amount in whole minor units, halves rounded up."""
    return int((Decimal(str(factor)) * amount_minor).to_integral_value(ROUND_HALF_UP))


def share_of(count: int, share: float) -> int:
    """Rounded up."""
    return ceil(Fraction(str(share)) * count)


class Rules(Shape):
    model_config = ConfigDict(extra="forbid", frozen=True)


class TaskRules(Rules):
    max_held: Count = 3
    lease_hours: Hours = 2
    max_releases: Count = 5
    max_rejections: Count = 3
    daily_quota: int = Field(0, ge=0, le=10_000, description="0 for no limit.")


class StructureRules(Rules):
    time_tolerance_ms: int = Field(500, ge=0, le=60_000)
    right_share: Share = 0.9
    audit_share: Share = 0.05
    idle_audit_share: Share = Field(0.2, description="Of agreed skips and untouched suggestions.")
    rhyme_groups: list[list[str]] = DEFAULT_GROUPS

    @field_validator("rhyme_groups")
    @classmethod
    def _finals_are_known_and_grouped_once(cls, groups: list[list[str]]) -> list[list[str]]:
        finals = [final for group in groups for final in group]
        for final in finals:
            if final not in FINALS:
                raise ValueError(_("“%(final)s” is not a pinyin final.") % {"final": final})
            if finals.count(final) > 1:
                raise ValueError(_("“%(final)s” is listed twice.") % {"final": final})
        return groups


class DescriptionRules(Rules):
    write_after_seconds: int = Field(30, ge=0, le=3600)
    max_tags: int = Field(5, ge=1, le=50)
    max_tag_chars: int = Field(20, ge=1, le=100)
    max_chars: int = Field(300, ge=1, le=5000)


class LotRules(Rules):
    size: Count = 10
    idle_hours: Hours = 24
    max_hours: Hours = 72
    sample_share: Share = 0.2
    pass_score: int = Field(60, ge=0, le=100)


class StandingRules(Rules):
    spot_check_share: Share = 0.05
    window: Count = 50
    min_judged: Count = 10
    warn_below: Share = 0.8
    suspend_below: Share = 0.7
    unread_limit: Count = 4


class TrainingRules(Rules):
    songs: int = Field(20, ge=1, le=200)
    pass_share: Share = 0.6
    sample_share: float = Field(0.1, gt=0, le=1, description="Of practice descriptions.")
    calibration_size: int = Field(10, ge=1, le=100)
    calibration_gap: int = Field(10, ge=0, le=100)


class GoldRules(Rules):
    share: float = Field(0.1, ge=0, le=0.1)
    planted_share: Share = 0.5


class FlagRules(Rules):
    fast_below: Share = 0.25
    alike_from: Share = 0.9


class AppealRules(Rules):
    days: int = Field(14, ge=0, le=3650)
    max_open: Count = 5


class PayRules(Rules):
    """A name that ends in `_b` is a multiple of `base_minor`; `_minor` is in fen or cents."""

    currency: str = Field("CNY", pattern=r"^[A-Z]{3}$")
    base_minor: Minor = 280
    right_b: TimesBase = 1
    wrong_b: TimesBase = 0.1
    too_hard_b: TimesBase = 0.4
    skip_minor: Minor = 10
    choice_b: TimesBase = 0.5
    correction_b: TimesBase = 1.3
    too_hard_ruling_b: TimesBase = 0.8
    wrong_skips_b: TimesBase = 1.2
    skip_ruling_minor: Minor = 20
    reasons_ruling_minor: Minor = 10
    audit_b: TimesBase = 0.5
    amateur_minor: Minor = 340
    professional_minor: Minor = 450
    scoring_minor: Minor = 100
    appeal_minor: Minor = 100
    budget_minor: int = Field(0, ge=0, le=10**13, description="0 for none.")
    bonus_min_judged: Count = 20
    bonus_from: Share = 0.95
    bonus_share: Share = 0.1
    penalty_below: Share = 0.8
    penalty_share: Share = 0.1


class Policy(Rules):
    tasks: TaskRules = TaskRules()
    structure: StructureRules = StructureRules()
    description: DescriptionRules = DescriptionRules()
    lots: LotRules = LotRules()
    standing: StandingRules = StandingRules()
    training: TrainingRules = TrainingRules()
    gold: GoldRules = GoldRules()
    flags: FlagRules = FlagRules()
    appeals: AppealRules = AppealRules()
    pay: PayRules = PayRules()
    questions: list[Question] = Field(default_factory=default_questions, max_length=60)

    def questions_for(self, role: str, *, instrumental: bool) -> list[Question]:
        return [
            question
            for question in self.questions
            if question.demand(role) and not (instrumental and question.needs_vocals)
        ]

    @model_validator(mode="after")
    def _questionnaire_can_be_answered(self) -> Self:
        ids = [question.id for question in self.questions]
        limits = self.description
        for question in self.questions:
            if ids.count(question.id) > 1:
                raise ValueError(_("Two questions have the ID “%(id)s”.") % {"id": question.id})
            for demand in filter(None, (question.amateur, question.professional)):
                if demand.min_tags > limits.max_tags or demand.min_chars > limits.max_chars:
                    message = _("Question “%(id)s” demands more than the limits allow.")
                    raise ValueError(message % {"id": question.id})
        if not all(self.questions_for(r, instrumental=True) for r in ("amateur", "professional")):
            raise ValueError(_("Each role needs a question that an instrumental can answer."))
        return self
