"""The running totals against a plain recount, and the forecast against sums done by hand."""

from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from django.db.models import Count, Sum
from django.utils import timezone
from scipy.stats import binomtest

from annotation.models import Answer, Task
from caimap.workflow import SWEEPS
from qa.models import Description, LedgerEntry, Verdict
from qa.reports import output_by_person, stored, tallying
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome
from tests import answers
from tests.browser.analysed import fail
from tests.qa.test_random_work import Shop
from tests.races import at_once

# The filters that list what each figure counts.
BEHIND = {
    "submitted": {},
    "pending": {"pending": True},
    "judged": {"judged": True},
    "passed": {"passed": True},
    "checked": {"checked": True},
    "overturned": {"outcome": "overturned"},
    "failing": {"failing": True},
}


def listed(admin, path="submissions/", **filters):
    page = admin.get(path, limit=25, **filters)
    return page["items"] + (
        listed(admin, path, **filters | {"before": page["next"]}) if page["next"] else []
    )


def check_outputs(campaign):
    outputs = output_by_person(campaign)
    for person in campaign.members.values_list("person", flat=True):
        verdicts = Verdict.objects.filter(person=person, current=True)
        results = list(verdicts.values_list("passed", flat=True))
        entries = LedgerEntry.objects.filter(person=person)
        assert outputs[person].model_dump(exclude={"extra_minor"}) == {
            "submitted": dict(
                Answer.objects.filter(person=person).values_list("kind").annotate(Count("pk"))
            ),
            "judged": len(results) - results.count(None),
            "passed": results.count(True),
            "overturned": verdicts.filter(outcome="overturned").count(),
            "earned_minor": entries.aggregate(sum=Sum("amount_minor", default=0))["sum"],
        }


def test_after_random_work_each_figure_is_the_sum_of_its_list(team, time_machine):
    shop = Shop(team, time_machine, seed=1)
    admin = shop.admins[0]
    for _round in range(20):
        for _step in range(50):
            shop.step()
        shop.wait(hours=12)
        check_outputs(team.campaign)
        if Verdict.objects.filter(current=False).exists() and Description.objects.count() > 2:
            break
    else:
        pytest.fail("too little happened")

    board = admin.get("dashboard/")
    for day in board["days"]:
        rows = listed(admin, since=day["day"], until=day["day"])
        days = {timezone.localdate(datetime.fromisoformat(row["created_at"])) for row in rows}
        assert {str(one) for one in days} == {day["day"]}
        assert Counter(row["kind"] for row in rows) == day["submitted"]
        assert sum(row["amount_minor"] or 0 for row in rows) == day["amount_minor"]
    for group in board["groups"]:
        for figure, filters in BEHIND.items():
            rows = listed(admin, group=group["group"], **filters)
            counted = Counter({kind: work[figure] for kind, work in group["work"].items()})
            assert Counter(row["kind"] for row in rows) == counted
    cost = board["forecast"]["cost"]
    ledger = LedgerEntry.objects.aggregate(sum=Sum("amount_minor"))["sum"]
    assert cost["work_minor"] + cost["extra_minor"] == ledger
    assert admin.get("submissions/total/")["amount_minor"] == cost["work_minor"]
    for stream in board["forecast"]["streams"]:
        which = {"kind": stream["kind"], "role": stream["role"]}
        assert len(listed(admin, "tasks/", **which)) == stream["queued"]
        assert len(listed(admin, since=board["forecast"]["since"], **which)) == stream["lately"]

    waiting = Answer.objects.filter(paid=True, verdicts=None).values_list("pk", flat=True)
    assert {row["id"] for row in listed(admin, pending=True)} == set(waiting)
    for filters, wanted in (
        ({"sampled": True}, {"sampled": True}),
        ({"scored": False, "flagged": False}, {"score": None, "flagged": False}),
        ({"status": "accepted", "role": "amateur"}, {"status": "accepted", "role": "amateur"}),
    ):
        descriptions = Description.objects.filter(**wanted).values_list("pk", flat=True)
        assert {row["id"] for row in listed(admin, **filters)} == set(descriptions)


def test_late_commits_and_rival_schedulers_lose_nothing_and_count_nothing_twice(team):
    song, writer = team.song(), team.hire("professional")

    def answer(pk):
        common = {"campaign": team.campaign, "song": song, "policy": song.policy, "data": {}}
        return Answer.objects.create(pk=pk, person=writer.person, kind="structure", **common)

    for pk in (2 * 10**9, 10**9):  # the lower ID appears after the higher has been tallied
        late = answer(pk)
        for outcome, passed in ((Outcome.RIGHT, True), (Outcome.WRONG, False)):
            judge(Finding(late, outcome, passed))
            at_once(tallying.tally_new_work, tallying.tally_new_work, tallying.catch_up)
    check_outputs(team.campaign)
    assert output_by_person(team.campaign)[writer.id].earned_minor == 2 * 28


def test_the_forecast_and_the_inspectors_figures(team, time_machine):
    start = datetime(2030, 3, 1, 16, tzinfo=UTC)  # midnight of 2 March in Shanghai
    time_machine.move_to(start, tick=False)
    team.policy(lots={"sample_share": 1}, pay={"budget_minor": 20_000})
    admin, inspector = team.hire("admin"), team.hire("inspector")
    team.songs(8)

    def forecast():
        return admin.get("dashboard/")["forecast"]

    # Before any work, the policy prices two structures, two descriptions and two scorings.
    first = forecast()
    assert (first["finish"], first["slowest"]["kind"]) == (None, "structure")
    assert first["cost"]["forecast_minor"] == 8 * (560 + 340 + 450 + 200)

    team.annotate()
    team.annotate(second=answers.careless)
    inspector.do("arbitration", answers.careful)
    for role, total in (("amateur", 90), ("amateur", 40), ("professional", 80)):
        team.hire(role).do("description", answers.described)
        admin.post("lots/close/")
        scoring = inspector.do("scoring", answers.scored(total))
    admin.submit(admin.post(f"submissions/{scoring}/check/"), answers.scored(70))
    time_machine.move_to(start + timedelta(days=2), tick=False)

    # Six songs are ahead. Half go to arbitration, and half of the amateurs' descriptions fail.
    later = forecast()
    assert [(one["left"], one["days_left"]) for one in later["streams"]] == [
        *((12, 6), (3, 6), (0, 0)),
        *((14, 14), (7, 14), (21, 14)),
    ]
    assert later["finish"] == "2030-03-18"
    spent = 3 * 280 + 28 + 140 + 340 + 450 + 300
    to_come = 3 * (3 * 280 + 28) + 3 * 140 + 7 * 340 + 7 * 450 + 21 * 100
    assert later["cost"] == {
        "work_minor": spent,
        "extra_minor": 0,
        "forecast_minor": spent + to_come,
        "budget_minor": 20_000,
    }

    (record,) = admin.get("dashboard/people/")["inspectors"]
    figures = [record["work"][name] for name in ("points", "failing", "checked", "overturned")]
    assert figures == [210, 1, 1, 0]
    assert tuple(record["failing"].values()) == pytest.approx(
        binomtest(1, 3).proportion_ci(method="wilson")
    )
    assert [row["points"] for row in listed(admin, failing=True)] == [40]
    assert [row["id"] for row in listed(admin, checked=True)] == [scoring]
    assert admin.get("dashboard/people/", days=2)["inspectors"] == []

    # The queue is listed by age, in pages, although many of its tasks are as old as each other.
    page = admin.get("tasks/", limit=3)
    queue = page["items"] + listed(admin, "tasks/", before=page["next"])
    live = Task.objects.filter(state__in=Task.LIVE).order_by("-created_at", "-pk")
    assert [task["id"] for task in queue] == [task.pk for task in live]

    time_machine.move_to(start + timedelta(days=8), tick=False)
    assert forecast()["finish"] is None


def test_a_large_campaigns_analysis_counts_are_stored_for_a_while(team, time_machine, monkeypatch):
    monkeypatch.setattr(stored, "LIVE_UP_TO_SONGS", 1)
    admin, songs = team.hire("admin"), team.songs(2)

    def failed():
        counts = {one["stage"]: one["failed"] for one in admin.get("pipelines/")["stages"]}
        assert admin.get("clusters/")["failed_to_embed"] == counts["embed"]
        return counts["embed"]

    assert failed() == 0
    fail(songs[0], "embed", "MemoryError")
    time_machine.move_to(timezone.now() + timedelta(minutes=2))
    assert failed() == 0
    for sweep in SWEEPS:
        sweep()
    assert failed() == 1
    fail(songs[1], "embed", "MemoryError")
    time_machine.shift(timedelta(minutes=6))  # with no scheduler
    assert failed() == 2
    admin.post("pipelines/retry/", stage="embed")
    assert failed() == 0
