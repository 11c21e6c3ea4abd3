"""Finding things on these pages by what a person reads."""

from playwright.sync_api import expect


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def rows(page, table, text=None):
    return page.get_by_role("table", name=table, exact=True).locator("tbody tr", has_text=text)


def stat(page, label):
    return page.locator(".stats > div", has=page.get_by_text(label, exact=True))


def ask(scope, name):
    """Press a button that asks first. Returns its dialog."""
    opener = button(scope, name)
    opener.click()
    return opener.page.get_by_role("dialog")


def confirm(dialog):
    dialog.locator("[type=submit]").click()
    expect(dialog).to_be_hidden()
