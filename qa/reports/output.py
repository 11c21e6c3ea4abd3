"""What each person has handed in and earned."""

from collections import defaultdict

from django.db.models import Sum
from pydantic import Field

from annotation.lyrics.structure import Shape
from annotation.models import Campaign
from qa.models import LedgerEntry
from qa.reports.figures import figures_by, tallies


class Output(Shape):
    submitted: dict[str, int] = Field({}, description="By kind of task.")
    judged: int = 0
    passed: int = 0
    overturned: int = Field(0, description="Rulings and scores that a check or appeal overturned.")
    earned_minor: int = 0
    extra_minor: int = Field(0, description="Of that: bonuses, penalties and adjustments.")

    def add(self, other: "Output") -> None:
        for kind, count in other.submitted.items():
            self.submitted[kind] = self.submitted.get(kind, 0) + count
        self.judged += other.judged
        self.passed += other.passed
        self.overturned += other.overturned
        self.earned_minor += other.earned_minor
        self.extra_minor += other.extra_minor


def output_by_person(campaign: Campaign) -> dict[int, Output]:
    outputs: dict[int, Output] = defaultdict(Output)
    for (person, kind), work in figures_by(tallies(campaign), "person", "kind").items():
        earned = {"submitted": {kind: work.submitted}, "earned_minor": work.amount_minor}
        counts = work.model_dump(include={"judged", "passed", "overturned"})
        outputs[person].add(Output(**earned, **counts))
    for person, extra in extras_by_person(campaign).items():
        outputs[person].add(Output(earned_minor=extra, extra_minor=extra))
    return outputs


def extras_by_person(campaign: Campaign) -> dict[int, int]:
    """The sums of the ledger entries that are not pay for a piece of work."""
    # These are few. Asked for one campaign's, SQLite would read all of that campaign's entries.
    extras = LedgerEntry.objects.filter(verdict=None).values_list("person", "campaign")
    sums = extras.annotate(Sum("amount_minor"))
    return {person: extra for person, of, extra in sums if of == campaign.pk}
