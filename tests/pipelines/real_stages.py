"""Real music, and settings under which every real engine runs here on a small model."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from pipelines import sound
from pipelines.analysis.material import Material
from tests.pipelines.analysis import speech

MUSIC = Path("/usr/share/games/fretsonfire/data/songs/muldjord")


def small_models(folder):
    """As environment variables. Skips the test where something is missing."""
    if not find_spec("demucs"):
        pytest.skip("needs the extra ml: make install-all")
    if reason := speech.missing():
        pytest.skip(reason)
    from tests.pipelines.analysis.small_models import small_setup

    setup = small_setup(folder, align_model=str(speech.trained_model()))
    stages = ("embed", "separate", "align", "theme")
    return {f"CAIMAP_{s.upper()}_MODEL": getattr(setup, f"{s}_model") for s in stages}


def write_songs(folder, scratch):
    """`band`, an instrumental, and `sung`, with untimed words spoken over it. Returns the words."""
    if not MUSIC.is_dir():
        pytest.skip("needs music: apt install fretsonfire-songs-muldjord")
    recital = speech.recite(scratch, speech.LINES[:4])
    voice = recital.material(scratch / "voice").stereo()
    music = Material(scratch, 0)
    shutil.copy(MUSIC / "armygeddon/song.ogg", music.recording)
    band = music.stereo()[30 * sound.RATE :][: len(voice)]
    folder.mkdir()
    for name, samples in (("band", band), ("sung", voice + 0.02 * band)):
        with sound.writing(folder / f"{name}.flac") as write:
            write(samples.T)
    (folder / "sung.txt").write_text("\n".join(speech.LINES[:4]), "utf-8")
    return recital
