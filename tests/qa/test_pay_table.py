"""Each row of the pay table, in fen, with B = ¥2.80."""

import pytest

from tests.answers import careful, careless, nearly, otherwise_careless, skip, too_hard

noisy, foreign, explicit = skip("poor_audio"), skip("not_mandarin"), skip("explicit")

# The two answers, the inspector's ruling, the three people's pay, and where the song goes.
ROWS = {
    "they agree": (careful, careful, None, (280, 280, 0), "description"),
    "both right": (careful, nearly, careful, (280, 280, 140), "description"),
    "one right": (careful, careless, careful, (280, 28, 140), "description"),
    "both wrong": (careless, otherwise_careless, careful, (28, 28, 364), "description"),
    "both annotate, inspector skips": (careful, careless, noisy, (28, 28, 20), "excluded"),
    "too hard": (careful, careless, too_hard, (112, 112, 224), "set_aside"),
    "both skip, same reasons": (noisy, noisy, None, (10, 10, 0), "excluded"),
    "reasons differ, both valid": (
        noisy, foreign, skip("poor_audio", "not_mandarin"), (10, 10, 10), "excluded",
    ),
    "reasons differ, one valid": (noisy, foreign, noisy, (10, 0, 10), "excluded"),
    "reasons differ, neither valid": (noisy, foreign, explicit, (0, 0, 10), "excluded"),
    "both skip wrongly": (noisy, foreign, careful, (0, 0, 336), "description"),
    "one skips rightly": (noisy, careful, noisy, (10, 10, 20), "excluded"),
    "one skips wrongly, other right": (noisy, careful, careful, (0, 280, 140), "description"),
    "one skips wrongly, other wrong": (noisy, careless, careful, (0, 28, 364), "description"),
}  # fmt: skip


def play(team, inspector, first, second, ruling):
    song, pair = team.song(), team.annotate(first, second)
    if ruling:
        inspector.do("arbitration", ruling)
    assert inspector.claim() is None
    song.refresh_from_db()
    return song, pair


@pytest.mark.parametrize("row", ROWS)
def test_a_row_pays_the_same_whoever_answers_first(team, row):
    first, second, ruling, pay, phase = ROWS[row]
    inspector = team.hire("inspector")
    song, pair = play(team, inspector, first, second, ruling)
    assert ((pair[0].earned, pair[1].earned, inspector.earned), song.phase) == (pay, phase)
    inspector = team.hire("inspector")
    song, pair = play(team, inspector, second, first, ruling)
    assert ((pair[1].earned, pair[0].earned, inspector.earned), song.phase) == (pay, phase)


def test_an_inspector_with_one_of_each_case_earns_16_18(team):
    inspector = team.hire("inspector")
    for row in ROWS.keys() - {"both right", "both annotate, inspector skips"}:
        play(team, inspector, *ROWS[row][:3])
    earnings = inspector.get("/api/me/earnings/")
    assert (earnings["total_minor"], earnings["currency"]) == (1618, "CNY")


def test_a_small_edit_costs_the_annotator_nothing_and_earns_the_inspector_nothing(team):
    inspector = team.hire("inspector")
    _song, pair = play(team, inspector, careful, careless, nearly)
    assert (pair[0].earned, inspector.earned) == (280, 140)


def test_work_not_yet_judged_shows_as_pending_and_then_says_why_it_paid(team):
    team.song()
    right, wrong = team.annotate(careful, careless)
    earnings = wrong.get("/api/me/earnings/")
    assert (earnings["total_minor"], earnings["pending_count"], earnings["pending_minor"]) == (
        0,
        1,
        280,
    )
    team.hire("inspector").do("arbitration", careful)
    assert wrong.get("/api/me/earnings/")["pending_count"] == 0
    rows = [person.get("me/submissions/")["items"][0] for person in (right, wrong)]
    assert [(row["outcome"], row["amount_minor"]) for row in rows] == [
        ("right", 280),
        ("wrong", 28),
    ]
