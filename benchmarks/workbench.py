"""Times the structure editor in Chromium, on four-minute songs, against the real server.

    python -m benchmarks.workbench

It makes its own data folder and SQLite database. The last line is JSON.
"""

import argparse
import json
import os
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from playwright.sync_api import Browser, Page, StorageState, ViewportSize, sync_playwright

from tests.browser import chromium
from tests.processes import CAIMAP, ROOT, own_environment, serving
from tests.recordings import write_song

SECONDS = 240
LINE_SECONDS = 4
ANNOTATORS = ("first", "second")
PASSWORD = "river-lamp-7741"
LAPTOP = ViewportSize(width=1366, height=768)
# No one annotates a song faster, and by then the next one has been fetched.
WORK_MS = 3000
# Opening a profile is the browser's work, and is over before the page is asked for.
NEW_PROFILE_MS = 1000

# For each task, when its waveform was first painted with its audio able to play.
STOPWATCH = """
window.shown = new Map();
addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
new MutationObserver(() => {
  const id = document.querySelector(".task:has([data-ready=true])")?.dataset.task;
  if (!id || shown.has(id)) return;
  shown.set(id, null);
  requestAnimationFrame(() => setTimeout(() => shown.set(id, performance.now())));
}).observe(document, {subtree: true, childList: true, attributes: true});
"""


def write_songs(folder: Path, count: int) -> None:
    rows = (ROOT / "caimap/demo/lyrics.txt").read_text("utf-8").splitlines()
    sung = [row for row in rows if row and row[0] not in "#("]
    starts = range(15, SECONDS - 15, LINE_SECONDS)
    for n in range(count):
        texts = islice(cycle(sung), n * len(starts), None)
        timed = [f"[{start // 60:02}:{start % 60:02}.00]{next(texts)}" for start in starts]
        write_song(folder, f"song-{n}", "\n".join(timed), SECONDS)


class Site:
    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url = browser, url

    def page(self, session: StorageState | None = None) -> Page:
        """In a new profile, so with an empty cache."""
        page = self.browser.new_page(
            base_url=self.url, viewport=LAPTOP, locale="en-GB", storage_state=session
        )
        page.add_init_script(STOPWATCH)
        return page

    def first_task(self, name: str) -> Page:
        page = self.page()
        page.goto("/")
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Start: Structure").click()
        shown_at(page, 0)
        return page

    def cold_load_ms(self, task: Page) -> float:
        page = self.page(StorageState(cookies=task.context.storage_state()["cookies"]))
        page.wait_for_timeout(NEW_PROFILE_MS)
        page.goto(task.url, wait_until="commit")
        elapsed = shown_at(page, 0)
        page.close()
        return elapsed

    def javascript_kb(self, page: Page) -> float:
        """Of every script that the annotator's pages load, as sent to a browser that takes gzip."""
        page.get_by_role("link", name="Earnings").click()
        page.wait_for_load_state("networkidle")
        page.get_by_role("heading", name="Earnings").first.wait_for()
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        with httpx.Client(headers={"Accept-Encoding": "gzip"}, trust_env=False) as client:
            scripts = [client.get(url) for url in set(loaded) if url.endswith(".js")]
        return sum(script.num_bytes_downloaded for script in scripts) / 1000


def shown_at(page: Page, n: int) -> float:
    """When the page's nth task became playable, in ms from the start of its navigation."""
    return float(page.wait_for_function(f"[...shown.values()][{n}]", polling=250).json_value())


def submit_to_next_ms(page: Page, n: int) -> float:
    page.keyboard.press("m")
    page.wait_for_timeout(WORK_MS)
    page.keyboard.press("Control+Enter")
    return shown_at(page, n + 1) - float(page.evaluate("pressed"))


def summary(spans: list[float]) -> dict[str, float]:
    return {"median": round(median(spans)), "worst": round(max(spans)), "runs": len(spans)}


def measure(site: Site, songs: int, loads: int) -> dict[str, Any]:
    """The second annotator's submissions include the comparison and the pay."""
    cold: list[float] = []
    submits: list[float] = []
    for name in ANNOTATORS:
        page = site.first_task(name)
        submits += [submit_to_next_ms(page, n) for n in range(songs - 1)]
        cold += [site.cold_load_ms(page) for _ in range(loads)]
        scripts = site.javascript_kb(page)
        page.close()
    return {
        "submit_to_next_ms": summary(submits),
        "cold_load_ms": summary(cold),
        "javascript_gzip_kb": round(scripts, 1),
        "chromium": site.browser.version,
        "cores": os.cpu_count(),
        "load_average": round(os.getloadavg()[0], 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=6, help="for each of two annotators")
    parser.add_argument("--loads", type=int, default=5, help="cold loads for each")
    args = parser.parse_args()
    if args.songs < 2 or args.loads < 1:
        parser.error("it takes at least two songs and one load")
    if not chromium.PROGRAM:
        sys.exit(chromium.MISSING)

    with TemporaryDirectory() as home, TemporaryDirectory() as songs:
        env = own_environment(home)

        def caimap(*arguments: str) -> None:
            command = [*CAIMAP, *arguments, "--campaign", "bench"]
            subprocess.run(command, env=env, input=PASSWORD, text=True, check=True)

        write_songs(Path(songs), args.songs)
        caimap("import", songs)
        for name in ANNOTATORS:
            caimap("adduser", name, "--role", "professional", "--password-stdin")
        with serving([*CAIMAP, "web"], env=env) as url, sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=chromium.PROGRAM, args=chromium.FLAGS
            )
            figures = measure(Site(browser, url), args.songs, args.loads)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
