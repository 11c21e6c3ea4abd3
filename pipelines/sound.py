"""Decoding and encoding audio. Everything decodes this one way, so that all times agree."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 44_100
BLOCK = 5 * RATE
BIT_RATE = 160_000
MAX_DAMAGED_SHARE = 0.02
# Not playlists or scripts, which would make the decoder open other files and addresses.
CONTAINERS = "mp3,flac,wav,w64,mov,aac,ogg,asf,ape,aiff,wv,matroska"


class Damaged(ValueError):
    """Too many packets of a recording cannot be decoded."""


def open_recording(file: Path) -> InputContainer:
    options = {"format_whitelist": CONTAINERS}
    return av.open(f"file:{file}", options=options, metadata_errors="replace")


def blocks(container: InputContainer) -> Iterator[Samples]:
    """Stereo at `RATE`, as [channel, sample]. A stray bad packet is passed over, as players do."""
    resampler = av.AudioResampler("fltp", "stereo", RATE, frame_size=BLOCK)

    def convert(frame: av.AudioFrame | None) -> Iterator[Samples]:
        return (np.asarray(out.to_ndarray(), np.float32) for out in resampler.resample(frame))

    packets = damaged = 0
    for packet in container.demux(container.streams.audio[0]):
        packets += 1
        try:
            frames = packet.decode()
        except av.InvalidDataError:
            damaged += 1
            continue
        for frame in frames:
            frame.pts = None
            yield from convert(frame)
    if damaged > 2 + packets * MAX_DAMAGED_SHARE:
        raise Damaged(f"{damaged} of its {packets} packets are damaged")
    yield from convert(None)


@contextmanager
def writing(file: Path) -> Iterator[Callable[[Samples], None]]:
    """Takes stereo blocks like those of `blocks`: `.m4a` for browsers, `.flac` to keep."""
    playable = file.suffix == ".m4a"
    with av.open(f"file:{file}", "w", options={"movflags": "faststart"} if playable else {}) as out:
        if playable:
            stream = out.add_stream("aac", RATE, {"aac_coder": "fast"}, bit_rate=BIT_RATE)
        else:
            stream = out.add_stream("flac", RATE, format="s16")
        written = 0

        def write(block: Samples) -> None:
            nonlocal written
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(block), "fltp", "stereo")
            frame.sample_rate, frame.pts, frame.time_base = RATE, written, Fraction(1, RATE)
            written += frame.samples
            out.mux(stream.encode(frame))

        yield write
        out.mux(stream.encode(None))
