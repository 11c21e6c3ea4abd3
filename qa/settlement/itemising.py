"""What lies behind one person's statement, closed or still open."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from django.db.models import Count, Exists, F, OuterRef, QuerySet, Subquery, Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Answer, Membership
from qa.models import LedgerEntry, Statement, Verdict
from qa.models.money import Adjustment
from qa.settlement import periods
from qa.settlement.pay import Outcome
from qa.settlement.tallies import earlier_verdicts, settled_by

Why = Literal["bonus", "penalty", "too_few", "nothing_earned", "between", "comes_to_zero"]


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
        # Subqueries and not joins, for which PostgreSQL would read whole tables.
        kind = Subquery(Answer.objects.filter(pk=OuterRef("answer")).values("kind"))
        difference = LedgerEntry.objects.filter(verdict=OuterRef("pk")).values("amount_minor")
        own = {"campaign": self.statement.period.campaign_id, "person": self.statement.person_id}
        rejudged = Verdict.objects.filter(current=False, **own).values_list("answer", flat=True)
        later = self.verdicts.filter(Exists(earlier_verdicts()), answer__in=list(rejudged))
        corrections = list(later.values_list("pk", flat=True))
        found = []
        for correction, verdicts, amount in (
            (False, self.verdicts.exclude(pk__in=corrections), F("amount_minor")),
            (True, Verdict.objects.filter(pk__in=corrections), Subquery(difference)),
        ):
            groups = verdicts.values("outcome", work=kind)
            found += [
                WorkTotal(**row, kind=row["work"], correction=correction, amount_minor=row["sum"])
                for row in groups.annotate(count=Count("pk"), sum=Sum(amount, default=0))
            ]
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
    pay = statement.period.rules.pay
    if statement.judged < pay.bonus_min_judged:
        return "too_few"
    if statement.earned_minor <= 0:
        return "nothing_earned"
    between = pay.penalty_below <= statement.passed / statement.judged < pay.bonus_from
    return "between" if between else "comes_to_zero"
