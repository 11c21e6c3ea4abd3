"""Work is never lost."""

import time

from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.browser.workbench.bench import Bench
from tests.team import PASSWORD


def saved_first_line(bench):
    return bench.part.draft["sections"][0]["lines"][0]["text"]


def test_text_outlives_going_offline_an_expired_login_and_a_reload(structure):
    bench = structure().open()
    page = bench.page
    page.context.set_offline(True)
    bench.retype("离线时写的一行")
    expect(page.get_by_text("Saved on this device only")).to_be_visible()

    Session.objects.all().delete()
    page.context.set_offline(False)
    expect(page.get_by_label("Username")).to_be_visible()
    page.reload()
    assert bench.part.draft is None
    page.get_by_label("Username").fill(bench.worker.username)
    page.get_by_label("Password").fill(PASSWORD)
    bench.press("Enter")

    expect(bench.lines.first).to_have_text("离线时写的一行")
    bench.expect_draft("saved")
    assert saved_first_line(bench) == "离线时写的一行"


def test_the_second_of_two_tabs_is_told_and_keeps_its_text(structure):
    first = structure().open()
    second = Bench(first.page.context.new_page(), first.worker, first.task).open()
    first.retype("第一个窗口")
    first.expect_draft("saved")
    second.retype("第二个窗口")
    expect(second.page.get_by_text("This draft was saved from another window.")).to_be_visible()
    second.open().expect_draft("stale")
    expect(second.lines.first).to_have_text("第二个窗口")
    assert saved_first_line(first) == "第一个窗口"

    second.button("Keep this one").click()
    second.expect_draft("saved")
    assert saved_first_line(first) == "第二个窗口"
    first.press("m")
    first.button("Load the other").click()
    expect(first.lines.first).to_have_text("第二个窗口")


def test_a_save_whose_reply_is_lost_is_not_taken_for_another_window(structure):
    bench = structure().open()

    def lose_reply(route):
        route.fetch()
        route.abort()

    bench.page.route("**/draft/", lose_reply, times=1)
    bench.retype("第一次")
    bench.expect_draft("local")
    bench.retype("第二次")
    bench.expect_draft("saved")
    assert saved_first_line(bench) == "第二次"


def test_time_on_task_and_a_half_typed_line_outlive_a_reload(structure):
    bench = structure()
    bench.page.clock.install()
    began = time.monotonic()

    def work(seconds):
        bench.open()
        for _ in range(seconds // 10):
            bench.page.clock.fast_forward(10_000)
            bench.press("Escape")

    work(60)
    bench.press("e")
    bench.page.keyboard.insert_text("呀")
    work(30)
    assert bench.submit()["sections"][0]["lines"][0]["text"] == "傍晚的风吹过小河呀"
    # The page's clock also runs on while the test does.
    real = time.monotonic() - began
    assert 90 <= bench.stored().signals["active_ms"] / 1000 <= 90 + real


def test_a_task_that_went_to_someone_else_says_so_and_keeps_the_text(structure):
    bench = structure().open()
    bench.worker.release(bench.task)
    bench.retype("来不及了")
    expect(bench.page.get_by_role("alert")).to_contain_text("This task is no longer yours.")
    expect(bench.lines.first).to_have_text("来不及了")
