"""The resident aligner beside MFA's own commands, on the same model, speech and line stamps."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from praatio.data_classes.interval_tier import IntervalTier
from praatio.data_classes.textgrid import Textgrid
from praatio.textgrid import openTextgrid
from praatio.utilities.constants import Interval

from annotation.lyrics.structure import Structure
from benchmarks import race
from pipelines.analysis.alignment.engine import Aligner
from pipelines.analysis.setup import Setup
from tests.pipelines.analysis import speech
from tests.pipelines.analysis.speech import Recital, Voice

LINES = 32
# The model was trained on none of these voices. Each has its level of white noise.
SPEAKERS = (
    (Voice("m3", 180, 50), 0.001),
    (Voice("f2", 150, 70), 0.005),
    (Voice("m4", 130, 35), 0.002),
    (Voice("f5", 190, 60), 0.001),
)
PAUSES = (12, 0.5, 0.2, 1, 0.3, 0.6, 0.2, 0.8)
START_UP = """
from pipelines.analysis.alignment.engine import Aligner, Setup
Aligner(Setup.from_environment())
"""

Errors = list[NDArray[np.int64]]
Result = TypeVar("Result")


def measure(songs: int = race.SONGS, lines: int = LINES, model: Path | None = None) -> race.Figures:
    if reason := speech.missing():
        raise SystemExit(f"This benchmark {reason}")
    weights = model or speech.trained_model()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        recitals = [_recite(folder / f"song{n}", n, lines) for n in range(songs)]
        start_up, _ = _timed(lambda: _start_up(weights))
        aligner = Aligner(replace(Setup.from_environment(), align_model=str(weights)))
        _ours(aligner, [speech.recite(folder / "warm-up", speech.LINES[:2])], _stamped)
        (folder / "pinyin.dict").write_text(speech.dictionary(), "utf-8")
        rivals: dict[str, Callable[[], Errors]] = {
            "our": lambda: _ours(aligner, recitals, _stamped),
            "our_loose": lambda: _ours(aligner, recitals, Recital.loosely_timed),
            "our_untimed": lambda: _ours(aligner, recitals, Recital.untimed),
            "stock": lambda: [_stock("align", folder, each, weights) for each in recitals],
            "align_one": lambda: [_stock("align_one", folder, each, weights) for each in recitals],
        }
        figures: race.Figures = {
            "weights": str(model or "small, trained on synthetic speech"),
            "songs": songs,
            "audio_seconds": sum(recital.seconds for recital in recitals),
            "characters": sum(len(line) for recital in recitals for line in recital.times),
        }
        for name, rival in rivals.items():
            figures[f"{name}_seconds"], errors = _timed(rival)
            figures |= _summary(name, np.concatenate(errors))
    ours = figures["our_seconds"]
    return figures | {
        "our_startup_seconds": start_up,
        "ratio": figures["stock_seconds"] / ours,
        "ratio_with_startup": figures["stock_seconds"] / (ours + start_up),
        "align_one_ratio": figures["align_one_seconds"] / ours,
        "align_one_ratio_with_startup": figures["align_one_seconds"] / (ours + start_up),
    }


def _recite(folder: Path, n: int, lines: int) -> Recital:
    """The song, and beside it the TextGrid that gives MFA one utterance for each line."""
    voice, noise = SPEAKERS[n % len(SPEAKERS)]
    texts = speech.random_lines(lines, 100 + n)
    recital = speech.recite(folder, texts, voice=voice, pauses=PAUSES, noise=noise)
    stamped = list(_stamped(recital).lines())
    edges = [*((line.start_ms or 0) / 1000 for line in stamped), recital.seconds]
    utterances = [
        Interval(edges[i], edges[i + 1], " ".join(filter(None, line.pinyin)))
        for i, line in enumerate(stamped)
    ]
    grid = Textgrid(0, recital.seconds)
    grid.addTier(IntervalTier("singer", utterances, 0, recital.seconds))
    grid.save(str(recital.file.with_suffix(".TextGrid")), "long_textgrid", True)
    return recital


def _stamped(recital: Recital) -> Structure:
    """Good stamps, just before each line: MFA's commands cannot look beyond them."""
    return recital.stamped(line[0][0] - 100 for line in recital.times)


def _start_up(model: Path) -> None:
    environment = os.environ | {"CAIMAP_ALIGN_MODEL": str(model)}
    subprocess.run([sys.executable, "-c", START_UP], env=environment, check=True)


def _ours(
    aligner: Aligner, recitals: Sequence[Recital], lyrics: Callable[[Recital], Structure]
) -> Errors:
    """In new folders each time, so that decoding is counted."""
    with TemporaryDirectory() as scratch:
        songs = [r.material(Path(scratch, str(n)), lyrics(r)) for n, r in enumerate(recitals)]
        return [r.errors(found) for r, found in zip(recitals, aligner.run(songs, 0), strict=True)]


def _stock(command: str, folder: Path, recital: Recital, model: Path) -> NDArray[np.int64]:
    """The errors of the lines that MFA aligned. It leaves out those that it cannot."""
    song = recital.file
    out = folder / command / song.parent.name
    out.mkdir(parents=True)
    given = [song.parent] if command == "align" else [song, song.with_suffix(".TextGrid")]
    try:
        speech.run_mfa(folder / "mfa", command, *given, folder / "pinyin.dict", model, out)
    except RuntimeError as error:
        if "Could not align" not in str(error):  # `align_one` gives up a song for one bad line
            raise
    errors = [np.zeros((0, 2), np.int64)]
    for file in out.glob("*.TextGrid"):
        words = [w for w in openTextgrid(str(file), False).tiers[0].entries if w.label != "<eps>"]
        found = np.array([(round(w.start * 1000), round(w.end * 1000)) for w in words], np.int64)
        stamps = [line.start_ms or 0 for line in _stamped(recital).lines()]
        owner = np.searchsorted(stamps, found.mean(axis=1)) - 1
        errors += [np.abs(found[owner == n] - recital.times[n]) for n in np.unique(owner)]
    return np.concatenate(errors)


def _timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def _summary(name: str, errors: NDArray[np.int64]) -> race.Figures:
    figures: race.Figures = {f"{name}_characters": len(errors)}
    for edge, column in zip(("start", "end"), errors.T, strict=True):
        for label, share in (("median", 50), ("p95", 95)):
            error = float(np.percentile(column, share)) if len(column) else None
            figures[f"{name}_{edge}_{label}_ms"] = error
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=race.SONGS)
    parser.add_argument("--lines", type=int, default=LINES, help="in each song")
    parser.add_argument("--model", type=Path, help="an archive to use in place of the small model")
    race.report(measure, parser)
