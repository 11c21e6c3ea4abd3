import pytest

from annotation.models import Answer
from tests import answers


@pytest.fixture
def held(team):
    team.song()
    person = team.hire("professional")
    return person, person.claim()


def with_line(task, **changes):
    answer = answers.untouched(task)
    answer["sections"][1]["lines"][2] |= changes
    return answer


@pytest.mark.parametrize(
    ("answer", "field"),
    [
        ({}, "sections"),
        ({"sections": [{"label": "verse", "lines": []}]}, "sections"),
        ({"sections": [{"label": "hook", "lines": []}]}, "sections.0.label"),
        ({"sections": "verse"}, "sections"),
        ({"skip": ["boring"]}, "skip.0"),
    ],
)
def test_a_bad_answer_is_refused_by_field_and_the_draft_is_kept(held, answer, field):
    person, task = held
    person.put(f"/api/tasks/{task['id']}/draft/", answer={"kept": True}, revision=0)
    refusal = person.try_submit(task, answer)
    assert (refusal.status_code, list(refusal.json()["fields"])) == (400, [field])
    assert person.get(f"/api/tasks/{task['id']}/")["answer"] == {"kept": True}


@pytest.mark.parametrize(
    ("changes", "part"),
    [
        ({"text": " "}, "text"),
        ({"text": "两行\n歌词"}, "text"),
        ({"text": "长" * 301}, "text"),
        ({"pinyin": ["bu4"]}, "pinyin"),
        ({"pinyin": ["BU"]}, "pinyin.0"),
        ({"id": "l1"}, "id"),
        ({"start_ms": 5}, "start_ms"),
        ({"start_ms": -1}, "start_ms"),
    ],
)
def test_a_bad_line_is_named(held, changes, part):
    person, task = held
    fields = person.try_submit(task, with_line(task, **changes)).json()["fields"]
    assert list(fields) == [f"sections.1.lines.2.{part}"]


def test_every_fault_is_reported_at_once(held):
    person, task = held
    answer = with_line(task, text="")
    answer["sections"][0]["lines"][1]["pinyin"] = ["a1"]
    assert len(person.try_submit(task, answer).json()["fields"]) == 2


def test_readings_count_code_points_and_a_persons_own_is_kept(held):
    person, task = held
    answer = with_line(task, text="𠮷祥", pinyin=[])
    answer["sections"][0]["lines"][0]["pinyin"][0] = "pang2"
    stored = Answer.objects.get(pk=person.submit(task, answer)).data["sections"]
    assert stored[1]["lines"][2]["pinyin"][1] == "xiang2"
    assert stored[0]["lines"][0]["pinyin"][0] == "pang2"


def test_a_line_sent_without_its_time_keeps_it(held):
    person, task = held
    stored = Answer.objects.get(pk=person.submit(task, with_line(task, start_ms=None)))
    assert stored.data["sections"][1]["lines"][2]["start_ms"] == 13_000


def test_answers_are_never_changed_or_deleted(held):
    person, task = held
    answer = Answer.objects.get(pk=person.submit(task, answers.careful))
    for change in (answer.save, answer.delete, Answer.objects.all().delete):
        with pytest.raises(TypeError):
            change()
    with pytest.raises(TypeError):
        Answer.objects.update(paid=False)


def test_refusals_come_in_the_callers_language(held):
    person, task = held
    reply = person.request(
        "post", f"/api/tasks/{task['id']}/submit/", {"answer": {}},
        headers={"Accept-Language": "zh-CN,zh;q=0.9"},
    )  # fmt: skip
    assert reply.json()["fields"] == {"sections": ["请至少保留一行歌词，或选择跳过的理由。"]}
