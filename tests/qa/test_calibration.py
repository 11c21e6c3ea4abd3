import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from annotation.models import Task
from annotation.tasks.eligibility import courses
from qa.models import Description, Verdict
from qa.training.calibration import close_finished_rounds
from tests.answers import described, scored
from tests.practice import described_songs


def score_round(inspector, *totals):
    """Returns the songs, in the order in which they came."""
    songs = []
    for total in totals:
        task = inspector.claim()
        assert (task["kind"], task["checked_score"]) == ("calibration", None)
        inspector.submit(task, scored(total))
        songs.append(task["song"]["number"])
    return songs


def test_inspectors_score_a_common_set_round_by_round_until_they_align(team):
    team.policy(training={"calibration_size": 2}, lots={"size": 1})
    admin, harsh = team.hire("admin"), team.hire("inspector")
    assert admin.request("post", "calibration/").json()["code"] == "inspectors"
    lenient, slow = team.hire("inspector"), team.hire("inspector", "amateur")
    assert admin.request("post", "calibration/").json()["code"] == "no_descriptions"
    good = {song.pk for song in described_songs(team, admin, 3)}
    bad = team.song(lyrics=None)
    for writer in (team.hire("amateur"), slow):
        writer.do("description", described)
        harsh.do("scoring", scored(10))
    team.hire("amateur").do("description", described)  # a paid scoring waits
    data = [list(rows.objects.order_by("pk").values()) for rows in (Description, Verdict)]

    admin.post("calibration/")
    assert admin.request("post", "calibration/").json()["code"] == "round_open"
    assert next(iter(harsh.get("waiting/")["by_kind"].items())) == ("calibration", 2)
    songs = score_round(harsh, 50, 70)
    assert (bad.pk in songs, len(good & set(songs))) == (True, 1)
    assert score_round(slow, 0) == songs[:1]
    slow.release(slow.claim())
    assert score_round(lenient, 80, 80) == songs

    [blind] = slow.get("calibration/")["items"]
    assert (blind["result"], [one["done"] for one in blind["inspectors"]]) == (None, [1])
    assert slow.request("get", "calibration/1/").status_code == 403
    admin.post("calibration/1/close/")
    assert not Task.objects.filter(kind="calibration", state__in=Task.LIVE).exists()
    first = harsh.get("calibration/1/")
    assert first == admin.get("calibration/1/")
    assert first["result"] == {"gaps": 1, "widest": 30, "aligned": False}
    assert [one["offset"] for one in first["inspectors"]] == [-10, 10, None]
    widest = first["descriptions"][0]
    assert [sum(one["score"]["points"].values()) for one in widest["scores"]] == [50, 80]

    # The other failed description is an inspector's own, and none is used twice.
    admin.post("calibration/")
    assert set(score_round(harsh, 70, 70)) == set(score_round(lenient, 80, 60)) == good - set(songs)
    team.enrol(slow.person, "amateur")
    close_finished_rounds()
    history = admin.get("calibration/")["items"]
    assert [(one["number"], one["result"]["aligned"]) for one in history] == [(2, True), (1, False)]
    assert data == [list(rows.objects.order_by("pk").values()) for rows in (Description, Verdict)]
    assert lenient.claim()["kind"] == "scoring"


@pytest.mark.parametrize(("role", "queries"), [("professional", 0), ("inspector", 1)])
def test_courses_cost_a_working_members_claim_next_to_nothing(team, role, queries):
    member = team.hire(role).member
    with CaptureQueriesContext(connection) as made:
        assert [course.next_task(member) for _kind, course in courses(member)] == [None]
    assert len(made) == queries
