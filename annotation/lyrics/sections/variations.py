"""Other ways that a labelled song could have been sung or written down, to fit on."""

import math
from itertools import zip_longest
from random import Random

from annotation.lyrics.structure import Line, Section, Structure

UNTIMED_SHARE = 0.2
JOINED_SHARE = 0.15
SPLIT_SHARE = 0.1
SHORTENED_SHARE = 0.2
ROMANISED_SHARE = 0.06


def vary(song: Structure, chance: Random) -> Structure:
    sections = [section for section in song.sections if section.lines]
    runs = [[line.model_copy() for line in section.lines] for section in sections]
    if len(runs) > 5 and chance.random() < SHORTENED_SHARE:
        cut = chance.randrange(len(runs))
        _close_up(runs, cut)
        del runs[cut], sections[cut]
    # Choosing by a line's words treats its repeats alike, as a writer would.
    texts = sorted({line.text for run in runs for line in run})
    chosen = set(chance.sample(texts, len(texts) // 2))
    rebreak = chance.random()
    if rebreak < JOINED_SHARE:
        runs = [_joined(run, chosen) for run in runs]
    elif rebreak < JOINED_SHARE + SPLIT_SHARE:
        runs = [_split(run, chosen) for run in runs]
    lines = [line for run in runs for line in run]
    _retime(lines, chance)
    if chance.random() < ROMANISED_SHARE:
        for line in lines:
            romanise(line)
    return Structure(
        sections=[Section(label=s.label, lines=run) for s, run in zip(sections, runs, strict=True)]
    )


def romanise(line: Line) -> None:
    """Spell a line in Latin letters, to stand in for a language that has no pinyin."""
    spelt = (f" {sound[:-1]} " if sound else c for c, sound in zip_longest(line.text, line.pinyin))
    line.text = " ".join("".join(spelt).split())
    line.pinyin = [None] * len(line.text)


def _close_up(runs: list[list[Line]], cut: int) -> None:
    """Bring what follows a section forward into its place."""
    later = [line for run in runs[cut + 1 :] for line in run]
    start = runs[cut][0].start_ms
    if later and start is not None and (end := later[0].start_ms) is not None:
        for line in later:
            if line.start_ms is not None:
                line.start_ms -= end - start


def _joined(run: list[Line], chosen: set[str]) -> list[Line]:
    lines: list[Line] = []
    for line in run:
        if lines and lines[-1].text in chosen and len(lines[-1].text + line.text) <= 16:
            lines[-1].text += " " + line.text
            lines[-1].pinyin = [*lines[-1].pinyin, None, *line.pinyin]
        else:
            lines.append(line)
    return lines


def _split(run: list[Line], chosen: set[str]) -> list[Line]:
    lines: list[Line] = []
    for line, following in zip(run, [*run[1:], None], strict=True):
        lines.append(line)
        at = line.text.find(" ", 3, -3) + 1
        if at and line.text in chosen:
            start, end = line.start_ms, following.start_ms if following else None
            if start is not None:
                start += at * min(600, ((end or start + 4000) - start) // len(line.text))
            rest = {"text": line.text[at:], "pinyin": line.pinyin[at:], "start_ms": start}
            lines.append(line.model_copy(update=rest))
            line.text, line.pinyin = line.text[: at - 1], line.pinyin[: at - 1]
    return lines


def _retime(lines: list[Line], chance: Random) -> None:
    """Another tempo and a less steady hand, or no times at all."""
    untimed, stretch = chance.random() < UNTIMED_SHARE, math.exp(chance.gauss(0, 0.08))
    for line in lines:
        if untimed or line.start_ms is None:
            line.start_ms = None
        else:
            line.start_ms = max(round(line.start_ms * stretch + chance.gauss(0, 50)), 0)
