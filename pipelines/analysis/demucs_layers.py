"""HTDemucs's layers, rearranged to compute the same from the same weights with less memory traffic.

In bfloat16 the stock layers spend as long on copies, norms and gates as on arithmetic. Signals
here are [batch, row, time, channel], where a row is a frequency.
"""

from typing import Any

import torch
from demucs.hdemucs import HDecLayer, HEncLayer
from demucs.htdemucs import HTDemucs
from demucs.transformer import MyGroupNorm
from torch import Tensor, nn
from torch.nn import functional

from pipelines.analysis.convolution import Convolution
from pipelines.analysis.hardware import Hardware

QUERIES_A_THREAD = 336


def quicken(network: Any, hardware: Hardware) -> None:
    """Changes a network that is built like the released HTDemucs ones, and leaves any other."""
    if not isinstance(network, HTDemucs):
        return
    branches = (network.encoder, network.tencoder, network.decoder, network.tdecoder)
    if not all(_is_plain(layer) for branch in branches for layer in branch):
        return
    for branch in branches:
        for index, layer in enumerate(branch):
            kind = Encoder if isinstance(layer, HEncLayer) else Decoder
            branch[index] = kind(layer, hardware.dtype)
    network._ispec = _waveform
    for parent in list(network.modules()):
        for name, layer in parent.named_children():
            if isinstance(layer, nn.Linear):
                layer.to(hardware.dtype)
            elif isinstance(layer, MyGroupNorm) and layer.num_groups == 1:
                setattr(parent, name, SequenceNorm(layer))
            elif isinstance(layer, nn.MultiheadAttention) and hardware.is_cpu:
                setattr(parent, name, Attention(layer.to(hardware.dtype)))


def _is_plain(layer: Any) -> bool:
    if type(layer) not in (HEncLayer, HDecLayer):
        return False
    return not (layer.empty or layer.norm) and layer.rewrite is not None


def _waveform(spectrum: Tensor, length: int) -> Tensor:
    """The inverse STFT. Squared Hann windows a quarter apart add up to 1.5 everywhere."""
    size, hop, count = 2 * spectrum.shape[-2], spectrum.shape[-2] // 2, spectrum.shape[-1]
    spectrum[..., 0, :].imag.zero_()  # which CUDA, unlike the CPU, may not ignore
    frames: Tensor = torch.fft.irfft(spectrum.mT, size)
    window = torch.hann_window(size, device=frames.device) * (size**0.5 / 1.5)
    hops = frames.new_zeros(*frames.shape[:-2], count + 3, hop)
    for index, quarter in enumerate(zip(frames.chunk(4, -1), window.chunk(4), strict=True)):
        hops[..., index : index + count, :].addcmul_(*quarter)
    return hops.flatten(-2).narrow(-1, hop // 2 * 3, length)


def _rows(signal: Tensor) -> Tensor:
    return (signal if signal.ndim == 4 else signal.unsqueeze(2)).permute(0, 2, 3, 1)


def _like(original: Tensor, rows: Tensor) -> Tensor:
    """Back to the order of dimensions that Demucs expects, without moving anything."""
    signal = rows.permute(0, 3, 1, 2)
    return signal if original.ndim == 4 else signal.squeeze(2)


class Encoder(nn.Module):
    empty = False

    def __init__(self, layer: Any, dtype: torch.dtype) -> None:
        super().__init__()
        self.multiple = 1 if layer.freq else layer.stride
        self.steps = nn.Sequential(
            Convolution(layer.conv, dtype),
            nn.GELU(),
            *_residuals(layer, dtype),
            Gated(layer.rewrite, dtype),
        )

    def forward(self, signal: Tensor, _injected: None = None) -> Tensor:
        rows = _rows(signal)
        if short := -rows.shape[2] % self.multiple:
            rows = functional.pad(rows, (0, 0, 0, short))
        return _like(signal, self.steps(rows))


class Decoder(nn.Module):
    empty = False

    def __init__(self, layer: Any, dtype: torch.dtype) -> None:
        super().__init__()
        layer.conv_tr.padding = (layer.pad, 0) if layer.freq else (layer.pad,)  # its own crop
        self.steps = nn.Sequential(
            Gated(layer.rewrite, dtype),
            *_residuals(layer, dtype),
            Convolution(layer.conv_tr, dtype),
            nn.Identity() if layer.last else nn.GELU(),
        )

    def forward(self, signal: Tensor, skip: Tensor, length: int) -> tuple[Tensor, None]:
        return _like(signal, self.steps(_rows(skip) + _rows(signal))[:, :, :length]), None


class Gated(nn.Module):
    """A convolution and its gate, made separately so that each is contiguous."""

    def __init__(self, layer: Any, dtype: torch.dtype) -> None:
        super().__init__()
        half = layer.out_channels // 2
        self.value = Convolution(layer, dtype, slice(half))
        self.gate = Convolution(layer, dtype, slice(half, None))

    def forward(self, rows: Tensor) -> Tensor:
        gated: Tensor = self.value(rows).mul_(self.gate(rows).sigmoid_())
        return gated


def _residuals(layer: Any, dtype: torch.dtype) -> list[nn.Module]:
    return [Residual(branch, dtype) for branch in layer.dconv.layers] if layer.dconv else []


class Residual(nn.Module):
    """A branch that narrows the signal, widens it, normalises each row, gates and scales.

    Widening is linear, so the mean and variance of the wide signal follow from the narrow one,
    a sixteenth of its size. The norm and the scale then fold into the widening.
    """

    def __init__(self, branch: Any, dtype: torch.dtype) -> None:
        super().__init__()
        narrow, self.narrow_norm, _gelu, widen, norm, _gate, scale = branch
        self.narrow, self.epsilon = Convolution(narrow, dtype), norm.eps
        weight = torch.cat([widen.weight[..., 0], widen.bias[:, None]], 1)
        self.mean = nn.Buffer(weight.mean(0))
        self.square = nn.Buffer(weight.T @ weight / len(weight))
        folded = norm.weight[:, None] * functional.pad(weight, (0, 1), value=-1)
        value, gate = torch.cat([folded, norm.bias[:, None]], 1).chunk(2)
        self.value = nn.Buffer((value * scale.scale[:, None]).T.to(dtype))
        self.gate = nn.Buffer(gate.T.to(dtype))

    def forward(self, rows: Tensor) -> Tensor:
        with torch.autocast(rows.device.type, enabled=False):
            narrow = self.narrow(rows).flatten(0, 1).mT
            narrow = narrow.to(torch.float32, memory_format=torch.contiguous_format)
            ones = torch.ones_like(narrow[:, :1])
            narrow = torch.cat([functional.gelu(self.narrow_norm(narrow)), ones], 1)
            mean = (narrow.mean(2) @ self.mean)[:, None, None]
            square = (narrow @ narrow.mT * self.square).sum((1, 2), keepdim=True) / ones.shape[2]
            scale = ((square - mean**2).clamp_(min=0) + self.epsilon).rsqrt()
            terms = torch.cat([narrow * scale, ones * (mean * scale), ones], 1)
            terms = terms.to(rows.dtype).mT.contiguous().unflatten(0, rows.shape[:2])
            return rows.addcmul_(terms @ self.value, (terms @ self.gate).sigmoid_())


class SequenceNorm(nn.Module):
    """A norm over time and channels together, without transposing there and back."""

    def __init__(self, layer: nn.GroupNorm) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, tokens: Tensor) -> Tensor:
        normal = functional.layer_norm(tokens, tokens.shape[1:], eps=self.layer.eps)
        return torch.addcmul(self.layer.bias, normal, self.layer.weight)


class Attention(nn.Module):
    """For CPUs: a head and a few queries at a time, so that their scores stay in the cache."""

    def __init__(self, layer: nn.MultiheadAttention) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, *inputs: Tensor, **_no_masks: object) -> tuple[Tensor, None]:
        layer = self.layer
        weights, biases = layer.in_proj_weight.chunk(3), layer.in_proj_bias.chunk(3)
        queries, keys, values = map(self._heads, map(functional.linear, inputs, weights, biases))
        queries *= layer.head_dim**-0.5
        for head, key, value in zip(queries, keys.mT.contiguous(), values, strict=True):
            for few in head.split(QUERIES_A_THREAD * torch.get_num_threads()):
                torch.mm((few @ key).softmax(1), value, out=few)
        heads = queries.unflatten(0, (-1, layer.num_heads)).transpose(1, 2)
        return layer.out_proj(heads.flatten(2)), None

    def _heads(self, tokens: Tensor) -> Tensor:
        heads = tokens.view(*tokens.shape[:2], self.layer.num_heads, -1).transpose(1, 2)
        return heads.flatten(0, 1).contiguous()
