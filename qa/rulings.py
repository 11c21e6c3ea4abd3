"""An inspector's ruling on a pair of structure answers, and what it makes of each of them."""

from collections.abc import Sequence

from pydantic import Field

from annotation.answers.structure import StructureAnswer, settle
from annotation.models import Assignment
from annotation.policy import StructureRules
from annotation.refusals import parse
from qa.comparison import share_right
from qa.settlement.pay import Outcome

PASSES = {Outcome.RIGHT, Outcome.SKIP_RIGHT}


class Ruling(StructureAnswer):
    too_hard: bool = Field(False, description="Sets the song aside; the rest is ignored.")


def check(assignment: Assignment, data: object) -> Ruling:
    ruling = parse(Ruling, data)
    if ruling.too_hard:
        return Ruling(too_hard=True)
    settled = settle(ruling, assignment.song)
    return Ruling(sections=settled.sections, skip=settled.skip)


def outcome_for(
    answer: StructureAnswer, pair: Sequence[StructureAnswer], ruling: Ruling, rules: StructureRules
) -> Outcome:
    skips = sum(bool(one.skip) for one in pair)
    if ruling.too_hard:
        return Outcome.TOO_HARD
    if ruling.skip:
        if not answer.skip:
            return Outcome.PARTNER_SKIPPED if skips else Outcome.MISSED_SKIP
        valid = skips == 1 or set(answer.skip) & set(ruling.skip)
        return Outcome.SKIP_RIGHT if valid else Outcome.SKIP_BAD_REASON
    if answer.skip:
        return Outcome.SKIP_WRONG
    right = share_right(answer, ruling, rules.time_tolerance_ms) >= rules.right_share
    return Outcome.RIGHT if right else Outcome.WRONG


def passed(outcome: Outcome) -> bool | None:
    return None if outcome == Outcome.TOO_HARD else outcome in PASSES


def inspector_outcome(outcomes: Sequence[Outcome]) -> Outcome:
    """The inspector's row of the pay table follows from the annotators' outcomes."""
    found = set(outcomes)
    if Outcome.TOO_HARD in found:
        return Outcome.RULED_TOO_HARD
    if found & {Outcome.MISSED_SKIP, Outcome.PARTNER_SKIPPED}:
        return Outcome.RULED_SKIP
    if found <= {Outcome.SKIP_RIGHT, Outcome.SKIP_BAD_REASON}:
        return Outcome.RULED_REASONS
    if found == {Outcome.SKIP_WRONG}:
        return Outcome.RULED_SKIPS_WRONG
    return Outcome.CHOSE if Outcome.RIGHT in found else Outcome.CORRECTED
