"""What the models found, at work: the vocals alone, the sung character and the theme."""

from playwright.sync_api import expect

from tests.browser.analysed import THEME, UNIT_MS, analyse
from tests.browser.workbench.songs import SECONDS

WORDS = (
    "[Verse]\n[00:01.00]𠮷祥的 oh 小河\n[00:03.00]远山\n[00:03.50]灯火\n[00:05.00]𠮷祥的 oh 小河\n"
)
STATE = "[audio.src.split('/').at(-2), audio.currentTime, audio.playbackRate, audio.paused]"


def test_the_vocals_switch_keeps_the_place_the_speed_and_the_loop(structure):
    bench = structure(WORDS, seconds=7)
    analyse(bench.song)
    switch = bench.open().button("Vocals only")
    expect(switch).to_have_attribute("aria-pressed", "false")
    bench.press("] = q")
    expect(switch).to_have_attribute("aria-pressed", "true")
    bench.wait_until_playable()
    assert bench.audio(STATE) == ["vocals", 3, 1.25, True]

    bench.press("l")
    bench.wait_for_audio("audio.played.length")
    switch.click()
    assert bench.first_played() >= 3
    bench.audio("(window.laps = 0, audio.onseeked = () => laps++, null)")
    bench.page.wait_for_function("laps >= 2")
    source, _place, speed, paused = bench.audio(STATE)
    assert (source, speed, paused) == ("audio", 1.25, False)


def test_when_the_vocals_do_not_load_the_mix_is_still_where_it_was(structure):
    bench = structure(WORDS, seconds=7)
    analyse(bench.song)
    bench.page.route("**/vocals/", lambda route: route.abort())
    bench.open().press("] =")
    bench.button("Vocals only").click()
    expect(bench.page.get_by_text("The audio did not load.")).to_be_visible()
    bench.press("q")
    bench.wait_until_playable()
    assert bench.audio(STATE) == ["audio", 3, 1.25, True]


def test_the_sung_character_is_marked_only_where_those_words_were_heard(structure):
    bench = structure(WORDS, seconds=7)
    analyse(bench.song, estimated=[2])
    bench.open()

    def expect_sounding(start, index, line, char):
        bench.hold_at(start + (index + 0.5) * UNIT_MS / 1000)
        expect(bench.page.locator("[data-sung]")).to_have_attribute("data-line", line)
        expect(bench.sounding).to_have_text(char)
        expect(bench.page.locator("[data-sung] [data-sounding]")).to_have_text(char)

    expect_sounding(1, 1, "l1", ["祥"])
    expect_sounding(3.5, 0, "l3", [])
    expect_sounding(5, 7, "l4", ["小"])
    bench.press("End")
    bench.retype("吉祥的 oh 小河")
    expect_sounding(5, 7, "l4", [])
    bench.press("Control+z")
    expect_sounding(5, 4, "l4", ["o", "h"])


def test_a_description_starts_with_the_whole_mix_and_never_takes_the_machines_theme(description):
    bench = description(heard=False)
    analyse(bench.song)
    page, switch = bench.open().page, bench.button("Vocals only")
    theme = page.locator("[data-question=theme]")
    expect(theme).to_contain_text(f"A machine's reading, which may be wrong {THEME}")
    expect(page.locator(".machine-answer")).to_have_count(1)
    expect(switch).to_be_disabled()
    bench.press("Space q")
    bench.wait_for(lambda: bench.part.listening_since)
    assert bench.audio(STATE)[0] == "audio"

    bench.worker.listen(bench.task)
    bench.open().audio(f"(audio.currentTime = {SECONDS - 0.1}, void audio.play())")
    expect(switch).to_be_enabled()
    theme.locator("textarea").press_sequentially("q")
    bench.press("Alt+q")
    assert bench.audio(STATE)[0] == "vocals"
    expect(theme.locator("textarea")).to_have_value("q")
    draft = bench.wait_for(lambda: bench.part.draft)
    assert "游子" not in str(draft)
    bench.hold_at(1 + 2.5 * UNIT_MS / 1000)
    expect(bench.sounding).to_have_text("的")


def test_a_task_does_not_wait_for_its_aids_and_shows_none_without_analysis(description):
    bench, asked = description(), []
    page = bench.page
    page.route("**/aids/", lambda route: asked.append(route))
    bench.open().wait_for(lambda: asked)
    with page.expect_request_finished(lambda request: request.url.endswith("/aids/")):
        asked[0].continue_()
    bench.hold_at(1.1)
    expect(page.locator("[data-sung]")).to_be_visible()
    bench.press("q Shift+Slash")
    expect(page.get_by_role("dialog")).to_contain_text("Faster")
    expect(page.get_by_text("Vocals only")).to_have_count(0)
    expect(page.locator(".machine-answer, [data-sounding]")).to_have_count(0)
    assert bench.audio(STATE)[0] == "audio"
