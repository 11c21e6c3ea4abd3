"""An alignment as a TextGrid, in Praat's long text format."""

from collections.abc import Iterable, Iterator

from pipelines.analysis.results import Alignment, Span

Tier = Iterable[tuple[Span, str]]


def textgrid(alignment: Alignment, length_ms: int) -> str:
    lines = alignment.lines
    units = [unit for line in lines for unit in line.units]
    tiers: dict[str, Tier] = {
        "lines": ((line, line.text) for line in lines),
        "characters": ((unit, unit.text) for unit in units),
        "phones": ((phone, phone.phone) for unit in units for phone in unit.phones),
        "estimates": ((line, "estimated") for line in lines if line.estimated),
    }
    length_ms = max(length_ms, 1)
    rows = ['File type = "ooTextFile"', 'Object class = "TextGrid"', "", *_extent(0, length_ms)]
    rows += ["tiers? <exists>", f"size = {len(tiers)}", "item []:"]
    for n, (name, tier) in enumerate(tiers.items(), 1):
        intervals = list(_filled(tier, length_ms))
        rows += [f"item [{n}]:", 'class = "IntervalTier"', f'name = "{name}"']
        rows += [*_extent(0, length_ms), f"intervals: size = {len(intervals)}"]
        for i, (start, end, label) in enumerate(intervals, 1):
            quoted = " ".join(label.split()).replace('"', '""')
            rows += [f"intervals [{i}]:", *_extent(start, end), f'text = "{quoted}"']
    return "\n".join([*rows, ""])


def _extent(start_ms: int, end_ms: int) -> list[str]:
    return [f"xmin = {start_ms / 1000}", f"xmax = {end_ms / 1000}"]


def _filled(tier: Tier, length_ms: int) -> Iterator[tuple[int, int, str]]:
    """Praat allows neither gaps nor intervals of no length."""
    at = 0
    for span, label in [*tier, (Span(start_ms=length_ms, end_ms=length_ms), "")]:
        if span.start_ms > at:
            yield at, span.start_ms, ""
        if span.end_ms > span.start_ms:
            yield span.start_ms, span.end_ms, label
        at = span.end_ms
