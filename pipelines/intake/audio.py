"""One decode of a recording gives both what is played and the waveform, so they cannot drift."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
from av.container import InputContainer
from django.utils.translation import gettext as _

from pipelines.intake.report import BadFile
from pipelines.intake.sources import Source

RATE = 44_100
BIT_RATE = 160_000
SAMPLES_A_PEAK = RATE // 20
MAX_MEGABYTES = 1024
MAX_MINUTES = 30
MAX_DAMAGED_SHARE = 0.02
# Not playlists or scripts, which would make the decoder open other files and addresses.
CONTAINERS = "mp3,flac,wav,w64,mov,aac,ogg,asf,ape,aiff,wv,matroska"


@dataclass(frozen=True)
class Recording:
    rendition: bytes
    peaks: bytes
    duration_ms: int
    tags: dict[str, str]


def check_size(source: Source) -> None:
    if source.file.stat().st_size > MAX_MEGABYTES * 2**20:
        raise BadFile(source.path, _("It is larger than %(n)s MB.") % {"n": MAX_MEGABYTES})


def read(source: Source) -> Recording:
    with source.file.open("rb") as file:
        _refuse_stand_ins(source, file.read(200))
    try:
        with av.open(
            f"file:{source.file}",
            options={"format_whitelist": CONTAINERS},
            metadata_errors="replace",
        ) as container:
            return _render(source, container)
    except (av.FFmpegError, ValueError) as error:
        reason = _("It is damaged, encrypted or not audio (%(cause)s).")
        raise BadFile(source.path, reason % {"cause": getattr(error, "strerror", error)}) from None


def _refuse_stand_ins(source: Source, start: bytes) -> None:
    text = start.lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    if not start:
        raise BadFile(source.path, _("The file is empty."))
    if text.startswith(b"version https://git-lfs"):
        raise BadFile(source.path, _("It is a Git LFS pointer, not audio. Run git lfs pull."))
    if text.startswith((b"<!doctype", b"<html", b"<head", b"<?xml")):
        raise BadFile(source.path, _("It is a web page (HTML), not audio. Download it again."))


def _render(source: Source, container: InputContainer) -> Recording:
    if not container.streams.audio:
        raise BadFile(source.path, _("It holds no sound."))
    too_long = BadFile(source.path, _("It is longer than %(n)s minutes.") % {"n": MAX_MINUTES})
    # An MP3's stated length can be a guess, so only a gross excess is refused undecoded.
    if (container.duration or 0) > 3 * MAX_MINUTES * 60 * av.time_base:
        raise too_long
    peaks, samples = BytesIO(), 0
    with TemporaryDirectory() as folder:
        rendition = Path(folder, "rendition.m4a")
        with av.open(rendition, "w", options={"movflags": "faststart"}) as output:
            stream = output.add_stream("aac", RATE, {"aac_coder": "fast"}, bit_rate=BIT_RATE)
            for frame in _frames(source, container):
                frame.pts, frame.time_base = samples, Fraction(1, RATE)
                samples += frame.samples
                if samples > MAX_MINUTES * 60 * RATE:
                    raise too_long
                output.mux(stream.encode(frame))
                level = np.abs(frame.to_ndarray()).max(axis=0)
                loudest = np.maximum.reduceat(level, np.arange(0, len(level), SAMPLES_A_PEAK))
                peaks.write((np.minimum(loudest, 1) * 255).round().astype(np.uint8).tobytes())
            if not samples:
                raise BadFile(source.path, _("It holds no sound."))
            output.mux(stream.encode(None))
        tags = {**container.streams.audio[0].metadata, **container.metadata}
        return Recording(
            rendition=rendition.read_bytes(),
            peaks=peaks.getvalue(),
            duration_ms=samples * 1000 // RATE,
            tags={name.lower(): value.strip() for name, value in tags.items()},
        )


def _frames(source: Source, container: InputContainer) -> Iterator[av.AudioFrame]:
    """Stereo at one rate, in long frames. A stray bad packet is passed over, as players do."""
    resampler = av.AudioResampler("fltp", "stereo", RATE, frame_size=100 * SAMPLES_A_PEAK)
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
            yield from resampler.resample(frame)
    if damaged > 2 + packets * MAX_DAMAGED_SHARE:
        raise BadFile(source.path, _("Much of it is damaged and cannot be played."))
    yield from resampler.resample(None)
