import pytest

from tests import answers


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
