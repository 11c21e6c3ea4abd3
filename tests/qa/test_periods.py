import pytest

from annotation.policy import PayRules
from qa.models import Lot
from qa.settlement.pay import adjustment
from tests.answers import careful, careless, described


def statement(admin, person):
    return next(s for s in admin.post("periods/")["items"] if s["person"]["id"] == person.id)


@pytest.mark.parametrize(
    ("judged", "passed", "expected"),
    [(19, 19, 0), (20, 19, 101), (20, 18, 0), (20, 16, 0), (20, 15, -101), (19, 0, 0)],
)
def test_the_bonus_and_penalty_thresholds(judged, passed, expected):
    assert adjustment(1005, judged, passed, PayRules()) == expected


def test_a_bonus_is_on_the_statement_and_in_the_ledger(team):
    team.songs(20)
    person, _ = team.annotate(times=20)
    row = statement(team.hire("admin"), person)
    assert (row["earned_minor"], row["adjustment_minor"], row["payout_minor"]) == (5600, 560, 6160)
    earnings = person.get("/api/me/earnings/")
    assert (earnings["total_minor"], earnings["unsettled_minor"]) == (6160, 0)


def test_a_late_correction_goes_into_the_next_period_and_a_debt_is_carried(team):
    team.policy(structure={"audit_share": 1})
    team.song()
    (person, partner), admin = team.annotate(careless, careless), team.hire("admin")
    first = statement(admin, person)
    team.hire("inspector").do("audit", careful)
    second = statement(admin, person)
    assert (second["payout_minor"], second["debt_after_minor"]) == (0, 252)

    team.song()
    team.annotate()
    assert statement(admin, person)["debt_after_minor"] == 252, "the debt outlasts an idle period"
    team.song()
    for one in (person, partner):
        one.do("structure", careful)
    fourth = statement(admin, person)
    assert (fourth["debt_before_minor"], fourth["payout_minor"], fourth["debt_after_minor"]) == (
        252,
        28,
        0,
    )
    assert first in admin.get("periods/1/")["items"]
    assert first["payout_minor"] + fourth["payout_minor"] == person.earned


def test_a_statement_is_marked_paid_once_with_a_reference(team):
    team.song()
    (person, partner), admin = team.annotate(), team.hire("admin")
    payment = {"reference": "bank-1", "statements": [statement(admin, person)["id"]]}
    assert admin.request("post", "periods/1/paid/", {"reference": " "}).status_code == 400
    admin.post("periods/1/paid/", **payment)
    assert admin.request("post", "periods/1/paid/", payment).status_code == 409
    assert admin.get("periods/")["items"][0]["unpaid_minor"] == 280
    admin.post("periods/1/paid/", reference="bank-2")
    seen = [one.get("/api/me/earnings/") for one in (person, partner)]
    assert [(e["paid_minor"], e["statements"][0]["reference"]) for e in seen] == [
        (280, "bank-1"),
        (280, "bank-2"),
    ]


def test_closing_a_period_closes_the_open_lots(team):
    team.structured()
    team.hire("amateur").do("description", described)
    team.hire("admin").post("periods/")
    assert Lot.objects.get().state == "sampled"
