"""Times a stage's engine beside the stock program for its model, each in a process of its own."""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
import torch

from pipelines import sound
from pipelines.analysis.hardware import Hardware
from pipelines.analysis.setup import Setup

MUSIC = Path("/usr/share/games/fretsonfire")
SONGS = 8
SECONDS = 30.0
WARM_UP_SECONDS = 2.0
Figures = dict[str, Any]


@dataclass(frozen=True)
class Race:
    folder: Path
    recordings: list[Path]
    lengths: list[float]

    @classmethod
    def prepare(cls, folder: Path, seconds: float, music: Path) -> "Race":
        """Eight songs as FLAC files, which both sides decode to the same samples."""
        found = sorted(music.rglob("*.ogg"), key=lambda file: (file.stem != "song", file))
        found = [file for file in found if file.stem in ("song", "guitar")][:SONGS]
        if len(found) < SONGS:
            raise SystemExit(
                f"{music} holds {len(found)} songs, not {SONGS}."
                " Run: apt install fretsonfire-songs-muldjord fretsonfire-songs-sectoid"
            )
        recordings = [folder / f"{index}.flac" for index in range(SONGS)]
        lengths = [_cut(*pair, seconds) for pair in zip(found, recordings, strict=True)]
        _cut(found[0], folder / "warm-up.flac", WARM_UP_SECONDS)
        return cls(folder, recordings, lengths)

    @property
    def device(self) -> str:
        return str(Hardware.of(Setup.from_environment()).device)

    def run(self, stage: str, model: Path, stock: Sequence[object]) -> tuple[Figures, list[Any]]:
        """The times, and our results. `stock` prints a recording's path as it starts on it."""
        recordings = list(map(str, self.recordings))
        stock_seconds, lines = _timed([*stock, *recordings], {})
        starts = [next(at for at, line in lines if name in line) for name in recordings]
        # The first song pays for warming up, and nothing marks the end of the last.
        stock_running = (starts[-1] - starts[1]) * sum(self.lengths) / sum(self.lengths[1:-1])
        _, [(ready, _), (done, results)] = _timed(
            ["-m", "benchmarks.resident", stage, self.folder / "warm-up.flac", *recordings],
            {f"CAIMAP_{stage.upper()}_MODEL": str(model)},
        )
        hardware = Hardware.of(Setup.from_environment())
        figures = {
            "device": f"{torch.get_num_threads()} CPU threads"
            if hardware.is_cpu
            else torch.cuda.get_device_name(hardware.device),
            "precision": str(hardware.dtype).removeprefix("torch."),
            "songs": len(recordings),
            "audio_seconds": sum(self.lengths),
            "stock_seconds": stock_seconds,
            "stock_running_seconds": stock_running,
            "our_seconds": done - ready,
            "our_startup_seconds": ready,
            "ratio": stock_seconds / (done - ready),
            "ratio_with_startup": stock_seconds / done,
            "ratio_both_running": stock_running / (done - ready),
        }
        return figures, json.loads(results)


def _cut(source: Path, target: Path, seconds: float) -> float:
    """The middle of a song, where it is playing, or all of it for 0 seconds."""
    with sound.open_recording(source) as container:
        song = np.concatenate(list(sound.blocks(container)), axis=1)
    size = min(int(seconds * sound.RATE) or song.shape[1], song.shape[1])
    with sound.writing(target) as write:
        write(song[:, (song.shape[1] - size) // 2 :][:, :size])
    return float(size / sound.RATE)


def _timed(
    arguments: Sequence[object], settings: Mapping[str, str]
) -> tuple[float, list[tuple[float, str]]]:
    """How long Python ran, and each line that it printed with its time."""
    command = [sys.executable, "-u", *map(str, arguments)]
    start = time.perf_counter()
    with TemporaryFile("w+") as errors:
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, text=True, env=os.environ | settings
        ) as process:
            lines = [(time.perf_counter() - start, line) for line in process.stdout or ()]
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(f"{' '.join(command[:4])} failed:\n{errors.read()[-3000:]}")
    return time.perf_counter() - start, lines


def options(description: str | None, *, model: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seconds", type=float, default=SECONDS, help="of each song; 0 for all")
    parser.add_argument("--music", type=Path, default=MUSIC, help="holds Frets on Fire's songs")
    if model:
        parser.add_argument("--model", type=Path, help="weights to use in place of random ones")
    return parser


def report(measure: Callable[..., Figures], parser: argparse.ArgumentParser) -> None:
    figures = measure(**vars(parser.parse_args()))
    show(figures)
    print(json.dumps(figures))


def show(figures: Figures) -> None:
    for name, value in figures.items():
        print(f"{name.replace('_', ' '):32}{f'{value:.4g}' if isinstance(value, float) else value}")
