import random
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from threading import Event

import pytest
import time_machine
from django.db import connection, transaction
from django.utils import timezone

from annotation.models import Answer
from annotation.policy import PayRules, Policy
from qa.models import LedgerEntry, Lot, Period, Statement, Verdict
from qa.models.money import RunningTotals
from qa.settlement import cuts, periods, tallies
from qa.settlement.cuts import Cut
from qa.settlement.itemising import why
from qa.settlement.ledger import Finding, judge
from qa.settlement.pay import Outcome, adjustment
from tests.answers import careful, careless, described
from tests.races import at_once
from tests.team import Team

EASY_BONUS = {"bonus_min_judged": 1}


def statement(admin, person):
    return next(s for s in admin.post("periods/")["items"] if s["person"]["id"] == person.id)


@pytest.mark.parametrize(
    ("judged", "passed", "expected"),
    [(19, 19, 0), (20, 19, 101), (20, 18, 0), (20, 16, 0), (20, 15, -101), (19, 0, 0)],
)
def test_the_bonus_and_penalty_thresholds(judged, passed, expected):
    assert adjustment(1005, judged, passed, PayRules()) == expected


@pytest.mark.parametrize(
    ("earned", "passed", "expected"),
    [(1000, 18, "between"), (-5, 20, "nothing_earned"), (1, 20, "comes_to_zero")],
)
def test_why_there_is_neither(monkeypatch, earned, passed, expected):
    monkeypatch.setattr(Period, "rules", Policy())
    assert (
        why(Statement(period=Period(), earned_minor=earned, judged=20, passed=passed)) == expected
    )


def test_a_period_closes_on_its_preview_while_work_goes_on(team):
    team.policy(pay={"bonus_min_judged": 2})
    team.songs(3)
    (person, partner), admin = team.annotate(times=2), team.hire("admin")
    writer = team.hire("amateur")
    writer.do("description", described)
    admin.post("adjustments/", person=person.id, amount_minor=1000, reason="Meeting", key="a")
    preview = admin.get("periods/preview/")
    shown = {row["person"]["id"]: row for row in preview["items"]}
    wanted = {"earned_minor": 560, "why": "bonus", "adjustment_minor": 56, "payout_minor": 1616}
    assert shown[person.id].items() >= (wanted | {"has_payee": False}).items()
    wanted = {"why": "too_few", "pending_count": 1, "pending_minor": 340, "payout_minor": 0}
    assert shown.pop(writer.id).items() >= wanted.items()

    for one in (person, partner):
        one.do("structure", careful)
    closed = admin.post("periods/", token=preview["token"])["items"]
    assert len(closed) == len(shown)
    for row in closed:
        before = shown[row["person"]["id"]]
        assert all(row[name] == before[name] for name in row.keys() & before.keys())
    earnings = person.get("/api/me/earnings/")
    assert (earnings["total_minor"], earnings["unsettled_minor"]) == (1896, 280)
    assert [entry.amount_minor for entry in LedgerEntry.objects.filter(line=None)] == [280, 280]
    assert admin.request("post", "periods/", {"token": preview["token"]}).status_code == 409


def test_a_preview_that_no_longer_holds_closes_nothing(team):
    team.song()
    (person, _), admin = team.annotate(), team.hire("admin")

    def close(token):
        return admin.request("post", "periods/", {"token": token}).json().get("code")

    adjust = partial(admin.post, "adjustments/", person=person.id, reason="Meeting", key="a")
    for change in (partial(adjust, amount_minor=1), partial(team.policy, pay=EASY_BONUS)):
        token = admin.get("periods/preview/")["token"]
        change()
        assert close(token) == "stale"
    token = admin.get("periods/preview/")["token"]
    assert close(f"x{token}") == "stale"
    assert close(Team("rock").hire("admin").get("periods/preview/")["token"]) == "stale"
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert close(token) == "stale"
    team.policy(tasks={"max_held": 2})
    assert close(token) is None
    assert close(None) == "nothing_earned"


def test_an_adjustment_is_made_once_and_may_leave_a_debt(team):
    person, admin = team.hire("amateur"), team.hire("admin")
    body = {"person": person.id, "amount_minor": -150, "reason": "预支", "key": "a"}

    def send(**changes):
        return admin.request("post", "adjustments/", body | changes)

    assert len({reply.json()["id"] for reply in at_once(send, send, send)}) == 1
    refused = [{"amount_minor": n} for n in (0, 1.5, True, 10**7 + 1)] + [{"reason": " "}]
    assert {send(key="b", **changes).status_code for changes in refused} == {400}
    assert send(key="b", person=Team("rock").hire("amateur").id).status_code == 404
    assert send(amount_minor=-15).status_code == 409
    assert statement(admin, person)["debt_after_minor"] == 150
    assert send().json()["period"] == 1, "sent again after the closing"
    assert person.earned == -150
    (entry,) = admin.get("audit/", action="pay.adjusted")["items"]
    assert (entry["actor"]["id"], entry["subject"]["id"]) == (admin.id, person.id)


def unjudged_answers(team, number):
    """Copies of one answer, in turn by each of two people."""
    team.song()
    people, pattern = team.annotate(), Answer.objects.values().first()
    del pattern["id"], pattern["task_id"], pattern["person_id"]
    return Answer.objects.bulk_create(
        Answer(**pattern, person_id=people[n % 2].id) for n in range(number)
    )


def test_running_totals_match_a_count_from_scratch_at_every_step(team, monkeypatch):
    monkeypatch.setattr(tallies, "STORE_AFTER_ROWS", 4)
    answers, admin, chance = unjudged_answers(team, 20), team.hire("admin"), random.Random(1)
    elsewhere = unjudged_answers(Team("rock"), 4)
    findings = [(Outcome.RIGHT, True), (Outcome.WRONG, False), (Outcome.TOO_HARD, None)]
    findings += [(Outcome.SKIP_WRONG, False), (Outcome.AGREED, True)]
    person, settled = answers[0].person_id, 0
    for step in range(1, 37):
        with transaction.atomic():
            chosen = chance.sample(answers + elsewhere, 3)
            judge(*(Finding(answer, *chance.choice(findings)) for answer in chosen))
            transaction.set_rollback(step % 5 == 0)  # leaves a gap in the IDs on PostgreSQL
        if step % 12 == 0:
            admin.post("periods/")
            settled = Verdict.objects.latest("pk").pk
        if step == 30:
            RunningTotals.objects.all().delete()
        preview = periods.preview(team.campaign)
        draft = preview.statement_of(person)
        counted = Verdict.objects.filter(person=person, current=True, pk__gt=settled)
        passes = list(counted.exclude(passed=None).values_list("passed", flat=True))
        unsettled = LedgerEntry.objects.filter(person=person, line=None)
        assert (draft.judged, draft.passed) == (len(passes), sum(passes))
        assert draft.earned_minor == sum(entry.amount_minor for entry in unsettled)
        waiting = Answer.objects.filter(person=person, verdicts=None).count()
        assert preview.reading.pending[person]["pending_minor"] == 280 * waiting
    assert RunningTotals.objects.get().verdicts


def test_pay_that_commits_late_goes_into_the_next_period(team, monkeypatch):
    """Only PostgreSQL lets a later ID commit first; on SQLite the late row is given an old ID."""
    monkeypatch.setattr(tallies, "STORE_AFTER_ROWS", 0)
    (late, early), admin = unjudged_answers(team, 2), team.hire("admin")
    written, previewed = Event(), Event()

    def slow_step():
        with transaction.atomic():
            judge(Finding(late, Outcome.RIGHT, True))
            written.set()
            previewed.wait(30)
        connection.close()

    if connection.vendor == "postgresql":
        with ThreadPoolExecutor() as threads:
            step = threads.submit(slow_step)
            written.wait(30)
            judge(Finding(early, Outcome.RIGHT, True))
            token = admin.get("periods/preview/")["token"]
            previewed.set()
            step.result()
    else:
        gap = Verdict.objects.latest("pk").pk + 1

        def pay(answer, pk):
            paid = {"campaign": team.campaign, "person": answer.person, "amount_minor": 280}
            verdict = Verdict.objects.create(pk=pk, answer=answer, outcome="right", **paid)
            LedgerEntry.objects.create(verdict=verdict, reason="pay", **paid)

        pay(early, gap + 1)
        token = admin.get("periods/preview/")["token"]
        pay(late, gap)
    assert admin.get("periods/")["unsettled_minor"] == 4 * 280
    admin.post("periods/", token=token)
    admin.post("periods/")
    paid = Statement.objects.filter(person=late.person_id).order_by("period")
    assert [one.payout_minor for one in paid] == [280, 280]
    assert LedgerEntry.objects.get(verdict__answer=late).line.period.number == 2


def test_a_cut_behaves_as_the_set_of_its_ids(team, monkeypatch):
    monkeypatch.setattr(cuts, "LONGEST_LISTED", 2)
    ids, chance = [answer.pk for answer in unjudged_answers(team, 30)], random.Random(1)
    answers = Answer.objects.filter(pk__in=ids)
    for share in (0, 0.2, 0.5, 0.8, 1) * 4:
        ours, theirs = ({pk for pk in ids if chance.random() < p} for p in (share, 0.3))
        cut, other = (Cut.of((pk, pk) for pk in sorted(one)) for one in (ours, theirs))
        for one, wanted in ((cut, ours), (cut - other, ours - theirs), (cut.rest(), {*ids} - ours)):
            assert set(answers.filter(one.holds()).values_list("pk", flat=True)) == wanted
            assert {pk for pk in ids if pk in one} == wanted
        assert cut.brought_up_to_date(answers) == Cut(((ids[0], ids[-1]),))


def test_a_late_correction_goes_into_the_next_period_and_a_debt_is_carried(team):
    team.policy(structure={"audit_share": 1})
    team.song()
    (person, partner), admin = team.annotate(careless, careless), team.hire("admin")
    first = statement(admin, person)
    team.hire("inspector").do("audit", careful)
    second = statement(admin, person)
    assert (second["payout_minor"], second["debt_after_minor"]) == (0, 252)

    team.song()
    team.annotate()
    assert statement(admin, person)["debt_after_minor"] == 252, "the debt outlasts an idle period"
    team.song()
    for one in (person, partner):
        one.do("structure", careful)
    fourth = statement(admin, person)
    assert (fourth["debt_before_minor"], fourth["payout_minor"], fourth["debt_after_minor"]) == (
        252,
        28,
        0,
    )
    assert first in admin.get("periods/1/")["items"]
    assert first["payout_minor"] + fourth["payout_minor"] == person.earned


def test_a_statement_is_marked_paid_once_with_a_reference(team):
    team.song()
    (person, partner), admin = team.annotate(), team.hire("admin")
    payment = {"reference": "bank-1", "statements": [statement(admin, person)["id"]]}
    assert admin.request("post", "periods/1/paid/", {"reference": " "}).status_code == 400
    admin.post("periods/1/paid/", **payment)
    assert admin.request("post", "periods/1/paid/", payment).status_code == 409
    assert admin.get("periods/")["items"][0]["unpaid_minor"] == 280
    admin.post("periods/1/paid/", reference="bank-2")
    seen = [one.get("/api/me/earnings/") for one in (person, partner)]
    assert [(e["paid_minor"], e["statements"][0]["reference"]) for e in seen] == [
        (280, "bank-1"),
        (280, "bank-2"),
    ]


def test_closing_a_period_closes_the_open_lots(team):
    team.structured()
    team.hire("amateur").do("description", described)
    team.hire("admin").post("periods/")
    assert Lot.objects.get().state == "sampled"
