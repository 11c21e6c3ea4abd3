from django.test import Client

from annotation.models import AuditEntry
from tests.team import PASSWORD, Team


def sign_in(username, password, client=None):
    body = {"username": username, "password": password}
    return (client or Client()).post("/api/session/", body, content_type="application/json")


def test_an_account_made_by_the_admin_signs_in_with_the_password_shown_once(team):
    admin = team.hire("admin")
    account = admin.post("members/", username="小组一号", roles=["amateur"], group="甲组")
    me = sign_in("小组一号", account["password"]).json()
    assert me["memberships"][0]["kinds"] == ["description"]
    assert account["password"] not in str(admin.get("members/"))
    assert sign_in("小组一号", "wrong").status_code == 400


def test_a_taken_or_malformed_username_is_refused(team):
    admin = team.hire("admin")
    for name in (admin.username, "two words", ""):
        refusal = admin.request("post", "members/", {"username": name, "roles": ["amateur"]})
        assert list(refusal.json()["fields"]) == ["username"]


def test_the_last_admin_cannot_step_down(team):
    admin = team.hire("admin")
    assert admin.request("put", f"members/{admin.id}/", {"roles": []}).status_code == 400
    second = team.hire("admin")
    admin.put(f"members/{second.id}/", active=False)
    assert second.request("get", "members/").status_code == 403
    for change in ({"roles": []}, {"active": False}):
        assert admin.request("put", f"members/{admin.id}/", change).status_code == 400
    admin.put(f"members/{second.id}/", active=True)
    assert admin.request("put", f"members/{admin.id}/", {"roles": []}).status_code == 204


def test_many_people_are_changed_at_once_and_their_group_is_renamed(team):
    admin, other = team.hire("admin"), Team("rock").hire("amateur", group="甲组")
    first, second = team.hire("amateur"), team.hire("amateur", "inspector")
    both = [first.id, second.id]

    def places():
        return [(m.roles, m.group, m.daily_quota) for m in (first.member, second.member)]

    admin.put("members/", people=both, group=" 甲组 ", daily_quota=5, remove_role="inspector")
    admin.put("members/", people=both, add_role="professional")
    admin.put(f"members/{second.id}/", daily_quota=None)
    admin.post("invitations/", roles=["amateur"], group="甲组")
    admin.post("groups/rename/", old="甲组", new="晚班")
    roles = ["professional", "amateur"]
    assert places() == [(roles, "晚班", 5), (roles, "晚班", None)]
    assert (admin.get("invitations/")["items"][0]["group"], other.member.group) == ("晚班", "甲组")
    for extra, status in ((other.id, 404), (admin.id, 409)):
        change = {"people": [*both, extra], "active": False}
        assert admin.request("put", "members/", change).status_code == status
    assert first.member.active


def test_payee_details_need_the_password_and_reach_only_the_person_and_their_admins(team):
    admin, person, stranger = team.hire("admin"), team.hire("amateur"), Team("rock").hire("admin")
    payee = {"name": "收款人甲", "account": "６２２２ 0000 1111 2222", "bank": "某银行"}
    for body, fault in [
        (payee | {"current": "wrong"}, "current"),
        (payee | {"current": PASSWORD, "name": " "}, "name"),
    ]:
        assert list(person.request("put", "/api/me/payee/", body).json()["fields"]) == [fault]
    person.put("/api/me/payee/", **payee, current=PASSWORD)
    stored = payee | {"account": "6222000011112222"}
    assert person.get("/api/me/payee/") == admin.get(f"members/{person.id}/payee/") == stored
    assert stored["account"] not in str(admin.get("members/"))
    assert AuditEntry.objects.get(action="payee.changed").detail == {
        "person": person.id,
        "fields": ["payee_name", "payee_account", "payee_bank"],
    }
    addition = {"username": person.username, "roles": ["amateur"], "existing": True}
    assert "payee" in stranger.request("post", "members/", addition).json()["detail"]
    assert stranger.request("get", f"members/{person.id}/payee/").status_code == 404


def test_changing_a_password_needs_the_current_one_and_a_sound_new_one(team):
    person = team.hire("amateur")

    def faults(current, password):
        body = {"current": current, "password": password}
        return list(person.request("post", "/api/me/password/", body).json()["fields"])

    assert faults("wrong", "a-new-one-5521") == ["current"]
    assert faults(PASSWORD, "12345678") == ["password"]
    person.post("/api/me/password/", current=PASSWORD, password="a-new-one-5521")
    assert sign_in(person.username, "a-new-one-5521").status_code == 200


def test_a_browser_session_needs_the_csrf_token(team):
    browser = Client(enforce_csrf_checks=True)
    sign_in(team.hire("professional").username, PASSWORD, browser)
    assert browser.generic("POST", "/api/tasks/claim/").status_code == 403
    headers = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    assert browser.generic("POST", "/api/tasks/claim/", headers=headers).status_code == 204


def test_feedback_reaches_the_admin_and_the_reply_reaches_only_its_writer(team):
    song, person, admin = team.song(), team.hire("professional"), team.hire("admin")
    person.post(f"/api/tasks/{person.claim()['id']}/feedback/", text="结尾被截断了")
    [note] = admin.get("feedback/", unanswered=True)["items"]
    assert (note["song"]["id"], note["note"]) == (song.key, "结尾被截断了")
    admin.post(f"feedback/{note['id']}/reply/", text="请跳过")
    assert admin.get("progress/")["unanswered_feedback"] == 0
    assert person.get("me/feedback/")["items"][0]["reply"] == "请跳过"
    assert team.hire("professional").get("me/feedback/")["items"] == []
