"""From the work page to a task, and from one task to the next."""

import re

from playwright.sync_api import expect

from annotation.models import Song
from tests.browser.workbench.songs import TWO_CHORUSES


def held(worker):
    return worker.get("/api/tasks/mine/")["items"]


def test_the_next_task_needs_nothing_more_from_the_server(team, structure):
    bench = structure(seconds=1)
    team.song(TWO_CHORUSES, seconds=1)
    page = bench.open().page
    bench.press("=")
    page.wait_for_function("audios[1]?.deref().readyState == 4")
    page.wait_for_function(
        "performance.getEntriesByType('resource').filter(e => /peaks/.test(e.name)).length == 2"
    )
    following = held(bench.worker)[1]
    page.route(re.compile(r"/api/(?!.*/submit/)"), lambda route: route.abort())

    bench.submit()
    expect(page.locator(".task")).to_have_attribute("data-task", str(following["id"]))
    bench.wait_until_playable()
    expect(page.get_by_label("Speed")).to_have_value("1.25")


def test_a_task_fetched_ahead_goes_back_uncounted_and_a_released_one_counts(team, structure):
    bench = structure(seconds=1)
    team.song()
    page = bench.open().page
    bench.wait_for(lambda: len(held(bench.worker)) == 2)
    page.get_by_role("link", name="Work", exact=True).click()
    expect(page.locator(".held-tasks li")).to_have_count(1)

    bench.press("Enter")
    bench.button("Release").click()
    bench.press("Enter")
    expect(page.get_by_role("heading", name="Waiting for you")).to_be_visible()
    assert not held(bench.worker)
    assert sorted(Song.objects.values_list("releases", flat=True)) == [0, 1]
