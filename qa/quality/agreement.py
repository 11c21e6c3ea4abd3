"""Agreement between two annotators: counts that add up, and the statistics made from them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate, combinations, pairwise
from typing import Any, Self

from annotation.lyrics.structure import LABELS, Label, Structure
from qa.comparison import Row, align, rows

CONFUSIONS = list(combinations(LABELS, 2))


@dataclass
class Counts:
    pairs: int = 0
    one_skipped: int = 0
    both_skipped: int = 0
    boundaries: int = 0
    """Drawn by either, so one that both drew counts twice."""
    shared_boundaries: int = 0
    labels: Counter[tuple[Label, Label]] = field(default_factory=Counter)
    """Lines by the two labels that they were given, in the order of `LABELS`."""

    def __iadd__(self, other: "Counts") -> Self:
        self.pairs += other.pairs
        self.one_skipped += other.one_skipped
        self.both_skipped += other.both_skipped
        self.boundaries += other.boundaries
        self.shared_boundaries += other.shared_boundaries
        self.labels.update(other.labels)
        return self

    def stored(self) -> dict[str, Any]:
        return vars(self) | {"labels": [[*both, lines] for both, lines in self.labels.items()]}

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> Self:
        labels = Counter({(one, other): lines for one, other, lines in stored.get("labels", ())})
        return cls(**{**stored, "labels": labels})

    @property
    def lines(self) -> int:
        return self.labels.total()

    @property
    def same_lines(self) -> int:
        return sum(self.labels[label, label] for label in LABELS)

    def alpha(self, label: Label | None = None) -> float | None:
        """Krippendorff's alpha for nominal data: of all labels, or of one against the rest.

        None where only one value was ever given, since chance would then agree as well.
        """
        values, given = 2 * self.lines, dict.fromkeys(LABELS, 0)
        for (one, other), lines in self.labels.items():
            given[one] += lines
            given[other] += lines
        if label is None:
            uses, differing = list(given.values()), self.lines - self.same_lines
        else:
            own = given[label]
            uses, differing = [own, values - own], own - 2 * self.labels[label, label]
        by_chance = values**2 - sum(count**2 for count in uses)
        return 1 - (values - 1) * 2 * differing / by_chance if by_chance else None

    @property
    def boundary_f1(self) -> float | None:
        return 2 * self.shared_boundaries / self.boundaries if self.boundaries else None


def compare(one: Structure, other: Structure) -> Counts:
    """Lines that only one side has get no label, and a section that they open starts after them."""
    counts = Counts(pairs=1)
    places: tuple[set[tuple[int, float]], ...] = (set(), set())
    passed = 0
    for left, right in align(*([r for r in rows(side) if r.line] for side in (one, other))):
        common = bool(left and right)
        for side, (lines, drawn) in enumerate(zip((left, right), places, strict=True)):
            # A break inside a run is one that the other side lacks, or the run would end there.
            drawn |= {(passed, n and n + side / 2) for n, row in enumerate(lines) if row.opens}
        if common:
            counts.labels.update(_labels(left, right))
            passed += 1
    first, second = (drawn - {(0, 0)} for drawn in places)
    counts.boundaries, counts.shared_boundaries = len(first) + len(second), len(first & second)
    return counts


def _labels(left: list[Row], right: list[Row]) -> Iterator[tuple[Label, Label]]:
    """Each line of the side with more, beside the other side's line that holds its middle."""
    fewer, more = sorted((left, right), key=len)
    beside = fewer
    if len(fewer) < len(more):
        ends = list(zip(fewer, _ends(fewer), strict=True))
        middles = [(a + b) / 2 for a, b in pairwise([0.0, *_ends(more)])]
        beside = [next(row for row, end in ends if end >= middle) for middle in middles]
    for a, b in zip(beside, more, strict=True):
        one, other = sorted((a.label, b.label), key=LABELS.index)
        yield one, other


def _ends(lines: list[Row]) -> list[float]:
    ends = list(accumulate(len(row.words) or 1 for row in lines))
    return [end / ends[-1] for end in ends]


def confusion_bits(*labels: Label) -> int:
    """The bits of `Pair.confusions` for a disagreement between two labels, or about one."""
    return sum(1 << bit for bit, both in enumerate(CONFUSIONS) if set(labels) <= set(both))
