"""Practice and calibration, from the admin's pages and from the workers'."""

import pytest
from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import ask, button, confirm, link, rows
from tests.browser.flaws import flaws
from tests.browser.workbench.songs import SECONDS, TWO_CHORUSES, with_slips
from tests.practice import described_songs, start_set

CHINESE = {"locale": "zh-CN", "color_scheme": "dark"}


@pytest.fixture
def look(shoot):
    def check(page, name):
        expect(page.locator(".loading")).to_have_count(0)
        shoot(page, f"training-{name}")
        assert flaws(page) == [], name

    return check


def test_a_professional_practises_fails_and_is_given_another_attempt(team, manage, visit, look):
    team.songs(2, TWO_CHORUSES, SECONDS)
    team.annotate(with_slips, with_slips, times=2)
    trainee = team.hire("professional", name="newcomer")
    admin = manage("/training")
    button(rows(ask(admin, "Pick songs"), "Pick songs").first, "Add").click()
    expect(rows(admin, "Pick songs")).to_have_count(1)
    admin.keyboard.press("Escape")
    button(admin, "Fill up to 20").click()
    expect(rows(admin, "Practice set")).to_have_count(2)
    confirm(ask(admin, "Start practice"))
    expect(rows(admin, "People", "newcomer")).to_contain_text("Practising")
    look(admin, "set")

    page = visit(trainee, "/c/pop")
    expect(page.get_by_text("Get 2 of 2 right")).to_be_visible()
    button(page, "Start: Structure practice").click()
    button(page, "Submit").click()
    expect(page.locator(".difference").first.locator("[data-marked]")).to_have_text(["傍", "啦"])
    expect(button(page, "Take left")).to_have_count(0)
    expect(page.locator(".waveform")).to_have_attribute("data-ready", "true")
    look(page, "review")
    page.keyboard.press("n")
    button(page, "Submit").click()
    expect(page.get_by_text("You needed 2 and had 0")).to_be_visible()
    button(page, "Back to your work").click()
    expect(rows(page, "Answers", "Wrong")).to_have_count(2)

    link(admin, "newcomer").click()
    confirm(ask(admin, "Allow another attempt"))
    expect(admin.get_by_text("Practising")).to_be_visible()
    rows(admin, "Answers").first.get_by_role("link").click()
    expect(admin.locator(".difference")).to_have_count(4)
    look(admin, "answer")


def test_an_amateur_reads_the_reference_and_the_inspectors_reason(team, admin, visit, look):
    described_songs(team, admin, 2)
    start_set(admin, "amateur")
    trainee = team.hire("amateur")
    for _ in range(2):
        trainee.do("description_practice", answers.described)
    team.hire("inspector").do("practice_scoring", answers.scored(40))
    page = visit(trainee, "/c/pop", **CHINESE)
    failed = rows(page, "答案", "写得太空泛")
    expect(page.get_by_text("2 份中已评 1 份")).to_be_visible()
    look(page, "home")
    failed.get_by_role("link").click()
    expect(rows(page, "答案", "总体印象").locator("td").nth(2)).to_contain_text("参考：")
    look(page, "description")

    page = visit(admin, "/c/pop/admin/training?role=amateur", **CHINESE)
    confirm(ask(rows(page, "人员", trainee.username), "认定合格"))
    expect(rows(page, "人员")).to_contain_text("管理员认定合格")
    look(page, "people")


def test_a_round_interrupts_scoring_and_its_gaps_are_listed(team, rejected, manage, visit, look):
    team.policy(lots={"size": 1})
    strict, lenient = (team.hire("inspector", name=name) for name in ("strict", "lenient"))
    team.hire("amateur").do("description", answers.described)
    paid = lenient.claim("scoring")
    admin = manage("/calibration", **CHINESE)
    confirm(ask(admin, "开始校准"))
    strict.do("calibration", answers.scored(45))

    page = visit(lenient, f"/tasks/{paid['id']}")
    for kind in ("scoring", "calibration"):
        expect(page.locator(".task")).to_have_attribute("data-kind", kind)
        fields = page.locator(".scores input")
        for n, most in enumerate(paid["marking"]["rubric"].values()):
            fields.nth(n).fill(str(most))
        button(page, "Submit").click()
    expect(rows(page, "Rounds")).to_contain_text("+27.5")
    link(page, "Round 1").click()
    expect(page.locator(".compared tbody tr").last.locator("td")).to_have_text(
        ["Total", "100", "55", "45", "100"]
    )
    look(page, "round")

    confirm(ask(admin, "结束本轮"))
    expect(rows(admin, "历次校准")).to_contain_text("尚未一致")
    expect(rows(admin, "历次校准")).to_contain_text("2 / 3")
    expect(rows(admin, "偏差", "strict")).to_contain_text("-27.5")
    look(admin, "rounds")
