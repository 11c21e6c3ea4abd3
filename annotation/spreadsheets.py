"""From an uploaded CSV file or Excel workbook to its rows, by the names of their columns."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice

import chardet
from django.utils.translation import gettext as _
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from annotation.refusals import Refused, TooLarge, invalid

MAX_BYTES = 20_000_000
_MAX_UNPACKED_BYTES = 200_000_000
_MAX_CELLS = 10_000_000
_ROWS_ABOVE_HEADER = 20

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5"]
_SEPARATORS = ",\t;|，"
_FILLED_CELL = re.compile(rb'<(?:\w{1,9}:)?c [^<>]{0,200}?\br="([A-Z]+)(\d{1,9})"[^<>/]{0,200}>')
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_REMARK = re.compile(r"\([^()]*\)")
# Put after the last line of a text, to show whether a cell has run on to the end.
_END = "\uffff"

_Rows = Iterator[tuple[int, list[str]]]


def read_table(
    name: str,
    content: bytes,
    columns: Mapping[str, Sequence[str]],
    *,
    required: Collection[str],
    most_rows: int,
) -> list[tuple[int, dict[str, str]]]:
    """Each row below the header: its number in the file, and its cells by our names for them.

    `columns` gives the headers that stand for each name, besides the name itself. A column that
    the file lacks reads as empty, and one that we do not know is ignored. Of a workbook's sheets,
    the first with the best header is read. A refusal is about the field `file`.
    """
    if len(content) > MAX_BYTES:
        message = _("%(name)s is over %(most)d MB.") % {"name": name, "most": MAX_BYTES // 10**6}
        raise TooLarge("too_large", message, {"file": [message]})
    known = {_key(header): ours for ours, headers in columns.items() for header in (ours, *headers)}
    try:
        readings = _sheets(content) if content.startswith((_ZIP, _OLD_EXCEL)) else _splits(content)
        found = [_below_header(rows, known, required) for rows in readings]
        header, rows = max(found, key=lambda table: len(table[0]), default=({}, iter(())))
        if not header:
            wanted = ", ".join(
                " / ".join(columns[ours][:2]) or ours for ours in required or columns
            )
            message = _("%(name)s needs a header row with these columns: %(columns)s.")
            raise invalid("file", message % {"name": name, "columns": wanted})
        body = list(islice(_named(rows, header, columns), most_rows + 1))
    except (CalamineError, zipfile.BadZipFile, zlib.error, csv.Error, UnicodeError):
        message = _("%(name)s cannot be read. Save it again as XLSX or as CSV in UTF-8.")
        raise invalid("file", message % {"name": name}) from None
    if len(body) > most_rows:
        message = _("%(name)s has more than %(most)d rows. Split it into several files.")
        raise invalid("file", message % {"name": name, "most": most_rows})
    if not body:
        raise invalid("file", _("%(name)s has no rows below its header.") % {"name": name})
    return body


def _key(header: str) -> str:
    """`User name*` and `用户名（必填）` are `username` and `用户名`."""
    plain = unicodedata.normalize("NFKC", header[:100]).casefold()
    return re.sub(r"[\W_]", "", _REMARK.sub("", plain))


def _below_header(
    rows: _Rows, known: Mapping[str, str], required: Collection[str]
) -> tuple[dict[int, str], _Rows]:
    """Which column holds what, and the rows that follow. A title may look like a short header."""
    top = list(islice(rows, _ROWS_ABOVE_HEADER + 1))
    best: dict[int, str] = {}
    start = 0
    for index, (_number, cells) in enumerate(top):
        header = {at: known[key] for at, key in enumerate(map(_key, cells[:256])) if key in known}
        if set(required) <= set(header.values()) and len({*header.values()}) > len(
            {*best.values()}
        ):
            best, start = header, index + 1
    return best, (row for part in (top[start:], rows) for row in part)


def _named(
    rows: _Rows, header: Mapping[int, str], columns: Collection[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    for number, cells in rows:
        if cells == [_END]:
            return
        if cells[-1].endswith(_END):
            message = _("Row %(row)d: a quotation mark is not closed.")
            raise invalid("file", message % {"row": number})
        row = dict.fromkeys(columns, "")
        for at, ours in header.items():
            cell = cells[at] if at < len(cells) else ""
            if cell and row[ours] not in ("", cell):
                message = _("Row %(row)d: two columns give the %(column)s. Remove one of them.")
                raise invalid("file", message % {"row": number, "column": ours})
            row[ours] = cell or row[ours]
        if any(row.values()):
            yield number, row


def _filled(rows: Iterable[Sequence[object]]) -> _Rows:
    for number, row in enumerate(rows, 1):
        if any(cell != "" for cell in row) and any(cells := [_text(cell) for cell in row]):
            yield number, cells


def _text(cell: object) -> str:
    # A workbook holds every number as a float, and keeps 15 digits of it.
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", str(cell))).strip()


def _sheets(content: bytes) -> Iterator[_Rows]:
    if content.startswith(_ZIP):
        _check_extent(content)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            yield _filled(_cells(book.get_sheet_by_name(sheet.name, load_merged_cells=True)))


def _cells(sheet: CalamineSheet) -> Sequence[Sequence[object]]:
    """A cell that is merged down several rows, as a group's name often is, counts in each."""
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _right) in sheet.merged_cell_ranges:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _check_extent(content: bytes) -> None:
    """A sheet is loaded as a full rectangle, so one stray cell far away would take gigabytes."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED_BYTES:
            raise _too_wide()
        cells = 0
        for part in archive.namelist():
            width = height = 0
            for cell in _FILLED_CELL.finditer(archive.read(part)):
                column = sum((c - 64) * 26**i for i, c in enumerate(cell[1][:4][::-1]))
                width, height = max(width, column), max(height, int(cell[2]))
            cells += width * height
        if cells > _MAX_CELLS:
            raise _too_wide()


def _too_wide() -> Refused:
    return invalid("file", _("The workbook is too large. Copy the table into a new one."))


def decode(content: bytes) -> str:
    """As a spreadsheet or a text editor saved it."""
    found = chardet.detect(
        content, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding="gb18030"
    )
    return content.decode(found["encoding"] or "utf-8")


def _splits(content: bytes) -> Iterator[_Rows]:
    """The text cut at each separator in turn. Only the right one gives the whole header."""
    text = decode(content).replace("\r\r\n", "\n")
    for separator in _SEPARATORS:
        lines = io.StringIO(f"{text}\n{_END}", newline="")
        yield _filled(csv.reader(lines, delimiter=separator, skipinitialspace=True))
