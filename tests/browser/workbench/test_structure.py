"""The structure editor, worked from the keyboard."""

from playwright.sync_api import expect

from annotation.lyrics.rhyme import mark_rhymes
from annotation.lyrics.structure import Structure
from tests.browser.workbench.songs import doubt


def outline(structure):
    return [(section.label, [line.id for line in section.lines]) for section in structure.sections]


def line_of(structure, name):
    return next(line for line in structure.lines() if line.id == name)


def test_one_key_makes_each_edit_and_lines_keep_their_identity(structure):
    bench = structure().open()
    bench.press("Shift+N j m j Shift+Digit3")  # an intro, a merge and a pre-chorus
    bench.press("Shift+ArrowDown s ] ] ] t")  # a split, whose new line is stamped at 0:09
    bench.press("k Shift+ArrowRight Shift+ArrowRight")
    bench.press("Shift+ArrowDown k b")  # the bridge starts a line earlier
    bench.press("End k d 7 j Delete i")  # an ending, with its last line replaced
    bench.page.keyboard.insert_text("<b>晚安</b>")
    bench.press("Enter")

    expect(bench.cursor).to_contain_text("<b>晚安</b>")
    names = ["Intro", "Verse", "Pre-chorus", "Chorus 1", "Bridge", "Chorus 2", "Ending"]
    expect(bench.section_names).to_have_text(names)
    expect(bench.page.locator(".region")).to_have_text([name.split()[0] for name in names])
    answer = bench.submit_structure()
    tail, added = answer.sections[3].lines[1], answer.sections[6].lines[1]
    assert outline(answer) == [
        ("intro", []),
        ("verse", ["l1"]),
        ("pre-chorus", ["l3", "l4"]),
        ("chorus", ["l5", tail.id, "l6", "l7"]),
        ("bridge", ["l8", "l9", "l10"]),
        ("chorus", ["l11", "l12"]),
        ("ending", ["l13", added.id]),
    ]
    merged = line_of(answer, "l1")
    assert (merged.text, merged.start_ms) == ("傍晚的风吹过小河 有人在桥上唱着歌", 1000)
    assert (tail.text, tail.start_ms) == ("照亮回家的方向", 9200)
    assert added.pinyin[3:5] == ["wan3", "an1"]


def test_a_correction_reaches_the_repeats_and_every_step_can_be_undone(structure):
    bench = structure().open()
    before = bench.lines.all_text_contents()
    bench.press("Shift+ArrowDown j j")
    bench.retype("不管走了多远的路")
    bench.press("m")
    expect(bench.page.get_by_text("The same correction fits 1 repeated line.")).to_be_visible()
    bench.press("a")
    corrected = bench.lines.filter(has_text="不管走了多远的路 它总在老地方")
    expect(corrected).to_have_count(2)

    bench.press("Control+z")
    expect(corrected).to_have_count(1)
    bench.press("Control+z Control+z")
    expect(bench.lines).to_have_text(before)
    expect(bench.cursor).to_contain_text("不管走了多长的路")
    bench.press("Control+y Control+Shift+z Control+y")
    repeat = bench.submit_structure().sections[-1].lines[-1]
    assert (repeat.id, repeat.start_ms) == ("l13", 25_000)
    assert repeat.text == "不管走了多远的路 它总在老地方"


def test_doubtful_places_are_visited_in_turn_and_go_when_corrected(structure):
    bench = structure()
    doubt(bench.task, ("l9", "label", None), ("l3", "boundary", None), ("l7", "reading", 5))
    bench.open()
    expect(bench.button("3 doubtful places: go to next")).to_be_visible()
    bench.press(".")
    expect(bench.cursor).to_contain_text("渔船慢慢靠了岸Divider?")
    bench.press("d .")
    expect(bench.cursor.locator("[data-chosen]")).to_have_text("长")
    expect(bench.button("Doubtful place 1 of 2")).to_be_visible()


def test_a_persons_reading_changes_the_rhyme_and_survives_every_recomputation(structure):
    bench = structure("[Verse]\n[00:01.00]小河流向远方\n[00:02.00]我们一起成长\n[00:03.00]它走着\n")
    bench.open().press("j j")
    ending = bench.cursor.locator("[data-pinyin]", has_text="着")
    expect(ending).to_have_attribute("data-pinyin", "zhe")
    expect(bench.page.locator(".readings [lang]")).to_have_text(["着"])
    bench.button("zhuó").click()
    bench.press("k")
    bench.retype("我们说")
    rhyming = bench.page.locator("[data-rhyme]")
    expect(rhyming).to_have_text(["说", "着"])

    bench.press("j")
    bench.retype("它慢慢走着")
    bench.expect_draft("saved")
    bench.open().press("j m s")
    expect(bench.lines).to_have_text(["小河流向远方", "我们说", "它慢慢走着"])
    last = line_of(bench.submit_structure(), "l3")
    assert last.pinyin == ["ta1", "man4", "man4", "zou3", "zhuo2"]
    assert last.rhyme


def test_the_browser_puts_each_ending_in_the_servers_rhyme_group(structure):
    bench = structure("[Verse]\n[00:01.00]开头\n").open()
    for text in ["流", "归", "飞", "居", "雨", "嗯", "门", "知", "衣", "⻄！", "是 baby"]:
        bench.press("i")
        bench.page.keyboard.insert_text(text)
        bench.press("Enter")
    finals = ["ou", "ou", "ei", "ei", "ü", "ü", "en", "en", "", "i", "i", ""]
    expect(bench.page.locator(".rhyme-name")).to_have_text(finals)

    bench.press("r")
    answer = bench.submit_structure()
    by_rule = Structure.model_validate(answer.model_dump())
    mark_rhymes(by_rule)
    assert answer == by_rule
    assert [line.text for line in answer.lines() if not line.rhyme] == ["知"]


def test_a_refused_answer_is_shown_at_its_line_and_the_draft_is_kept(structure):
    bench = structure().open()
    bench.press("End t Home")
    expect(bench.button("Submit")).to_be_enabled()
    bench.press("Control+Enter")
    expect(bench.cursor).to_have_attribute("data-line", "l14")
    expect(bench.cursor.get_by_role("alert")).to_have_text(
        "This line starts before the one above it."
    )
    bench.expect_draft("saved")
    assert bench.part.draft["sections"][-1]["lines"][-1]["start_ms"] == 0

    bench.press("Control+z")
    assert line_of(bench.submit_structure(), "l14").start_ms == 27_000


def test_a_song_is_skipped_by_keys_and_the_sheet_lists_them(structure):
    bench = structure().open()
    bench.press("Shift+Slash")
    row = bench.page.get_by_role("dialog").locator("dl > div", has_text="Skip song")
    expect(row.locator("kbd")).to_have_text("X")
    bench.press("m Escape")
    bench.expect_draft("untouched")

    bench.press("x 4 2 1 1 Enter")
    assert bench.stored().data["skip"] == ["no_vocals", "poor_audio"]
