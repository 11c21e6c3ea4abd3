"""Songs for the neural engines' tests, and ways to weigh what an engine does with them."""

import gc
import wave
from contextlib import contextmanager

import numpy as np
import pytest
import torch
from torch.profiler import ProfilerActivity, profile

from pipelines.analysis.material import Material
from pipelines.sound import RATE

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
DEVICES = ["cpu", pytest.param("cuda", marks=needs_gpu)]


def tune(seconds, seed=0):
    """Gliding tones over noise, different in each channel and at each moment."""
    random = np.random.default_rng(seed)
    time = np.arange(int(seconds * RATE))[:, None] / RATE
    pitch = random.uniform(100, 2000, 2) * (time + 0.2 * np.sin(time))
    return 0.4 * np.sin(2 * np.pi * pitch) + random.normal(0.01, 0.03, pitch.shape)


ODD_SONGS = {
    "silence": np.zeros((RATE, 2)),
    "mono": tune(1)[:, :1],
    "0.2 s": tune(0.2),
    "opposite phase": tune(1)[:, :1] * [1, -1],
}


def song_in(folder, samples):
    """`samples` is [sample, channel]."""
    folder.mkdir(exist_ok=True)
    song = Material(folder, len(samples) / RATE)
    with wave.open(str(song.recording), "wb") as file:
        file.setparams((samples.shape[1], 2, RATE, 0, "NONE", ""))
        file.writeframes((samples * 32767).astype("<i2").tobytes())
    return song


def error(got, wanted):
    return np.linalg.norm(np.subtract(got, wanted)) / np.linalg.norm(wanted)


def peak_bytes(engine, song, shrink=0):
    """The most that tensors took at once while an engine ran, beyond its weights."""
    gc.collect()
    if not engine.hardware.is_cpu:
        torch.cuda.reset_peak_memory_stats()
        before = torch.cuda.memory_allocated()
        list(engine.run([song], shrink))
        return torch.cuda.max_memory_allocated() - before
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as record:
        list(engine.run([song], shrink))
    events = [each for each in record.profiler.kineto_results.events() if each.name() == "[memory]"]
    events.sort(key=lambda each: each.start_ns())
    return np.cumsum([each.nbytes() for each in events]).max()


def peaks_of(engine, folder, seconds):
    """For a song at each `shrink`, and then for one that is two and a half times as long."""
    short, long = (song_in(folder / str(each), tune(each)) for each in (seconds, 2.5 * seconds))
    return [*(peak_bytes(engine, short, shrink) for shrink in range(3)), peak_bytes(engine, long)]


@contextmanager
def gpu_memory(spare):
    """Lets this process have only so many more bytes on the card."""
    gc.collect()
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + spare
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    try:
        yield
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
