import re

from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import button, link, rows


def test_an_empty_campaign_shows_its_first_steps(manage):
    page = manage()
    link(page.get_by_role("region", name="First steps"), "Import songs").click()
    expect(page.get_by_text("Drop files, folders or archives here")).to_be_visible()


def test_each_figure_leads_to_the_work_behind_it(team, manage):
    team.policy(standing={"spot_check_share": 1})
    team.song()
    team.annotate(second=answers.careless)
    team.hire("inspector", name="judge", group="Evening").do("arbitration", answers.careful)
    page = manage()

    attention = page.get_by_role("region", name="Needs attention")
    link(attention, "1 Ruling check waiting").click()
    expect(rows(page, "Tasks")).to_have_count(1)
    page.go_back()

    rows(page, "Groups", "Evening").get_by_role("link").first.click()
    expect(rows(page, "People")).to_have_text([re.compile("judge.*¥1.40")])
    page.go_back()

    link(rows(page, "Queues", "Structure"), "2").click()
    expect(rows(page, "Submissions")).to_have_text([re.compile("^Structure")] * 2)
    page.go_back()

    link(page, "Description 1").click()
    expect(rows(page, "Songs")).to_have_count(1)
    expect(page.get_by_label("Phase")).to_have_value("description")


def test_a_task_that_nobody_can_take_leads_to_its_song(team, manage):
    team.song()
    team.annotate(second=answers.careless)
    page = manage()
    expect(link(page, "1 Arbitration task that nobody can take")).to_be_visible()
    page.get_by_text("No active member has the role “Inspector”.").click()
    link(page, "河边的灯").click()
    expect(button(rows(page, "Live tasks", "Arbitration"), "Take")).to_be_enabled()


def test_a_page_that_cannot_load_says_so_and_can_try_again(team, manage):
    team.song()
    page = manage("/people")
    page.route(re.compile("/api/.*/songs/"), lambda route: route.abort())
    link(page, "Songs").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute_all()
    button(page, "Try again").click()
    expect(rows(page, "Songs")).to_have_count(1)


def test_a_worker_neither_sees_nor_downloads_the_admins_pages(team, visit):
    page = visit(team.hire("amateur"), "/c/pop/earnings")
    expect(page.get_by_text("Each task that you submit appears here")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map((r) => r.name).join()")
    assert "EarningsPage" in loaded
    assert "AdminPages" not in loaded
    page.goto("/c/pop/admin")
    expect(page.get_by_text("your role does not open it")).to_be_visible()
