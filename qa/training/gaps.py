"""What a calibration round shows: where inspectors are far apart, and who is harsh or lenient."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from qa.models.training import CalibrationItem, CalibrationMark, CalibrationRound


@dataclass
class Findings:
    round: CalibrationRound
    writers: dict[int, int | None] = field(default_factory=dict)
    """By item."""
    totals: dict[int, dict[int, int]] = field(default_factory=dict)
    """By inspector, then by item."""

    def due(self, person_id: int) -> int:
        """Someone who became an inspector during the round skips what they wrote."""
        return sum(writer != person_id for writer in self.writers.values())

    def done(self, person_id: int) -> int:
        return len(self.totals.get(person_id, ()))

    @cached_property
    def finished(self) -> list[int]:
        return [person for person in self.totals if self.done(person) == self.due(person)]

    @cached_property
    def compared(self) -> dict[int, dict[int, int]]:
        """By item, the totals of those who have finished, where there are two or more."""
        by_item = {
            item: {p: self.totals[p][item] for p in self.finished if item in self.totals[p]}
            for item in self.writers
        }
        return {item: totals for item, totals in by_item.items() if len(totals) > 1}

    @cached_property
    def spreads(self) -> dict[int, int]:
        return {item: max(t.values()) - min(t.values()) for item, t in self.compared.items()}

    @property
    def gaps(self) -> list[int]:
        """The items to discuss, widest first."""
        wide = [item for item, spread in self.spreads.items() if spread > self.round.gap]
        return sorted(wide, key=lambda item: -self.spreads[item])

    @property
    def aligned(self) -> bool:
        return bool(self.round.closed_at and self.compared and not self.gaps)

    def offset(self, person_id: int) -> float | None:
        """How many points above everyone's mean this inspector scores, on average."""
        shared = [totals for totals in self.compared.values() if person_id in totals]
        return fmean(t[person_id] - fmean(t.values()) for t in shared) if shared else None


def findings(rounds: Sequence[CalibrationRound]) -> list[Findings]:
    found = {one.pk: Findings(one) for one in rounds}
    items = CalibrationItem.objects.filter(round__in=rounds).order_by("pk")
    for round_id, item, writer in items.values_list("round", "pk", "description__person"):
        found[round_id].writers[item] = writer
    marks = CalibrationMark.objects.filter(item__round__in=rounds)
    for round_id, item, person, total in marks.values_list(
        "item__round", "item", "person", "total"
    ):
        found[round_id].totals.setdefault(person, {})[item] = total
    return list(found.values())
