import codecs
import csv
import re

from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import ask, button, confirm, rows, stat


def payroll(page):
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    content = download.value.path().read_bytes()
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def test_a_period_is_closed_and_paid_and_the_worker_sees_it(team, manage, visit):
    team.policy(pay={"bonus_min_judged": 1})
    team.song()
    first, second = team.annotate()
    writer = team.hire("amateur", name="writer")
    writer.do("description", answers.described)
    own = visit(writer, "/c/pop/earnings")
    expect(stat(own, "Waiting for a verdict")).to_contain_text("Worth up to ¥3.40")

    page = manage("/pay")
    expect(stat(page, "Unsettled")).to_contain_text("¥5.60")
    confirm(ask(page, "Send lots for scoring"))
    team.hire("inspector", name="scorer").do("scoring", answers.scored(90))
    page.reload()
    dialog = ask(page, "Close period")
    expect(dialog).to_contain_text("¥10.00")
    confirm(dialog)

    row = rows(page, "Statements", "writer")
    expect(row).to_contain_text(re.compile(r"¥3\.40\+¥0\.34.*¥3\.74Not paid yet"))
    dialog = ask(row, "Mark paid")
    dialog.get_by_label("Reference").fill("transfer-1")
    confirm(dialog)
    expect(stat(page, "Still to pay")).to_contain_text("¥7.16")
    dialog = ask(page, "Mark all paid")
    expect(dialog).to_contain_text("Has ¥7.16 been paid to 3 people?")
    dialog.get_by_label("Reference").fill("transfer-2")
    confirm(dialog)

    assert {line["username"]: (line["payout"], line["reference"]) for line in payroll(page)} == {
        first.username: ("3.08", "transfer-2"),
        second.username: ("3.08", "transfer-2"),
        "scorer": ("1.00", "transfer-2"),
        "writer": ("3.74", "transfer-1"),
    }

    own.reload()
    expect(stat(own, "Paid to you")).to_contain_text("¥3.74")
    button(own, "Statements").click()
    expect(rows(own, "Statements")).to_contain_text(re.compile(r"\+¥0\.34.*Paid.*transfer-1"))


def test_names_and_references_in_the_payroll_file_stay_text(team, admin, manage):
    team.song()
    for annotator, name in zip(team.annotate(), ('甲,"乙"', "=1+1"), strict=True):
        annotator.person.name = name
        annotator.person.save()
    admin.post("periods/")
    admin.post("periods/1/paid/", reference="20270104123456789012")
    lines = payroll(manage("/pay/1"))
    assert {line["name"] for line in lines} == {'甲,"乙"', "'=1+1"}
    assert {line["reference"] for line in lines} == {"'20270104123456789012"}


def test_an_overturned_fee_shows_as_a_correction_and_a_debt(rejected, admin, visit):
    admin.post("periods/")
    scoring = admin.get("submissions/", kind="scoring")["items"][0]
    admin.submit(admin.post(f"submissions/{scoring['id']}/check/"), answers.scored(90))
    admin.post("periods/")
    scorer = admin.campaign.members.get(person__username="scorer")

    own = visit(scorer, "/c/pop/earnings")
    expect(rows(own, "Submissions")).to_contain_text(re.compile("Overturned.*earlier verdict"))
    expect(stat(own, "This period")).to_contain_text("A debt of ¥1.00")
    button(own, "Statements").click()
    expect(rows(own, "Statements", "Period 2")).to_contain_text("¥1.00 carried as debt")


def test_earnings_stay_open_to_someone_who_has_lost_their_paid_role(team, admin, visit):
    team.song()
    former, _partner = team.annotate()
    page = visit(former, "about:blank")
    for roles, pages in (([], ["Earnings"]), (["researcher"], ["Earnings", "Data"])):
        admin.put(f"members/{former.id}/", roles=roles)
        page.goto("/")
        expect(page.locator(".stats")).to_contain_text("¥2.80")
        expect(page.locator(".masthead nav a")).to_have_text(pages)
    assert not admin.get("/api/me/")["memberships"][0]["has_paid_work"]


def test_a_period_with_no_earnings_is_refused(manage):
    dialog = ask(manage("/pay"), "Close period")
    button(dialog, "Close period").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Nothing has been earned")
