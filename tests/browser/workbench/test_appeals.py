"""An appeal from the earnings page to its decision, and the guidelines from editor to task."""

import pytest
from playwright.sync_api import expect

from tests import answers
from tests.browser.admin.screen import ask, button, link
from tests.browser.flaws import flaws
from tests.browser.workbench.songs import SECONDS, TWO_CHORUSES, with_slips
from tests.qa.test_appeals import appeal, rejected

GUIDELINES = """# 段落

先**听完整首**，再动笔。<b>照原样显示</b>

| 段落 | 怎么认 |
|---|---|
| 副歌 | 重复出现，旋律最突出 |
| 桥段 | 只出现一次 |

- 哼唱不算歌词
- 拿不准就点“反馈”
"""


@pytest.fixture
def look(shoot):
    def check(page, name):
        expect(page.locator(".loading")).to_have_count(0)
        shoot(page, f"appeals-{name}")
        assert flaws(page) == []

    return check


def test_a_structure_is_appealed_heard_and_its_decision_read(team, visit, bench_of, look):
    team.song(TWO_CHORUSES, SECONDS)
    first, _second = team.annotate(answers.untouched, with_slips)
    team.hire("inspector").do("arbitration", with_slips)
    judge, admin = team.hire("inspector"), team.hire("admin")

    own = visit(first, "/c/pop/earnings")
    own.get_by_label("Can be appealed").check()
    dialog = ask(own, "Review or appeal")
    expect(dialog.locator("[data-marked]")).to_have_text(["傍", "啦"])
    dialog.get_by_label("Why is the verdict wrong?").fill("<i>第一句</i>唱的是“傍晚”")
    look(own, "case")
    button(dialog, "Send the appeal").click()
    expect(dialog.get_by_role("article")).to_contain_text("Waiting")

    page = visit(admin, "/c/pop/admin/appeals?show=open", color_scheme="dark")
    expect(page.get_by_text("Waits for an inspector.")).to_be_visible()
    look(page, "list")
    link(page, "The verdict's basis").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Arbitration")
    button(page, "Hear it").click()
    expect(page.get_by_text("<i>第一句</i>唱的是“傍晚”")).to_be_visible()
    expect(page.locator(".task")).to_have_attribute("data-kind", "ruling_appeal")
    assert judge.claim() is None
    page.keyboard.press("c")
    expect(page.get_by_text("Stands: right").first).to_be_visible()
    look(page, "hearing")
    page.keyboard.press("Shift+ArrowLeft")
    button(page, "Submit").click()
    page.get_by_label("Reason for your decision").fill("重听过，左侧是对的")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".task")).to_have_count(0)
    assert first.earned == 280

    team.song(TWO_CHORUSES, SECONDS)
    task = first.claim("structure")
    first.post(f"/api/tasks/{task['id']}/feedback/", text="结尾被截断了")
    admin.post(f"feedback/{admin.get('feedback/')['items'][0]['id']}/reply/", text="已更换音频")
    bench = bench_of(first, task, locale="zh-CN").open()
    dialog = ask(bench.page, "2 条新回复")
    expect(dialog).to_contain_text("重听过，左侧是对的")
    expect(dialog).to_contain_text("已更换音频")
    look(bench.page, "news")
    with bench.page.expect_response("**/me/appeals/*") as unread:
        bench.press("Escape")
    assert unread.value.json()["items"] == []


def test_a_score_is_appealed_and_needs_a_reason(team, visit, bench_of, look):
    team.policy(lots={"size": 1})
    _song, writer, _inspector = rejected(team)
    judge = team.hire("inspector")
    appeal(writer, text="每一项都写了具体的感受")
    bench = bench_of(judge, judge.claim()).open()
    expect(bench.page.get_by_text("The score that stands is 20.")).to_be_visible()
    look(bench.page, "score-hearing")
    bench.button("Submit").click()
    reason = bench.page.get_by_label("Reason for your decision")
    expect(reason).to_be_focused()
    reason.fill("几项写的是同一句话")
    bench.submit()

    own = visit(writer, "/c/pop/earnings", locale="zh-CN", color_scheme="dark")
    own.get_by_label("我的申诉").check()
    expect(own.get_by_role("article")).to_contain_text("申诉不成立")
    expect(ask(own, "查看评分").locator(".notice")).to_contain_text("几项写的是同一句话")
    look(own, "score-case")


def test_guidelines_are_written_without_loss_and_read_in_a_task(team, visit, structure, look):
    admin, colleague = team.hire("admin"), team.hire("admin")
    page = visit(admin, "/c/pop/admin/guidelines")
    text = page.get_by_label("Text in Markdown")
    text.fill(GUIDELINES)
    expect(page.get_by_role("cell", name="桥段")).to_be_visible()
    colleague.put("guidelines/source/", text="别人的版本", base=0)
    button(page, "Save").click()
    expect(page.get_by_label("Their text")).to_have_value("别人的版本")
    expect(text).to_have_value(GUIDELINES)
    look(page, "guidelines-editor")
    button(page, "Go on with mine").click()
    button(page, "Save").click()
    expect(page.get_by_text("Version 2")).to_be_visible()

    bench, asked = structure(), []
    bench.page.on("request", lambda request: asked.append(request.url))
    bench.open().press("e End g Enter")
    expect(bench.lines.first).to_have_text("傍晚的风吹过小河g")
    assert not any("/guidelines/" in url for url in asked)
    bench.press("ArrowDown g")
    expect(bench.page.get_by_role("dialog")).to_contain_text("<b>照原样显示</b>")
    look(bench.page, "guidelines")
    bench.press("Escape ArrowUp")
    expect(bench.cursor.locator(".lyric")).to_have_text("傍晚的风吹过小河g")
