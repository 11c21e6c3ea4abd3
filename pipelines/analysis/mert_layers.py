"""HuBERT's convolutions, rearranged to compute the same with less memory traffic."""

from typing import Any

import torch
from torch import Tensor, nn

from pipelines.analysis.convolution import Convolution
from pipelines.analysis.hardware import Hardware


def quicken(model: Any, hardware: Hardware) -> None:
    """Puts a model in the hardware's precision. Its input stays in full precision."""
    dtype = hardware.dtype
    if model.config.feat_extract_norm == "group":
        model.feature_extractor = Features(list(model.feature_extractor.conv_layers), dtype)
    else:
        model.feature_extractor.to(dtype)
        model.feature_extractor.register_forward_pre_hook(lambda _, given: given[0].to(dtype))
    model.feature_projection.to(dtype)
    model.encoder.to(dtype)
    if hardware.is_cpu and dtype == torch.bfloat16:
        model.set_attn_implementation("eager")  # the fused kernel takes twice as long there


class Features(nn.Module):
    """The first layer's norm is folded into its filters, from the covariance of their input."""

    def __init__(self, layers: list[Any], dtype: torch.dtype) -> None:
        super().__init__()
        first, *rest = layers
        self.dtype, self.filters, self.norm = dtype, first.conv, first.layer_norm
        self.steps = nn.Sequential(first.activation)
        for layer in rest:
            self.steps.extend([Convolution(layer.conv, dtype), layer.activation])

    def forward(self, windows: Tensor) -> Tensor:
        filters = self.filters.weight[:, 0].T.double()
        frames = windows.unfold(1, len(filters), self.filters.stride[0]).double()
        frames = frames - frames.mean(1, keepdim=True)
        covariance = frames.mT @ frames / frames.shape[1]
        variance = (covariance @ filters * filters).sum(1, keepdim=True)
        filters = filters * self.norm.weight * (variance + self.norm.eps).rsqrt()
        # The norm raises a quiet band, and the noise of rounding with it, to the level of the
        # music. So what rounding takes from either factor is multiplied too.
        (frames, frames_rest), (filters, filters_rest) = self._round(frames), self._round(filters)
        heard = torch.baddbmm(
            self.norm.bias.to(self.dtype),
            torch.cat([frames, frames_rest, frames], 2),
            torch.cat([filters, filters, filters_rest], 1),
        )
        features: Tensor = self.steps(heard[:, None])
        return features[:, 0].mT

    def _round(self, exact: Tensor) -> tuple[Tensor, Tensor]:
        rounded = exact.to(self.dtype)
        return rounded, (exact - rounded).to(self.dtype)
