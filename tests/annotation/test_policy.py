import pytest

from tests import answers


def test_a_change_is_a_new_version_that_keeps_what_it_leaves_out(team):
    admin = team.hire("admin")
    before = admin.get("policy/")
    after = admin.put("policy/", policy={"pay": {"base_minor": 300}}, base=before["id"])
    assert after["number"] == before["number"] + 1
    assert after["policy"]["pay"] == before["policy"]["pay"] | {"base_minor": 300}
    assert admin.get(f"/api/policies/{before['id']}/") == before
    stale = admin.request("put", "policy/", {"policy": {"lots": {"size": 5}}, "base": before["id"]})
    assert stale.status_code == 409


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"pay": {"base_minor": 2.8}}, "pay.base_minor"),
        ({"pay": {"base": 280}}, "pay.base"),
        ({"lots": {"sample_share": 20}}, "lots.sample_share"),
        ({"structure": {"rhyme_groups": [["a"], ["a"]]}}, "structure.rhyme_groups"),
        ({"structure": {"rhyme_groups": [["xyz"]]}}, "structure.rhyme_groups"),
        ({"description": {"max_tags": 2}}, ""),
        ({"questions": []}, ""),
    ],
)
def test_a_bad_policy_is_refused_by_field(team, change, field):
    refusal = team.hire("admin").request("put", "policy/", {"policy": change})
    assert list(refusal.json()["fields"]) == [field]


def test_work_is_paid_under_the_policy_that_it_was_claimed_under(team):
    team.songs(2)
    first, second = team.hire("professional"), team.hire("professional")
    task = first.claim()
    team.policy(pay={"base_minor": 1000})
    first.submit(task, answers.careful)
    second.do("structure", answers.careful)
    assert first.earned == second.earned == 280
    assert [one.earned for one in team.annotate()] == [1000, 1000]


def test_the_currency_is_fixed_once_work_is_claimed(team):
    team.song()
    admin, change = team.hire("admin"), {"policy": {"pay": {"currency": "USD"}}}
    team.hire("professional").claim()
    assert list(admin.request("put", "policy/", change).json()["fields"]) == ["pay.currency"]


def test_an_unclaimed_song_follows_a_new_rhyme_table(team):
    team.song()
    team.policy(structure={"rhyme_groups": [["e"]]})
    sections = team.hire("professional").claim()["answer"]["sections"]
    marks = [line["rhyme"] for section in sections for line in section["lines"]]
    assert marks == [True, True] + [False] * 8


def test_old_answers_keep_their_meaning_when_the_questionnaire_changes(team):
    team.structured(2)
    team.policy(lots={"size": 1})
    writer, inspector, admin = team.hire("amateur"), team.hire("inspector"), team.hire("admin")
    task = writer.claim()
    questions = [q for q in admin.get("policy/")["policy"]["questions"] if q["id"] != "pace"]
    questions[0]["label"] = {"zh": "最不喜欢之处", "en": "What you dislike"}
    admin.put("policy/", policy={"questions": questions})

    answer_id = writer.submit(task, answers.described)
    scoring = inspector.claim("scoring")
    assert scoring["questions"] == admin.get(f"submissions/{answer_id}/")["questions"]
    assert scoring["questions"] == task["questions"]
    assert "pace" in scoring["marking"]["rubric"]
    assert writer.claim()["questions"][0]["label"]["en"] == "What you dislike"
