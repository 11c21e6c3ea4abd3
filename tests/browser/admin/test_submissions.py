import re

from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import ask, button, confirm, link, rows


def test_a_rejected_description_is_found_read_and_returned(rejected, manage):
    writer, _description = rejected
    page = manage("/submissions")
    expect(rows(page, "Submissions")).to_have_count(4)
    page.get_by_role("searchbox").fill("no such song")
    expect(page.get_by_text("Nothing matches these filters.")).to_be_visible()
    page.get_by_role("searchbox").fill("河边")
    expect(rows(page, "Submissions")).to_have_count(4)
    page.get_by_label("Person").select_option("writer")
    expect(rows(page, "Submissions")).to_have_text([re.compile("Rejected · 40/100")])
    link(page, "Description").click()
    expect(page.get_by_text("写得太空泛")).to_be_visible()

    confirm(ask(page, "Return to writer"))
    expect(page.get_by_text("The writer now holds this description")).to_be_visible()
    assert "河边的晚风" in str(writer.get("/api/tasks/mine/"))


def test_a_spot_check_opens_as_the_admins_task(rejected, admin, manage):
    page = manage("/submissions")
    page.get_by_label("Kind").select_option("Scoring")
    expect(rows(page, "Submissions")).to_have_count(1)
    link(page, "Scoring").click()
    impression = page.locator(".description-view > div", has_text="Overall impression")
    expect(impression).to_contain_text(re.compile("傍晚河边的一盏灯.*18 / 18"))
    expect(link(page, "writer")).to_be_visible()
    button(page, "Spot-check").click()
    page.wait_for_url(re.compile(r"/tasks/\d+$"))
    assert admin.get(f"/api/tasks/{page.url.rsplit('/')[-1]}/")["kind"] == "score_check"


def test_an_inspectors_overturned_work_is_one_click_away(rejected, admin, manage):
    (scoring,) = admin.get("submissions/", kind="scoring")["items"]
    admin.submit(admin.post(f"submissions/{scoring['id']}/check/"), answers.scored(90))
    page = manage("/people")
    link(rows(page, "People", "scorer"), "1").click()
    expect(rows(page, "Submissions")).to_have_text([re.compile("^Scoring.*Overturned")])
    page.get_by_label("Person").select_option("Everyone")
    page.get_by_label("Outcome").select_option("Agreed")
    expect(rows(page, "Submissions")).to_have_text([re.compile("^Structure")] * 2)


def test_the_writer_sees_why_a_description_paid_nothing(rejected, visit):
    page = visit(rejected[0], "/c/pop/earnings")
    row = rows(page, "Submissions")
    expect(row).to_contain_text(re.compile("40/100.*below the pass mark.*写得太空泛.*¥0.00"))
    expect(page.get_by_role("region", name="Standing")).to_contain_text("0 of 1 passed")
    page.get_by_text("How bonuses, penalties and warnings work").click()
    expect(page.get_by_text("a pass rate of 95% or more adds 10%")).to_be_visible()
    expect(ask(row, "Read")).to_contain_text("这首歌像傍晚河边的一盏灯")


def test_feedback_is_answered_and_stays_text(team, manage, visit):
    team.song()
    sender = team.hire("professional")
    sender.post(f"/api/tasks/{sender.claim()['id']}/feedback/", text="<b>结尾</b>被截断了")
    page = manage()
    link(page, "1 Unanswered feedback").click()
    expect(page.get_by_text("<b>结尾</b>被截断了")).to_be_visible()
    button(page, "Reply").click()
    page.get_by_label("Your reply").fill("<i>已更换</i>音频")
    button(page, "Send").click()
    expect(page.get_by_text("No feedback is waiting for a reply.")).to_be_visible()
    page.get_by_label("Show answered notes too").check()
    expect(button(page, "Change the reply")).to_be_visible()

    own = visit(sender, "/c/pop/earnings")
    button(own, "My feedback").click()
    expect(own.get_by_role("article")).to_contain_text("<i>已更换</i>音频")
