import io

import openpyxl
import pytest

from annotation.refusals import Refused
from annotation.spreadsheets import read_table

pytestmark = pytest.mark.standalone

COLUMNS = {"username": ["用户名"], "group": ["分组"], "quota": []}


def read(content):
    return read_table("list", content, COLUMNS, required=["username"], most_rows=3)


def workbook(cells, merged=None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = "说明"
    sheet = book.create_sheet()
    for place, value in cells.items():
        sheet[place] = value
    if merged:
        sheet.merge_cells(merged)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("encoding", "separator", "header"),
    [
        ("utf-8-sig", ",", "User Name*"),
        ("gb18030", ";", "用户名（必填）"),
        ("utf-16", "\t", "ＵＳＥＲＮＡＭＥ"),
    ],
)
def test_text_is_read_as_offices_save_it(encoding, separator, header):
    lines = ["用户名", "", f"备注|{header}|分组", '无| 007 |"晚班, 一组"', "||", "|\u200b喆"]
    assert read("\r\n".join(lines).replace("|", separator).encode(encoding)) == [
        (4, {"username": "007", "group": "晚班, 一组", "quota": ""}),
        (6, {"username": "喆", "group": "", "quota": ""}),
    ]


def test_a_workbook_gives_the_sheet_with_the_header_whole_numbers_and_merged_cells():
    cells = {"B3": "用户名", "C3": "分组", "B4": 13800138000, "C4": "一组", "B5": "007"}
    assert read(workbook(cells, merged="C4:C5")) == [
        (4, {"username": "13800138000", "group": "一组", "quota": ""}),
        (5, {"username": "007", "group": "一组", "quota": ""}),
    ]


@pytest.mark.parametrize(
    ("cause", "content"),
    {
        "needs a header row": b"",
        "no rows below": b"username\n,\n",
        "more than 3 rows": b"username\na\nb\nc\nd\n",
        "Row 2: a quotation mark": b'username,group\na,"b\nc,d\n',
        "Row 2: two columns": b"username,Username\na,b\n",
        "cannot be read": workbook({"A1": "username"})[:900],
        "too large": workbook({"A1": "username", "XFD900000": "stray"}),
    }.items(),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_would_be_misread_is_refused_with_the_cause(cause, content):
    with pytest.raises(Refused, match=cause):
        read(content)
