"""Demucs, from the hub or from disk, as one function from chunks of a mix to their four stems."""

from pathlib import Path
from typing import Any

import torch
import yaml
from demucs.apply import BagOfModels
from demucs.hf import load_safetensors_model
from demucs.htdemucs import HTDemucs
from demucs.pretrained import get_model
from demucs.states import load_model

from pipelines.analysis.demucs_layers import quicken
from pipelines.analysis.hardware import Hardware
from pipelines.analysis.material import STEMS
from pipelines.sound import RATE

SOURCES = STEMS[:4]  # the vocals, and then what adds up to the accompaniment
WEIGHTS = (".safetensors", ".th")


class Demucs:
    def __init__(self, name: str, hardware: Hardware) -> None:
        bag = _bag(name)
        if (bag.samplerate, bag.audio_channels) != (RATE, 2) or set(SOURCES) - set(bag.sources):
            raise ValueError(f"it does not split 44.1 kHz stereo into {', '.join(SOURCES)}")
        self.hardware = hardware
        self.networks: list[Any] = list(bag.eval().requires_grad_(False).models)
        self.chunk = min(int(network.segment * RATE) for network in self.networks)
        """The length that it was trained on, in samples."""
        for network in self.networks:
            network.use_train_segment = False  # or a shorter chunk would be padded back
            quicken(network, hardware)
            network.to(hardware.device)
        # A bag's networks each have a say in each source. Guitar and piano count as "other".
        say = torch.tensor(bag.weights, dtype=torch.float32)
        stems = [SOURCES.index(source if source in SOURCES else "other") for source in bag.sources]
        routes = torch.eye(len(SOURCES))[:, stems]
        self.shares = (routes * (say / say.sum(0))[:, None]).to(hardware.device)

    def __call__(self, chunks: torch.Tensor) -> torch.Tensor:
        """From [chunk, channel, sample] to [chunk, source, channel, sample]."""
        device, dtype = self.hardware.device, self.hardware.dtype
        stems = chunks.new_zeros(len(chunks), len(SOURCES), chunks[0].numel())
        for network, shares in zip(self.networks, self.shares, strict=True):
            reduced = dtype != torch.float32 and isinstance(network, HTDemucs)
            with torch.autocast(device.type, torch.bfloat16, enabled=reduced):
                sources = network(chunks)
            stems += shares @ sources.flatten(2)
        return stems.view(len(chunks), len(SOURCES), *chunks.shape[1:])


def _bag(name: str) -> Any:
    path = Path(name)
    if not path.exists():
        # Without the prefix, Demucs falls back to another host and unpickles what it gets.
        return get_model(f"hf://{name.removeprefix('hf://')}")
    if path.is_dir():
        path = _only(list(path.glob("*.yaml")) or _weights(path), path)
    if path.suffix != ".yaml":
        return BagOfModels([_network(path)])
    listing = yaml.safe_load(path.read_text())
    files = [_only(_weights(path.parent, str(each)), path.parent) for each in listing["models"]]
    return BagOfModels(list(map(_network, files)), listing.get("weights"), listing.get("segment"))


def _weights(folder: Path, signature: str = "") -> list[Path]:
    return [file for file in folder.glob(f"{signature}*") if file.suffix in WEIGHTS]


def _only(files: list[Path], folder: Path) -> Path:
    if len(files) != 1:
        raise ValueError(f"{folder} holds {len(files)} matching models, where one is needed")
    return files[0]


def _network(file: Path) -> Any:
    return load_model(file) if file.suffix == ".th" else load_safetensors_model(file)
