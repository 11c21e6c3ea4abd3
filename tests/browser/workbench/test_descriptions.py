"""Writing a description, and scoring one."""

from playwright.sync_api import expect

from tests import answers
from tests.browser.workbench.songs import SECONDS, TWO_CHORUSES

IMPRESSION = "[data-question=impression] textarea"


def test_the_gate_counts_what_was_heard_and_a_reload_resumes_it(team, description):
    team.policy(description={"write_after_seconds": 20})
    bench = description(heard=False).open()
    page, gate = bench.page, bench.page.get_by_role("timer")
    expect(gate).to_contain_text("You can write after 20 seconds")
    bench.press("Space")
    expect(gate).to_contain_text("Writing opens in 0:")
    bench.press("Space")
    expect(page.locator(IMPRESSION)).to_be_disabled()

    bench.wait_for(lambda: bench.part.listening_since)
    bench.worker.listen(bench.task)
    bench.open()
    expect(gate).to_contain_text("Writing opens in 0:")
    bench.audio("audio.currentTime = 21")
    expect(gate).to_have_text("You can write now. Seeking, speed and submitting open in 0:09.")

    bench.open().press("] = Enter")
    expect(page.locator(IMPRESSION)).to_be_focused()
    assert bench.audio("[audio.currentTime, audio.playbackRate]") == [21, 1]
    expect(page.get_by_label("Position")).to_be_disabled()
    expect(bench.button("Submit")).to_be_disabled()

    bench.audio(f"audio.currentTime = {SECONDS - 0.2}")
    bench.button("Listen on").click()
    expect(bench.button("Submit")).to_be_enabled()
    expect(page.get_by_label("Position")).to_be_enabled()


def test_tags_are_found_by_initials_pinyin_or_characters_and_counted(description):
    bench = description().open()
    emotion = bench.page.locator("[data-question=emotion]")
    emotion.get_by_role("combobox").focus()
    for count, typed in enumerate(["sg", "wennuan", "孤独"], 1):
        bench.page.keyboard.type(typed)
        bench.press("Enter")
        expect(emotion.locator(".count")).to_have_text(f"{count} / 3–5 tags")
    expect(bench.page.get_by_text("1 of 14 answered")).to_be_visible()

    bench.page.keyboard.type("河风，灯火、归人")
    bench.press("Enter")
    expect(emotion.locator(".tag")).to_contain_text(["伤感", "温暖", "孤独", "河风", "灯火"])
    bench.press("Backspace")
    expect(emotion.locator(".count")).to_have_text("4 / 3–5 tags")


def test_pasting_is_refused_with_a_reason(description):
    bench = description().open()
    bench.page.locator(IMPRESSION).fill("𠮷祥 如意")
    bench.press("Control+a Control+c End Control+v")
    expect(bench.page.get_by_text("Pasting is switched off.")).to_be_visible()
    expect(bench.page.locator(IMPRESSION)).to_have_value("𠮷祥 如意")
    expect(bench.page.get_by_text("4 / 50+ chars")).to_be_visible()


def test_a_refusal_is_shown_field_by_field_in_chinese_and_the_draft_is_kept(description):
    bench = description(locale="zh-CN")
    answer = answers.described(bench.task)
    answer["fields"]["impression"]["text"] = "太短"
    answer["fields"]["emotion"]["tags"].pop()
    bench.worker.put(f"/api/tasks/{bench.task['id']}/draft/", answer=answer, revision=0)
    page = bench.open().page
    bench.button("提交").click()

    faulty = page.locator(".question:has(.fault)")
    expect(faulty.locator("legend")).to_have_text(["总体印象", "情绪"])
    expect(faulty.last.locator(".fault")).to_have_text("至少需要 3 个标签。")
    expect(page.locator(IMPRESSION)).to_be_focused()
    expect(page.locator(IMPRESSION)).to_have_value("太短")
    assert bench.part.draft == answer

    page.locator(IMPRESSION).fill("很长" * 25)
    faulty.filter(has_text="情绪").get_by_role("combobox").click()
    page.get_by_role("option", name="伤感").click()
    expect(faulty).to_have_count(0)
    bench.press("Control+Enter")
    assert bench.stored().data["fields"]["emotion"]["tags"] == ["温暖", "安静", "伤感"]


def test_an_answer_keeps_its_questions_when_the_questionnaire_changes(team, bench_of):
    team.policy(lots={"size": 1})
    team.structured(2, lyrics=TWO_CHORUSES, seconds=1)
    early, late, inspector = team.hire("amateur"), team.hire("amateur"), team.hire("inspector")
    task = early.claim()
    early.listen(task)
    early.put(f"/api/tasks/{task['id']}/draft/", answer=answers.described(task), revision=0)
    first = team.campaign.rules.questions[0].model_dump()
    team.policy(questions=[first | {"label": {"zh": "歌手", "en": "The singer"}}])
    new_task = late.claim()

    writing = bench_of(early, task).open()
    expect(writing.page.locator(".question legend").first).to_have_text("Overall impression")
    assert len(writing.submit()["fields"]) == len(task["questions"])
    writing.page.close()
    scoring = bench_of(inspector, inspector.claim("scoring")).open()
    labels = [question["label"]["en"] for question in task["questions"]]
    expect(scoring.page.locator(".scored-field label")).to_have_text(labels)
    page = bench_of(late, new_task).open().page
    expect(page.locator(".question legend")).to_have_text(["The singer"])


def test_a_score_runs_along_needs_a_reason_to_fail_and_is_checked(team, scoring, bench_of):
    team.policy(standing={"spot_check_share": 1})
    bench = scoring().open()
    page, total = bench.page, bench.page.locator(".running-total")
    first = bench.task["questions"][0]
    expect(page.locator(".scored-field").first).to_contain_text(first["hint"]["en"])
    bench.press("Enter Enter 3 Enter")
    expect(total).to_contain_text("21 / 100")
    bench.press("0 Enter " * 12)
    expect(total).to_have_text("21 / 100Fails")

    bench.button("Submit").click()
    expect(page.get_by_label("Why it fails")).to_be_focused()
    page.keyboard.insert_text("每一项都写得一样")
    assert sum(bench.submit()["points"].values()) == 21

    admin = team.hire("admin")
    check = bench_of(admin, admin.claim("score_check")).open()
    expect(check.page.get_by_text("The inspector gave 21.")).to_be_visible()
    check.page.get_by_label("What stands out").fill("8")
    expect(check.page.get_by_text("Inspector: 3")).to_be_visible()
    assert sum(check.submit()["points"].values()) == 26
