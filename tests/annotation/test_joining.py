"""Invitations, password links, and accounts from a spreadsheet."""

import io
from datetime import timedelta
from functools import partial

import openpyxl
import time_machine
from django.test import Client
from django.utils import timezone

from annotation.models import AuditEntry, Person
from annotation.models.people import Invitation, PasswordLink
from annotation.people.password_links import drop_expired_links
from tests.races import at_once
from tests.team import PASSWORD, Team

NEW_PASSWORD = "a-new-one-5521"


def post(path, client=None, **body):
    return (client or Client()).post(f"/api/{path}/", body, content_type="application/json")


def token_of(url):
    return url.partition("#")[2]


def invite(admin, **terms):
    return token_of(admin.post("invitations/", **{"roles": ["amateur"]} | terms)["url"])


def sign_up(token, username, client=None, password=PASSWORD):
    return post("invitation/sign-up", client, token=token, username=username, password=password)


def choose(token, password=NEW_PASSWORD):
    return post("password-link/use", token=token, password=password).status_code


def a_week_on():
    return time_machine.travel(timezone.now() + timedelta(days=7, minutes=1))


def upload(admin, content, query=""):
    path = f"members/import/?name=people.csv&{query}"
    return admin.request("put", path, content, content_type="application/octet-stream")


def test_an_invitation_admits_newcomers_and_accounts_until_it_is_used_up(team, settings):
    settings.CSRF_TRUSTED_ORIGINS = ["https://caimap.example.org"]
    admin, guest, browser = team.hire("admin"), Team("rock").hire("inspector"), Client()
    url = admin.post("invitations/", roles=["amateur"], group="甲组", max_uses=3)["url"]
    token = token_of(url)
    assert url == f"https://caimap.example.org/join#{token}"
    offer = {"campaign": "pop", "roles": ["amateur"], "group": "甲组"}
    assert post("invitation", token=token).json() == offer
    assert list(sign_up(token, admin.username).json()["fields"]) == ["username"]
    assert list(sign_up(token, "newcomer", password="12345678").json()["fields"]) == ["password"]
    sign_up(token, "newcomer", browser)
    assert browser.get("/api/me/").json()["memberships"][0]["roles"] == ["amateur"]
    guest.post("/api/invitation/accept/", token=token)
    assert team.campaign.members.get(person=guest.id).group == "甲组"

    admin.put(f"members/{guest.id}/", active=False)
    assert post("invitation/accept", guest.client, token=token).status_code == 409
    replies = at_once(*(partial(sign_up, token, f"racer-{n}") for n in range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 400, 400, 400]
    assert Person.objects.filter(username__startswith="racer").count() == 1
    [row] = admin.get("invitations/")["items"]
    assert (row["uses"], row["state"]) == (3, "used")
    assert token not in str([row, *Invitation.objects.values(), *AuditEntry.objects.values()])


def test_an_invitation_ends_when_it_expires_is_revoked_or_its_maker_steps_down(team):
    admin, leaver = team.hire("admin"), team.hire("admin")
    lasting, theirs, revoked = invite(admin), invite(leaver, roles=["admin"]), invite(admin)
    admin.post(f"invitations/{admin.get('invitations/')['items'][0]['id']}/revoke/")
    admin.put(f"members/{leaver.id}/", active=False)
    for token, cause in ((revoked, "withdrawn"), (theirs, "withdrawn"), (lasting[:-1], "whole")):
        assert cause in sign_up(token, "late").json()["detail"]
    with a_week_on():
        assert "expired" in sign_up(lasting, "late").json()["detail"]
    assert sign_up(lasting, "late").status_code == 200
    many_admins = {"roles": ["admin"], "max_uses": 2}
    assert admin.request("post", "invitations/", many_admins).status_code == 400


def test_a_reset_ends_every_way_in_and_its_link_works_once(team):
    admin, person, browser = team.hire("admin"), team.hire("amateur"), Client()
    post("session", browser, username=person.username, password=PASSWORD)
    earlier, token = (token_of(admin.post(f"members/{person.id}/password/")["url"]) for _ in "12")
    assert browser.get("/api/me/").status_code == person.client.get("/api/me/").status_code == 401
    assert post("session", username=person.username, password=PASSWORD).status_code == 400
    assert token not in str(list(PasswordLink.objects.values()))
    assert choose(earlier) == choose(token, "short") == 400
    with a_week_on():
        assert choose(token) == 400
    drop_expired_links()
    assert sorted(at_once(*[partial(choose, token)] * 3)) == [200, 400, 400]
    assert post("session", username=person.username, password=NEW_PASSWORD).status_code == 200


def test_an_admin_cannot_take_over_an_account_of_another_campaign(team):
    admin, rock = team.hire("admin"), Team("rock")
    outsider, person = rock.hire("admin"), team.hire("amateur")
    admin.post("members/", username=outsider.username, roles=["amateur"], existing=True)
    assert admin.request("post", f"members/{outsider.id}/password/").status_code == 403
    assert admin.request("put", f"members/{outsider.id}/", {"name": "某人"}).status_code == 403
    assert outsider.get("/api/me/")["name"] == ""
    kept = token_of(admin.post(f"members/{person.id}/password/")["url"])
    rock.enrol(person.person, "admin")
    assert choose(kept) == 400


ROSTER = f"""第三批标注人员名单

姓名;用户名（必填）;角色;分组;每日上限;备注
甲;007;专业标注员、质检员;一组;30;新人
乙;13800138000.0;;一组
丙;007;业余
丁;1.38E+10;业余
戊;two words;老板;;很多
己;;业余
;boss;管理员
庚;taken;Professional annotator
{"长" * 101};long;amateur
"""


def test_a_spreadsheet_is_previewed_then_its_good_rows_become_accounts_with_links(team):
    admin, content = team.hire("admin", name="boss"), ROSTER.encode("gb18030")
    Team("rock").hire("amateur", name="taken")
    team.campaign.trains = ["professional"]
    team.campaign.save(update_fields=["trains"])
    rows = upload(admin, content).json()["rows"]
    assert {row["row"]: (row["state"], len(row["faults"])) for row in rows} == {
        4: ("new", 0),
        **dict.fromkeys([5, 6, 7, 9, 11, 12], ("bad", 1)),
        8: ("bad", 3),
        10: ("member", 0),
    }
    assert rows[2]["faults"] == ["Row 4 has this username."]
    assert team.campaign.members.count() == 1

    rows = upload(admin, content, "role=amateur&create=true").json()["rows"]
    created = [row["person_id"] for row in rows if row["person_id"]]
    fields = ("roles", "trainee", "group", "daily_quota", "has_password")
    assert {
        row["person"]["username"]: [row[field] for field in fields]
        for row in admin.get("members/")["items"]
    } == {
        "007": [["professional", "inspector"], ["professional"], "一组", 30, False],
        "13800138000": [["amateur"], [], "一组", None, False],
        "boss": [["admin"], [], "", None, True],
    }
    again = upload(admin, content, "role=amateur&create=true").json()["rows"]
    assert [row["state"] for row in again[:2]] == ["member", "member"]

    def links():
        file = admin.request("post", "members/links/", {"people": [admin.id, *created]}).content
        _header, *cells = openpyxl.load_workbook(io.BytesIO(file)).active.values
        return {row[0]: token_of(row[3]) for row in cells}

    first, second = links(), links()
    assert list(first) == ["007", "13800138000"]
    assert (choose(first["007"]), choose(second["007"])) == (200, 400)
    assert list(links()) == ["13800138000"]


def test_the_template_is_read_back_in_either_language_and_limits_are_kept(team):
    admin = team.hire("admin")
    for language in ("en", "zh-Hans"):
        reply = admin.request("get", "members/template/", headers={"Accept-Language": language})
        book, file = openpyxl.load_workbook(io.BytesIO(reply.content)), io.BytesIO()
        book.active.append([2024001, "甲", "质检员", "一组", 20])
        book.save(file)
        [row] = upload(admin, file.getvalue()).json()["rows"]
        assert list(row.values())[:7] == [2, "2024001", "甲", ["inspector"], "一组", 20, "new"]
    assert "more than 500 rows" in upload(admin, b"username\n" + b"a\n" * 501).json()["detail"]
    assert upload(admin, b"a" * (2**21 + 1)).status_code == 413
