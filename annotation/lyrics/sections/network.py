"""The network that scores every way to divide a song.

Each layer lets a line look at its neighbours and at the lines that resemble it, which is how what
is clear about one chorus reaches its repeats. The same code runs on NumPy to suggest and on JAX
to fit, so it uses only what their arrays share.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from annotation.lyrics.sections.evidence import LONGEST_SECTION, Evidence
from annotation.lyrics.structure import LABELS

Tensor = Any
"""An array of NumPy or of JAX."""
Parameters = Mapping[str, Tensor]

_WIDTH = 48
_HEADS = 4
_PAIR_WIDTH = 12
_SPAN_WIDTH = 24
# How far away, in lines, each layer's two neighbours are.
_REACHES = (1, 2, 1)
_LABELS = len(LABELS)


class Scores(NamedTuple):
    spans: Tensor
    """[last line, length - 1, label]: for those lines as one section."""
    changes: Tensor
    """[line, label before, label]: for a section opening at the line."""
    labels: Tensor
    """[line, label]: the line's own opinion, which is already part of `spans`."""
    openings: Tensor
    """[line]: likewise."""


def layers(evidence: Evidence) -> dict[str, tuple[int, int, float]]:
    """Each layer's inputs, outputs and the spread of its first weights."""
    found = {
        "line": (evidence.lines.shape[-1], _WIDTH, 1.0),
        "pair": (evidence.pairs.shape[-1], _PAIR_WIDTH, 2.0),
        "likeness": (_PAIR_WIDTH, len(_REACHES) * _HEADS, 1.0),
        "span": (evidence.spans.shape[-1] + LONGEST_SECTION, _SPAN_WIDTH, 1.0),
        "first": (_WIDTH, _SPAN_WIDTH, 0.5),
        "last": (_WIDTH, _SPAN_WIDTH, 0.5),
        "section": (_SPAN_WIDTH, _LABELS, 0.3),
        "length": (LONGEST_SECTION, _LABELS, 0.0),
        "label": (_WIDTH, _LABELS, 0.1),
        "opening": (_WIDTH, 1, 0.1),
        "change": (_WIDTH, _LABELS**2, 0.1),
    }
    for depth in range(len(_REACHES)):
        found |= {
            f"interest{depth}": (_WIDTH, 2 * _HEADS, 0.3),
            f"message{depth}": (_WIDTH, _WIDTH, 1.0),
            f"mix{depth}": (4 * _WIDTH + _HEADS, _WIDTH, 1.0),
            f"update{depth}": (_WIDTH, _WIDTH, 0.3),
        }
    return found


def score(
    parameters: Parameters,
    evidence: Evidence,
    real: Tensor,
    drop: Callable[[Tensor], Tensor] = lambda values: values,
) -> Scores:
    """`real` is 1 for a line and 0 for padding; `drop` is dropout while fitting."""
    xp, n = real.__array_namespace__(), len(real)

    def linear(name: str, values: Tensor) -> Tensor:
        flat = values.reshape(-1, values.shape[-1]) @ parameters[name] + parameters[f"{name}.bias"]
        return flat.reshape(*values.shape[:-1], -1)

    def rectified(name: str, values: Tensor) -> Tensor:
        return xp.maximum(linear(name, values), 0)

    def normalised(values: Tensor) -> Tensor:
        return values * (real / xp.sqrt((values * values).sum(-1) / _WIDTH + 1e-3))[:, None]

    state = linear("line", drop(evidence.lines))
    likeness = 3 * linear("likeness", rectified("pair", evidence.pairs)).transpose(2, 0, 1) - 3
    others = real * (1 - xp.eye(n, dtype=real.dtype))
    for depth, reach in enumerate(_REACHES):
        seen = normalised(state)
        asks, offers = linear(f"interest{depth}", seen).T.reshape(2, _HEADS, n)
        pull = likeness[depth * _HEADS :][:_HEADS] + asks[:, :, None] + offers[:, None]
        weights = xp.exp(xp.minimum(pull, 20)) * others
        # The added one lets a line that resembles nothing hear nothing.
        total = 1 + weights.sum(-1, keepdims=True)
        messages = linear(f"message{depth}", seen).reshape(n, _HEADS, -1).transpose(1, 0, 2)
        heard = (weights @ messages / total).transpose(1, 0, 2).reshape(n, _WIDTH)
        margin = xp.zeros((reach, _WIDTH), dtype=real.dtype)
        around = xp.concat([margin, seen, margin])
        inputs = [seen, around[:n], around[2 * reach :], heard, 1 - 1 / total[..., 0].T]
        mixed = rectified(f"mix{depth}", xp.concat(inputs, axis=-1))
        state = state + linear(f"update{depth}", drop(mixed))

    seen = drop(normalised(state))
    labels, openings = linear("label", seen), linear("opening", seen)
    first = xp.maximum(xp.arange(n)[:, None] - xp.arange(LONGEST_SECTION), 0)
    lengths = xp.eye(LONGEST_SECTION, dtype=real.dtype)
    measures = xp.concat([evidence.spans, xp.broadcast_to(lengths, (n, *lengths.shape))], axis=-1)
    whole = linear("span", measures) + linear("first", seen)[first] + linear("last", seen)[:, None]
    spans = linear("section", xp.maximum(whole, 0)) + 3 * linear("length", lengths)
    spans = spans + xp.tri(LONGEST_SECTION, dtype=real.dtype) @ labels[first] / 2 + openings[first]
    changes = linear("change", seen).reshape(n, _LABELS, _LABELS)
    return Scores(spans, changes, labels, openings[:, 0])
