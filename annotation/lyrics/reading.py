"""From the bytes of a lyric file (LRC, plain text or subtitles) to its sung lines."""

import json
import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Self

import chardet

from annotation.lyrics.credits import unsung
from annotation.lyrics.headers import section_header
from annotation.lyrics.sheet import Header, Sheet, SungLine
from annotation.lyrics.stamps import Row, timed_rows
from annotation.lyrics.structure import MAX_LINE_LENGTH, MAX_LINES, MAX_TIME_MS

__all__ = ["MAX_BYTES", "Header", "LyricsError", "Sheet", "SungLine", "decode", "parse", "read"]

MAX_BYTES = 1_000_000
# Room for credits, headers and empty stamps around the longest song, so that they are counted
# before any work is spent on them.
_MAX_ROWS = 5 * MAX_LINES

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
# A letter and its accents, kana marks or jamo. Composing a longer run takes quadratic time.
_DECOMPOSED = re.compile(r".[\u0300-\u036f\u1160-\u11ff\u3099\u309a]{1,4}")
_MARKUP = re.compile(r"<(?:!doctype|!--|\?xml|(?:html|head|body|div|p|meta|script)[\s>])", re.I)
_JSON_START = re.compile(r'\{\s*["}]|\[\s*(?:[{"\]]|\[\s*["\d])')
_JSON_CREDIT = re.compile(r'\{ ?"[tc]" ?:.*"tx" ?:.*\}')
_TAG = re.compile(r"\[ ?([A-Za-z_#]{1,20}) ?[:：](.*?)\](?= ?\[|$) ?")
_SINGER = re.compile(
    r"(?:男女?|女|合唱?|[男女][声聲]) ?[:：] ?|[(（【\[](?:男|女|合)[)）】\]][:：]? ?"
)
_INSTRUMENTAL = re.compile(
    r"(?:(?:此|本|该|該)歌曲[为為是](?:[没沒]有填[词詞]的)?)?[纯純]音[乐樂]"
    r"(?:[无無]歌[词詞])?(?:[请請]您?欣[赏賞])?|instrumental"
)


class LyricsError(ValueError):
    """Why a file cannot be used, as a template that can be translated and its values."""

    def __init__(self, template: str, /, **params: str | int) -> None:
        super().__init__(template % params)
        self.template = template
        self.params = params

    def __reduce__(self) -> tuple[object, ...]:
        return self._restore, (self.template, self.params)

    @classmethod
    def _restore(cls, template: str, params: dict[str, str | int]) -> Self:
        return cls(template, **params)


@dataclass(frozen=True)
class _Entry:
    """A row at one of its times."""

    number: int
    text: str
    start_ms: int | None


def read(data: bytes) -> Sheet:
    return parse(decode(data))


def decode(data: bytes) -> str:
    _check_size(len(data))
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, prefer_superset=True)["encoding"]
    if encoding is None:
        raise LyricsError("The file is not text. Save the lyrics as an LRC or TXT file.")
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise LyricsError(
            "The file is damaged or mixes encodings. Save it again as UTF-8."
        ) from None


def parse(text: str) -> Sheet:
    _check_size(len(text))
    text = _COLOUR_CODE.sub("", _INVISIBLE.sub("", text))
    text = _DECOMPOSED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)
    if len(_CONTROL.findall(text.rstrip("\0"))) > 2 + len(text) // 50:
        raise LyricsError("The file is not text. Save the lyrics as an LRC or TXT file.")
    text = _CONTROL.sub("", text)
    # Converting Windows line ends twice leaves CR CR LF, which is still one line end.
    rows = [" ".join(row.split()) for row in text.replace("\r\r\n", "\n").splitlines()]
    _check_rows(sum(map(bool, rows)))
    rows = ["" if _JSON_CREDIT.fullmatch(row) else row for row in rows]
    if not text.strip():
        raise LyricsError("The file is empty.")
    _refuse_other_formats("\n".join(rows).strip())
    tags: dict[str, str] = {}
    stamped = timed_rows([_take_tags(row, tags) for row in rows])
    _check_rows(sum(len(row.starts) for row in stamped))
    offset = re.match(r"[+-]?\d{1,9}", tags.get("offset", ""))
    entries = _in_sung_order(stamped, int(offset[0]) if offset else 0)
    return _sheet(entries, tags.get("ti", ""), tags.get("ar", ""))


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LyricsError("The file is over 1 MB, which is too large for lyrics.")


def _check_rows(count: int, limit: int = _MAX_ROWS) -> None:
    if count > limit:
        raise LyricsError("The file has more than %(limit)s lines.", limit=MAX_LINES)


def _refuse_other_formats(text: str) -> None:
    if text.startswith("version https://git-lfs"):
        raise LyricsError("The file is a Git LFS pointer. Fetch the real file with git lfs pull.")
    if _MARKUP.match(text):
        raise LyricsError("The file is an HTML or XML page, not lyrics.")
    if text.startswith("{\\rtf"):
        raise LyricsError("The file is rich text (RTF). Save it as plain text.")
    if _is_json(text):
        raise LyricsError("The file holds JSON data, not lyrics.")


def _is_json(text: str) -> bool:
    try:
        return bool(_JSON_START.match(text)) or isinstance(json.loads(text), list)
    except (ValueError, RecursionError):
        return False


def _take_tags(row: str, tags: dict[str, str]) -> str:
    """Move a row's leading ID tags, such as `[ti:…]`, into `tags` and return the rest."""
    at = 0
    while (tag := _TAG.match(row, at)) and not section_header(tag[0].strip()):
        tags.setdefault(tag[1].lower(), tag[2].strip()[:MAX_LINE_LENGTH])
        at = tag.end()
    return row[at:]


def _in_sung_order(rows: list[Row], offset: int) -> list[_Entry]:
    """Sort by time. Headers and gaps stay before the next line, unstamped lines after the last."""
    placed: list[tuple[int, _Entry]] = []
    waiting: list[Row] = []
    places = [-1]
    for row in _without_preamble(rows):
        if not row.starts and (not row.text or section_header(row.text)):
            # Two blank rows say all that more could.
            if row.text or len(waiting) < 2 or waiting[-1].text or waiting[-2].text:
                waiting.append(row)
            continue
        places = list(row.starts) or places
        _check_rows(len(placed) + len(places) * (len(waiting) + 1), 4 * _MAX_ROWS)
        for place in places:
            start = max(place - offset, 0) if row.starts else None
            placed += [(place, _Entry(early.number, early.text, None)) for early in waiting]
            placed.append((place, _Entry(row.number, row.text, start)))
        waiting = []
    placed.sort(key=lambda pair: pair[0])
    return [entry for _, entry in placed] + [_Entry(row.number, row.text, None) for row in waiting]


def _without_preamble(rows: list[Row]) -> list[Row]:
    """Drop the heading above a file whose every sung line is stamped."""
    first = next((i for i, row in enumerate(rows) if row.starts), 0)
    loose = {
        i
        for i, row in enumerate(rows)
        if not row.starts and _has_words(row.text) and not section_header(row.text)
    }
    stamped = sum(len(row.starts) for row in rows if row.text)
    if max(loose, default=first) >= first or len(loose) > stamped:
        return rows
    return [row for i, row in enumerate(rows) if i not in loose]


def _has_words(text: str) -> bool:
    # The range holds the radicals that stand in for characters, which Unicode counts as symbols.
    return bool(re.search(r"[^\W_]|[\u2e80-\u2fdf]", text))


def _sheet(entries: list[_Entry], title: str, artist: str) -> Sheet:
    worded = [entry for entry in entries if _has_words(entry.text)]
    for entry in worded:
        if len(entry.text) > MAX_LINE_LENGTH:
            raise LyricsError(
                "Line %(line)s is longer than %(limit)s characters.",
                line=entry.number,
                limit=MAX_LINE_LENGTH,
            )
    candidates = [entry for entry in worded if not section_header(entry.text)]
    credits = unsung([(entry.text, entry.start_ms) for entry in candidates], title, artist)
    dropped = {id(candidates[i]) for i in credits}
    left = [entry.text for entry in worded if id(entry) not in dropped]
    if left and all(_INSTRUMENTAL.fullmatch(re.sub(r"\W", "", text.lower())) for text in left):
        return Sheet(title=title, artist=artist, instrumental=True)

    lines: list[SungLine] = []
    headers: list[Header] = []
    gaps: list[int] = []
    gap = 0
    for entry in entries:
        if id(entry) in dropped:
            continue
        singer = _SINGER.match(entry.text)
        text = entry.text[singer.end() :] if singer else entry.text
        if not _has_words(text):
            gap += not singer
        elif header := section_header(text):
            headers.append(Header(*header, at=len(lines)))
        elif (entry.start_ms or 0) > MAX_TIME_MS:
            raise LyricsError("Line %(line)s starts after more than 24 hours.", line=entry.number)
        else:
            lines.append(SungLine(text, entry.start_ms))
            gaps.append(gap)
            gap = 0
    if not lines:
        raise LyricsError(
            "The file has no sung lines. If the song has no words, write [instrumental] in it."
        )
    _check_rows(len(lines), MAX_LINES)
    # In a double-spaced file it takes a wider gap than the usual one to end a stanza.
    usual = min(gaps[1:], default=0)
    for i in range(1, len(lines)):
        lines[i] = replace(lines[i], opens_stanza=gaps[i] > usual)
    # Unlabelled lines may each become a section of their own beside the named ones.
    if len(headers) + (headers[0].at if headers else 0) > MAX_LINES:
        raise LyricsError("The file has more than %(limit)s sections.", limit=MAX_LINES)
    return Sheet(tuple(lines), tuple(headers), title, artist)
