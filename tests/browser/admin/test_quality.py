from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import link, rows, stat
from tests.qa.quality.labelling import labelled


def test_each_figure_leads_to_the_work_behind_it(team, manage, shoot):
    songs = team.songs(3)
    one, other = team.annotate(answers.untouched, answers.untouched)
    for second in (labelled("verse", "chorus"), labelled("verse", "bridge")):
        one.do("structure", labelled("verse", "chorus"))
        other.do("structure", second)
    team.policy(lots={"size": 2, "sample_share": 0.5})
    inspector = team.hire("inspector")
    for role, scores in (("amateur", [90]), ("professional", [30, 80])):
        writer = team.hire(role)
        for _ in range(2):
            writer.do("description", answers.described)
        for score in scores:
            inspector.do("scoring", answers.scored(score))

    page = manage("/quality")
    expect(stat(page, "Bad among the accepted")).to_contain_text("33.3%")
    expect(stat(page, "Pairs compared").locator(".stat-value")).to_have_text("3")
    page.get_by_label("Leave out pairs").check()
    expect(stat(page, "Pairs compared").locator(".stat-value")).to_have_text("2")
    shoot(page, "admin-quality")

    page.locator(".confusion").click()
    expect(rows(page, "Pairs")).to_have_count(1)
    expect(rows(page, "Pairs")).to_contain_text("Chorus / Bridge")
    link(page, other.username).click()
    page.wait_for_url(f"**/submissions/{songs[2].answers.get(person=other.id).pk}")

    link(page, "Quality").click()
    link(stat(page, "Rejected"), "1").click()
    expect(rows(page, "Lots")).to_have_count(1)
    link(page, "30, rejected, in the sample").click()
    expect(page.get_by_text("写得太空泛").first).to_be_visible()
