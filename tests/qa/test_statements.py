import csv
import io

import openpyxl

from annotation.models import Person
from tests.answers import careful, careless, described, scored
from tests.team import Team


def table(response):
    """A downloaded file's rows, by its header."""
    assert response.status_code == 200, response.content.decode()
    if response["Content-Type"].startswith("text/csv"):
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    header, *rows = openpyxl.load_workbook(io.BytesIO(response.content)).active.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_a_statement_lists_every_verdict_and_adjustment_open_or_closed(team):
    team.policy(structure={"audit_share": 1}, pay={"bonus_min_judged": 2})
    song = team.song()
    person, partner = team.annotate(careless, careless)
    admin, inspector = team.hire("admin"), team.hire("inspector")
    inspector.do("audit", careful)
    description = person.do("description", described)
    admin.post("lots/close/")
    inspector.do("scoring", scored(40))
    admin.post("adjustments/", person=person.id, amount_minor=500, reason="=培训补贴", key="a")

    path = f"periods/1/people/{person.id}/"
    so_far = person.get(path)
    totals = [tuple(row.values()) for row in so_far["totals"]]
    assert totals == [
        ("description", "rejected", False, 1, 0),
        ("structure", "agreed", False, 1, 280),
        ("structure", "wrong", True, 1, -252),
    ]
    assert [(a["amount_minor"], a["reason"]) for a in so_far["adjustments"]] == [(500, "=培训补贴")]
    wanted = {"judged": 2, "passed": 0, "why": "penalty", "adjustment_minor": -3}
    assert so_far["figures"].items() >= (wanted | {"payout_minor": 525}).items()
    assert so_far["closed"] is None

    admin.post("periods/")
    team.policy(pay={"bonus_min_judged": 20})
    closed = admin.get(path)
    assert closed["closed"]["payout_minor"] == 525
    assert closed | {"closed": None} == so_far
    first = person.get(f"{path}lines/", limit=2)
    rest = person.get(f"{path}lines/", before=first["next"])
    lines = first["items"] + rest["items"]
    assert [line["amount_minor"] for line in lines] == [0, -252, 280]
    assert (lines[0]["submission"], lines[0]["song_id"]) == (description, song.key)
    assert person.get(f"periods/2/people/{person.id}/lines/")["items"] == []

    chinese = table(person.request("get", f"{path}file/", headers={"Accept-Language": "zh-Hans"}))
    assert [(row["项目"], row["CNY"]) for row in chinese] == [
        *[("结构标注", 2.8), ("结构标注", -2.52), ("音乐描述", 0)],
        *[("人工调整", 5), ("扣减", -0.03), ("实发", 5.25)],
    ]
    assert chinese[3]["备注"] == "=培训补贴"
    english = table(admin.request("get", f"{path}file/", {"format": "csv"}))
    assert [row["Outcome"] for row in english[:3]] == ["Agreed", "Wrong", "Rejected"]

    stranger = Team("rock").hire("admin")
    for end in ("", "lines/", "file/"):
        callers = (partner, stranger)
        assert [one.request("get", path + end).status_code for one in callers] == [403, 404]
    assert person.request("get", f"periods/3/people/{person.id}/").status_code == 404


def test_nobody_is_in_two_payout_files_unless_the_admin_asks(team):
    team.songs(2)
    (first, second), (third, fourth), admin = team.annotate(), team.annotate(), team.hire("admin")

    def give(worker, **payee):
        Person.objects.filter(pk=worker.id).update(**payee)

    def download(**choices):
        return admin.request("post", "periods/1/payout/", choices)

    def payees(**choices):
        return {row["username"] for row in table(download(**choices))}

    give(first, payee_name="=王𠮷", payee_account="0622202020011223344", payee_bank="工商银行")
    ids = {row["person"]["id"]: row["id"] for row in admin.post("periods/")["items"]}
    row = {
        **{"statement": ids[first.id], "username": first.username, "name": None},
        **{"payee_name": "=王𠮷", "payee_account": "0622202020011223344", "payee_bank": "工商银行"},
        **{"payout": 2.8, "currency": "CNY"},
    }
    assert table(download()) == [row]
    assert download().json()["code"] == "nothing_to_file"
    (again,) = table(download(again=True, format="csv"))
    assert (again["payee_name"], again["payee_account"], again["payout"]) == (
        "'=王𠮷",
        "'0622202020011223344",
        "2.80",
    )
    give(second, payee_account="a@example.org")
    assert payees() == {second.username}
    admin.post("periods/1/paid/", reference="转账-1", statements=[ids[first.id], ids[third.id]])
    assert payees(again=True, without_payee=True) == {second.username, fourth.username}

    summary = {r["username"]: r for r in table(admin.request("get", "periods/1/summary/"))}
    assert [row["payout"] for row in summary.values()] == [2.8] * 4
    assert summary[first.username]["reference"] == "转账-1"
    assert "0622202020011223344" not in str(summary) + str(admin.get("audit/"))
    downloads = admin.get("audit/", action="payout.downloaded")["items"]
    counts = [(entry["detail"]["count"], entry["detail"]["repeated"]) for entry in downloads]
    assert counts == [(2, 1), (1, 0), (1, 1), (1, 0)]
