"""Where the neural models run, and in what precision."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

import torch

from pipelines.analysis.setup import Setup
from pipelines.analysis.stages import Unavailable

PRECISIONS = {"fp32": torch.float32, "bf16": torch.bfloat16}
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_MMAP_MAX = -1, -3, -4  # from malloc.h


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    dtype: torch.dtype

    @classmethod
    def of(cls, setup: Setup) -> Self:
        device = _device(setup.device)
        if setup.precision == "auto":
            return cls(device, torch.bfloat16 if _multiplies_bf16(device) else torch.float32)
        if setup.precision not in PRECISIONS:
            raise Unavailable(f"CAIMAP_PRECISION is {setup.precision!r}. Use auto, bf16 or fp32.")
        return cls(device, PRECISIONS[setup.precision])

    @property
    def is_cpu(self) -> bool:
        return self.device.type == "cpu"

    @contextmanager
    def reusing_memory(self) -> Iterator[None]:
        """Keeps freed memory until the block ends, as PyTorch does by itself on a GPU.

        glibc returns each large tensor to the kernel, which then clears new pages for the next:
        a tenth of a model's time.
        """
        if not self.is_cpu or platform.libc_ver()[0] != "glibc":
            yield
            return
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 1 << 30)
        try:
            yield
        finally:  # to the values that glibc settles on once it has seen large blocks
            libc.mallopt(_M_MMAP_MAX, 1 << 16)
            libc.mallopt(_M_MMAP_THRESHOLD, 32 << 20)
            libc.mallopt(_M_TRIM_THRESHOLD, 64 << 20)
            libc.malloc_trim(0)


def _device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.ones(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise Unavailable(
            f"CAIMAP_DEVICE is {name!r}, which PyTorch {torch.__version__} cannot use on this"
            " machine. Use auto, cpu, cuda or cuda:N."
        ) from error


def _multiplies_bf16(device: torch.device) -> bool:
    """Other processors emulate bfloat16, which is slower than full precision."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
