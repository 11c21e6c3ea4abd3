"""A task's page, as the person at it sees and works it."""

import re

from playwright.sync_api import expect

from annotation.lyrics.structure import Structure
from annotation.models import Answer, Assignment, Song
from tests.processes import wait_for

# The player's element is not in the page, so its constructor is watched.
WATCH_AUDIO = """
window.audios = [];
window.Audio = class extends Audio {
  constructor() { super(); audios.push(new WeakRef(this)); }
};
"""


class Bench:
    def __init__(self, page, worker, task):
        self.page, self.worker, self.task = page, worker, task
        self.path = f"/tasks/{task['id']}"
        self.lines = page.locator(".line-row .lyric")
        self.cursor = page.locator(".line-row[aria-current]")
        self.sounding = page.locator("[data-sounding]")
        self.section_names = page.locator(".line-row .section-name")

    def open(self):
        self.page.goto(self.path)
        self.wait_until_playable()
        return self

    def wait_until_playable(self):
        expect(self.page.locator(".waveform")).to_have_attribute("data-ready", "true")

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def retype(self, text):
        """Replace the words of the line at the cursor."""
        self.press("e")
        self.page.get_by_label("Words of the line").fill(text)
        self.press("Enter")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_draft(self, state):
        expect(self.page.locator("[data-draft]")).to_have_attribute("data-draft", state)

    def audio(self, expression):
        """Evaluate `expression` of `audio`, the element that plays this task's song."""
        return self.page.evaluate(self._of_audio(expression))

    def wait_for_audio(self, expression):
        self.page.wait_for_function(self._of_audio(expression))

    def hold_at(self, seconds):
        """Keep the song playing at one moment, however slow the machine is."""
        self.audio(f"(audio.playbackRate = 0, audio.currentTime = {seconds}, void audio.play())")

    def first_played(self):
        """The earliest second of the song that has sounded."""
        self.wait_for_audio("audio.played.length")
        return self.audio("audio.played.start(0)")

    def _of_audio(self, expression):
        url = f"/songs/{self.task['song']['number']}/"
        found = f"audios.map(ref => ref.deref()).findLast(one => one?.src.includes('{url}'))"
        return f"(audio => {expression})({found})"

    def wait_for(self, condition):
        """Keeps the page's events flowing while the database is watched."""
        return wait_for(lambda: self.page.evaluate("1") and condition(), 30)

    @property
    def song(self):
        return Song.objects.get(pk=self.task["song"]["number"])

    @property
    def part(self):
        return Assignment.objects.get(task=self.task["id"], person=self.worker.id)

    def stored(self):
        """The answer that was submitted, once the page has moved on."""
        expect(self.page).not_to_have_url(re.compile(f"{self.path}$"))
        return Answer.objects.get(task=self.task["id"])

    def submit(self):
        expect(self.button("Submit")).to_be_enabled()
        self.press("Control+Enter")
        return self.stored().data

    def submit_structure(self):
        return Structure.model_validate(self.submit())
