from django.apps import apps
from django.test import Client

from tests import answers
from tests.team import PASSWORD, Team


def everything_stored():
    return str([list(model.objects.values()) for model in apps.get_models()])


def test_someone_is_deactivated_paid_and_erased_and_their_work_stays(team):
    team.structured(2)
    admin, person = team.hire("admin"), team.hire("amateur", name="the-leaver")
    rock, browser = Team("rock"), Client()
    rock.enrol(person.person, "amateur")
    person.put("/api/me/payee/", name="the-payee", account="the-account", current=PASSWORD)
    browser.force_login(person.person)
    answer = person.do("description", answers.described)
    held = person.claim()
    person.listen(held)
    person.put(f"/api/tasks/{held['id']}/draft/", answer={"note": "the-draft"}, revision=0)
    person.post(f"/api/tasks/{held['id']}/feedback/", text="the-phone-number")
    traces = ["the-leaver", "the-payee", "the-account", "the-draft", "the-phone-number"]

    def refusal(**body):
        reply = admin.request("post", f"members/{person.id}/erase/", body)
        assert reply.status_code == 409
        return reply.json()["code"]

    assert refusal(even_if_owed=True) == "active"
    admin.put(f"members/{person.id}/", active=False)
    assert person.get("/api/tasks/mine/")["items"] == []
    assert person.try_submit(held, answers.described).status_code == 403
    assert person.client.get(held["song"]["audio_url"]).status_code == 403
    assert person.request("post", "/api/tasks/claim/", {"campaign": "pop"}).status_code == 403
    assert refusal() == "owed"  # it waits for a verdict
    team.hire("inspector").do("scoring", answers.scored(90))
    assert person.earned == 340
    assert refusal() == "owed"  # it is on no statement
    admin.post("periods/")
    assert refusal() == "owed"  # the statement is unpaid
    admin.post("periods/1/paid/", reference="batch 1")
    assert refusal(even_if_owed=True) == "other_campaign"
    rock.hire("admin").put(f"members/{person.id}/", active=False)

    assert [trace for trace in traces if trace in everything_stored()] == traces
    assert browser.get("/api/me/").status_code == 200
    admin.post(f"members/{person.id}/erase/")
    assert [trace for trace in traces if trace in everything_stored()] == []
    assert browser.get("/api/me/").status_code == person.client.get("/api/me/").status_code == 401
    assert admin.get(f"submissions/{answer}/")["person"]["username"] == f"erased#{person.id}"
    [row] = [row for row in admin.get("members/")["items"] if row["erased"]]
    assert row["output"]["earned_minor"] == 340
    for change in ({"active": True}, {"name": "某人"}, {"roles": ["admin"]}):
        assert admin.request("put", f"members/{person.id}/", change).status_code == 409
    assert admin.request("post", f"members/{person.id}/password/").status_code == 409


def test_an_admin_may_erase_someone_who_cannot_be_paid_and_the_money_stays_on_the_books(team):
    team.song()
    admin, (_partner, person) = team.hire("admin"), team.annotate(second=answers.careless)
    team.hire("inspector").do("arbitration", answers.careful)
    [answer] = person.get("me/submissions/")["items"]
    person.post(f"me/submissions/{answer['id']}/appeal/", text="I am 某某人, and I was right.")
    admin.put(f"members/{person.id}/", name="某某人", active=False)
    admin.post(f"members/{person.id}/erase/", even_if_owed=True)
    [row] = [row for row in admin.get("members/")["items"] if row["erased"]]
    assert row["output"]["earned_minor"] == 28
    assert "某某人" not in everything_stored()
