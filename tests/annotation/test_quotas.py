from datetime import datetime, timedelta

import time_machine
from django.utils import timezone

from annotation.models import Task
from annotation.tasks.quotas import within_quota
from tests import answers
from tests.races import at_once


def try_claim(person):
    return person.request("post", "/api/tasks/claim/")


def test_held_and_submitted_tasks_fill_the_quota_until_local_midnight(
    team, django_assert_num_queries
):
    team.songs(4)
    admin, person = team.hire("admin"), team.hire("professional")
    member = person.member
    assert person.get("me/quota/") is None
    assert member.campaign.rules.tasks.daily_quota == 0
    with django_assert_num_queries(0):
        assert within_quota([member]) == [member]

    team.policy(tasks={"daily_quota": 2})
    evening = timezone.make_aware(datetime.fromisoformat("2040-05-01 23:50"))
    with time_machine.travel(evening):
        person.do("structure", answers.careful)
        granted, *refused = sorted(
            at_once(*[lambda: try_claim(person)] * 3), key=lambda reply: reply.status_code
        )
        assert [reply.json()["code"] for reply in refused] == ["quota", "quota"]
        quota = person.get("me/quota/")
        assert (quota["submitted"], quota["held"], quota["limit"]) == (1, 1, 2)
        assert quota["renews_at"] == "2040-05-02T00:00:00+08:00"
        person.release(granted.json(), unseen=True)
        person.do("structure", answers.careful)
        assert try_claim(person).status_code == 409
        admin.put(f"members/{person.id}/", daily_quota=0)
        person.do("structure", answers.careful)
        admin.put(f"members/{person.id}/", daily_quota=1)
        assert try_claim(person).status_code == 409
    with time_machine.travel(evening + timedelta(minutes=11)):
        assert [try_claim(person).status_code for _ in range(2)] == [200, 409]


def test_an_admins_own_work_is_outside_their_quota(team):
    team.policy(tasks={"daily_quota": 1}, standing={"spot_check_share": 1})
    team.song()
    team.annotate(second=answers.careless)
    team.hire("inspector").do("arbitration", answers.careful)
    admin = team.hire("admin", "amateur", "professional")
    team.song()
    assert admin.claim("structure")
    assert admin.claim("description") is None
    assert admin.claim("ruling_check")
    assert admin.get("me/quota/")["held"] == 1


def test_a_task_that_was_handed_back_unseen_is_no_way_past_the_quota(team):
    team.policy(tasks={"daily_quota": 1})
    team.songs(2)
    person = team.hire("professional")
    first = person.claim()
    person.release(first, unseen=True)
    Task.objects.filter(song=first["song"]["number"]).update(rank=1)
    person.do("structure", answers.careful)
    person.put(f"/api/tasks/{first['id']}/draft/", answer={}, revision=0)
    assert person.try_submit(first, answers.careful).json()["code"] == "quota"
