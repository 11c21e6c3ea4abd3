"""From what the model believes to the sections to propose, and the doubts to show with them."""

from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from annotation.lyrics.sections.model import SectionModel
from annotation.lyrics.structure import LABELS, Doubt, Line, Section, Suggestion

# A little under a half, since a missing divider often costs a label as well.
_OPENS_ABOVE = 0.45
# A place is doubted from this probability of being wrong, but marks that are many go unread.
_DOUBTED_FROM = 0.25
_LINES_A_DOUBT = 8


class Divider:
    """Looks at a whole song of one or more lines once, and then divides any run of them."""

    def __init__(
        self,
        lines: Sequence[Line],
        model: SectionModel,
        stanzas: Collection[int] = (),
        edges: Collection[int] = (),
    ) -> None:
        """`stanzas` are the lines that follow a blank row, `edges` those that follow a header."""
        # A writer who leaves blank rows means them; in a timed file they may mark only a pause.
        written = bool(stanzas) and all(line.start_ms is None for line in lines)
        hints = np.full(len(lines) + 1, -4 if written else 0, np.float32)
        hints[list(stanzas)] = 9 if written else 2
        hints[list(edges)] = 20
        self.lines, self.name = lines, model.name
        self.beliefs = model.believe(lines, hints[:-1])

    def divide(self, start: int, end: int) -> Suggestion:
        sections, openings, risks = [], [start], []
        for at in range(start + 1, end):
            chance = float(self.beliefs.openings[at])
            if chance > _OPENS_ABOVE:
                openings.append(at)
            risks.append((1 - chance if chance > _OPENS_ABOVE else chance, at, "boundary"))
        for first, after in pairwise([*openings, end]):
            chances = self.beliefs.labels[first:after].mean(0)
            lines = list(self.lines[first:after])
            sections.append(Section(label=LABELS[chances.argmax()], lines=lines))
            risks.append((1 - float(chances.max()), first, "label"))
        worst = sorted(risks, reverse=True)[: 1 + (end - start) // _LINES_A_DOUBT]
        doubts = [
            Doubt(line=self.lines[at].id, about=about)
            for risk, at, about in worst
            if risk >= _DOUBTED_FROM
        ]
        return Suggestion(sections=sections, doubts=doubts, model=self.name)


def divide(lines: Sequence[Line], model: SectionModel) -> Suggestion:
    return Divider(lines, model).divide(0, len(lines))
