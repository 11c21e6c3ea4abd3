from django.contrib.auth import authenticate
from playwright.sync_api import expect

from tests.browser.admin.screen import ask, button, confirm, rows
from tests.team import PASSWORD, Team


def shown_password(page, username):
    dialog = page.get_by_role("dialog", name=f"The password of {username}")
    password = dialog.get_by_role("textbox").input_value()
    button(dialog, "Done").click()
    return password


def test_a_new_account_signs_in_with_the_password_shown_once(manage):
    page = manage("/people")
    dialog = ask(page, "Create account")
    dialog.get_by_label("Username").fill("admin")
    dialog.get_by_label("Name", exact=True).fill("甲")
    dialog.get_by_label("Amateur").check()
    dialog.get_by_label("Group").fill("Evening")
    button(dialog, "Create account").click()
    expect(dialog.get_by_label("Username")).to_have_accessible_description(
        "Letters, digits and . @ + - _, with no spaces. This username is taken."
    )
    dialog.get_by_label("Username").fill("newcomer")
    button(dialog, "Create account").click()
    password = shown_password(page, "newcomer")

    member = authenticate(username="newcomer", password=password).memberships.get()
    assert (member.roles, member.group) == (["amateur"], "Evening")
    expect(rows(page, "People", "甲 (newcomer)")).to_be_visible()
    assert password not in page.content()


def test_someone_from_another_campaign_keeps_their_password(manage):
    Team("folk").hire("amateur", name="guest")
    page = manage("/people")
    dialog = ask(page, "Add existing")
    dialog.get_by_label("Username").fill("guest")
    dialog.get_by_label("Inspector").check()
    confirm(dialog)
    expect(rows(page, "People", "guest")).to_contain_text("Inspector")
    assert authenticate(username="guest", password=PASSWORD)


def test_roles_suspension_and_password_are_changed_from_a_persons_row(team, manage):
    member = team.hire("amateur", name="member")
    page = manage("/people")
    row = rows(page, "People", "member")

    dialog = ask(row, "Edit")
    dialog.get_by_label("Inspector").check()
    confirm(dialog)
    expect(row).to_contain_text("Amateur, Inspector")

    button(ask(row, "Suspend"), "Cancel").click()
    assert not member.member.suspended
    confirm(ask(row, "Suspend"))
    assert member.member.suspended
    confirm(ask(row, "Lift suspension"))
    assert not member.member.suspended

    button(ask(row, "Reset password"), "Reset password").click()
    assert authenticate(username="member", password=shown_password(page, "member"))
    assert not authenticate(username="member", password=PASSWORD)

    dialog = ask(rows(page, "People", "admin"), "Edit")
    dialog.get_by_label("Admin").uncheck()
    button(dialog, "Save").click()
    expect(dialog.get_by_role("alert")).to_have_text("A campaign needs at least one admin.")
