"""Synthetic Mandarin speech with known times, and a small MFA model that is trained on it."""

import hashlib
import inspect
import io
import json
import os
import random
import shutil
import subprocess
import tempfile
import wave
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, product
from pathlib import Path

import numpy as np
import soxr
from filelock import FileLock
from numpy.typing import NDArray

from annotation.lyrics.pinyin import readings, syllables
from annotation.lyrics.structure import Line, Section, Structure
from pipelines.analysis.alignment import phones
from pipelines.analysis.material import Material
from pipelines.analysis.results import Alignment
from pipelines.analysis.setup import Setup
from pipelines.sound import Samples

RATE = 16_000
LINES = (
    "清晨的风吹过安静的小河",
    "我们沿着山路慢慢走",
    "远方有人轻轻唱起歌",
    "月光落在你的窗台上",
    "雨停以后天空更蓝",
    "把昨天写进一封长信",
    "火车穿过金色的田野",
    "请你记得回家的方向",
)

# The phones that the Mandarin (China) MFA dictionary v3.0.0 lists (McAuliffe and Sonderegger 2024).
_NUCLEI = ("a", "aj", "aw", "e", "ej", "i", "o", "ow", "u", "y", "z̩", "ə", "ʐ̩")
_TONES = ("", "˥", "˥˩", "˧", "˧˥", "˨˩˦", "˩")
_OTHERS = """f j k kʰ kʷ l m mʲ m̩˥ m̩˧ m̩˨˩˦ n n̩˥˩ n̩˧˥ n̩˨˩˦ p pʰ pʲ pʷ s t ts tsʰ tɕ tɕʰ tɕʷ tʰ tʲ tʷ
    w x xʷ ŋ ŋ̍ ŋ̍˥˩ ŋ̍˧˥ ŋ̍˨˩˦ ɕ ɕʷ ɥ ɲ ɻ ʂ ʈʂ ʈʂʰ ʎ ʐ ʔ"""
PUBLISHED_PHONES = frozenset([*map("".join, product(_NUCLEI, _TONES)), *_OTHERS.split()])


@dataclass(frozen=True)
class Voice:
    variant: str = "m3"
    speed: int = 180
    pitch: int = 50


@dataclass(frozen=True)
class Recital:
    file: Path
    seconds: float
    lyrics: Structure
    """With each line's true start."""
    times: list[list[tuple[int, int]]]
    """For each line, the true start and end of each character or Latin word, in milliseconds."""

    def material(self, folder: Path, lyrics: Structure | None = None) -> Material:
        folder.mkdir(parents=True, exist_ok=True)
        song = Material(folder, self.seconds, lyrics=lyrics or self.lyrics)
        shutil.copy(self.file, song.recording)
        return song

    def stamped(self, stamps: Iterable[int | None]) -> Structure:
        return lyrics_of([line.text for line in self.lyrics.lines()], stamps)

    def loosely_timed(self, seed: int = 0) -> Structure:
        """Each stamp is up to a second early or late."""
        chance = random.Random(seed)
        return self.stamped(max(0, t[0][0] + chance.randint(-1000, 1000)) for t in self.times)

    def untimed(self) -> Structure:
        return self.stamped(None for _ in self.times)

    def errors(self, alignment: Alignment) -> NDArray[np.int64]:
        """How far each character's start and end are from the truth, as [character, 2]."""
        found = [(u.start_ms, u.end_ms) for line in alignment.lines for u in line.units]
        return np.abs(np.array(found, np.int64) - np.concatenate(self.times))


def missing() -> str:
    """Why the speech or the model cannot be made here. Empty if they can."""
    if not shutil.which("espeak-ng"):
        return "needs espeak-ng: apt install espeak-ng"
    if not shutil.which(Setup.from_environment().mfa):
        return "needs MFA from conda-forge, named by CAIMAP_MFA: see docs/alignment.md"
    return ""


def lyrics_of(texts: Sequence[str], stamps: Iterable[int | None]) -> Structure:
    lines = [
        Line(id=f"l{n}", text=text, start_ms=stamp, pinyin=readings(text))
        for n, (text, stamp) in enumerate(zip(texts, stamps, strict=True))
    ]
    return Structure(sections=[Section(label="verse", lines=lines)])


def recite(
    folder: Path,
    texts: Sequence[str] = LINES,
    *,
    name: str = "song",
    voice: Voice = Voice(),
    pauses: Sequence[float] = (1.5, 0.4, 0.1, 0.8),
    noise: float = 0.001,
) -> Recital:
    """Write `name.wav`. The `pauses`, in seconds, come before the lines in turn.

    Characters are spoken one by one and joined, which is how their times are known. Latin words
    need spaces around them.
    """
    spoken = [
        [word for part in text.split() for word in ([part] if part.isascii() else readings(part))]
        for text in texts
    ]
    words = sorted({word for line in spoken for word in line if word})
    clips = _say([word for word in words if word[-1].isdigit()], "cmn-latn-pinyin", voice)
    clips |= _say([word for word in words if word not in clips], "en", voice)
    parts, times, at = [], [], 0
    for n, line in enumerate(spoken):
        parts.append(np.zeros(round(pauses[n % len(pauses)] * RATE), np.float32))
        at += len(parts[-1])
        spans = []
        for word in filter(None, line):
            parts.append(clips[word])
            spans.append((at * 1000 // RATE, (at + len(clips[word])) * 1000 // RATE))
            at += len(clips[word])
        times.append(spans)
    samples = np.concatenate([*parts, np.zeros(RATE // 2, np.float32)])
    file = folder / f"{name}.wav"
    write_wav(file, samples + np.random.default_rng(at).normal(0, noise, len(samples)))
    return Recital(file, len(samples) / RATE, lyrics_of(texts, (t[0][0] for t in times)), times)


def random_lines(count: int, seed: int) -> list[str]:
    """Lines of everyday characters in no order."""
    chance = random.Random(seed)
    everyday = b"".join(map(bytes, product(range(0xB0, 0xD7), range(0xA1, 0xFF)))).decode("gb2312")
    return ["".join(chance.choices(everyday, k=chance.randint(7, 12))) for _ in range(count)]


def write_wav(file: Path, samples: NDArray[np.floating]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())


def dictionary() -> str:
    """Every toned syllable as a word, for MFA's own commands."""
    words = map("".join, product(sorted(syllables()), "12345"))
    entries = {word: " ".join(phones.pronounce(word, PUBLISHED_PHONES)) for word in words}
    return "".join(f"{word}\t{said}\n" for word, said in entries.items() if said)


def run_mfa(root: Path, *arguments: str | Path) -> None:
    """One of MFA's own commands, with its working files under `root`."""
    mfa = Path(shutil.which(Setup.from_environment().mfa) or "mfa").resolve()
    path = f"{mfa.parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"MFA_ROOT_DIR": str(root), "PATH": path}
    done = subprocess.run([mfa, *arguments], env=environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"mfa {arguments[0]} failed:\n{done.stderr[-3000:]}")


# Built like `mandarin_mfa`, but small: triphones on MFCC and pitch, LDA and speaker adaptation.
_RECIPE = {
    "features": {"use_pitch": True, "use_voicing": True},
    # Or else the model of silence learns the fricatives.
    "silence_probability": 0.001,
    "training": [
        {"monophone": {"num_iterations": 6, "boost_silence": 1.0}},
        {"lda": {"num_iterations": 2, "num_leaves": 500}},
        {"sat": {"num_iterations": 2, "num_leaves": 500}},
    ],
}
_TEACHERS = (Voice("m1", 240, 40), Voice("f1", 200, 55), Voice("m7", 160, 60), Voice("f3", 220, 45))
_LINES_EACH = 30


@cache
def trained_model() -> Path:
    """The model's archive, which is trained once and kept in the system's temporary folder."""
    recipe = [_RECIPE, _TEACHERS, _LINES_EACH, dictionary(), inspect.getsource(_train)]
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]
    model = Path(tempfile.gettempdir()) / f"caimap-speech-{os.getuid()}-{digest}.zip"
    with FileLock(model.with_suffix(".lock")):
        if not model.exists():
            with tempfile.TemporaryDirectory() as scratch:
                _train(Path(scratch)).replace(model)
    return model


def _train(folder: Path) -> Path:
    for seed, voice in enumerate(_TEACHERS):
        texts = random_lines(_LINES_EACH, seed)
        whole = recite(folder, texts, voice=voice, pauses=(0.6,), noise=0.0005 * (1 + seed))
        samples = _read_wav(whole.file.read_bytes())
        for n, (text, spans) in enumerate(zip(texts, whole.times, strict=True)):
            file = folder / "corpus" / voice.variant / f"{voice.variant}-{n}.wav"
            write_wav(file, samples[(spans[0][0] - 300) * 16 : (spans[-1][1] + 300) * 16])
            words = list(filter(None, readings(text)))
            if n % 2:  # a word that no dictionary has teaches the model its phone for any speech
                words[2:5] = ["unknown"]
            file.with_suffix(".lab").write_text(" ".join(words), "utf-8")
    (folder / "pinyin.dict").write_text(dictionary(), "utf-8")
    (folder / "recipe.yaml").write_text(json.dumps(_RECIPE))
    by_sound = groupby(sorted(PUBLISHED_PHONES, key=_toneless), _toneless)
    groups = [sorted(tones) for _, tones in by_sound]
    (folder / "groups.yaml").write_text(json.dumps(groups, ensure_ascii=False), "utf-8")
    run_mfa(
        folder / "root",
        *("train", folder / "corpus", folder / "pinyin.dict", folder / "model.zip"),
        *("--config_path", folder / "recipe.yaml", "--phone_groups_path", folder / "groups.yaml"),
        *("--num_jobs", "1", "--no_use_mp"),
    )
    return folder / "model.zip"


def _toneless(phone: str) -> str:
    return phone.rstrip("".join(_TONES))


def _say(words: Sequence[str], language: str, voice: Voice) -> dict[str, Samples]:
    """Each word with no silence around it. They are spoken in one go, with breaks to cut at."""
    if not words:
        return {}
    script = "".join(f'{word}<break time="1500ms"/>' for word in words)
    options = ["-v", f"{language}+{voice.variant}", f"-s{voice.speed}", f"-p{voice.pitch}"]
    command = ["espeak-ng", "-m", "--stdout", "--stdin", *options]
    done = subprocess.run(command, input=script.encode(), capture_output=True, check=True)
    samples = _read_wav(done.stdout)
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > 0.4 * RATE) + 1)
    return {word: samples[run[0] : run[-1]] for word, run in zip(words, runs, strict=True)}


def _read_wav(data: bytes) -> Samples:
    with wave.open(io.BytesIO(data)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / np.float32(32768)
        return np.asarray(soxr.resample(samples, file.getframerate(), RATE), np.float32)
