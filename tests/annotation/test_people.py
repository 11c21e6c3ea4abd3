from django.test import Client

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


def test_a_reset_ends_the_old_password_sessions_and_tokens(team):
    admin, person, browser = team.hire("admin"), team.hire("amateur"), Client()
    sign_in(person.username, PASSWORD, browser)
    password = admin.post(f"members/{person.id}/password/")["password"]
    assert browser.get("/api/me/").status_code == person.client.get("/api/me/").status_code == 401
    assert sign_in(person.username, PASSWORD).status_code == 400
    assert sign_in(person.username, password).status_code == 200


def test_an_admin_cannot_take_over_an_account_of_another_campaign(team):
    admin, outsider = team.hire("admin"), Team("rock").hire("admin")
    admin.post("members/", username=outsider.username, roles=["amateur"], existing=True)
    assert admin.request("post", f"members/{outsider.id}/password/").status_code == 403


def test_the_last_admin_cannot_step_down(team):
    admin = team.hire("admin")
    assert admin.request("put", f"members/{admin.id}/", {"roles": []}).status_code == 400
    team.hire("admin")
    assert admin.request("put", f"members/{admin.id}/", {"roles": []}).status_code == 204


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
