import csv
import re

import openpyxl
from playwright.sync_api import expect

from annotation.audit import audit
from annotation.models import Person
from tests import answers
from tests.browser.admin.screen import ask, button, confirm, link, rows, stat


def saved(page, press):
    """The name and the rows of the file that `press` downloads."""
    with page.expect_download() as download:
        press()
    name, path = download.value.suggested_filename, download.value.path()
    if name.endswith(".csv"):
        return name, list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    with path.open("rb") as file:
        return name, list(openpyxl.load_workbook(file).active.values)


def test_a_period_is_previewed_closed_and_paid_and_the_worker_sees_it(team, admin, manage, visit):
    team.policy(pay={"bonus_min_judged": 1})
    team.song()
    team.annotate()
    writer = team.hire("amateur", name="写手")
    Person.objects.filter(pk=writer.id).update(payee_account="0622202020011223344")
    description = writer.do("description", answers.described)
    own = visit(writer, "/c/pop/earnings")
    expect(stat(own, "Waiting for a verdict")).to_contain_text("Worth up to ¥3.40")

    page = manage("/pay")
    expect(stat(page, "Unsettled")).to_contain_text("¥5.60")
    confirm(ask(page, "Send lots for scoring"))
    team.hire("inspector", name="scorer").do("scoring", answers.scored(90))
    link(page, "Preview and close").click()
    expect(stat(page, "People without payee details")).to_contain_text("3")
    row = rows(page, "Statements", "写手")
    expect(row).to_contain_text(re.compile(r"¥3\.40\+¥0\.34Pass rate 95% or more.*¥3\.74"))

    link(row, "写手").click()
    expect(link(rows(page, "Lines"), "Read")).to_have_attribute(
        "href", f"/c/pop/admin/submissions/{description}"
    )
    dialog = ask(page, "Adjust pay")
    dialog.get_by_label("Deduct", exact=True).check()
    dialog.get_by_label("Reason").fill("预支")
    dialog.get_by_label("Amount").fill("0.745")
    button(dialog, "Adjust pay").click()
    expect(dialog.get_by_role("alert")).to_contain_text("from ¥0.01")
    dialog.get_by_label("Amount").fill("０。７４")
    page.route("**/adjustments/", lambda route: (route.fetch(), route.abort()), times=1)
    button(dialog, "Adjust pay").click()
    expect(dialog.locator(".notice")).to_be_visible()
    confirm(dialog)
    expect(rows(page, "Adjustments")).to_contain_text("预支-¥0.74")

    link(page, "Period 1").click()
    dialog = ask(page, "Close period")
    expect(dialog).to_contain_text("¥10.16 becomes due to 4 people")
    admin.post("adjustments/", person=writer.id, amount_minor=100, reason="Meeting", key="a")
    button(dialog, "Close period").click()
    expect(dialog.get_by_role("alert")).to_contain_text("The figures have changed")
    button(dialog, "Cancel").click()
    expect(stat(page, "Payout")).to_contain_text("¥11.16")
    confirm(ask(page, "Close period"))

    dialog = ask(page, "Payout file")
    expect(dialog).to_contain_text("¥4.00 to 1 person")
    name, (_header, payee) = saved(page, lambda: confirm(dialog))
    assert re.fullmatch(r"pop-period-1-payout-[-\d]+\.xlsx", name)
    assert (payee[1], payee[4], payee[6]) == ("写手", "0622202020011223344", 4)
    dialog = ask(page, "Record payment")
    dialog.get_by_label("Reference").fill("transfer-1")
    confirm(dialog)
    expect(stat(page, "Still to pay")).to_contain_text("¥7.16")
    dialog = ask(rows(page, "Statements", "scorer"), "Mark paid")
    dialog.get_by_label("Reference").fill("transfer-2")
    confirm(dialog)
    expect(stat(page, "Still to pay")).to_contain_text("¥6.16")

    own.reload()
    expect(stat(own, "Paid to you")).to_contain_text("¥4.00")
    button(own, "Statements").click()
    expect(rows(own, "Statements")).to_contain_text(re.compile(r"\+¥0\.34.*Paid.*transfer-1"))
    button(rows(own, "Statements"), "Read").click()
    expect(rows(own, "Adjustments")).to_contain_text(["预支", "Meeting"])
    name, lines = saved(own, button(own, "Download CSV").click)
    assert (name, lines[-1][1:3]) == ("pop-period-1-写手.csv", ["Payout", "4.00"])
    expect(ask(rows(own, "Lines"), "Read").locator(".tag").first).to_be_visible()


def test_the_audit_log_is_searched_and_leads_to_what_it_names(team, admin, manage):
    song, (person, _) = team.song(), team.annotate()
    admin.post("adjustments/", person=person.id, amount_minor=500, reason="培训补贴", key="a")
    audit("future.action", song, None, colour="<b>red</b>")
    page = manage("/audit")
    entries, search = rows(page, "Audit log"), page.get_by_role("searchbox")
    expect(entries.first).to_contain_text(re.compile("Systemfuture.action.*colour <b>red</b>"))
    search.fill(song.key)
    button(page, f"Song {song.title or song.key}").click()
    expect(entries).to_contain_text(["future.action", "Submitted", "Submitted", "Imported a song"])
    page.get_by_label("Person", exact=True).select_option(f"{person.id}")
    expect(entries).to_have_count(1)
    page.get_by_role("button", name="Song:").click()
    search.fill("补贴")
    expect(entries).to_have_text([re.compile(r"adminAdjusted pay.*¥5\.00")])
    page.get_by_label("To", exact=True).fill("2020-01-01")
    expect(entries).to_have_count(0)
    page.get_by_label("To", exact=True).fill("")
    link(entries, "Period 1").click()
    expect(rows(page, "Adjustments")).to_contain_text("培训补贴+¥5.00")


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
