"""Chromium against the production server, on the database that the test fills."""

import pytest
from django.test import Client
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.processes import CAIMAP, ROOT, serving, shared_environment

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    if not chromium.PROGRAM:
        pytest.skip(chromium.MISSING)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.PROGRAM, args=chromium.FLAGS)


@pytest.fixture(scope="session")
def site(django_db_setup):
    with serving([*CAIMAP, "web"], env=shared_environment()) as url:
        yield url


@pytest.fixture
def visit(browser, site, team):
    """`visit(worker, "/c/pop")` opens a page as that person, in a browser profile of its own.

    With no worker, nobody is signed in. Further arguments are those of `new_context`.
    An uncaught error in any page fails the test.
    """
    contexts, errors = [], []

    def open_page(worker=None, path="/", **options):
        laptop = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB"}
        context = browser.new_context(base_url=site, **laptop | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error))
        if worker:
            client = Client()
            client.force_login(worker.person)
            session = client.cookies["sessionid"].value
            context.add_cookies([{"name": "sessionid", "value": session, "url": site}])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def shoot():
    """`shoot(page, "name")` leaves screenshots/name.png for a person to look at."""
    return lambda page, name: page.screenshot(path=ROOT / "screenshots" / f"{name}.png")
