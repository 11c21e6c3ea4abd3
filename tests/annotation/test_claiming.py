from django.db import connection
from django.test.utils import CaptureQueriesContext

from annotation.models import Task
from annotation.tasks.leases import lease
from tests import answers
from tests.team import Team


def test_a_claim_has_the_documented_shape_and_its_answer_can_be_sent_back(team):
    song, person = team.song(), team.hire("professional")
    task = person.post("/api/tasks/claim/")
    assert (task["kind"], task["song"]["id"], task["revision"]) == ("structure", song.key, 0)
    assert [s["label"] for s in task["answer"]["sections"]] == ["verse", "chorus", "bridge"]
    assert person.get("/api/tasks/mine/")["items"] == [task]
    person.submit(task, task["answer"])
    assert person.get("/api/tasks/mine/")["items"] == []


def test_a_claim_needs_no_body(team):
    team.song()
    assert team.hire("professional").client.generic("POST", "/api/tasks/claim/").status_code == 200


def test_no_work_is_204_and_a_fourth_task_is_409(team):
    person = team.hire("professional")
    assert person.request("post", "/api/tasks/claim/").status_code == 204
    team.songs(4)
    codes = [person.request("post", "/api/tasks/claim/").status_code for _ in range(4)]
    assert codes == [200, 200, 200, 409]


def test_nobody_gets_a_song_twice_and_no_song_gets_a_third_annotator(team):
    team.song()
    first, second, third = (team.hire("professional") for _ in range(3))
    first.do("structure", answers.careful)
    assert first.claim("structure") is None
    assert second.claim("structure")
    assert third.claim("structure") is None


def test_half_done_songs_come_first(team):
    team.songs(5)
    ahead, behind = team.hire("professional"), team.hire("professional")
    started = {ahead.claim()["song"]["id"] for _ in range(2)}
    assert {behind.claim()["song"]["id"] for _ in range(2)} == started


def test_the_same_two_people_do_not_keep_meeting(team):
    team.songs(60)
    team.policy(tasks={"max_held": 100})
    early, late = [team.hire("professional") for _ in range(2)], team.hire("professional")
    songs = {}
    # Each of the two works alone, so that neither takes the other's second seats.
    for person in early:
        for seat in Task.objects.filter(state="open", barred=0)[:30]:
            songs[seat.song.key] = person.id
            lease(seat, person.member)
    assert len({songs[late.claim()["song"]["id"]] for _ in range(30)}) == 2


def test_nobody_judges_their_own_work(team):
    team.song()
    both = team.hire("professional", "amateur", "inspector")
    both.do("structure", answers.careful)
    team.hire("professional").do("structure", answers.careless)
    assert both.claim("arbitration") is None
    team.hire("inspector").do("arbitration", answers.careful)
    both.do("description", answers.described)
    assert both.claim("description") is None, "one person gave both descriptions"
    team.hire("admin").post("lots/close/")
    assert both.claim("scoring") is None
    assert team.hire("inspector").claim("scoring")


def test_a_person_in_two_campaigns_gets_work_from_the_one_they_name(team):
    other = Team("rock")
    team.song(), other.song()
    person = other.enrol(team.hire("professional").person, "professional")
    assert person.claim()["campaign"] == "rock"
    assert person.post("/api/tasks/claim/")["campaign"] == "pop"


def test_an_instrumental_skips_structure_and_the_lyric_and_vocal_questions(team):
    team.song(lyrics=None)
    task = team.hire("professional").claim()
    assert task["kind"] == "description"
    asked = {question["id"] for question in task["questions"]}
    assert "genre" in asked
    assert not asked & {"theme", "vocals"}


def test_what_is_waiting_counts_only_what_the_person_could_claim(team):
    team.songs(3)
    person = team.hire("professional")
    person.claim()
    assert person.get("waiting/")["by_kind"] == {"structure": 2, "description": 0}


def test_a_claim_costs_no_more_queries_for_someone_far_ahead(team):
    team.songs(25)
    person = team.hire("professional")
    costs = []
    for _ in range(25):
        with CaptureQueriesContext(connection) as queries:
            task = person.claim("structure")
        costs.append(len(queries))
        person.submit(task, answers.careful)
    assert max(costs[1:]) <= costs[0]
