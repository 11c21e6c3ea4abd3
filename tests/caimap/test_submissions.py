import pytest

from tests import answers
from tests.gold import Stage
from tests.practice import described_songs, start_set


@pytest.fixture
def admin(team):
    return team.hire("admin")


@pytest.fixture
def rejection(team, admin):
    """The IDs of a description and of the scoring that failed it, and the inspector."""
    team.structured()
    description = team.hire("amateur").do("description", answers.described)
    admin.post("lots/close/")
    inspector = team.hire("inspector")
    return description, inspector.do("scoring", answers.scored(40)), inspector


def test_the_outcome_filter_follows_the_verdict_that_stands(admin, rejection):
    description, scoring, _inspector = rejection

    def found(*outcomes):
        pages = [admin.get("submissions/", outcome=outcome) for outcome in outcomes]
        return [[row["id"] for row in page["items"]] for page in pages]

    assert found("rejected", "accepted", "overturned") == [[description], [], []]
    admin.submit(admin.post(f"submissions/{scoring}/check/"), answers.scored(90))
    assert found("rejected", "accepted", "overturned") == [[], [description], [scoring]]


def test_only_an_admin_is_led_from_a_score_to_its_description(admin, rejection):
    description, scoring, inspector = rejection
    assert admin.get(f"submissions/{scoring}/")["scored_id"] == description
    assert admin.get(f"submissions/{description}/")["scored_id"] is None
    assert inspector.get(f"submissions/{scoring}/")["scored_id"] is None


def test_gold_is_marked_for_the_admin_alone_and_is_no_progress(team, monkeypatch):
    stage = Stage(team, monkeypatch, planted=0)
    admin, person = stage.admin, stage.person
    task = stage.reach_gold()

    def counts():
        days, people = admin.get("dashboard/")["days"], admin.get("dashboard/people/")["people"]
        return [
            sum(day["submitted"].get("structure", 0) for day in days),
            admin.get("progress/")["queues"][0]["done"],
            next(one["work"]["submitted"] for one in people if one["person"]["id"] == person.id),
        ]

    throughput, done, own = counts()
    answer = person.submit(task, answers.careful)
    assert counts() == [throughput, done, own + 1]
    listed = admin.get("submissions/", gold=True)["items"]
    assert [(row["id"], row["gold"]) for row in listed] == [(answer, True)]
    assert len(person.get("me/submissions/", gold=True)["items"]) == own + 1
    assert "gold" not in person.get(f"submissions/{answer}/")


def test_a_practice_description_is_read_with_its_score(team, admin):
    described_songs(team, admin, 1)
    start_set(admin, "amateur")
    written = team.hire("amateur").do("description_practice", answers.described)
    scoring = team.hire("inspector").do("practice_scoring", answers.scored(40))
    description, score = (admin.get(f"submissions/{one}/") for one in (written, scoring))
    assert sum(description["score"]["points"].values()) == 40
    assert (score["scored_id"], score["rubric"]) == (written, description["rubric"])
    assert admin.get("progress/")["failed_trainees"] == {"amateur": 1}
