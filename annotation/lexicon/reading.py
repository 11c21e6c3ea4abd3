"""The rows of a lexicon file: a table with a header, or a plain list."""

import re
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from annotation.lexicon.curating import DIVIDERS, tidy
from annotation.refusals import TooLarge, invalid
from annotation.spreadsheets import decode, read_table

MOST_BYTES = 5_000_000
MOST_ROWS = 50_000
COLUMNS = {
    "tag": ["tag", "标签", "tags", "word", "term", "词", "词语", "词汇", "词条", "标签名", "標籤"],
    "dimension": ["dimension", "维度", "question", "category", "问题", "类别", "分类", "維度"],
    "state": ["status", "状态"],
    "current": ["merged into", "已并入"],
}
EMOJI_JOINER = "\u200d"


class Row(NamedTuple):
    number: int
    tag: str
    dimension: str = ""
    state: str = ""
    current: str = ""


def read_rows(name: str, content: bytes) -> list[Row]:
    """One for each tag. A cell may list several, unless its row also says what became of it."""
    if len(content) > MOST_BYTES:
        message = _("%(name)s is over %(most)d MB.") % {"name": name, "most": MOST_BYTES // 10**6}
        raise TooLarge("too_large", message, {"file": [message]})
    rows = _plain_list(name, content) if name.lower().endswith(".txt") else None
    if rows is None:
        table = read_table(name, content, COLUMNS, required=["tag"], most_rows=MOST_ROWS)
        rows = [Row(number, **cells) for number, cells in table]
    found = []
    for row in rows:
        listed = [row.tag] if row.state or row.current else _listed(row.tag) or [""]
        found += [row._replace(tag=tidy(tag), current=tidy(row.current)) for tag in listed]
        if len(found) > MOST_ROWS:
            message = _("%(name)s has more than %(most)d tags. Split it into several files.")
            raise invalid("file", message % {"name": name, "most": MOST_ROWS})
    if not found:
        raise invalid("file", _("%(name)s has no tags.") % {"name": name})
    return found


def _plain_list(name: str, content: bytes) -> list[Row] | None:
    """None if it starts with a header, and so is a table."""
    try:
        text = unicodedata.normalize("NFC", decode(content))
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        message = _("%(name)s cannot be read. Save it again as text in UTF-8.")
        raise invalid("file", message % {"name": name})
    lines = enumerate(text.replace("\r\r\n", "\n").splitlines(), 1)
    rows = [Row(number, shown) for number, line in lines if _listed(shown := _visible(line))]
    if rows and any(cell.strip('" ').lower() in COLUMNS["tag"] for cell in _listed(rows[0].tag)):
        return None
    return rows


def _visible(line: str) -> str:
    return "".join(c for c in line if c.isprintable() or c.isspace() or c == EMOJI_JOINER)


def _listed(cell: str) -> list[str]:
    return [tag for tag in re.split(rf"{DIVIDERS.pattern}|[\t\n]", cell) if tag.strip()]
