import numpy as np
import pytest

from annotation.lyrics.sections.evidence import LONGEST_SECTION
from annotation.lyrics.sections.lattice import BEFORE_THE_SONG, section_chances
from annotation.lyrics.structure import LABELS


def divisions(start, end):
    if start == end:
        yield []
    for last in range(start, end):
        for rest in divisions(last + 1, end):
            yield from ([(start, last, label), *rest] for label in range(len(LABELS)))


@pytest.mark.parametrize("lines", [1, 2, 4])
def test_chances_are_those_found_by_listing_every_division(lines):
    chance = np.random.default_rng(lines)
    spans = chance.normal(size=(lines, 2, LONGEST_SECTION, len(LABELS))).astype("f")
    changes = chance.normal(size=(lines, 2, len(LABELS), len(LABELS))).astype("f")
    expected, total = np.zeros(spans.shape), np.zeros(2)
    for division in divisions(0, lines):
        weight, before = np.ones(2), BEFORE_THE_SONG
        for first, last, label in division:
            weight *= np.exp(spans[last, :, last - first, label] + changes[first, :, before, label])
            before = label
        total += weight
        for first, last, label in division:
            expected[last, :, last - first, label] += weight
    assert section_chances(spans, changes) == pytest.approx(
        expected / total[:, None, None], abs=1e-5
    )
