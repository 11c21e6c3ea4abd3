import openpyxl
from django.contrib.auth import authenticate
from playwright.sync_api import expect

from tests.browser.admin.screen import ask, button, confirm, link, rows
from tests.team import PASSWORD, Team

NEW_PASSWORD = "a-new-one-5521"


def shown_secret(page, title):
    dialog = page.get_by_role("dialog", name=title)
    secret = dialog.get_by_role("textbox").input_value()
    button(dialog, "Done").click()
    return secret


def ask_within(dialog, name):
    return ask(dialog, name).get_by_role("dialog")


def choose_password(scope, action, again=NEW_PASSWORD):
    scope.get_by_label("New password", exact=True).fill(NEW_PASSWORD)
    scope.get_by_label("New password again").fill(again)
    button(scope, action).click()


def test_an_account_is_created_or_brought_in_from_another_campaign(manage):
    Team("folk").hire("amateur", name="guest")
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
    password = shown_secret(page, "The password of newcomer")

    member = authenticate(username="newcomer", password=password).memberships.get()
    assert (member.roles, member.group) == (["amateur"], "Evening")
    expect(rows(page, "People", "甲 (newcomer)")).to_be_visible()
    assert password not in page.content()

    dialog = ask(page, "Add existing")
    dialog.get_by_label("Username").fill("guest")
    dialog.get_by_label("Inspector").check()
    confirm(dialog)
    expect(rows(page, "People", "guest")).to_contain_text("Inspector")
    assert authenticate(username="guest", password=PASSWORD)


def test_an_invitation_brings_in_a_newcomer_and_someone_with_an_account(manage, visit):
    Team("folk").hire("amateur", name="guest")
    page = manage("/people")
    form = ask_within(ask(page, "Invitation links"), "New link")
    form.get_by_label("Amateur").check()
    form.get_by_label("How many people").fill("3")
    button(form, "Create link").click()
    url = shown_secret(page, "The invitation link")

    joiner, requests = visit(), []
    joiner.on("request", lambda request: requests.append(f"{request.url} {request.headers}"))
    joiner.goto(f"{url}。")
    joiner.get_by_label("Your name").fill("甲")
    joiner.get_by_label("Username").fill("newcomer")
    choose_password(joiner, "Create account and join", again="a-slip")
    expect(joiner.get_by_role("alert")).to_have_text("The two passwords differ.")
    choose_password(joiner, "Create account and join")
    link(joiner, "Account: 甲").click()
    payee = joiner.get_by_role("region", name="Payee details")
    payee.get_by_label("Payee name").fill("甲")
    payee.get_by_label("Account number").fill("6222 0000")
    payee.get_by_label("Current password").fill(NEW_PASSWORD)
    button(payee, "Save payee details").click()
    expect(payee.get_by_role("status")).to_have_text("Your payee details are saved.")
    expect(payee.get_by_label("Current password")).to_be_empty()
    button(joiner, "Sign out").click()
    expect(button(joiner, "Sign in")).to_be_visible()

    joiner.goto(url)
    button(joiner, "I have an account").click()
    joiner.get_by_label("Username").fill("guest")
    joiner.get_by_label("Password").fill(PASSWORD)
    button(joiner, "Sign in").click()
    button(joiner, "Join as guest").click()
    expect(joiner.get_by_role("combobox", name="Campaign")).to_have_value("pop")
    assert url.partition("#")[2] not in str(requests)

    confirm(ask_within(page.get_by_role("dialog"), "Revoke"))
    expect(rows(page, "Invitation links", "Revoked")).to_contain_text("2 / 3")
    page.keyboard.press("Escape")
    expect(ask(rows(page, "People", "newcomer"), "Manage")).to_contain_text("62220000")


def test_a_spreadsheet_becomes_accounts_that_are_found_and_changed_together(manage, visit):
    page = manage("/people")
    dialog = ask(page, "From a spreadsheet")
    text = "用户名,姓名,角色\n007,甲,专业\n008,乙,\n009,丙,老板\n"
    file = {"name": "名单.csv", "mimeType": "text/csv", "buffer": text.encode("gb18030")}
    dialog.get_by_label("File", exact=True).set_input_files(file)
    expect(rows(page, "Rows of the file", "008")).to_contain_text("The role is missing.")
    dialog.get_by_label("Role for rows").select_option("amateur")
    button(dialog, "Create 2 accounts").click()
    with page.expect_download() as download:
        button(dialog, "Download password links (2)").click()
    expect(rows(page, "Rows of the file")).to_contain_text(["“老板” is not a role."])
    button(dialog, "Done").click()

    page.get_by_label("Status").select_option("no_password")
    page.get_by_label("Select all 2").check()
    dialog = ask(page, "Set group")
    dialog.get_by_label("Group").fill("Evening")
    confirm(dialog)
    dialog = ask(page, "Rename a group")
    dialog.get_by_label("New name").fill("Night")
    confirm(dialog)
    expect(rows(page, "People", "Night")).to_contain_text(["甲", "乙"])
    page.get_by_label("Order").select_option("newest")
    expect(rows(page, "People")).to_contain_text(["乙", "甲"])
    page.get_by_role("searchbox").fill("００７")
    expect(rows(page, "People")).to_have_count(1)

    with download.value.path().open("rb") as sheet:
        newcomer = visit(None, openpyxl.load_workbook(sheet).active["D2"].value)
    choose_password(newcomer, "Save and sign in")
    expect(link(newcomer, "Account: 甲")).to_be_visible()
    assert authenticate(username="007", password=NEW_PASSWORD)


def test_a_person_is_edited_suspended_reset_deactivated_and_erased(team, manage):
    member = team.hire("amateur", name="member")
    page = manage("/people")
    person = ask(rows(page, "People", "member"), "Manage").first

    form = ask_within(person, "Edit")
    form.get_by_label("Inspector").check()
    form.get_by_label("Daily quota").fill("25")
    confirm(form)
    assert (member.member.roles, member.member.daily_quota) == (["amateur", "inspector"], 25)
    confirm(ask_within(person, "Suspend"))
    assert member.member.suspended
    confirm(ask_within(person, "Lift suspension"))
    assert not member.member.suspended
    button(ask_within(person, "Reset password"), "Reset password").click()
    assert "/password#" in shown_secret(page, "The password link of member")
    assert not authenticate(username="member", password=PASSWORD)

    confirm(ask_within(person, "Deactivate"))
    form = ask_within(person, "Erase")
    form.get_by_label("I understand").check()
    confirm(form)
    expect(rows(page, "People", f"erased#{member.id}")).to_contain_text("Erased")
