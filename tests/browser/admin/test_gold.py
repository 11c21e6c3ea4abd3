from playwright.sync_api import expect

from tests.answers import untouched
from tests.browser.admin.screen import ask, confirm, link, rows, stat
from tests.gold import Stage


def test_a_left_error_leads_to_its_submission_and_the_song_can_be_withdrawn(
    team, manage, shoot, monkeypatch
):
    stage = Stage(team, monkeypatch, planted=1)
    task = stage.reach_gold()
    stage.person.submit(task, untouched)
    stage.colleagues_disagree()

    page = manage("/gold")
    expect(rows(page, "By person")).to_contain_text(stage.person.username)
    shoot(page, "gold-people")
    link(stat(page, "Error left"), "1").click()
    expect(rows(page, "Tasks")).to_contain_text("Failed")
    shoot(page, "gold-tasks")
    rows(page, "Tasks").get_by_role("link").first.click()
    expect(page.locator("p", has_text="Gold task")).to_contain_text("left")
    shoot(page, "gold-submission")

    page.go_back()
    link(page, "By song").click()
    confirm(ask(rows(page, "Gold songs").first, "Withdraw"))
    expect(rows(page, "Gold songs")).to_have_count(1)
    page.get_by_label("Songs shown").select_option("Withdrawn")
    confirm(ask(rows(page, "Gold songs"), "Make gold"))
    expect(stat(page, "Gold songs")).to_contain_text("2")
