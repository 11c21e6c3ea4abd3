"""The lead sheet stage."""

import re
from collections.abc import Iterator, Sequence

from pipelines.analysis import results
from pipelines.analysis.leadsheet.listening import Listener
from pipelines.analysis.leadsheet.midi import write_midi
from pipelines.analysis.leadsheet.musicxml import write_musicxml
from pipelines.analysis.leadsheet.sheet import Sheet
from pipelines.analysis.leadsheet.sheetsage import SheetSage
from pipelines.analysis.material import Material
from pipelines.analysis.setup import Setup

NOT_TEXT = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]+")
"""What a tag or a file's name can hold, and a title in XML cannot."""


class Transcriber:
    def __init__(self, setup: Setup) -> None:
        self._transcriber = SheetSage(setup.sheetsage) if setup.sheetsage else Listener()

    def run(self, songs: Sequence[Material], shrink: int) -> Iterator[results.LeadSheet]:
        """Neither transcriber has memory to give up, so `shrink` changes nothing."""
        for song in songs:
            sheet = self._transcriber.transcribe(song)
            write_files(sheet, song)
            yield sheet.summary()


def write_files(sheet: Sheet, song: Material) -> None:
    title = NOT_TEXT.sub(" ", song.title).strip()
    write_midi(sheet, title, song.folder / "leadsheet.mid")
    write_musicxml(sheet, title, song.folder / "leadsheet.musicxml")
