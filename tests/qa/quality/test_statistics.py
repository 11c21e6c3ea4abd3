"""The statistics against reference libraries, and the estimate against a known truth."""

import random
from itertools import combinations, groupby

import krippendorff
import mir_eval
import numpy as np
import pytest
from scipy import stats

from annotation.lyrics.structure import LABELS, Line, Section, Structure
from qa.quality.agreement import Counts, compare
from qa.quality.estimate import estimate
from qa.quality.sampling import Member, Sums, sums_of


def structure(*sections):
    """Each section is a label and its lines, with spaces between them."""
    return Structure(
        sections=[
            Section(
                label=label,
                lines=[Line(id=t, text=t, pinyin=[None] * len(t)) for t in lines.split()],
            )
            for label, lines in sections
        ]
    )


def labelled(labels):
    runs = groupby(enumerate(labels), key=lambda line: line[1])
    return structure(*((LABELS[k], " ".join(f"line{n}" for n, _ in run)) for k, run in runs))


def intervals(labels):
    edges = [0, *np.flatnonzero(np.diff(labels)) + 1, len(labels)]
    return mir_eval.util.boundaries_to_intervals(np.array(edges, float))


def test_alpha_and_f1_agree_with_krippendorff_and_mir_eval():
    chance, total, coded = random.Random(1), Counts(), [[], []]
    for _ in range(25):
        one = [label for label in chance.sample(range(7), 5) for _ in range(chance.randint(2, 6))]
        other = [chance.randrange(7) if chance.random() < 0.15 else label for label in one]
        counts = compare(labelled(one), labelled(other))
        expected = mir_eval.segment.detection(intervals(one), intervals(other), 0.1, trim=True)
        assert counts.boundary_f1 == pytest.approx(expected[2])
        total += Counts.restored(counts.stored())
        coded = [coded[0] + one, coded[1] + other]

    def alpha(data):
        return pytest.approx(krippendorff.alpha(data, level_of_measurement="nominal"))

    assert total.alpha() == alpha(coded)
    for n, label in enumerate(LABELS):
        assert total.alpha(label) == alpha((np.array(coded) == n).astype(int))
    plain = compare(labelled([1, 1]), labelled([1, 1]))
    assert (plain.alpha(), plain.boundary_f1) == (None, None)


@pytest.mark.parametrize(
    ("other", "lines", "same", "f1"),
    [
        ([("verse", "abcdefgh"), ("chorus", "ij kl mnop")], 5, 5, 1),
        ([("verse", "abcd efgh"), ("chorus", "xyz ijkl mnop")], 4, 4, 1),
        ([("intro", ""), ("verse", "efgh"), ("interlude", ""), ("chorus", "ijkl mnop")], 3, 3, 1),
        ([("verse", "abcd efghijkl"), ("chorus", "mnop")], 4, 3, 0),
        ([("verse", "abcd efgh ij"), ("chorus", "kl mnop")], 5, 4, 0),
        ([("verse", "abcd"), ("verse", "efgh"), ("bridge", "ijkl mnXp")], 4, 2, 2 / 3),
    ],
    ids=["merged and split", "inserted", "deleted", "merged across", "split across", "relabelled"],
)
def test_lines_are_matched_by_their_words(other, lines, same, f1):
    both = structure(("verse", "abcd efgh"), ("chorus", "ijkl mnop")), structure(*other)
    counts = compare(*both)
    assert (counts.lines, counts.same_lines, counts.boundary_f1) == (lines, same, f1)
    assert counts == compare(*reversed(both))


def inspected(bad, sample, flagged=(), wronged=(), size=10, rescored=False):
    """A lot as the workflow leaves it, and how many bad ones it let through.

    The `wronged` fail when they are scored, and win their appeal.
    """
    drawn, failing = {*sample, *flagged}, {*bad, *wronged}
    scored = set(range(size)) if rescored or drawn & failing else drawn
    rejected = scored & set(bad)
    lot = [
        Member(
            role="amateur" if n % 2 else "professional",
            sampled=n in sample,
            flagged=n in flagged,
            scored=n in scored,
            accepted=n not in rejected,
            rejected=n in rejected,
            ever_failed=n in scored & failing,
        )
        for n in range(size)
    ]
    return lot, set(bad) - scored


@pytest.mark.parametrize(
    "case",
    [
        {"bad": [0]},
        {"bad": [0, 1, 2, 3, 4, 5]},
        {"bad": [0, 1, 3], "flagged": [4, 5]},
        {"bad": [0, 1, 3], "flagged": [3]},
        {"bad": [0, 1], "wronged": [2]},
        {"bad": [0, 1], "wronged": [2], "flagged": [2]},
        {"bad": [0, 1], "rescored": True},
    ],
    ids=str,
)
def test_over_every_possible_sample_the_estimate_is_exactly_right(case):
    outcomes = [inspected(sample=sample, **case) for sample in combinations(range(10), 2)]
    for role, places in (("", range(10)), ("amateur", range(1, 10, 2))):
        errors = [sums_of(lot, role).left - len(left & set(places)) for lot, left in outcomes]
        assert np.mean(errors) == pytest.approx(0, abs=1e-9)
        variances = [sums_of(lot, role).variance for lot, _left in outcomes]
        assert np.mean(variances) == pytest.approx(np.var(errors))


@pytest.mark.parametrize(("lots", "most_covered"), [(60, 0.995), (1000, 0.97)])
def test_the_interval_covers_the_truth_with_careless_writers_mixed_in(lots, most_covered):
    chance, pool, weights = random.Random(5), [], []
    for _ in range(400):
        careless, size = chance.random() < 0.15, chance.choice([10, 10, 10, 7, 3])
        bad = [n for n in range(size) if chance.random() < (0.6 if careless else 0.03)]
        flagged = [n for n in range(size) if chance.random() < (0.1 if n in bad else 0.02)]
        wronged = [n for n in range(size) if n not in bad and chance.random() < 0.02]
        samples = list(combinations(range(size), -(-size // 5)))
        for sample in samples:
            lot, left = inspected(bad, sample, flagged, wronged, size)
            pool.append([*sums_of(lot), len(left)])
            weights.append(1 / len(samples) / 400)
    draws = np.random.default_rng(5).choice(len(pool), size=(1000, lots), p=weights)
    table = np.array(pool)
    campaigns = [table[draw].sum(axis=0) for draw in draws]
    found = [(estimate(Sums(*sums)), truth / sums[0]) for *sums, truth in campaigns]
    shares, truths = np.mean([(one.share, truth) for one, truth in found], axis=0)
    assert shares == pytest.approx(truths, rel=0.04)
    assert 0.93 <= np.mean([one.low <= truth <= one.high for one, truth in found]) <= most_covered


@pytest.mark.parametrize("caught", [0, 1, 5, 60])
def test_the_bounds_agree_with_scipys_exact_ones_where_a_lot_holds_one_bad_at_most(caught):
    failed, passed = (sums_of(inspected(bad, [0, 1])[0]) for bad in ([0], []))
    found = estimate(Sums(*np.array(failed) * caught + np.array(passed) * 500))
    # Each bad one is caught one time in five, so those that were missed are negative binomial.
    low = stats.nbinom.ppf(0.025, caught, 0.2) if caught else 0
    high = stats.nbinom.ppf(0.975, caught + 1, 0.2)
    bounds = [found.low * found.accepted, found.high * found.accepted]
    assert bounds == pytest.approx([low, high], abs=1)
