import pytest
from playwright.sync_api import expect

from qa.flags import sweep
from tests import answers, suspects
from tests.browser.admin.screen import ask, button, confirm, link, rows
from tests.browser.flaws import flaws


@pytest.fixture
def hasty(team):
    """With a writer who copies, and a pair who agree too well."""
    suspects.give_themes(team.structured(2))
    writer = team.hire("amateur", name="writer")
    suspects.hand_in(writer, "description", suspects.writing(impression=suspects.IMPRESSION))
    copied = suspects.writing(use=suspects.EDITED, theme=suspects.THEME)
    suspects.hand_in(writer, "description", copied)
    suspects.collude(team)
    suspects.long_songs(team, 3)
    hasty = team.hire("professional", name="hasty")
    for played_ms in (0, 5000, 9000):
        signals = {"active_ms": 12_000, "played_ms": played_ms}
        suspects.hand_in(hasty, "structure", answers.careful, signals, held_seconds=15)
    sweep.FEED.drain()
    return hasty


def test_each_figure_leads_to_its_evidence_and_on_to_a_decision(hasty, manage, shoot):
    def look(page, name):
        expect(page.locator(".loading")).to_have_count(0)
        shoot(page, f"admin-{name}")
        assert flaws(page) == []

    chinese = manage("/flags", locale="zh-CN", color_scheme="dark")
    expect(rows(chinese, "过于一致的搭档")).to_contain_text("100% (6/6)")
    look(chinese, "signals-zh-dark")

    page = manage("/flags")
    expect(rows(page, "People").locator("td:first-child")).to_have_text(["hasty", "writer"])
    shoot(page, "admin-signals-en-light")
    link(rows(page, "People", "writer"), "50% (1/2)").first.click()
    expect(page.locator(".flag figure p")).to_have_text([suspects.EDITED, suspects.IMPRESSION])
    link(page.locator(".flag"), "Description").click()
    theme = page.locator(".flag", has_text="Machine's theme")
    expect(theme.locator("mark")).to_have_text([suspects.THEME] * 2)
    button(theme, "Dismiss").click()
    expect(button(theme, "Restore")).to_be_visible()
    look(page, "submission-flags")

    link(page, "Signals").click()
    link(rows(page, "People", "hasty"), "100% (3/3)").click()
    expect(page.locator(".flag")).to_have_count(3)
    expect(page.locator(".flag dd").first).to_have_text("3:20")
    shoot(page, "admin-signals-person")
    confirm(ask(page, "Dismiss all"))
    expect(page.locator(".flag")).to_have_count(0)
    expect(rows(page, "People")).to_contain_text("33% (1/3)")
    confirm(ask(page, "Suspend"))
    expect(rows(page, "People")).to_contain_text("Suspended")
    assert hasty.member.suspended

    link(page, "Signals").first.click()
    link(page, "100% (6/6)").click()
    expect(rows(page, "Songs that both changed", "The same")).to_have_count(6)
    shoot(page, "admin-signals-pair")
    confirm(ask(page, "Dismiss"))
    expect(page.get_by_text("This pair no longer stands out.")).to_be_visible()
