"""Convolution with channels stored last, as processors want them, so that nothing is rearranged."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


class Convolution(nn.Module):
    """A convolution, transposed or not, for [batch, row, time, channel]. Sound is one row."""

    def __init__(self, layer: Any, dtype: torch.dtype, outputs: slice = slice(None)) -> None:
        super().__init__()
        row = (1,) * (4 - layer.weight.ndim)
        weight = layer.weight[outputs].detach()
        weight = weight.unsqueeze(2) if row else weight
        self.weight = nn.Buffer(weight.to(dtype).clone(memory_format=torch.channels_last))
        self.bias = None if layer.bias is None else nn.Buffer(layer.bias[outputs].to(dtype))
        self.convolve = partial(
            functional.conv_transpose2d if layer.transposed else functional.conv2d,
            stride=(*row, *layer.stride),
            padding=(0, *layer.padding) if row else layer.padding,
            dilation=(*row, *layer.dilation),
            groups=layer.groups,
        )

    def forward(self, signal: Tensor) -> Tensor:
        picture = signal.to(self.weight.dtype).contiguous().permute(0, 3, 1, 2)
        return self.convolve(picture, self.weight, self.bias).permute(0, 2, 3, 1)
