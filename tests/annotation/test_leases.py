from datetime import timedelta

import pytest
from django.utils import timezone

from annotation.tasks.leases import lapse_idle
from tests import answers


@pytest.fixture
def later(time_machine):
    def wait(**span):
        time_machine.move_to(timezone.now() + timedelta(**span))
        lapse_idle()

    return wait


def save(person, task, answer, revision=0, **rest):
    body = {"answer": answer, "revision": revision, **rest}
    return person.request("put", f"/api/tasks/{task['id']}/draft/", body)


def test_a_lease_lapses_after_two_idle_hours_and_a_draft_renews_it(team, later):
    team.song()
    person = team.hire("professional")
    task = person.claim()
    later(minutes=119)
    save(person, task, {"n": 1})
    later(minutes=119)
    assert person.get("/api/tasks/mine/")["items"]
    later(minutes=2)
    assert not person.get("/api/tasks/mine/")["items"]


def test_a_lapsed_holder_may_submit_while_nobody_has_taken_the_task(team, later):
    team.song()
    person = team.hire("professional")
    task = person.claim()
    later(hours=3)
    person.submit(task, answers.careful)
    team.hire("professional").do("structure", answers.careful)
    assert person.earned == 280


def test_the_next_holder_never_gets_the_draft_and_the_first_is_told(team, later):
    team.song()
    team.hire("professional").do("structure", answers.careful)
    first, second = team.hire("professional"), team.hire("professional")
    task = first.claim()
    save(first, task, {"private": "words"})
    later(hours=3)
    taken = second.claim()
    assert (taken["id"], taken["answer"], taken["revision"]) == (task["id"], task["answer"], 0)
    assert first.try_submit(task, answers.careful).json()["code"] == "lost"
    assert save(first, task, {"more": "words"}, 1).json()["code"] == "lost"


def test_someone_who_comes_back_to_a_lapsed_song_finds_their_draft(team, later):
    team.song()
    person = team.hire("professional")
    save(person, person.claim(), {"n": 1})
    later(hours=3)
    assert person.claim()["answer"] == {"n": 1}


def test_a_release_takes_the_mark_off_the_other_seat(team):
    team.song()
    first, second = team.hire("professional"), team.hire("professional")
    first.release(first.claim())
    second.do("structure", answers.careful)
    first.do("structure", answers.careful)
    assert first.earned == second.earned == 280


def test_a_released_song_comes_back_only_when_there_is_nothing_else(team):
    team.songs(2)
    person = team.hire("professional")
    unwanted = person.claim()
    person.release(unwanted)
    assert [person.claim()["song"] == unwanted["song"] for _ in range(2)] == [False, True]


def test_a_song_released_five_times_is_set_aside_until_the_admin_resumes_it(team):
    song, admin = team.song(), team.hire("admin")
    for _ in range(5):
        person = team.hire("professional")
        person.release(person.claim())
    assert person.claim() is None
    assert admin.get("songs/", phase="set_aside")["items"][0]["aside"] == "released"
    admin.post(f"songs/{song.pk}/resume/")
    assert [one.earned for one in team.annotate()] == [280, 280]


def test_a_task_fetched_ahead_and_never_shown_does_not_wear_the_song_out(team):
    team.song()
    person = team.hire("professional")
    for _ in range(6):
        person.release(person.claim(), unseen=True)
    assert person.claim()


def test_a_stale_revision_is_refused_but_a_repeated_save_is_not(team):
    team.song()
    person = team.hire("professional")
    task = person.claim()
    assert (
        save(person, task, {"n": 1}).json()
        == save(person, task, {"n": 1}).json()
        == {"revision": 1}
    )
    stale = save(person, task, {"n": 2})
    assert (stale.status_code, stale.json()["code"]) == (409, "stale")
    assert person.get(f"/api/tasks/{task['id']}/")["answer"] == {"n": 1}


def test_a_repeated_submission_changes_nothing_and_a_late_draft_is_refused(team):
    song = team.song()
    team.hire("professional").do("structure", answers.careful)
    person = team.hire("professional")
    task = person.claim()
    assert person.submit(task, answers.careful) == person.submit(task, answers.careful)
    assert save(person, task, {"late": True}).status_code == 409
    assert person.try_submit(task, answers.careless).status_code == 409
    assert person.request("post", f"/api/tasks/{task['id']}/release/").status_code == 409
    assert (song.answers.count(), person.earned) == (2, 280)


def test_time_on_task_never_goes_down(team):
    team.song()
    person = team.hire("professional")
    task = person.claim()
    save(person, task, {}, signals={"active_ms": 60_000})
    answer_id = person.submit(task, answers.careful)
    assert team.hire("admin").get(f"submissions/{answer_id}/")["signals"]["active_ms"] == 60_000


def test_losing_a_role_frees_its_tasks(team):
    team.song()
    person, admin = team.hire("professional"), team.hire("admin")
    task = person.claim()
    admin.put(f"members/{person.id}/", roles=["amateur"])
    assert person.try_submit(task, answers.careful).status_code == 403
    assert [one.earned for one in team.annotate()] == [280, 280]
