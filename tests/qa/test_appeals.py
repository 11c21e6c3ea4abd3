import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from annotation.models import Answer, Task
from annotation.tasks.leases import lease
from qa.appeals.docket import arrange_all
from qa.gold import judging
from qa.models import Description, Verdict
from tests.answers import (
    careful,
    careless,
    described,
    otherwise_careless,
    scored,
    skip,
    too_hard,
)
from tests.gold import Stage


def because(answer, reason="对照录音重听过"):
    return lambda task: answer(task) | {"reason": reason}


def work_of(worker):
    return Answer.objects.filter(person=worker.id).earliest("pk").pk


def case_of(worker, answer=None):
    return worker.get(f"me/submissions/{answer or work_of(worker)}/appeal/")


def try_appeal(worker, answer=None, text="我听到的就是这样"):
    path = f"me/submissions/{answer or work_of(worker)}/appeal/"
    return worker.request("post", path, {"text": text})


def appeal(worker, answer=None, text="我听到的就是这样"):
    reply = try_appeal(worker, answer, text)
    assert reply.status_code == 200, reply.content.decode()
    return reply.json()


def earned(*workers):
    return [worker.earned for worker in workers]


def states(*workers):
    return [case_of(worker)["appeal"]["state"] for worker in workers]


def misjudged(team, second=careless, ruling=careless):
    """The first annotator was careful, and the inspector found against them."""
    song, pair = team.song(), team.annotate(careful, second)
    inspector = team.hire("inspector")
    inspector.do("arbitration", ruling)
    return song, *pair, inspector


def test_a_won_appeal_corrects_data_and_pay_and_those_it_hurts_appeal_to_the_admin(team):
    song, first, second, inspector = misjudged(team)
    other, third, admin = team.hire("inspector"), team.hire("inspector"), team.hire("admin")
    admin.post("periods/")
    case = case_of(first)
    assert sum(bool(part["aspects"]) for part in case["differences"]["segments"]) == 3
    [listed] = first.get("me/appealable/")["items"]
    assert (listed["submission"], listed["deadline"]) == (work_of(first), case["deadline"])
    assert case_of(second)["differences"] is None
    assert try_appeal(second).json()["code"] == "not_appealable"
    assert try_appeal(second, work_of(first)).status_code == 404
    assert try_appeal(first, text=" ").status_code == 400

    admin.put(f"members/{first.id}/", suspended=True)
    assert appeal(first) == appeal(first)
    assert try_appeal(first, text="再来一次").json()["code"] == "appealed"
    team.enrol(second.person, "professional", "inspector")
    assert [one.claim("ruling_appeal") for one in (inspector, second)] == [None, None]
    task = other.claim()
    assert task["plea"]["grounds"] == [
        {"by": "left", "reason": "我听到的就是这样", "overturned": None}
    ]
    assert "professional-" not in json.dumps(task)
    assert "reason" in other.try_submit(task, careful).json()["fields"]
    ruling = other.submit(task, because(careful))
    song.refresh_from_db()
    assert (song.structure_id, earned(first, second, inspector, other)) == (
        ruling,
        [280, 28, 0, 100],
    )
    assert first.get("/api/me/earnings/")["unsettled_minor"] == 252
    [own] = first.get("me/appeals/")["items"]
    assert (own["state"], own["explanation"], own["change_minor"]) == ("won", "对照录音重听过", 252)

    appeal(second)
    appeal(inspector)
    assert third.claim() is None
    task = admin.claim()
    assert [ground["by"] for ground in task["plea"]["grounds"]] == ["right", "inspector"]
    admin.submit(task, because(careless))
    assert earned(first, second, inspector, other, admin) == [28, 280, 140, 0, 0]
    assert states(second, inspector) == ["won", "won"]
    assert try_appeal(first, text="还是不服").status_code == 409

    appeal(other)  # to the only admin, who has ruled already
    admin.do("ruling_appeal", because(careless))
    assert (states(other), other.earned) == (["lost"], 0)
    rows = admin.get("appeals/", submission=ruling)["items"]
    assert {row["person"]["id"] for row in rows} == {first.id, second.id, inspector.id, other.id}


def test_both_partners_share_a_hearing_unless_it_has_begun(team):
    _song, first, second, inspector = misjudged(team, careless, otherwise_careless)
    other, admin = team.hire("inspector"), team.hire("admin")
    appeal(first)
    appeal(second)
    other.do("ruling_appeal", because(careful))
    assert (states(first, second), other.earned) == (["won", "lost"], 100)

    team.song()
    first, second = team.annotate(careful, careless)
    inspector.do("arbitration", otherwise_careless)
    appeal(first)
    task = other.claim("ruling_appeal")
    appeal(second)
    assert admin.claim() is None
    other.submit(task, because(otherwise_careless))
    assert states(first, second) == ["lost", "open"]
    assert admin.get("appeals/", show="for_admin")["items"][0]["referral"] == "heard_before"
    admin.do("ruling_appeal", because(too_hard))
    assert (states(second), earned(first, second)) == (["won"], [112, 112])


def test_limits_and_the_ways_to_the_admin(team, time_machine):
    team.policy(appeals={"max_open": 2})
    team.songs(4)
    first, _second = team.annotate(careful, careless, times=4)
    inspector, admin = team.hire("inspector"), team.hire("admin")
    for _ in range(4):
        inspector.do("arbitration", careless)
    work = list(Answer.objects.filter(person=first.id).values_list("pk", flat=True))
    appeal(first, work[0])
    other = team.hire("inspector")
    appeal(first, work[1])
    assert try_appeal(first, work[2]).json()["code"] == "limit"

    def referrals():
        arrange_all()
        return [row["referral"] for row in admin.get("appeals/", show="open")["items"]]

    assert referrals() == [None, "no_inspector"]
    time_machine.move_to(timezone.now() + timedelta(days=3))
    assert referrals() == ["overdue", "no_inspector"]
    assert other.claim() is None
    for _ in range(2):
        admin.do("ruling_appeal", because(careless))
    taken = appeal(first, work[2])["id"]
    admin.submit(admin.post(f"appeals/{taken}/take/"), because(careless))
    assert admin.request("post", f"appeals/{taken}/take/").status_code == 409
    assert (first.earned, inspector.earned) == (4 * 28, 4 * 140)
    time_machine.move_to(timezone.now() + timedelta(days=11))
    assert first.get("me/appealable/")["items"] == []
    assert try_appeal(first, work[3]).json()["code"] == "too_late"


def test_a_spot_check_before_or_after_the_hearing_has_the_last_word(team):
    team.policy(standing={"spot_check_share": 1})
    other, admin = team.hire("inspector"), team.hire("admin")

    _song, first, _second, _inspector = misjudged(team)
    appeal(first)
    admin.do("ruling_check", careful)
    assert (states(first), other.claim()) == (["won"], None)

    _song, first, _second, inspector = misjudged(team)
    appeal(first)
    other.do("ruling_appeal", because(careful))
    admin.do("ruling_check", careless)
    assert (earned(first, inspector, other), admin.claim()) == ([28, 140, 0], None)

    _song, first, _second, _inspector = misjudged(team)
    appeal(first)
    task = other.claim()
    admin.do("ruling_check", careless)
    assert other.try_submit(task, because(careful)).json()["code"] == "lost"
    admin.do("ruling_appeal", because(careful))
    assert first.earned == 280


def test_an_appeal_outlives_the_round_and_corrects_only_data_that_still_stands(team):
    other, admin = team.hire("inspector"), team.hire("admin")
    song, first, _second, _inspector = misjudged(team)
    appeal(first)
    task = other.claim()
    admin.post(f"songs/{song.pk}/exclude/", reasons=["explicit"])
    ruling = other.submit(task, because(careful))
    song.refresh_from_db()
    assert (song.phase, song.structure_id, first.earned) == ("excluded", ruling, 280)

    song, first, _second, _inspector = misjudged(team, careless, skip())
    appeal(first)
    other.do("ruling_appeal", because(careful))
    song.refresh_from_db()
    assert song.phase == "description"

    song, first, _second, _inspector = misjudged(team)
    admin.post(f"songs/{song.pk}/reopen/", part="structure")
    appeal(first)
    other.do("ruling_appeal", because(careful))
    song.refresh_from_db()
    assert (song.phase, song.structure_id, first.earned) == ("structure", None, 280)


def test_a_won_appeal_lifts_the_suspension_that_rested_on_the_verdict(team):
    team.policy(standing={"min_judged": 1, "suspend_below": 0.9})
    _song, first, _second, _inspector = misjudged(team)
    other = team.hire("inspector")
    assert first.member.suspended
    appeal(first)
    other.do("ruling_appeal", because(careful))
    assert not first.member.suspended


def rejected(team):
    song, writer, inspector = team.song(lyrics=None), team.hire("amateur"), team.hire("inspector")
    writer.do("description", described)
    inspector.do("scoring", scored(20))
    return song, writer, inspector


def test_a_reinstated_description_and_its_replacement(team):
    team.policy(lots={"size": 1})
    other, admin, stand_in = team.hire("inspector"), team.hire("admin"), team.hire("amateur")

    song, writer, inspector = rejected(team)  # the replacement is being written
    replacement = stand_in.claim()
    assert case_of(writer)["score"]["reason"] == "写得太空泛"
    appeal(writer)
    assert inspector.claim() is None
    other.do("score_appeal", because(scored(80)))
    stand_in.submit(replacement, described)
    other.do("scoring", scored(90))
    assert earned(writer, stand_in, inspector, other) == [340, 340, 0, 200]

    appeal(inspector)  # the replacement is accepted, and now takes over
    admin.do("score_appeal", because(scored(30)))
    assert earned(writer, stand_in, inspector, other) == [0, 340, 100, 100]
    assert [d.answer.person_id for d in song.descriptions.filter(status="accepted")] == [
        stand_in.id
    ]

    team.policy(tasks={"max_rejections": 1})  # it is open, on a song that was set aside
    song, writer, _inspector = rejected(team)
    appeal(writer)
    other.do("score_appeal", because(scored(80)))
    song.refresh_from_db()
    assert (song.aside, stand_in.claim()) == ("", None)


def test_a_writer_is_not_paid_for_both_a_description_and_its_mended_form(team):
    team.policy(lots={"size": 1})
    other, admin = team.hire("inspector"), team.hire("admin")
    for mends_first in (False, True):
        _song, writer, _inspector = rejected(team)
        appeal(writer)
        hearing = other.claim("score_appeal")
        admin.post(f"submissions/{work_of(writer)}/return/")
        [task] = writer.get("/api/tasks/mine/")["items"]
        if mends_first:
            writer.submit(task, described)
            other.do("scoring", scored(80))
        other.submit(hearing, because(scored(80)))
        assert writer.get("/api/tasks/mine/")["items"] == []
        assert (writer.earned, states(writer)) == (340, ["void" if mends_first else "won"])
    assert Description.objects.filter(status="accepted").count() == 2
    assert not Task.objects.filter(kind="score_appeal", state__in=Task.LIVE).exists()


def test_a_gold_answer_is_appealed_like_any_other_and_changes_no_other(
    team, monkeypatch, time_machine
):
    stage = Stage(team, monkeypatch, planted=0)
    person, admin, other = stage.person, stage.admin, team.hire("inspector")
    task = stage.reach_gold()
    person.post(f"/api/tasks/{task['id']}/feedback/", text="歌词好像不对")
    assert admin.get("feedback/")["items"][0]["gold"]
    gold = person.submit(task, careless)
    for _ in range(2):
        time_machine.move_to(timezone.now() + judging.LONGEST_WAIT)
        judging.end_long_waits()
    ordinary = work_of(person)
    with transaction.atomic():
        seat = lease(
            Answer.objects.get(pk=ordinary).song.tasks.get(state="open"), stage.colleague.member
        )
    stage.colleague.submit(stage.colleague.get(f"/api/tasks/{seat.task_id}/"), careless)
    stage.inspector.do("arbitration", careless)
    others = Verdict.objects.filter(current=True, answer__song=task["song"]["number"]).exclude(
        answer=gold
    )
    before = set(others.values_list("pk", flat=True))

    seen = []
    for answer, ruling in ((ordinary, careful), (gold, careless)):
        found = len(case_of(person, answer)["differences"]["segments"])
        filed = appeal(person, answer)
        assert stage.inspector.claim("ruling_appeal") is None
        hearing = other.do("ruling_appeal", because(ruling))
        case = case_of(person, answer)
        assert not any(part["aspects"] for part in case["differences"]["segments"])
        varying = dict.fromkeys(("id", "submission", "song", "created_at", "decided_at"))
        seen.append((found, filed | varying, case["appeal"] | varying, case["obstacle"]))
    assert seen[0] == seen[1]
    assert seen[1][2]["change_minor"] == 252
    assert set(others.exclude(answer=hearing).values_list("pk", flat=True)) == before

    song = Answer.objects.get(pk=gold).song
    assert (song.use, song.structure_id in stage.audits) == ("never", True)
    assert admin.get(f"submissions/{song.structure_id}/")["can_check"]
    assert not admin.get(f"submissions/{hearing}/")["can_check"]
    [row] = admin.get("appeals/", show="in_doubt")["items"]
    assert (row["submission"], row["in_doubt"]) == (gold, True)
    admin.post(f"songs/{song.pk}/reopen/", part="structure")
    assert admin.get("appeals/")["in_doubt"] == 0
