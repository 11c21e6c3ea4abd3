import re
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import time_machine
from django.utils import timezone
from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import button, link, rows, stat

# Each link's address, and the whole number that it shows or that its mark in a chart stands for.
COUNTS = r"""[...document.querySelectorAll(".page a")].flatMap((a) => {
    const text = a.getAttribute("aria-label") ?? a.querySelector(".figure")?.firstChild.data;
    const count = (text ?? a.textContent).match(/(?:^|· |\/)(\d+)\)?$/);
    const cell = a.closest("td");
    const column = cell?.closest("table").querySelectorAll("th")[cell.cellIndex].textContent;
    const mean = ["A working day", "Mean score"].includes(column);
    return count && !mean ? [[a.getAttribute("href"), Number(count[1])]] : [];
})"""


def test_every_count_leads_to_that_many_rows(team, admin, manage):
    team.policy(pay={"budget_minor": 3000})
    inspector = team.hire("inspector", name="judge", group="夜班 & Co")
    with time_machine.travel(timezone.now() - timedelta(days=2)):
        team.songs(5)
        team.annotate()
    team.annotate(second=answers.careless)
    inspector.do("arbitration", answers.careful)
    for role, total in (("amateur", 90), ("professional", 80), ("amateur", 40)):
        team.hire(role).do("description", answers.described)
        admin.post("lots/close/")
        scoring = inspector.do("scoring", answers.scored(total))
    admin.submit(admin.post(f"submissions/{scoring}/check/"), answers.scored(90))
    team.hire("professional").do("structure", answers.careful)

    page = manage("/progress")
    expect(rows(page, "Inspectors")).to_contain_text("70")
    expect(stat(page, "Forecast cost")).to_contain_text(re.compile(r"Budget ¥30.00.*over"))
    counts = page.evaluate(COUNTS)
    assert len(counts) > 35
    for href, count in counts:
        address = urlsplit(href)
        filters = dict(parse_qsl(address.query))
        assert len(admin.get(f"{address.path.rsplit('/')[-1]}/", **filters)["items"]) == count, href

    chart = page.get_by_role("figure", name="Submissions a day")
    chart.locator("[tabindex='0']").press("ArrowLeft")
    expect(chart.get_by_role("link", name=re.compile("Description · 3$"))).to_be_focused()
    page.keyboard.press("Enter")
    expect(rows(page, "Submissions")).to_have_count(3)
    expect(page.get_by_text("3 submissions, paying ¥11.30")).to_be_visible()
    page.get_by_label("More filters").select_option("Unscored descriptions")
    expect(page.get_by_text("Nothing matches these filters.")).to_be_visible()
    button(page, "Remove the filter “Unscored descriptions”").click()
    page.get_by_label("Role").select_option("Amateur")
    expect(rows(page, "Submissions")).to_have_count(2)

    page.clock.install()
    link(page.get_by_role("navigation", name="Admin"), "Progress").click()
    page.get_by_label("Order").select_option("Lowest pass rate first")
    expect(rows(page, "Accuracy and pace").first).to_contain_text("0% (0/1)")
    expect(rows(page, "Accuracy and pace")).to_have_count(5)
    team.hire("professional").do("structure", answers.careful)
    page.clock.fast_forward("00:20")
    expect(rows(page, "Accuracy and pace")).to_have_count(6)
