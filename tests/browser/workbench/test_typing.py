"""Chinese input methods, and characters beyond the basic plane."""

from playwright.sync_api import expect

from annotation.lyrics.pinyin import readings

CONFIRMING = [(" ", "Space"), ("2", "Digit2"), ("Enter", "Enter")]


def compose(page, spelling, text, key, code):
    """Type `spelling` into an input method, and confirm the candidate `text` with a key."""
    session = page.context.new_cdp_session(page)
    end = len(spelling)
    session.send(
        "Input.imeSetComposition", {"text": spelling, "selectionStart": end, "selectionEnd": end}
    )
    press = {"type": "rawKeyDown", "key": key, "code": code, "windowsVirtualKeyCode": 229}
    session.send("Input.dispatchKeyEvent", press)
    session.send("Input.insertText", {"text": text})
    # Safari reports the key only now, when the composition is over.
    session.send("Input.dispatchKeyEvent", press)
    session.detach()


def test_confirming_a_candidate_fires_no_shortcut(structure):
    bench = structure().open()
    bench.press("End e")
    for key, code in CONFIRMING:
        compose(bench.page, "ya", "呀", key, code)
    expect(bench.page.get_by_label("Words of the line")).to_have_value("它总在老地方呀呀呀")
    bench.expect_draft("untouched")
    assert bench.audio("[audio.paused, audio.currentTime]") == [True, 0]

    bench.press("Enter")
    expect(bench.lines.last).to_have_text("它总在老地方呀呀呀")
    expect(bench.section_names.last).to_have_text("Chorus 2")


def test_confirming_a_candidate_adds_no_half_typed_tag(description):
    bench = description().open()
    emotion = bench.page.locator("[data-question=emotion]")
    emotion.get_by_role("combobox").focus()
    for text, (key, code) in zip("河边风", CONFIRMING, strict=True):
        compose(bench.page, "shang", text, key, code)
    expect(emotion.get_by_role("combobox")).to_have_value("河边风")
    assert bench.audio("audio.paused")

    bench.press("Enter")
    bench.expect_draft("saved")
    assert bench.part.draft["fields"]["emotion"]["tags"] == ["河边风"]


def test_browser_and_server_count_characters_alike(structure):
    bench = structure("[Verse]\n[00:01.00]𠮷祥\n[00:02.00]𠮷长\n").open()
    bench.press("ArrowRight ArrowRight")
    chosen = bench.page.locator("[data-chosen]")
    expect(chosen).to_have_text("祥")
    expect(chosen).to_have_attribute("data-index", "1")
    expect(chosen).to_have_attribute("data-pinyin", "xiáng")
    bench.press("e")
    bench.page.keyboard.insert_text("星")
    bench.press("Enter j")
    expect(bench.cursor.locator("[data-polyphone]", has_text="长")).to_be_visible()
    bench.press("p")

    first, second = bench.submit_structure().lines()
    assert (first.text, first.pinyin[1]) == ("𠮷星", "xing1")
    assert {second.pinyin[1], readings("𠮷长")[1]} == {"chang2", "zhang3"}
