"""What lies behind one person's statement, closed or still open."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from django.db.models import Count, Exists, F, QuerySet, Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Membership
from qa.models import Statement, Verdict
from qa.models.money import Adjustment
from qa.settlement import periods
from qa.settlement.pay import Outcome
from qa.settlement.tallies import earlier_verdicts, settled_by

Why = Literal["bonus", "penalty", "too_few", "nothing_earned", "between"]


class WorkTotal(Shape):
    kind: str
    outcome: Outcome
    correction: bool = Field(description="These verdicts replaced others, and pay the difference.")
    count: int
    amount_minor: int


class PayLine(Shape):
    id: int
    judged_at: datetime
    submission: int
    song_id: str
    song_title: str
    kind: str
    outcome: Outcome
    correction: bool = Field(description="It replaced a verdict, and pays the difference.")
    amount_minor: int


@dataclass(frozen=True)
class Itemised:
    statement: Statement
    """Unsaved while its period is open."""
    verdicts: QuerySet[Verdict]
    """One for each line, whether it pays anything or not."""
    adjustments: QuerySet[Adjustment]

    def totals(self) -> list[WorkTotal]:
        groups = self.verdicts.values(
            "outcome", kind=F("answer__kind"), correction=Exists(earlier_verdicts())
        ).annotate(count=Count("pk"), sum=Sum("entry__amount_minor", default=0))
        found = (WorkTotal(**row, amount_minor=row["sum"]) for row in groups)
        return sorted(found, key=lambda row: (row.correction, row.kind, -row.count, row.outcome))

    def lines(self, only: list[int] | None = None) -> list[PayLine]:
        """Oldest first."""
        verdicts = self.verdicts if only is None else self.verdicts.filter(pk__in=only)
        rows = verdicts.order_by("pk").values(
            "id",
            "outcome",
            judged_at=F("created_at"),
            submission=F("answer"),
            song_id=F("answer__song__key"),
            song_title=F("answer__song__title"),
            kind=F("answer__kind"),
            correction=Exists(earlier_verdicts()),
            posted=F("entry__amount_minor"),
        )
        return [PayLine(**row, amount_minor=row["posted"] or 0) for row in rows]


def itemise(member: Membership, number: int) -> Itemised:
    campaign = member.campaign
    closed = campaign.periods.filter(number=number)
    if not closed.exists() and (open_now := periods.preview(campaign)).period.number == number:
        statement = open_now.statement_of(member.person_id)
    else:
        statement = closed.get().statements.get(person=member.person_id)
    before = campaign.periods.filter(number=number - 1).first()
    lines = settled_by(statement.period) - settled_by(before)
    verdicts = Verdict.objects.filter(lines.holds(), campaign=campaign, person=member.person_id)
    made = Adjustment.objects.filter(campaign=campaign, period=number, entry__person=member.person)
    return Itemised(statement, verdicts, made.select_related("entry").order_by("pk"))


def why(statement: Statement) -> Why:
    """Why it has a bonus, a penalty, or neither."""
    if statement.adjustment_minor:
        return "bonus" if statement.adjustment_minor > 0 else "penalty"
    if statement.judged < statement.period.rules.pay.bonus_min_judged:
        return "too_few"
    return "between" if statement.earned_minor > 0 else "nothing_earned"
