"""Hearing a song: lines, loops, seeks, and what the player leaves behind."""

import av
import numpy as np
import pytest
from playwright.sync_api import expect

from pipelines.intake.importing import import_files
from pipelines.intake.sources import sources_at
from tests.recordings import write_encoded

QUICK = "[Verse]\n[00:00.20]小河\n[00:00.60]远山\n[00:01.00]灯火\n"

# Keeps the first sound that leaves the element.
RECORD = """(async () => {
  const context = new AudioContext({sampleRate: 44100});
  const source = `registerProcessor("tap", class extends AudioWorkletProcessor {
    heard = [];
    process([[block = []]]) {
      if (this.heard.length || block.some(Boolean)) this.heard.push(...block);
      if (this.heard.length < 1024) return true;
      this.port.postMessage(this.heard);
    }
  })`;
  const module = new Blob([source], {type: "text/javascript"});
  await context.audioWorklet.addModule(URL.createObjectURL(module));
  const tap = new AudioWorkletNode(context, "tap");
  context.createMediaElementSource(audio).connect(tap).connect(context.destination);
  tap.port.onmessage = ({data}) => { window.recorded ??= data; };
})()"""


def test_a_click_plays_a_line_and_a_key_loops_it(structure):
    bench = structure(QUICK).open()
    bench.lines.nth(1).click()
    assert bench.first_played() == pytest.approx(0.6)
    bench.wait_for_audio("audio.paused && audio.currentTime >= 1")
    expect(bench.cursor).to_contain_text("远山")

    bench.audio("(window.laps = 0, audio.onseeked = () => laps++, null)")
    bench.press("l")
    bench.page.wait_for_function("laps >= 3")
    bench.press("l")
    bench.wait_for_audio("!audio.paused && audio.currentTime > 1.2")


def test_the_cursor_follows_the_song_and_the_waveform(structure):
    bench = structure(QUICK).open()
    bench.press("Space")
    expect(bench.page.locator("[data-sung]")).to_contain_text("灯火")
    expect(bench.cursor).to_contain_text("灯火")

    bench.press("Space Home")
    bench.page.get_by_label("Position").click()
    assert bench.audio("audio.currentTime") == pytest.approx(15, abs=0.2)
    expect(bench.cursor).to_contain_text("灯火")


def test_a_seek_in_a_variable_bit_rate_mp3_lands_within_50_ms(team, bench_of, tmp_path):
    """Half a minute of noise, and then a tone whose pitch tells the time."""
    rate, hertz_a_second = 44_100, 1000
    time = np.arange(8 * rate) / rate
    sweep = 0.5 * np.sin(2 * np.pi * (500 * time + hertz_a_second * time**2 / 2))
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 30 * rate)
    varying = {"flags": "+qscale", "global_quality": "472"}
    file = write_encoded(tmp_path / "a.mp3", "libmp3lame", np.r_[noise, sweep], rate, varying)
    with av.open(file) as container:
        assert len({packet.size for packet in container.demux()}) > 4
    file.with_suffix(".lrc").write_text("[Verse]\n[00:01.00]小河\n[00:33.37]远山\n", "utf-8")
    import_files(team.campaign, sources_at(tmp_path))
    worker = team.hire("professional")

    bench = bench_of(worker, worker.claim()).open()
    bench.audio(RECORD)
    bench.press("j Enter")
    heard = np.array(bench.page.wait_for_function("window.recorded").json_value())
    pitch = np.abs(np.fft.rfft(heard * np.hanning(len(heard)), rate)).argmax()
    landed = 30 + (pitch - 500) / hertz_a_second - len(heard) / 2 / rate
    assert landed == pytest.approx(33.37, abs=0.05)


def test_a_range_of_the_audio_is_served_behind_the_login(structure):
    bench = structure(seconds=1)
    url, context = bench.task["song"]["audio_url"], bench.page.context
    rest = context.request.get(url, headers={"Range": "bytes=1000-"})
    assert rest.status == 206
    assert rest.body() == context.request.get(url).body()[1000:]
    context.clear_cookies()
    assert context.request.get(url, headers={"Range": "bytes=1000-"}).status == 401


def test_audio_that_failed_to_load_can_be_loaded_again(structure):
    bench = structure(seconds=1)
    bench.page.route("**/audio/", lambda route: route.abort())
    bench.page.goto(bench.path)
    expect(bench.page.get_by_text("The audio did not load.")).to_be_visible()
    bench.page.unroute("**/audio/")
    bench.button("Load it again").click()
    bench.wait_until_playable()
    expect(bench.page.get_by_text("The audio did not load.")).to_be_hidden()


def test_fifty_songs_in_one_tab_leave_memory_flat(team, structure):
    bench = structure(QUICK, seconds=1)
    team.songs(50, QUICK, seconds=1)
    page = bench.page
    page.clock.install()
    session = page.context.new_cdp_session(page)

    def left_after(songs):
        for _ in range(songs):
            page.clock.fast_forward(2000)
            page.wait_for_function("!document.querySelector('.task-ends [aria-disabled]')")
            path = page.evaluate("location.pathname")
            bench.press("m Control+Enter")
            page.wait_for_function(
                "old => location.pathname != old && !!document.querySelector('[data-ready=true]')",
                arg=path,
            )
        session.send("HeapProfiler.collectGarbage")
        return session.send("Memory.getDOMCounters") | {
            "heap": session.send("Runtime.getHeapUsage")["usedSize"],
            "audios": page.evaluate("audios.filter(ref => ref.deref()).length"),
            "stored": page.evaluate("localStorage.length"),
        }

    bench.open()
    early, late = left_after(10), left_after(40)
    # At any moment there may be the last song, this one and the next.
    assert late["audios"] <= 3
    assert late["stored"] <= 3
    for name in ("nodes", "jsEventListeners", "heap"):
        assert late[name] < 1.5 * early[name], name
