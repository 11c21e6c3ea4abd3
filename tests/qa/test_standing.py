import pytest

from qa.models import Lot
from qa.standing import wilson_upper
from tests.answers import careful, careless, described, too_hard, untouched


@pytest.mark.parametrize(
    ("passed", "judged", "bound"), [(0, 10, 0.2775), (5, 10, 0.7634), (40, 50, 0.8876), (10, 10, 1)]
)
def test_the_bound_is_wilsons_at_95_percent(passed, judged, bound):
    assert wilson_upper(passed, judged) == pytest.approx(bound, abs=1e-4)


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
    assert record(team, team.hire("professional"), 3, 3) == {
        "judged": 4,
        "passed": 1,
        "status": "good",
    }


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
    assert standing(person) == {"judged": 0, "passed": 0, "status": "good"}
    assert person.claim()
