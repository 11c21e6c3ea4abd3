from playwright.sync_api import expect

from tests.browser.flaws import flaws
from tests.suspects import judged


def test_a_warning_and_then_a_suspension_are_explained(team, visit, shoot):
    team.policy(pay={"bonus_min_judged": 10})
    person = team.hire("professional")
    judged(team, person, 5, 5)
    page = visit(person, "/c/pop")
    expect(page.get_by_text("suspended after 2 more failures")).to_be_visible()
    shoot(page, "standing-warned-home")
    page.get_by_role("link", name="See your standing").click()
    card = page.locator(".standing")
    card.locator("summary").click()
    expect(card).to_contain_text("a penalty of ¥1.54 would come off your pay")
    expect(card).to_contain_text("Allowing for bad luck, yours counts as 76%")
    shoot(page, "standing-warned")
    assert flaws(page) == []

    judged(team, person, 0, 2)
    page = visit(person, "/c/pop", locale="zh-CN", color_scheme="dark")
    expect(page.get_by_role("alert")).to_contain_text(
        "请联系管理员。暂停的原因是你的通过率明显低于 70%"
    )
    shoot(page, "standing-suspended-home")
    page.get_by_role("link", name="查看质量状态").click()
    expect(page.locator(".standing")).to_contain_text("可在 14 天内申诉")
    shoot(page, "standing-suspended")
