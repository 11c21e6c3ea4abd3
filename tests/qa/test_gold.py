"""Hidden gold: how it is served, what it hides, and when and what it pays."""

import random
import re
from datetime import timedelta

from django.utils import timezone

from annotation.lyrics.reading import parse
from annotation.lyrics.suggestion import suggest
from annotation.models import Task
from annotation.policy import StructureRules
from qa.comparison import share_right
from qa.gold import judging
from qa.gold.planting import is_left, plant
from qa.models.gold import Probe
from tests.answers import careful, careless, skip, untouched
from tests.gold import Stage
from tests.recordings import LYRICS


def rows(person):
    return {row["id"]: row for row in person.get("me/submissions/", limit=200)["items"]}


def test_gold_looks_like_any_task_and_pays_when_a_colleague_finishes(team, monkeypatch):
    stage = Stage(team, monkeypatch, planted=0)
    person, before = stage.person, stage.admin.get("phases/")
    task = stage.reach_gold()
    assert len(rows(person)) == 10
    varying = {"id": 0, "song": 0, "expires_at": 0}
    assert task | varying == stage.ordinary | varying
    assert task["id"] > 10**9 < stage.ordinary["id"]
    assert person.get("waiting/")["by_kind"] == {"structure": 40, "description": 2}
    assert person.request("post", "/api/tasks/claim/", {"kind": "gold"}).status_code == 400
    person.post(f"/api/tasks/{task['id']}/feedback/", text="好听")
    assert person.get("me/feedback/")["items"][0]["kind"] == "structure"

    answer = person.submit(task, careful)
    shown, varying = rows(person), {"id": 0, "song": 0, "created_at": 0}
    assert shown[answer] | varying == shown[answer - 1] | varying
    assert person.get("/api/me/earnings/")["pending_count"] == 11
    stage.colleague.do("structure", careful)  # one of the person's own songs
    assert (person.earned, rows(person)[answer]["outcome"]) == (280, None)
    stage.colleagues_work()
    assert (person.earned, rows(person)[answer]["outcome"]) == (560, "agreed")

    for song in stage.gold:
        song.refresh_from_db()
    assert [song.structure_id for song in stage.gold] == stage.audits
    assert stage.admin.get("phases/")["songs"]["description"] == before["songs"]["description"] + 2
    second = stage.reach_gold()
    assert (len(rows(person)), second["song"]["id"] != task["song"]["id"]) == (20, True)


def test_gold_pays_at_once_in_place_of_a_song_whose_partner_has_answered(team, monkeypatch):
    stage = Stage(team, monkeypatch, planted=0)
    team.policy(gold={"share": 0})
    for _ in range(22):
        stage.colleague.do("structure", careful)
    team.policy(gold={"share": 0.1})
    stage.person.submit(stage.reach_gold(), careful)
    assert stage.person.earned == 11 * 280


def test_two_planted_errors_left_fail_after_a_ruling_and_suspend(team, monkeypatch):
    stage = Stage(team, monkeypatch, planted=0.01)
    person = stage.person
    for turn in range(2):
        task = stage.reach_gold(untouched)
        assert task["answer"] != stage.ordinary["answer"]
        answer = person.submit(task, untouched)
        stage.colleagues_work(careful, careless)
        assert rows(person)[answer]["outcome"] is None
        assert not person.member.suspended
        stage.inspector.do("arbitration", careful)
        assert rows(person)[answer]["outcome"] == "wrong"
        assert person.earned == 28 * (turn + 1)
    assert person.get("/api/me/earnings/")["standing"]["cause"] == "unread"
    summary = stage.admin.get("gold/")
    assert (summary["songs"], summary["left_count"], summary["failed_count"]) == (2, 2, 2)
    assert len(stage.admin.get("gold/tasks/", result="left", person=person.id)["items"]) == 2


def test_a_corrected_reference_corrects_pay_and_no_verdict_waits_for_ever(
    team, monkeypatch, time_machine
):
    stage = Stage(team, monkeypatch, planted=0)
    task = stage.reach_gold()
    answer = stage.person.submit(task, careless)
    for _wait in range(2):
        judging.end_long_waits()
        assert rows(stage.person)[answer]["outcome"] is None
        time_machine.move_to(timezone.now() + timedelta(hours=73))
        judging.end_long_waits()
    assert rows(stage.person)[answer]["outcome"] == "wrong"

    audit = Probe.objects.get().reference_id
    stage.admin.submit(stage.admin.post(f"submissions/{audit}/check/"), careless)
    assert (rows(stage.person)[answer]["outcome"], stage.person.earned) == ("agreed", 280)


def test_releasing_gold_costs_its_song_nothing_and_nobody_else_gets_the_task(
    team, monkeypatch, time_machine
):
    stage = Stage(team, monkeypatch, planted=0)
    team.policy(tasks={"max_releases": 1})
    task = stage.reach_gold()
    stage.person.release(task)
    assert stage.admin.get(f"songs/{task['song']['number']}/")["phase"] == "description"
    assert stage.admin.request("post", f"tasks/{task['id']}/take/").status_code == 404
    time_machine.move_to(timezone.now() + timedelta(hours=73))
    judging.end_long_waits()
    assert Task.objects.get(pk=task["id"]).state == "cancelled"


def test_only_an_upheld_audit_or_the_admin_makes_a_song_gold(team):
    team.policy(structure={"audit_share": 1})
    upheld, overturned, skipped, unsettled = team.songs(4)
    team.annotate(times=3)
    inspector, admin = team.hire("inspector"), team.hire("admin")
    for ruling in (careful, careless, skip()):
        inspector.do("audit", ruling)

    def gold(state="serving"):
        return {row["song"]["id"] for row in admin.get("gold/songs/", state=state)["items"]}

    assert (gold(), gold("other")) == ({upheld.key}, {overturned.key})
    for song in (skipped, unsettled):
        assert admin.request("put", f"gold/songs/{song.pk}/", {"gold": True}).status_code == 409
    admin.put(f"gold/songs/{overturned.pk}/", gold=True)
    admin.put(f"gold/songs/{upheld.pk}/", gold=False)
    assert (gold(), gold("withdrawn"), gold("doubtful")) == ({overturned.key}, {upheld.key}, set())
    team.policy(structure={"rhyme_groups": [["a"]]})
    assert gold() == set()


def test_a_planted_error_fails_the_ordinary_rule_in_a_song_of_any_length():
    rules, ways = StructureRules(), set()
    for seed in range(20):
        random.seed(seed)
        reference = suggest(
            parse("".join(re.sub(r"\[\d.*?]", "", LYRICS) for _ in range(seed % 7 + 1)))
        )
        shown = reference.model_copy(deep=True)
        planted = plant(shown, reference, rules)
        assert (is_left(planted, shown), is_left(planted, reference)) == (True, False)
        assert share_right(shown, reference, 0) < rules.right_share
        assert [line.text for line in shown.lines()] == [line.text for line in reference.lines()]
        ways.add(len(shown.sections) == len(reference.sections))
    assert ways == {True, False}
