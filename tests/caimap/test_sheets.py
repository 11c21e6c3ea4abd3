import csv
import io
from datetime import UTC, datetime

import openpyxl

from caimap.api.sheets import sheet_response
from qa.settlement.currency import in_units

MISREAD = ["=1+1", " +1", "-甲", "@x", "\t=x", "＝x", "0042", "6222020200112233445", "12E3"]
PLAIN = ['𠮷祥, "甲"\n乙', "a;=1", "42", "https://example.org", "<r>&</r>", "{=1}"]
NOON = datetime(2026, 3, 1, 4, 0, 0, 5, tzinfo=UTC)
VALUES = [in_units(-280, "CNY"), in_units(280, "JPY"), in_units(280, "KWD"), 7, None, NOON]
ROWS = [[value] for value in MISREAD + PLAIN + VALUES]


def test_a_csv_keeps_text_from_being_run_or_rounded():
    response = sheet_response('../a"b\r\n/c', "csv", ["名"], iter(ROWS))
    assert response["Content-Disposition"] == 'attachment; filename="a-b-c.csv"'
    assert response.content.startswith(b"\xef\xbb\xbf")
    text = response.content.decode("utf-8-sig")
    assert [cell for (cell,) in csv.reader(io.StringIO(text))] == [
        "名",
        *(f"'{value}" for value in MISREAD),
        *PLAIN,
        *["-2.80", "280", "0.280", "7", "", "2026-03-01 12:00:00"],
    ]
    assert '"a;=1"' in text


def test_a_workbook_keeps_text_as_text_and_money_as_numbers():
    response = sheet_response("工资", "xlsx", ["名"], iter(ROWS))
    assert response["Content-Disposition"].endswith("%E5%B7%A5%E8%B5%84.xlsx")
    cells = openpyxl.load_workbook(io.BytesIO(response.content)).active["A"]
    texts, values = cells[: -len(VALUES)], cells[-len(VALUES) :]
    assert [(c.value, c.data_type) for c in texts] == [(t, "s") for t in ["名", *MISREAD, *PLAIN]]
    assert [c.value for c in values[:-1]] == [-2.8, 280, 0.28, 7, None]
    assert values[-1].value.isoformat() == "2026-03-01T12:00:00"
    assert [c.number_format for c in values[:3]] == ["0.00", "0", "0.000"]
