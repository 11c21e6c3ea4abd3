import pytest
from scipy.stats import binomtest

from qa.models import Lot
from qa.standing import wilson_upper
from tests.answers import careful, careless, described, too_hard, untouched


@pytest.mark.parametrize(("passed", "judged"), [(0, 10), (5, 10), (40, 50), (10, 10)])
def test_the_bound_is_wilsons_at_95_percent(passed, judged):
    interval = binomtest(passed, judged).proportion_ci(method="wilson")
    assert wilson_upper(passed, judged) == pytest.approx(interval.high)


def record(team, person, right, wrong):
    team.songs(right + wrong)
    partner, inspector = team.hire("professional"), team.hire("inspector")
    for answer in [careful] * right + [careless] * wrong:
        person.do("structure", answer)
        partner.do("structure", careful)
        if answer is careless:
            inspector.do("arbitration", careful)
    return standing(person)


def standing(person):
    return person.get("/api/me/earnings/")["standing"]


@pytest.mark.parametrize(
    ("right", "wrong", "status"),
    [(0, 9, "good"), (6, 4, "good"), (5, 5, "warned"), (4, 6, "suspended")],
)
def test_bad_luck_alone_brings_no_warning_or_suspension(team, right, wrong, status):
    assert record(team, team.hire("professional"), right, wrong)["status"] == status


def test_only_the_latest_items_count(team):
    team.policy(standing={"window": 4})
    found = record(team, team.hire("professional"), 3, 3)
    assert (found["judged"], found["passed"], found["status"]) == (4, 1, "good")


def test_too_hard_songs_and_unaudited_idle_agreements_do_not_count(team):
    team.songs(2)
    idle, _ = team.annotate(untouched, untouched)
    puzzled, _ = team.annotate(careful, careless)
    team.hire("inspector").do("arbitration", too_hard)
    assert standing(idle)["judged"] == standing(puzzled)["judged"] == 0


def test_suspension_frees_leases_closes_the_lot_and_lifting_it_restarts_the_count(team):
    person, admin = team.hire("professional"), team.hire("admin")
    team.songs(2, lyrics=None)
    person.do("description", described)
    held = person.claim("description")
    person.listen(held)
    assert record(team, person, 0, 10)["status"] == "suspended"

    assert person.get("/api/tasks/mine/")["items"] == []
    assert Lot.objects.get().state == "sampled"
    assert person.request("post", "/api/tasks/claim/").json()["code"] == "suspended"
    assert person.try_submit(held, described).status_code == 403
    assert person.earned == 280

    admin.put(f"members/{person.id}/", suspended=False)
    assert standing(person) == {
        "judged": 0,
        "passed": 0,
        "upper": 1,
        "status": "good",
        "cause": None,
    }
    assert person.claim()


def test_a_long_run_of_untouched_suggestions_with_failures_in_it_suspends(team):
    team.policy(
        structure={"right_share": 1},
        standing={"min_judged": 5, "suspend_below": 0, "warn_below": 0},
    )
    team.songs(10)
    person, partner = team.hire("professional"), team.hire("professional")
    inspector, causes = team.hire("inspector"), []
    for answer in [untouched] * 4 + [careless] + [untouched] * 5:
        person.do("structure", answer)
        partner.do("structure", careful)
        inspector.do("arbitration", careful)
        causes.append(standing(person)["cause"])
    assert causes == [None] * 9 + ["unread"]
    assert person.member.suspended
