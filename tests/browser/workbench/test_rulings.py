"""Arbitration, audits, and the admin's check of a ruling."""

from playwright.sync_api import expect

from annotation.lyrics.structure import Structure
from tests import answers
from tests.browser.workbench.songs import SECONDS, TWO_CHORUSES, with_slips


def test_differences_are_marked_aligned_heard_and_decided_one_by_one(ruling):
    bench = ruling().open()
    here = bench.page.locator(".difference[aria-current]")
    expect(here.locator("[data-marked]")).to_have_text(["傍", "啦"])
    expect(bench.button("Submit")).to_be_disabled()

    bench.press("ArrowLeft")
    expect(here.locator("[data-side=left] .lyric")).to_have_text(["渔船慢慢靠了岸", "炊烟飘向远山"])
    expect(here.locator("[data-side=right] .lyric")).to_have_text(["渔船慢慢靠了岸 炊烟飘向远山"])
    after = bench.page.locator(".lyric", has_text="照亮回家的方向")
    assert after.nth(0).bounding_box()["y"] == after.nth(1).bounding_box()["y"]
    bench.press("Enter")
    assert bench.first_played() == 5

    bench.press("ArrowRight ArrowRight")
    expect(bench.page.get_by_text("3 of 4 decided")).to_be_visible()
    bench.press("ArrowLeft")
    final = bench.submit_structure()
    assert [len(section.lines) for section in final.sections] == [3, 3, 3, 4]
    assert final.sections[0].lines[0].text == "傍晚的风吹过小河"
    assert final.sections[3].lines[2].start_ms == 25_000


def test_a_whole_side_is_taken_and_then_corrected(ruling):
    bench = ruling().open()
    bench.press("Shift+ArrowRight v")
    bench.retype("夜晚的风吹过小河")
    bench.expect_draft("saved")
    final = bench.open().submit_structure()

    wanted = Structure.model_validate(with_slips(bench.task))
    first = wanted.sections[0].lines[0]
    first.text, first.pinyin[0] = "夜晚的风吹过小河", "ye4"
    assert final == wanted


def test_a_skip_against_an_answer_is_one_decision(ruling):
    bench = ruling(right=answers.skip("no_vocals")).open()
    expect(bench.page.locator(".difference")).to_have_count(1)
    bench.press("ArrowRight")
    assert bench.submit()["skip"] == ["no_vocals"]


def test_an_inspector_starts_afresh_or_gives_up(ruling):
    bench = ruling(left=answers.careless).open()
    bench.press("o")
    suggested = Structure.model_validate(bench.task["suggestion"])
    expect(bench.lines).to_have_text([line.text for line in suggested.lines()])
    bench.press("h Enter")
    assert bench.stored().data["too_hard"]


def test_an_audit_upholds_a_rhyme_mark_that_is_against_the_rule(team, bench_of):
    def unrhymed(task):
        answer = answers.careful(task)
        answer["sections"][0]["lines"][0]["rhyme"] = False
        return answer

    team.policy(structure={"audit_share": 1})
    team.song(TWO_CHORUSES, SECONDS)
    pair = team.annotate(unrhymed, unrhymed)
    earned = [worker.earned for worker in pair]
    inspector = team.hire("inspector")
    final = bench_of(inspector, inspector.claim("audit")).open().submit_structure()
    assert [line.rhyme for line in final.sections[0].lines] == [False, True, True, True]
    assert [worker.earned for worker in pair] == earned


def test_a_check_shows_the_sides_that_the_inspector_took_and_can_overturn_them(team, bench_of):
    team.policy(standing={"spot_check_share": 1})
    team.song(TWO_CHORUSES, SECONDS)
    team.annotate(answers.untouched, with_slips)
    inspector, admin = team.hire("inspector"), team.hire("admin")
    inspector.do("arbitration", lambda task: answers.retyped(with_slips(task), 0, word="夜"))
    assert inspector.earned > 0

    bench = bench_of(admin, admin.claim("ruling_check")).open()
    expect(bench.lines.first).to_have_text("夜晚的风吹过小河")
    bench.press("c")
    taken = ["Inspector: neither", *["Inspector: right"] * 3]
    expect(bench.page.locator(".difference .badge")).to_have_text(taken)
    bench.press("Shift+ArrowLeft")
    bench.submit()
    assert inspector.earned == 0
