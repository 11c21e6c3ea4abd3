"""What each outcome pays."""

from enum import StrEnum

from annotation.policy import PayRules, portion


class Outcome(StrEnum):
    # A structure answer
    AGREED = "agreed"
    RIGHT = "right"
    WRONG = "wrong"
    TOO_HARD = "too_hard"
    MISSED_SKIP = "missed_skip"  # annotated, as the partner did, a song that is to be skipped
    PARTNER_SKIPPED = "partner_skipped"  # annotated a song that the partner rightly skipped
    SKIP_AGREED = "skip_agreed"
    SKIP_RIGHT = "skip_right"
    SKIP_BAD_REASON = "skip_bad_reason"
    SKIP_WRONG = "skip_wrong"
    UNJUDGED = "unjudged"  # the admin reopened or excluded the song first
    # A description
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    # An inspector's work
    CHOSE = "chose"
    CORRECTED = "corrected"
    RULED_TOO_HARD = "ruled_too_hard"
    RULED_SKIP = "ruled_skip"
    RULED_REASONS = "ruled_reasons"
    RULED_SKIPS_WRONG = "ruled_skips_wrong"
    AUDITED = "audited"
    SCORED = "scored"
    HEARD_APPEAL = "heard_appeal"
    OVERTURNED = "overturned"


def fee(outcome: Outcome, role: str, pay: PayRules) -> int:
    times_base = {
        Outcome.AGREED: pay.right_b,
        Outcome.RIGHT: pay.right_b,
        Outcome.UNJUDGED: pay.right_b,
        Outcome.WRONG: pay.wrong_b,
        Outcome.MISSED_SKIP: pay.wrong_b,
        Outcome.TOO_HARD: pay.too_hard_b,
        Outcome.CHOSE: pay.choice_b,
        Outcome.CORRECTED: pay.correction_b,
        Outcome.RULED_TOO_HARD: pay.too_hard_ruling_b,
        Outcome.RULED_SKIPS_WRONG: pay.wrong_skips_b,
        Outcome.AUDITED: pay.audit_b,
    }
    if outcome in times_base:
        return portion(pay.base_minor, times_base[outcome])
    return {
        Outcome.PARTNER_SKIPPED: pay.skip_minor,
        Outcome.SKIP_AGREED: pay.skip_minor,
        Outcome.SKIP_RIGHT: pay.skip_minor,
        Outcome.SKIP_BAD_REASON: 0,
        Outcome.SKIP_WRONG: 0,
        Outcome.ACCEPTED: pay.amateur_minor if role == "amateur" else pay.professional_minor,
        Outcome.REJECTED: 0,
        Outcome.RULED_SKIP: pay.skip_ruling_minor,
        Outcome.RULED_REASONS: pay.reasons_ruling_minor,
        Outcome.SCORED: pay.scoring_minor,
        Outcome.HEARD_APPEAL: pay.appeal_minor,
        Outcome.OVERTURNED: 0,
    }[outcome]


def adjustment(earned_minor: int, judged: int, passed: int, pay: PayRules) -> int:
    """The bonus (positive) or penalty (negative) on what a person earned in a period."""
    if judged < pay.bonus_min_judged or earned_minor <= 0:
        return 0
    if passed / judged >= pay.bonus_from:
        return portion(earned_minor, pay.bonus_share)
    if passed / judged < pay.penalty_below:
        return -portion(earned_minor, pay.penalty_share)
    return 0
