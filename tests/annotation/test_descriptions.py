from datetime import timedelta

import pytest
from django.utils import timezone

from tests import answers


@pytest.fixture
def held(team):
    team.structured(2, seconds=45)
    person = team.hire("amateur")
    return person, person.claim()


def with_field(task, name, **field):
    answer = answers.described(task)
    answer["fields"][name] = answer["fields"].get(name, {}) | field
    return answer


def test_the_clock_starts_with_the_listening_and_gates_writing_then_submitting(held, time_machine):
    person, task = held
    path = f"/api/tasks/{task['id']}"

    def allowed_after(seconds):
        time_machine.move_to(timezone.now() + timedelta(seconds=seconds), tick=False)
        draft = person.request("put", f"{path}/draft/", {"answer": {}, "revision": 0})
        submission = person.try_submit(task, answers.described)
        assert submission.status_code == 200 or "listening" in submission.json()["fields"]
        return draft.status_code == 200, submission.status_code == 200

    assert allowed_after(600) == (False, False)
    assert person.post(f"{path}/listen/")["submit_after_ms"] == 45_000
    assert allowed_after(2) == (False, False)
    assert person.post(f"{path}/listen/")["elapsed_ms"] == 2000, "a reload resumes the clock"
    assert allowed_after(28) == (True, False)
    assert allowed_after(14) == (True, False)
    assert allowed_after(1) == (True, True)


def test_a_person_has_one_listen_running_at_a_time(held):
    person, task = held
    other = f"/api/tasks/{person.claim()['id']}/listen/"
    person.listen(task, seconds=40)
    assert person.request("post", other).json()["code"] == "listening"
    person.listen(task, seconds=46)
    assert person.post(other)["elapsed_ms"] is not None


def test_releasing_a_task_does_not_leave_its_clock_running(team):
    team.structured()
    person = team.hire("amateur")
    task = person.claim()
    person.listen(task)
    person.release(task)
    assert person.claim()["listening"]["elapsed_ms"] is None


def test_each_rule_is_held_by_the_server_field_by_field(held):
    person, task = held
    person.listen(task)
    for name, field, part in [
        ("emotion", {"tags": list("一二三四五六")}, ".tags"),
        ("emotion", {"tags": ["伤感", "伤感 ", " ", "孤独"]}, ".tags"),
        ("emotion", {"tags": ["一", "二", "长" * 21]}, ".tags"),
        ("emotion", {"text": "多余的话"}, ".text"),
        ("emotion", {"none": True}, ".none"),
        ("impression", {"text": "好" * 49}, ".text"),
        ("impression", {"text": "好" + " " * 60 + "听"}, ".text"),
        ("impression", {"text": "好" * 301}, ".text"),
        ("clear", {"choice": None}, ".choice"),
        ("genre", {"tags": ["一", "二", "三"]}, ""),
    ]:
        refusal = person.try_submit(task, with_field(task, name, **field))
        assert list(refusal.json()["fields"]) == [f"fields.{name}{part}"]
    unanswered = {path.split(".")[1] for path in person.try_submit(task, {}).json()["fields"]}
    assert unanswered == {question["id"] for question in task["questions"]}


def test_the_limits_themselves_pass_and_some_questions_take_none(held):
    person, task = held
    answer = with_field(task, "impression", text="𠮷" * 300)
    answer["fields"] |= {"use": {"none": True}, "emotion": {"tags": list("一二三四五")}}
    stored = person.get(f"submissions/{person.submit(task, answer)}/")["data"]["fields"]
    assert (len(stored["impression"]["text"]), stored["use"]["none"]) == (300, True)


def test_the_two_roles_get_the_questionnaire_of_the_workflow(team):
    team.structured()
    demands = {
        role: {
            q["id"]: (q[role]["min_tags"], q[role]["min_chars"])
            for q in team.hire(role).claim("description")["questions"]
        }
        for role in ("amateur", "professional")
    }
    common = {"impression": (0, 50), "expressiveness": (3, 0), "emotion": (3, 0), "theme": (3, 15)}
    common |= {"instruments": (3, 20), "vocals": (3, 20)}
    common |= dict.fromkeys(("clear", "live", "lofi"), (0, 0))
    assert demands["amateur"] == common | {
        "standout": (3, 0), "pace": (3, 0), "use": (1, 20), "culture": (1, 15), "audience": (1, 15),
    }  # fmt: skip
    assert demands["professional"] == common | {
        "genre": (3, 20), "tempo": (3, 20), "use": (3, 15), "culture": (3, 15), "audience": (3, 15),
    }  # fmt: skip
