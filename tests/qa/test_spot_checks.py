from annotation.models import Task
from qa import spot_checks
from tests.answers import careful, careless, described, scored


def test_one_piece_in_twenty_is_drawn(team, monkeypatch):
    team.policy(standing={"spot_check_share": 0.05})
    team.songs(2)
    team.annotate(careful, careless, times=2)
    inspector = team.hire("inspector")
    for draw, drawn in ((0.051, 0), (0.049, 1)):
        monkeypatch.setattr(spot_checks.random, "random", lambda draw=draw: draw)
        inspector.do("arbitration", careful)
        assert Task.objects.filter(kind="ruling_check").count() == drawn


def arbitrated(team, ruling):
    team.policy(standing={"spot_check_share": 1})
    song, pair, inspector = team.song(), team.annotate(careful, careless), team.hire("inspector")
    inspector.do("arbitration", ruling)
    return song, (*pair, inspector)


def test_an_upheld_ruling_changes_no_pay_and_the_admin_earns_nothing(team):
    _song, people = arbitrated(team, careful)
    admin = team.hire("admin")
    admin.do("ruling_check", lambda task: task["answer"])
    assert [one.earned for one in (*people, admin)] == [280, 28, 140, 0]


def test_an_overturned_ruling_corrects_the_dataset_and_everyones_pay(team):
    song, people = arbitrated(team, careless)
    assert [one.earned for one in people] == [28, 280, 140]
    admin = team.hire("admin")
    check = admin.do("ruling_check", careful)
    song.refresh_from_db()
    assert (song.structure_id, [one.earned for one in people]) == (check, [280, 28, 0])
    rows = {row["person"]["id"]: row for row in admin.get("members/")["items"]}
    assert rows[people[2].id]["output"]["overturned"] == 1


def test_any_of_an_inspectors_work_can_be_checked_once(team):
    team.song()
    team.annotate(careful, careless)
    ruling, admin = team.hire("inspector").do("arbitration", careful), team.hire("admin")
    admin.submit(admin.post(f"submissions/{ruling}/check/"), careful)
    assert admin.request("post", f"submissions/{ruling}/check/").status_code == 409


def scored_lot(team, total):
    team.policy(lots={"size": 3}, standing={"spot_check_share": 1})
    team.songs(3, lyrics=None)
    writer, inspector = team.hire("amateur"), team.hire("inspector")
    for _ in range(3):
        writer.do("description", described)
    inspector.do("scoring", scored(total))
    return writer, inspector


def test_a_different_score_on_the_same_side_of_60_overturns_nothing(team):
    writer, inspector = scored_lot(team, 90)
    team.hire("admin").do("score_check", scored(61))
    assert (writer.earned, inspector.earned) == (1020, 100)


def test_an_overturned_pass_reopens_its_lot(team):
    writer, inspector = scored_lot(team, 90)
    other = team.hire("inspector")
    team.hire("admin").do("score_check", scored(20))
    assert (writer.earned, inspector.earned) == (680, 0)
    assert inspector.claim() is None
    other.do("scoring", scored(20))
    other.do("scoring", scored(80))
    assert writer.earned == 340


def test_an_overturned_fail_pays_the_writer_and_withdraws_the_replacement(team):
    writer, inspector = scored_lot(team, 10)
    team.hire("admin").do("score_check", scored(80))
    assert (writer.earned, inspector.earned) == (340, 0)
    assert team.hire("amateur").claim() is None
