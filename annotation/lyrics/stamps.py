"""Time stamps in the dialects of LRC and in subtitles."""

import html
import re
from dataclasses import dataclass

_CLOCK = r"-?\d{1,4} ?[:：] ?\d{1,2}(?:[:：]\d{1,2}(?=[.,．]))?(?:[.,:．：]\d{1,6})?"
# `[mm:ss.xx]`, or the `[start,length]` in milliseconds of the karaoke formats.
_STAMP = re.compile(rf"[\[［【] ?({_CLOCK}|\d{{1,9}},\d{{1,9}}) ?[\]］】]")
_WORD_STAMP = re.compile(rf"<{_CLOCK}>|[<(]\d+,\d+(?:,\d+)?[>)]")
_CUE = re.compile(rf"({_CLOCK}) ?--> ?{_CLOCK}")
_CUE_STYLE = re.compile(r"</?[a-zA-Z][^<>]{0,80}>|\{\\[^{}]{0,80}\}")
_WORD = re.compile(r"[A-Za-z']+|\w")


@dataclass(frozen=True)
class Row:
    """Some text, and every time that it is stamped with."""

    number: int
    text: str
    starts: tuple[int, ...] = ()


def timed_rows(rows: list[str]) -> list[Row]:
    """Take the stamps off a file's rows, whose white space is already single spaces."""
    if any(_CUE.match(row) for row in rows):
        return _subtitles(rows)
    return [part for number, row in enumerate(rows, 1) for part in _lrc(number, row)]


def _milliseconds(stamp: str) -> int:
    stamp = stamp.replace("：", ":").replace("．", ".").replace(" ", "")
    if ":" not in stamp:
        return int(stamp.partition(",")[0])
    if stamp.startswith("-"):
        return 0
    fields = re.split("[:.,]", stamp)
    fraction = fields.pop() if len(fields) > 2 else ""
    seconds = sum(int(field) * 60**place for place, field in enumerate(reversed(fields)))
    return int(seconds * 1000 + int(fraction[:3].ljust(3, "0")))


def _lrc(number: int, row: str) -> list[Row]:
    lead, *rest = _STAMP.split(_WORD_STAMP.sub("", row))
    starts, texts = [_milliseconds(stamp) for stamp in rest[::2]], rest[1::2]
    sung = [text for text in texts if text.strip()]
    if not sung:
        return [Row(number, lead.strip(), tuple(starts))]
    parts = [Row(number, lead.strip())] if lead.strip() else []
    if len(sung) > 1 and sum(len(_WORD.findall(text)) for text in sung) <= 2 * len(sung):
        return [*parts, Row(number, " ".join("".join(texts).split()), (starts[0],))]
    # Longer pieces between stamps are whole lines that have lost their line breaks.
    stacked: list[int] = []
    for start, text in zip(starts, texts, strict=True):
        stacked.append(start)
        if text.strip():
            parts.append(Row(number, text.strip(), tuple(dict.fromkeys(stacked))))
            stacked = []
    return parts


def _subtitles(rows: list[str]) -> list[Row]:
    found: list[Row] = []
    start = None
    for number, (row, following) in enumerate(zip(rows, [*rows[1:], ""], strict=True), 1):
        if cue := _CUE.match(row):
            start = _milliseconds(cue[1])
        elif not row or (row.isdigit() and _CUE.match(following)):
            start = None
        elif start is not None:
            text = html.unescape(_CUE_STYLE.sub("", _WORD_STAMP.sub("", row)))
            found.append(Row(number, " ".join(text.split()).strip("♪♫ "), (start,)))
    return found
