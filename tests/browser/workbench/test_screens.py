"""Every screen, in both languages and both themes: accessible, and no wider than the window."""

import pytest
from playwright.sync_api import expect

from tests import answers
from tests.browser.analysed import analyse
from tests.browser.flaws import inaccessible
from tests.browser.workbench.songs import doubt

PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}


@pytest.fixture(params=[("zh-CN", "light"), ("en-GB", "dark")], ids="-".join)
def look(request):
    return dict(zip(("locale", "color_scheme"), request.param, strict=True))


@pytest.fixture
def inspect(shoot, look):
    def check(page, name):
        shoot(page, f"workbench-{name}-{look['locale'][:2]}-{look['color_scheme']}")
        assert inaccessible(page) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check


def test_the_work_page_and_the_structure_editor(structure, team, look, inspect):
    bench = structure(**look)
    doubt(bench.task, ("l3", "boundary", None), ("l7", "reading", 5), ("l9", "label", None))
    analyse(bench.song)
    page = bench.open().page
    bench.press("j j j j s j")
    bench.hold_at(3.5)
    expect(bench.sounding).to_be_visible()
    expect(page.locator(".editor-offer .notice")).to_be_visible()
    inspect(page, "structure")
    bench.press("Shift+Slash")
    expect(page.get_by_role("dialog")).to_be_visible()
    inspect(page, "shortcuts")
    bench.press("Escape x 4")
    inspect(page, "skip")

    team.songs(2)
    bench.worker.post(f"/api/tasks/{bench.task['id']}/feedback/", text="第二段的声音很小")
    page.goto("/c/pop")
    expect(page.get_by_text("第二段的声音很小")).to_be_visible()
    expect(page.locator(".held-tasks")).to_be_visible()
    inspect(page, "home")


def test_arbitration(ruling, look, inspect):
    bench = ruling(**look).open()
    bench.press("ArrowLeft")
    inspect(bench.page, "arbitration")
    bench.press("v")
    inspect(bench.page, "arbitration-result")


def test_arbitration_of_a_skip(ruling, look, inspect):
    inspect(ruling(right=answers.skip("no_vocals"), **look).open().page, "arbitration-skip")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_description(description, look, inspect, device):
    bench = description(heard=False, **look, **device)
    analyse(bench.song)
    expect(bench.open().page.locator(".machine-answer")).to_be_visible()
    name = "description-phone" if device else "description"
    inspect(bench.page, f"{name}-gate")
    bench.worker.listen(bench.task)
    page = bench.open().page
    page.locator(".task-ends .primary").click()
    expect(page.locator(".fault").first).to_be_visible()
    page.locator("[data-question=impression] textarea").fill("像傍晚河边的一盏灯，听着让人安心。")
    page.locator("[data-question=standout] input").click()
    page.get_by_role("option", name="耐听").click()
    inspect(page, name)


def test_scoring(scoring, look, inspect):
    bench = scoring(**look).open()
    bench.press("Enter Enter 3 Enter")
    inspect(bench.page, "scoring")
