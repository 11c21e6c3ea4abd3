import re

from playwright.sync_api import expect

from tests.browser.admin.screen import ask, button, confirm, link


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def save(page):
    button(page, "Save").click()
    expect(page.get_by_text("Saved as version")).to_be_visible()


def test_settings_are_typed_in_everyday_units_and_refused_field_by_field(admin, manage):
    page = manage("/policy")
    expect(field(page, "Base fee (B)")).to_have_value("2.80")
    field(page, "Base fee (B)").fill("3.10")
    expect(field(page, "Correcting")).to_have_accessible_description(re.compile("¥4.03"))
    field(page, "Sample").fill("120")
    button(page, "Save").click()
    expect(field(page, "Sample")).to_be_focused()
    expect(page.get_by_role("alert")).to_have_text("Enter a number from 0 to 100.")

    field(page, "Sample").fill("7")
    field(page, "Lot size").fill("0")
    field(page, "Rhyme groups").fill("a ia，v xyz")
    button(page, "Save").click()
    expect(field(page, "Lot size")).to_have_accessible_description(re.compile("at least 1"))
    expect(field(page, "Rhyme groups")).to_have_accessible_description(re.compile("“xyz” is not"))

    field(page, "Lot size").fill("12")
    field(page, "Rhyme groups").fill("a ia，v i")
    save(page)
    policy = admin.get("policy/")["policy"]
    assert policy["pay"]["base_minor"] == 310
    assert (policy["lots"]["size"], policy["lots"]["sample_share"]) == (12, 0.07)
    assert policy["structure"]["rhyme_groups"] == [["a", "ia"], ["ü", "i"]]


def test_edits_outlive_another_page_and_another_admins_change(team, admin, manage):
    page = manage("/policy")
    field(page, "Lot size").fill("12")
    link(page, "Songs").click()
    team.policy(lots={"pass_score": 70})
    link(page, "Policy").click()
    button(page, "Save").click()
    expect(page.get_by_text("That version changed: Pass mark (70).")).to_be_visible()
    expect(field(page, "Lot size")).to_have_value("12")
    assert admin.get("policy/")["policy"]["lots"]["size"] == 10

    save(page)
    lots = admin.get("policy/")["policy"]["lots"]
    assert (lots["size"], lots["pass_score"]) == (12, 70)

    field(page, "Lot size").fill("99")
    confirm(ask(page, "Discard changes"))
    expect(field(page, "Lot size")).to_have_value("12")


def test_a_question_is_added_moved_and_removed(team, admin, manage):
    page = manage("/questionnaire")
    button(page, "Remove: Audience").click()
    button(page, "Add a question").click()
    field(page, "Field ID").fill("season")
    page.get_by_label("Kind of answer").select_option("Tags")
    field(page, "Question in English").fill("Season")
    field(page, "Hint and rubric in Chinese").fill("它像哪个季节？")
    field(page, "Hint and rubric in English").fill("Which season is it like?")
    page.get_by_label("Ask professionals").uncheck()
    page.get_by_label("Fewest tags").fill("9")
    button(page, "Move up: Season").click()
    button(page, "Save").click()
    expect(field(page, "Question in Chinese")).to_be_focused()
    field(page, "Question in Chinese").fill("季节")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("demands more than the limits allow")

    page.get_by_label("Fewest tags").fill("2")
    team.policy(questions=admin.get("policy/")["policy"]["questions"][1:])
    button(page, "Save").click()
    expect(page.get_by_text("changed the questions too")).to_be_visible()
    save(page)
    *_earlier, use, season, culture = admin.get("policy/")["policy"]["questions"]
    assert (use["id"], season["id"], culture["id"]) == ("use", "season", "culture")
    assert season["label"] == {"zh": "季节", "en": "Season"}
    assert (season["amateur"]["min_tags"], season["professional"]) == (2, None)
