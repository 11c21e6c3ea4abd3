from playwright.sync_api import expect


def test_the_last_task_of_the_day_leads_home_without_an_error(team, structure):
    team.policy(tasks={"daily_quota": 1})
    bench = structure(seconds=1)
    team.song()
    page = bench.page
    with page.expect_response("**/api/tasks/claim/") as ahead:
        bench.open()
    assert ahead.value.json()["code"] == "quota"
    expect(page.get_by_role("alert")).to_have_count(0)

    bench.submit()
    expect(page.get_by_text("submitted 1 of your daily quota of 1")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    bench.button("Start: Structure").click()
    expect(page.get_by_role("alert")).to_contain_text("You have reached today's quota of 1")
